import { expect } from "@playwright/test";

import { cli } from "./support/cli.ts";
import { CLASSIC, SMALL, fixture, test, text } from "./support/fixtures.ts";

function changed(proof: string, members: object): string {
  return `${JSON.stringify({ ...JSON.parse(proof), ...members })}\n`;
}

test("a CLI proof verifies, and shows its puzzle, context and key", async ({ app, page }) => {
  const proof = cli("prove", CLASSIC, "--context", "alice");
  const { key } = JSON.parse(proof) as { key: string };
  await page.goto(`${app.url}#verify`);
  await app.drop("proof.json", proof);
  await expect(app.verdicts.getByRole("heading")).toHaveText("Valid");
  await expect(app.verdicts.getByRole("definition")).toHaveText(['"alice"', CLASSIC, key]);
  await expect(app.verdicts.getByRole("img")).toHaveText(CLASSIC.replaceAll(".", ""));
  await expect(app.verdicts).toContainText("Nothing says that this is the puzzle you meant");
  await expect(app.verdicts).toContainText("not for prizes");
  expect(app.keysFetched()).toEqual(["9"]);
  await page.getByRole("link", { name: "Play this puzzle" }).click();
  await app.expectGrid(CLASSIC);
});

test("a changed proof does not", async ({ app }) => {
  const proof = cli("prove", CLASSIC, "--context", "alice");
  const { pi_a } = JSON.parse(proof) as { pi_a: string[] };
  for (const [members, verdict] of [
    [{ context: "mallory" }, /^Rejected.*does not hold/],
    [{ puzzle: CLASSIC.replace("7", ".") }, /^Rejected.*does not hold/],
    [{ pi_c: pi_a }, /^Rejected.*does not hold/],
    [{ key: "0".repeat(64) }, /^Rejected.*made for key 0{64}/],
    [{ pi_a: ["1", "1", "1"] }, /^Not checked.*curve/],
  ] as const) {
    await app.verify(changed(proof, members));
    await expect(app.verdicts).toHaveText(verdict);
  }
});

test("the expected puzzle and context are held against a proof", async ({ app, page }) => {
  await app.play(SMALL);
  await app.verify(cli("prove", SMALL, "--context", "alice"));
  await app.press("Expect the puzzle in play");
  await expect(app.verdicts).toHaveText(/^Valid(?!.*Nothing says)/);

  await page.getByLabel("Expected context").fill("bob");
  await expect(app.verdicts).toHaveCount(0);
  await app.press("Verify");
  await expect(app.verdicts).toHaveText(/^Rejected.*another context/);

  await page.getByLabel("Expected puzzle").fill(CLASSIC);
  await app.press("Verify");
  await expect(app.verdicts).toHaveText(/^Rejected.*another puzzle/);

  await page.getByLabel("Expected puzzle").fill("# only a comment");
  await app.press("Verify");
  await expect(page.locator("#verify-status")).toHaveText(/^Expected puzzle: no puzzle/);
});

test("each proof of a batch gets its verdict, and repeats are pointed out", async ({ app }) => {
  const [small, classic] = [cli("prove", SMALL), cli("prove", CLASSIC, "--context", "bob")];
  await app.verify([changed(small, { context: "bob" }), small, "junk\n", classic, small].join(""));
  await expect(app.verdicts).toHaveText([
    /^Rejected line 1/,
    /^Valid line 2(?!.*repeats)/,
    /^Not checked line 3/,
    /^Valid line 4/,
    /^Valid line 5.*repeats the puzzle and context of line 2/,
  ]);
  await expect(app.page.locator("#verify-status")).toHaveText("3 of 5 proofs are valid.");
  expect(app.keysFetched()).toEqual(["4", "9"]);
});

test("verdicts on several files name their file", async ({ app, page }, info) => {
  const files = [info.outputPath("ann.json"), info.outputPath("ben.json")];
  for (const file of files) cli("prove", SMALL, "-o", file);
  await page.goto(`${app.url}#verify`);
  await app.choose("Choose a file", files);
  await expect(app.verdicts).toHaveText([
    /^Valid line 1 of ann.json/,
    /^Valid line 1 of ben.json.*repeats .* line 1 of ann.json/,
  ]);
});

test("the verifier chooses the key", async ({ app, page }) => {
  await page.goto(`${app.url}#verify`);
  await app.choose("Choose a file", fixture("v1/proof.json"));
  await expect(app.verdicts).toHaveText(/^Rejected.*only if you trust it/);
  await app.loadKey(fixture("v1/verification_key.json"));
  await expect(app.verdicts).toHaveText(/^Valid/);
  await app.verify(cli("prove", SMALL));
  await expect(app.verdicts).toHaveText(/^Rejected.*made for key/);
});

test("a bare proof from snarkjs needs its puzzle and context", async ({ app, page }) => {
  await app.verify(text(fixture("snarkjs/proof.json")));
  await app.loadKey(fixture("snarkjs/verification_key.json"));
  await expect(app.verdicts).toHaveText(/^Not checked.*does not say what it proves/);
  await page.getByLabel("Expected puzzle").fill(SMALL);
  await page.getByLabel("Expected context").fill("alice");
  await app.press("Verify");
  await expect(app.verdicts).toHaveText(/^Valid/);
});

test("no proof, or too many, is never a pass", async ({ app, page }) => {
  const status = page.locator("#verify-status");
  await app.verify("\n");
  await expect(status).toHaveText(/^There is no proof here/);
  await app.drop("many.jsonl", "{}\n".repeat(1001));
  await expect(status).toHaveText(/^The page takes 1000 proofs/);
  await expect(app.verdicts).toHaveCount(0);
});
