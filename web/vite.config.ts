import { defineConfig } from "vite";
import { catalogue } from "./tools/catalogue.ts";

export default defineConfig({
  plugins: [catalogue(new URL("../src/emptychair/messages/", import.meta.url))],
  build: {
    outDir: "../src/emptychair/server/static",
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
