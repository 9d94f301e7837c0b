import { expect } from "@playwright/test";

import { cli, solve } from "./support/cli.ts";
import { CLASSIC, SMALL, fixture, test, text } from "./support/fixtures.ts";

const BEGUN = "124..3.1.4.22.3.";
const KEPT = "zk-sudoku.game";

test("a puzzle is opened from a file, by dropping and by pasting", async ({ app }) => {
  await app.play(SMALL);
  await app.press("New game");
  await app.choose("Choose a file", fixture("classic.txt"));
  await app.expectGrid(CLASSIC);
  await app.drop("two.txt", `${SMALL}\n${CLASSIC}\n`);
  await app.expectGrid(SMALL);
  await expect(app.remark).toHaveText("Opened the first puzzle of several.");
  await app.paste(cli("show", CLASSIC, "--format", "json"));
  await app.expectGrid(CLASSIC);
});

test("text that is no puzzle is explained and costs nothing", async ({ app, page }) => {
  await app.play(SMALL);
  await app.enter(1, 2, "2");
  await app.press("New game");
  const box = page.getByLabel("Or paste a puzzle");
  for (const [input, problem] of [
    ["", /^No puzzle was found/],
    [CLASSIC.slice(1), /^Line 1: 80 cells/],
    [solve(CLASSIC), /^This grid has no blank/],
    ["zk-sudoku game 2\n", /saved in format 2/],
  ] as const) {
    await box.fill(input);
    await app.press("Open");
    await expect(page.locator("#new-status")).toHaveText(problem);
    await expect(box).toHaveValue(input);
  }
  await app.press("Cancel");
  await app.expectGrid(BEGUN);
});

test("a puzzle's digits can be named", async ({ app, page }) => {
  await app.play(CLASSIC);
  await app.press("New game");
  await page.getByLabel("Or paste a puzzle").fill("0.3..2.0.3.11.2.");
  await page.getByText("If it can be read in two ways").click();
  await page.getByLabel("Its digits").selectOption("Start from 0");
  await app.press("Open");
  await app.expectGrid(SMALL);
});

test("a link carries the givens only, and resumes its own game", async ({ app, page }) => {
  await app.play(SMALL);
  await app.enter(1, 2, "2");
  await app.expectGrid(BEGUN);
  await app.press("Copy link");
  await expect(app.remark).toHaveText(/^Link copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${app.url}#puzzle=1040030104022030`);
  await page.goto("about:blank");
  await page.goto(link);
  await app.expectGrid(BEGUN);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a game resumes after a reload, unless the player opts out", async ({ app, page }) => {
  await app.play(SMALL);
  await page.getByRole("switch", { name: "Hints" }).uncheck();
  await app.enter(1, 2, "2");
  await app.expectGrid(BEGUN);
  await page.reload();
  await app.expectGrid(BEGUN);
  await expect(page.getByRole("switch", { name: "Hints" })).not.toBeChecked();

  await page.getByRole("switch", { name: "Keep the game" }).uncheck();
  await app.enter(1, 4, "3");
  await app.expectGrid("1243.3.1.4.22.3.");
  const asked: string[] = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  expect(asked).toEqual(["beforeunload"]);
  expect(await page.evaluate((name) => localStorage.getItem(name), KEPT)).toBeNull();
});

test("a game in progress is replaced only when the player agrees", async ({ app, page }) => {
  await app.play(SMALL);
  await app.enter(1, 2, "2");
  await app.expectGrid(BEGUN);
  await page.goto(`${app.url}#puzzle=${CLASSIC}`);
  await app.press("Keep playing");
  await app.expectGrid(BEGUN);

  await app.drop("classic.txt", CLASSIC);
  const saved = await app.download(() => app.press("Save, then replace"));
  await app.expectGrid(CLASSIC);
  await app.press("New game");
  await app.choose("Choose a file", saved);
  await app.expectGrid(BEGUN);
});

test("one answer replaces one game, however many are offered", async ({ app, page }) => {
  await app.play(SMALL);
  await app.enter(1, 2, "2");
  await app.expectGrid(BEGUN);
  await app.drop("first.txt", "1...............");
  await expect(app.button("Replace")).toBeVisible();
  await app.drop("second.txt", CLASSIC);
  await expect(app.remark).toHaveText(/answer the open question first/);
  await app.press("Replace");
  await app.expectGrid("1...............");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a version 1 game opens and is saved as it was", async ({ app }) => {
  const stored = text(fixture("games/v1.sudoku"));
  await app.play(SMALL);
  await app.drop("v1.sudoku", stored);
  await expect(app.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: 6");
  expect(text(await app.download(() => app.press("Save game")))).toBe(stored);
});

test("a kept game that cannot be read is left alone", async ({ app, page }) => {
  const later = "zk-sudoku game 99\n";
  await app.play(SMALL);
  await page.evaluate(([name, game]) => localStorage.setItem(name, game), [KEPT, later] as const);
  await page.reload();
  await expect(app.remark).toHaveText(/^The kept game was not opened.*format 99/);
  await app.press("Solve a step");
  await expect(app.remark).toHaveText(/^Placed/);
  expect(await page.evaluate((name) => localStorage.getItem(name), KEPT)).toBe(later);
});

test("a browser that stores nothing still plays, and says so", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = (): void => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.play(SMALL);
  await expect(app.remark).toHaveText(/will not keep the game/);
  await app.enter(1, 2, "2");
  await app.expectGrid(BEGUN);
});
