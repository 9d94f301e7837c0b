import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Folder, root } from "./support.js";

const readme = fs.readFileSync(`${root}/README.md`, "utf8");
const blocks = (language) => [...readme.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map((block) => block[1]);
const folder = new Folder();
fs.symlinkSync(`${root}/fixtures`, folder.file("fixtures"));

test("the README's commands run as written", () => {
  const output = folder.run(blocks("sh").join("").replaceAll("cargo run --release --", "zk-sudoku"));
  assert.match(output, /proof\.json:1: valid.*entry\.txt:1: valid.*Alice/s);
});

test("the README shows what inspect prints", () => {
  const [, command, shown] = blocks("console")[0].match(/^\$ (.*?)\n(.*)\.\.\.\n$/s);
  assert.equal(folder.run(command, 1).slice(0, shown.length), shown);
});
