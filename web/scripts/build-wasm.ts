/** Compiles `binding/` into `generated/`, for the page to import. */

import { join } from "node:path";

import { TARGET, WORKSPACE, findBindgen, findRust, run, targetFolder } from "./toolchain.ts";

const PROFILE = "wasm";

function build(): void {
  const target = targetFolder();
  const cache = process.env["ZK_SUDOKU_TOOLS"] ?? join(target, "web-tools");
  const crate = ["--locked", "--package", "zk-sudoku-web", "--crate-type", "cdylib"];
  run("cargo", ["rustc", ...crate, "--target", TARGET, "--profile", PROFILE], findRust(cache));
  run(findBindgen(cache), [
    join(target, TARGET, PROFILE, "zk_sudoku_web.wasm"),
    "--target=web",
    "--remove-name-section",
    "--omit-default-module-path",
    "--out-name=binding",
    `--out-dir=${join(WORKSPACE, "web", "generated")}`,
  ]);
}

try {
  build();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
