import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Folder, root, startChain } from "./support.js";

const folder = new Folder();
folder.env.ETH_RPC_URL = await startChain();

test("the contest guide's commands run as written", () => {
  const guide = fs.readFileSync(`${root}/docs/contest.md`, "utf8");
  const script = [...guide.matchAll(/^```sh\n(.*?)^```$/gms)].map((block) => block[1]).join("");
  fs.copyFileSync(`${root}/contracts/SudokuBounty.sol`, folder.file("SudokuBounty.sol"));
  folder.run(`${script}
    test "$(cast call "$BOUNTY" 'winner()(address)')" = "$(cast to-check-sum-address "$SOLVER")"
    test "$(cast balance "$BOUNTY")" = 0`);

  for (const list of ["verdicts.jsonl", "ceremony-verdicts.jsonl"]) {
    const verdicts = folder.read(list).trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(verdicts.map(({ valid, context }) => [valid, context]), [[true, "spring cup: alice"]]);
  }
});
