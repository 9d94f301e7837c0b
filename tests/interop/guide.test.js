import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Folder, root, startChain } from "./support.js";

const folder = new Folder();
folder.env.ETH_RPC_URL = await startChain();

const guide = fs.readFileSync(`${root}/docs/contest.md`, "utf8");
const blocks = [...guide.matchAll(/^```sh\n(.*?)^```$/gms)].map((block) => block[1]);
const blockWith = (text) => blocks.find((block) => block.includes(text));

test("the contest guide's commands run as written", () => {
  fs.copyFileSync(`${root}/fixtures/variants/killer.txt`, folder.file("killer.txt"));
  fs.copyFileSync(`${root}/contracts/SudokuBounty.sol`, folder.file("SudokuBounty.sol"));
  const printed = folder.run(`${blocks.join("")}
    test "$(cast call "$BOUNTY" 'winner()(address)')" = "$(cast to-check-sum-address "$SOLVER")"
    test "$(cast balance "$BOUNTY")" = 0`);

  assert.ok(printed.includes(guide.match(/^```text\n(solved.*?)^```$/ms)[1]), printed);
  assert.equal(folder.read("results.csv"), 'entrant,solved,1,2,3,look_alike\n"Alice",3,1,1,1,0\n');
});

test("a contest that is made again from a ceremony's key is the same file", () => {
  const again = blockWith("--key final.zkey -o final.contest").split("\n")[1].replace("-o final", "-o again");
  folder.run(`${again}; cmp final.contest again.contest`);
});

test("the guide's hash is the one that snarkjs publishes, and refuses the rehearsal's file", () => {
  const published = blocks.find((block) => /^PUBLISHED=[0-9a-f]{128}\n$/.test(block));
  const readme = fs.readFileSync(`${root}/tests/interop/node_modules/snarkjs/README.md`, "utf8");
  const row = readme.split("\n").find((line) => line.includes("powersOfTau28_hez_final_09.ptau"));
  assert.ok(row.includes(published.trim().split("=")[1]), row);
  assert.match(folder.run(published + blockWith("b2sum --check"), 1), /powers.ptau: FAILED\n/);
});
