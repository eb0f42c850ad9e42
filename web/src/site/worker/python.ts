/** Starts Pyodide with our engines in it. */

import type { PyodideAPI } from "pyodide";
import runtimeUrl from "pyodide/pyodide.asm.js?url";
import loaderUrl from "pyodide/pyodide.js?url";
import { info } from "pyodide/pyodide-lock.json";
import enginesUrl from "../../../../build/site/packs/engines.bin?url";
import pythonUrl from "../../../../build/site/packs/python.bin?url";
import { download, type Files } from "./packs";

declare const PACKED_BYTES: number;
/** The loader defines it. Its twin, the .mjs, has an extension that some hosts do not know. */
declare const loadPyodide: typeof import("pyodide").loadPyodide;

export interface Parts {
  python: Files;
  engines: Files;
}

export async function downloadParts(progress: (share: number) => void): Promise<Parts> {
  let bytes = 0;
  function received(more: number): void {
    bytes += more;
    progress(bytes / PACKED_BYTES);
  }
  const [python, engines] = await Promise.all([
    download(pythonUrl, received),
    download(enginesUrl, received),
    import(/* @vite-ignore */ loaderUrl),
    import(/* @vite-ignore */ runtimeUrl),
  ]);
  return { python, engines };
}

export function startPython({ python, engines }: Parts): Promise<PyodideAPI> {
  // Pyodide asks for its files by name. From here on the worker has no other use for the network.
  globalThis.fetch = async (url) =>
    new Response(python.get(String(url).replace(/.*\//, "")), {
      headers: { "Content-Type": "application/wasm" },
    });
  return new Promise((resolve, reject) => {
    // If WebAssembly refuses it, Pyodide only logs that, and never settles.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiate(...given);
      instance.catch(reject);
      return instance;
    };
    loadPyodide({
      indexURL: "./",
      lockFileContents: JSON.stringify({ info, packages: {} }),
      async fsInit(files, { sitePackages }) {
        for (const [name, content] of engines) {
          const path = `${sitePackages}/${name}`;
          files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          files.writeFile(path, content, { canOwn: true } as object);
        }
      },
    })
      .then(resolve, reject)
      .finally(() => python.clear());
  });
}
