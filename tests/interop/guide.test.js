import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Folder, root, startChain } from "./support.js";

const folder = new Folder();
folder.env.ETH_RPC_URL = await startChain();

const page = (name) => fs.readFileSync(`${root}/docs/${name}.md`, "utf8");
const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map((block) => block[1]);
const blocks = blocksOf(page("ceremony"), "sh");
const blockWith = (text) => blocks.find((block) => block.includes(text));
const killer = `${root}/fixtures/variants/killer.txt`;

test("the contest guide's commands run as written, and print what it shows", () => {
  fs.copyFileSync(killer, folder.file("killer.txt"));
  const printed = folder.run(blocksOf(page("contest"), "sh").join(""));
  const shown = blocksOf(page("contest"), "text");
  assert.ok(shown.length > 0 && shown.every((text) => printed.includes(text)), printed);
  assert.match(folder.read("season.csv"), /^entrant,solved,"1\. Week 1: .*\n"Alice",2,0,1,1,0,0\n$/);
});

test("the commands for a ceremony and a chain run as written", () => {
  fs.copyFileSync(`${root}/contracts/SudokuBounty.sol`, folder.file("SudokuBounty.sol"));
  folder.run(`${blocks.join("")}
    test "$(cast call "$BOUNTY" 'winner()(address)')" = "$(cast to-check-sum-address "$SOLVER")"
    test "$(cast balance "$BOUNTY")" = 0`);
});

test("a variant's circuit is rebuilt from the contest file alone", () => {
  const check = blockWith("checked.r1cs").split("\n").slice(0, 2).join("\n");
  folder.run(`${check.replace("final.contest --number 1", "week1.contest --number 3")}
    zk-sudoku export r1cs --puzzle killer.txt -o setters.r1cs
    cmp setters.r1cs checked.r1cs`);
});

test("a contest that is made again from a ceremony's key is the same file", () => {
  const again = blockWith("--key final.zkey -o final.contest").trim().replace("-o final", "-o again");
  folder.run(`${again}; cmp final.contest again.contest`);
});

test("the guide's hash is the one that snarkjs publishes, and refuses the rehearsal's file", () => {
  const published = blocks.find((block) => /^PUBLISHED=[0-9a-f]{128}\n$/.test(block));
  const readme = fs.readFileSync(`${root}/tests/interop/node_modules/snarkjs/README.md`, "utf8");
  const row = readme.split("\n").find((line) => line.includes("powersOfTau28_hez_final_09.ptau"));
  assert.ok(row.includes(published.trim().split("=")[1]), row);
  assert.match(folder.run(published + blockWith("b2sum --check"), 1), /powers.ptau: FAILED\n/);
});
