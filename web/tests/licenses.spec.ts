import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { text } from "./support/fixtures.ts";
import { WEB } from "./support/site.ts";

test("the licences cover the scripts and the module, and nothing else", () => {
  const licences = text(join(WEB, "dist/licenses.md"));
  for (const name of ["comlink", "idb-keyval"]) expect(licences).toContain(`## ${name}`);
  for (const name of ["ark-bn254", "serde_json", "wasm-bindgen", "zk-sudoku-proof"]) {
    expect(licences).toContain(`| ${name} |`);
    expect(licences).toMatch(new RegExp(`^## .*${name}`, "m"));
  }
  expect(licences).not.toMatch(/\| (clap|rayon) \|/);
});
