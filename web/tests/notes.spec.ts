import { expect } from "@playwright/test";

import { JIGSAW, SMALL, fixture, test, text } from "./support/fixtures.ts";

test("notes go into several cells, in one move, and outlast a reload", async ({ app, page }) => {
  const { keyboard, mouse } = page;
  await app.play(SMALL);
  await app.cell(1, 2).hover();
  await mouse.down();
  for (const column of [3, 4]) await app.cell(1, column).hover();
  await mouse.up();
  await app.cell(2, 1).click({ modifiers: ["ControlOrMeta"] });
  await expect(page.locator("[aria-selected]")).toHaveCount(4);
  await keyboard.press("Space");
  await expect(app.button("Corner")).toHaveAttribute("aria-pressed", "true");
  await keyboard.type("23");
  await keyboard.press("Space");
  await keyboard.type("4");
  const noted = page.getByRole("gridcell", { name: "corner notes 2 3, centre notes 4" });
  await expect(noted).toHaveText(["234", "234", "234"]);
  await app.press("Undo");
  await expect(noted).toHaveCount(0);
  await app.press("Redo");
  await expect(noted).toHaveCount(3);
  await page.reload();
  await expect(noted).toHaveCount(3);
  await app.expectGrid(SMALL);

  await app.enter(1, 2, "2");
  await expect(noted).toHaveCount(2);
  await keyboard.press("Delete");
  await expect(noted).toHaveCount(3);
  await keyboard.press("Delete");
  await expect(noted).toHaveCount(2);
});

test("Shift and Ctrl write notes without a change of mode", async ({ app, page }) => {
  await app.play(SMALL);
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press("Shift+Digit1");
  await page.keyboard.press("Control+Digit2");
  await expect(page.getByRole("gridcell", { name: "corner notes 1, centre notes 2" })).toHaveCount(
    2,
  );
  await app.expectGrid(SMALL);
});

test("a saved game carries its notes, and a variant's its rules", async ({ app, page }) => {
  await app.play(SMALL);
  for (const [name, row, column] of [
    ["games/v2.sudoku", 2, 3],
    ["games/v2-variant.sudoku", 1, 4],
  ] as const) {
    await app.drop({ "game.sudoku": text(fixture(name)) });
    await expect(app.cell(row, column)).toHaveAccessibleName(/centre notes 2 4/);
    expect(text(await app.download(() => app.press("Save game")))).toBe(text(fixture(name)));
  }
  await expect(page.getByRole("region", { name: "Rules" })).toContainText("Cage");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true });

  test("a variant takes notes in cells that are tapped or stroked", async ({ app, page }) => {
    await app.play(SMALL);
    await app.drop({ jigsaw: text(JIGSAW) });
    await expect(page.getByRole("gridcell")).toHaveCount(36);
    const blanks = page.locator("[role=gridcell]:not(.given)");
    await blanks.nth(1).tap();
    await app.button("Multi").tap();
    for (const index of [2, 3, 4, 3]) await blanks.nth(index).tap();
    await app.button("Centre").tap();
    for (const digit of "51") await page.locator("#keypad").getByText(digit).tap();
    await expect(page.getByRole("gridcell", { name: "centre notes 1 5" })).toHaveCount(3);

    await app.button("Multi").tap();
    const browser = await page.context().newCDPSession(page);
    for (const row of [3, 4, 5, 6]) {
      const { x = 0, y = 0, width = 0 } = (await app.cell(row, 1).boundingBox()) ?? {};
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      const type = row === 3 ? "touchStart" : "touchMove";
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      await expect(page.locator("[aria-selected]")).toHaveCount(row - 2);
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
});
