import { type Locator, expect } from "@playwright/test";

import { cli } from "./support/cli.ts";
import { JIGSAW, KILLER, SMALL, digitsOf, fixture, test, text } from "./support/fixtures.ts";

test("a variant is played with no contest, and proved with its setter's key", async ({
  app,
  page,
}, info) => {
  const keys = info.outputPath("keys");
  cli("setup", "--puzzle", JIGSAW, "-o", keys);
  await app.play(SMALL);
  await app.press("New game");
  await app.choose("Choose a file", JIGSAW);
  await expect(page.locator("#key-needed")).toContainText("takes its setter’s key");
  await expect(page.locator("#key-needed")).toBeInViewport();
  await expect(app.button("Hint")).toBeHidden();
  await expect(page.getByText("for a hint,")).toBeHidden();
  await page.keyboard.press("?");
  await expect(app.remark).toHaveText("A variant has no hints.");
  for (const other of ["v1/proving.zkey", "v2/proving.zkey"]) {
    await app.choose("Load the key", fixture(other));
    await expect(app.keyBar).toHaveText(/No key is loaded.*was not loaded/s);
  }
  await app.loadKey(`${keys}/proving.zkey`);
  await expect(page.locator("#key-needed")).toBeHidden();
  await app.fillIn(digitsOf("jigsaw"));
  await expect(app.remark).toHaveText("Solved.");
  await page.reload();
  const [proof, key] = [await app.prove("ann"), `${keys}/verification_key.json`];
  expect(cli("verify", proof, "--key", key, "--puzzle", JIGSAW)).toContain("valid");

  await app.verify(text(proof));
  await app.choose("Load an organiser’s key", key);
  await app.press("Expect the puzzle in play");
  await expect(page.locator("#verdicts")).toHaveText(/^(?!.*Nothing says).*Valid.*Variant/);
  await expect(page.getByRole("link", { name: "Play this puzzle" })).toHaveCount(0);
  await app.choose("Expect a file’s puzzles", KILLER);
  await expect(app.verdicts).toHaveText(/^Rejected.*another puzzle/);
});

test("the page's link holds the text form, and nothing keeps the setter's", async ({
  app,
  page,
}) => {
  const [rules, form] = [
    page.getByRole("region", { name: "Rules" }),
    cli("show", KILLER, "--format", "rules"),
  ];
  const own = `${app.url}#puzzle=${encodeURIComponent(form)}`;
  await page.goto(`${app.url}#puzzle=${encodeURIComponent(text(KILLER).trim())}`);
  await expect(rules).toContainText("Cage");
  await app.press("Copy link");
  await expect(page.locator("#toast")).toHaveText(/^Link copied/);
  expect([await app.clipboard(), page.url()]).toEqual([own, own]);
  expect(cli("show", own, "--format", "rules")).toBe(form);
  const kept = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect(kept).not.toMatch(new RegExp(`N4Ig|${digitsOf("killer").slice(0, 9)}`));

  for (const open of [
    () => page.goto(`${own}).`),
    () => app.paste(own),
    () => app.paste(text(KILLER)),
  ]) {
    await app.play(SMALL);
    await open();
    await expect(rules).toContainText("Cage");
  }
  await page.goto(own.slice(0, -4));
  await expect(app.notice).toHaveText(/cut short/);
});

test("the numbers stand by the rows and columns of a picture with margins", async ({
  app,
  page,
}) => {
  await app.play(SMALL);
  await app.drop({ "every-rule.json": text(fixture("variants/every-rule.json")) });
  await expect(page.getByRole("gridcell")).toHaveCount(144);
  for (const number of [1, 12]) {
    const label = (side: string): Locator => page.locator(`.ruler.${side} span`).nth(number - 1);
    const boxes = [app.cell(number, number), label("top"), label("left")].map((it) =>
      it.boundingBox(),
    );
    const [cell, column, row] = await Promise.all(boxes);
    expect(Math.abs(Number(column?.x) - Number(cell?.x))).toBeLessThan(2);
    expect(Math.abs(Number(row?.y) - Number(cell?.y))).toBeLessThan(2);
  }
});
