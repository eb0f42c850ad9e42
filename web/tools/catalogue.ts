/** Splits the message catalogue into one chunk for each area and language. */

import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const INDEX = "virtual:catalogue";
const LANGUAGES = ["en", "ko"];

/** The areas that every page needs, which load as one: "shell". */
const FIRST_LOAD = ["core", "server", "shell"];

/** A file's area is its name up to the first hyphen or dot. `<game>-shell.json` is the shell's. */
function areaOf(file: string): string {
  const stem = file.replace(/[-.].*/, "");
  return FIRST_LOAD.includes(stem) || file.endsWith("-shell.json") ? "shell" : stem;
}

export function catalogue(folder: URL): Plugin {
  const files = () =>
    readdirSync(folder)
      .filter((file) => file.endsWith(".json"))
      .sort();

  function index(): string {
    const loaders = [...new Set(files().map(areaOf))].flatMap((area) =>
      LANGUAGES.map((code) => `"${area}-${code}": () => import("${INDEX}/${area}-${code}")`),
    );
    return `export default {${loaders.join(",")}}`;
  }

  function part(name: string): string {
    const [area, language = ""] = name.split("-");
    const templates = files()
      .filter((file) => areaOf(file) === area)
      .flatMap((file) =>
        Object.entries<Record<string, string>>(
          JSON.parse(readFileSync(new URL(file, folder), "utf8")),
        ),
      )
      .map(([key, languages]) => [key, languages[language]]);
    return `export default ${JSON.stringify(Object.fromEntries(templates))}`;
  }

  return {
    name: "catalogue",
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const name = id.split("/")[1];
      return name ? part(name) : index();
    },
  };
}
