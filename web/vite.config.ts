import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works under any path.
  base: "./",
  appType: "mpa",
  // An inlined key would be downloaded whatever the size in use.
  build: { assetsInlineLimit: 0, modulePreload: false, license: { fileName: "licenses.md" } },
  preview: { host: "127.0.0.1" },
});
