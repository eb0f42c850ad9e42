import { defaultClientConditions, defineConfig } from "vite";
import { catalogue } from "./tools/catalogue.ts";
import { PACKED_BYTES, site } from "./tools/site.ts";

export default defineConfig({
  plugins: [catalogue(new URL("../src/emptychair/messages/", import.meta.url)), site()],
  base: "./",
  resolve: { conditions: ["site", ...defaultClientConditions] },
  define: { PACKED_BYTES },
  worker: {
    format: "es",
    rolldownOptions: { output: { entryFileNames: "assets/worker-[hash].js" } },
  },
  build: {
    outDir: "../site",
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
