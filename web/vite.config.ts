import { defineConfig } from "vite";
import { catalogue } from "./tools/catalogue.ts";

export default defineConfig({
  plugins: [catalogue(new URL("../src/emptychair/messages/", import.meta.url))],
  // Scripts and styles find their assets by relative paths, so the client runs under any path.
  // Only index.html, which is served for routes at any depth, names the root.
  base: "./",
  experimental: {
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }),
  },
  build: {
    outDir: "../src/emptychair/server/static",
    // Vite's own baseline, but for Firefox, which has had :has() only since 121.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
