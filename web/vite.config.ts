import { appendFileSync } from "node:fs";
import { join } from "node:path";

import { type Plugin, defineConfig } from "vite";

import { rustLicences } from "./scripts/licenses.ts";

const LICENCES = "licenses.md";

const addRustLicences: Plugin = {
  name: "rust-licences",
  writeBundle({ dir = "dist" }): void {
    appendFileSync(join(dir, LICENCES), `\n${rustLicences()}\n`);
  },
};

export default defineConfig({
  // Relative addresses, so that the site works under any path.
  base: "./",
  appType: "mpa",
  plugins: [addRustLicences],
  build: {
    // An inlined key would be downloaded whatever the size in use.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: { index: "index.html", offline: "service-worker/offline.ts" },
      output: {
        // A service worker serves only the folder that it lies in, and is known by its address.
        entryFileNames: ({ name }) =>
          name === "offline" ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
  preview: { host: "127.0.0.1" },
});
