import { gzipSync } from "node:zlib";

import { expect } from "@playwright/test";

import { cli, generate, solve } from "./support/cli.ts";
import { CLASSIC, SMALL, fixture, test, text } from "./support/fixtures.ts";

test("under 1 MB, compressed, is downloaded before the first 9x9 proof", async ({ app, page }) => {
  await page.goto(app.url);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await app.press("Solve it all");
  await app.prove("alice");
  const urls = app.requests.map((request) => request.url()).filter((url) => url.startsWith("http"));
  let total = 0;
  // The browser asks for the icon where no test can see it.
  for (const url of [...urls, `${app.url}icon.svg`]) {
    total += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  console.log(`${total} bytes with gzip before the first 9x9 proof`);
  expect(urls.filter((url) => /\.(wasm|zkey)$/.test(url))).toHaveLength(2);
  expect(total).toBeLessThan(1_000_000);
});

for (const side of [4, 6, 8, 9, 12, 16]) {
  test(`size ${side} is proved with its own key alone`, async ({ app }) => {
    const puzzle = generate(side);
    await app.play(puzzle);
    expect(app.keysFetched()).toEqual([]);
    await app.press("Solve it all");
    const proof = await app.prove("alice");
    expect(cli("verify", proof, "--puzzle", puzzle, "--context", "alice")).toContain("valid");
    expect(text(proof)).not.toContain(solve(puzzle));
    expect(app.keysFetched()).toEqual([String(side)]);
  });
}

test("size 25 needs an organiser's key, and then proves", async ({ app, page }, info) => {
  const [puzzle, folder] = [generate(25), info.outputPath("keys")];
  await app.play(puzzle);
  await app.press("Solve it all");
  await app.submitName("alice");
  await expect(page.locator("#prove-status")).toHaveText(/25×25 has no built-in key/);
  cli("setup", "--size", "25", "-o", folder);
  await app.loadKey(`${folder}/proving.zkey`);
  const proof = await app.prove("alice");
  expect(cli("verify", proof, "--key", `${folder}/verification_key.json`)).toContain("valid");

  await app.press("Use the built-in keys");
  await app.verify(text(proof));
  await expect(app.verdicts).toContainText(/^Not checked.*no built-in key/);
});

test("an organiser's key proves and verifies, and no other is fetched", async ({ app }) => {
  await app.play(SMALL);
  await app.loadKey(fixture("snarkjs/ceremony.zkey"));
  await app.press("Solve it all");
  const proof = await app.prove("alice");
  const key = fixture("snarkjs/verification_key.json");
  expect(cli("verify", proof, "--key", key, "--puzzle", SMALL)).toContain("valid");
  await app.verify(text(proof));
  await expect(app.verdicts.getByRole("heading")).toHaveText("Valid");
  await expect(app.verdicts).not.toContainText("built-in");
  expect(app.keysFetched()).toEqual([]);
});

test("an unfit key or name is explained", async ({ app, page }) => {
  const status = page.locator("#prove-status");
  await app.play(CLASSIC);
  await app.press("Solve it all");
  await app.submitName(`0x${"a".repeat(39)}`);
  await expect(status).toHaveText(/almost an Ethereum address/);

  await app.choose("Load an organiser’s key", fixture("snarkjs/no-contribution.zkey"));
  await expect(page.getByRole("alert")).toHaveText(/not loaded.*anyone can forge/);
  await expect(page.locator("#key-status")).toHaveText(/^Built-in/);

  await app.loadKey(fixture("v1/proving.zkey"));
  await app.submitName("alice");
  await expect(status).toHaveText(/key is for 4x4 but the puzzle is 9x9/);

  await app.press("Use the built-in keys");
  await app.loadKey(fixture("v1/verification_key.json"));
  await app.submitName("alice");
  await expect(status).toHaveText(/can only verify/);
});

test("a proof is withdrawn when its name or its grid changes", async ({ app, page }) => {
  await app.play(SMALL);
  await app.press("Solve it all");
  await app.prove("alice");
  await page.getByLabel("Your name").fill("bob");
  await expect(app.button("Save proof")).toBeHidden();
  await app.press("Undo");
  await expect(app.button("Prove")).toBeHidden();
});

test.describe("when a download fails", () => {
  test.use({ expectedLog: /Failed to load resource/ });

  test("the key can be tried again", async ({ app, page }) => {
    await page.route("**/*.zkey", (route) => route.fulfill({ status: 503 }));
    await app.play(SMALL);
    await app.press("Solve it all");
    await app.submitName("alice");
    await expect(page.locator("#prove-status")).toHaveText(/4×4 key could not be downloaded/);
    await page.unrouteAll();
    expect(cli("verify", await app.prove("alice"))).toContain("valid");
  });

  test("the kept game is not blamed or lost", async ({ app, page }) => {
    await app.play(SMALL);
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
    await page.reload();
    await expect(app.remark).toHaveText(/^The page’s program could not be downloaded/);
    await page.unrouteAll();
    await page.reload();
    await app.expectGrid(SMALL);
  });
});
