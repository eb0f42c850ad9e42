/** Turns the client into the site: its page, manifest, licence notices and service worker. */

import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const path = (relative: string) => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const text = (relative: string) => readFileSync(path(relative), "utf8");

const PACKS = "../build/site/packs";
const ICON_SIZES = [180, 192, 512];
const PAPER = "#f6efe3";
const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";
/** Vite lists the page's packages, but not those of its workers. */
const WORKERS_PACKAGES = ["idb", "workbox-precaching"];

export const PACKED_BYTES = ["python", "engines"]
  .map((name) => statSync(path(`${PACKS}/${name}.bin`)).size)
  .reduce((sum, size) => sum + size);

const hash = (content: Buffer | string) => createHash("sha256").update(content).digest("base64");

/** Returns a file with its contents' hash in its name, so that no cache can confuse two versions. */
function asset(name: string, source: Buffer | string) {
  const mark = hash(source).replace(/\W/g, "").slice(0, 8);
  return { type: "asset" as const, fileName: `assets/${name.replace(".", `-${mark}.`)}`, source };
}

function writeServiceWorker(folder: string): Promise<unknown> {
  const assets = readdirSync(join(folder, "assets")).map((name) => `assets/${name}`);
  const files = [...assets, "licenses.txt", "manifest.json"].map((name) => {
    const digest = hash(readFileSync(join(folder, name)));
    const hashed = assets.includes(name);
    return {
      url: name,
      revision: hashed ? null : digest,
      integrity: hashed ? `sha256-${digest}` : "",
    };
  });
  return build({
    configFile: false,
    logLevel: "warn",
    define: {
      FILES: JSON.stringify(files),
      PAGE: JSON.stringify(readFileSync(join(folder, "index.html"), "utf8")),
      "process.env.NODE_ENV": '"production"',
    },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: path("src/site/service-worker.ts"),
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  });
}

export function site(): Plugin {
  const icons = ICON_SIZES.map((size) => ({
    sizes: `${size}x${size}`,
    file: asset(`icon${size}.png`, readFileSync(path(`src/site/icons/${size}.png`))),
  }));
  const tooOld = JSON.parse(text("../src/emptychair/messages/site.json"))["site.error.old"];
  const check = asset(
    "check.js",
    `var TOO_OLD=${JSON.stringify(tooOld)};\n${text("src/site/check.js")}`,
  );
  const manifest = {
    name: "Empty Chair",
    description: "Board-game opponents for whoever is short of players.",
    start_url: ".",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: ["any", "maskable"].flatMap((purpose) =>
      icons.map(({ sizes, file }) => ({ src: file.fileName, sizes, type: "image/png", purpose })),
    ),
  };
  let folder = "";

  return {
    name: "site",
    configResolved(config) {
      folder = resolve(config.root, config.build.outDir);
    },
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("/src/shell/main.ts", "/src/site/main.ts"),
    },
    generateBundle() {
      for (const file of [check, ...icons.map((icon) => icon.file)]) this.emitFile(file);
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(manifest) });
    },
    async writeBundle() {
      const page = join(folder, "index.html");
      const head = [
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
        '<link rel="manifest" href="./manifest.json" />',
        `<link rel="apple-touch-icon" href="./${icons[0]?.file.fileName}" />`,
        `<script defer src="./${check.fileName}"></script>`,
      ];
      const html = readFileSync(page, "utf8");
      writeFileSync(page, html.replace("</title>", ["</title>", ...head].join("\n    ")));
      const licences = WORKERS_PACKAGES.map(
        (name) => `\n## ${name}\n\n${text(`node_modules/${name}/LICENSE`)}`,
      );
      appendFileSync(
        join(folder, "licenses.txt"),
        licences.join("") + text(`${PACKS}/notices.txt`),
      );
      await writeServiceWorker(folder);
    },
  };
}
