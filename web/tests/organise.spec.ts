import { copyFileSync, writeFileSync } from "node:fs";

import { type Locator, expect } from "@playwright/test";

import { cli, solve } from "./support/cli.ts";
import {
  type App,
  CLASSIC,
  JIGSAW,
  KILLER,
  SMALL,
  bytes,
  digitsOf,
  fixture,
  test,
  text,
} from "./support/fixtures.ts";

const MAKER = fixture("variants/maker.txt");

function cards(app: App): Locator {
  return app.page.locator("#draft-puzzles > li");
}

async function add(app: App, pasted: string, total: number): Promise<void> {
  await app.page.getByLabel("Paste puzzles").fill(pasted);
  await app.press("Add");
  await expect(cards(app)).toHaveCount(total);
}

function make(app: App): Promise<string> {
  return app.download(() => app.press("Make the contest"));
}

function enter(contest: string, digits: string, name: string): string {
  const file = test.info().outputPath("answer.txt");
  writeFileSync(file, digits);
  return cli("contest", "enter", contest, "--solution", file, "--name", name);
}

function count(contest: string, codes: string): string {
  const file = test.info().outputPath("chat.txt");
  writeFileSync(file, codes);
  return cli("contest", "results", contest, file, "--format", "csv");
}

test("a contest is made from a paste, a link, a file and the generator", async ({ app, page }) => {
  await page.goto(`${app.url}#organise`);
  await add(app, `${SMALL}\n1${".".repeat(35)}\n${CLASSIC}`, 2);
  await expect(page.locator("#draft-problems li")).toHaveText([/grid 2.*several solutions/]);
  await add(app, text(KILLER), 3);
  await expect(cards(app).last()).toContainText("Cage");
  await app.choose("Add files", [JIGSAW, fixture("variants/killer.solution")]);
  await expect(page.locator("#draft-problems li")).toHaveText([/killer.solution.*solution/]);
  await page.getByLabel("Grid", { exact: true }).selectOption("6×6");
  await app.press("Generate one");
  await expect(cards(app)).toHaveCount(5);
  await add(
    app,
    `${solve(SMALL).replaceAll("1", "x").replaceAll("2", "1").replaceAll("x", "2").slice(0, -1)}.`,
    6,
  );
  await expect(cards(app).last()).toContainText("only 1 blank");
  await cards(app).last().getByText("Remove").click();
  await page.getByLabel("Title of puzzle 2").fill("Warm-up");
  await cards(app).nth(1).getByText("Earlier").click();
  await app.press("Make the contest");
  await expect(page.locator("#draft-status")).toHaveText(/^The contest's name: it is empty/);
  await page.getByLabel("Contest name").fill("Club night");

  await page.reload();
  await expect(page.getByLabel("Title of puzzle 1")).toHaveValue("Warm-up");
  await expect(cards(app).locator("img")).toHaveCount(5);
  const file = await make(app);
  const shown = cli("contest", "show", file);
  expect(shown).toMatch(/Club night.*Warm-up.*Classic 4x4.*Classic 6x6/s);
  await expect(page.locator("#hand-out")).toContainText(/\w{4}(-\w{4}){4}/.exec(shown)?.[0] ?? "?");
  await expect(page.locator("#hand-out")).toContainText(`${app.url}#contest=Club-night.contest`);
  const kept = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect(kept).not.toMatch(new RegExp(`N4Ig|${digitsOf("killer").slice(0, 9)}`));
  await page.reload();
  expect(text(await app.download(() => app.press("Save the contest file")))).toBe(text(file));
});

test("a contest of the page's and one of the command's are interchangeable", async ({
  app,
  page,
}, info) => {
  const [theirs, answer] = [info.outputPath("theirs.contest"), solve(MAKER)];
  cli("contest", "new", SMALL, MAKER, "--name", "Cup", "-o", theirs);
  await page.goto(`${app.url}#organise`);
  await page.getByLabel("Contest name").fill("Cup");
  await add(app, SMALL, 1);
  await add(app, text(MAKER), 2);
  const ours = await make(app);
  expect(text(ours).split("\n", 2)).toEqual(text(theirs).split("\n", 2));
  expect(text(ours)).not.toBe(text(theirs));

  for (const file of [ours, theirs]) {
    await app.tab("Play");
    await app.chooseContest("Open a contest", file);
    await app.pick(2);
    if (file === ours) await app.fillIn(answer);
    const codes = `${await app.codeFor("Ann")}\n${enter(file, answer, "Ben")}`;
    await app.press("Leave the contest");
    await app.tab("Results");
    await page.reload();
    await app.chooseContest("Add a contest", file);
    await app.addEntries(codes);
    await app.expectResults("Ann 2", "Ben 2");
    expect(text(await app.download(() => app.press("Save CSV")))).toBe(count(file, codes));
  }
});

test("making keys shows its progress, and stopping it keeps the draft", async ({ app, page }) => {
  await page.goto(`${app.url}#organise`);
  await page.getByLabel("Contest name").fill("Cup");
  await app.choose("Add files", [KILLER, JIGSAW]);
  await expect(cards(app)).toHaveCount(2);
  // In the turn that shows the progress, so that no machine can finish first.
  await page.locator("#draft-status").evaluate((status) => {
    const observer = new MutationObserver(() => {
      if (status.textContent !== "Making key 1 of 2…") return;
      document.getElementById("stop-draft")?.click();
      observer.disconnect();
    });
    observer.observe(status, { childList: true });
  });
  await app.press("Make the contest");
  await expect(page.locator("#draft-status")).toHaveText("Stopped. The draft is kept.");
  await expect(page.locator("#hand-out")).toBeHidden();
  expect(cli("contest", "show", await make(app))).toContain("Cup");
});

test("a corrected contest keeps the entries to its other puzzles", async ({ app, page }, info) => {
  const old = info.outputPath("old.contest");
  cli("contest", "new", SMALL, KILLER, JIGSAW, "--name", "Cup", "-o", old);
  const codes = [solve(SMALL), digitsOf("killer"), digitsOf("jigsaw")].map((it) =>
    enter(old, it, "Ann"),
  );
  await page.goto(`${app.url}#organise`);
  await add(app, CLASSIC, 1);
  await app.press("Correct a contest");
  await app.choose("Choose its file", old);
  await app.press("Discard it");
  await expect(cards(app)).toHaveCount(3);
  await cards(app).nth(1).getByText("Replace").click();
  await add(app, solve(CLASSIC), 3);
  await expect(page.locator("#draft-problems")).toContainText("no blank");
  await add(app, CLASSIC, 3);
  await expect(page.getByLabel("Title of puzzle 2")).toHaveValue("Classic 9x9");
  const file = await make(app);
  await expect(page.locator("#made")).toContainText("Puzzle 2: new codes are needed");
  expect(count(file, codes.join("\n"))).toContain('"Ann",2,1,0,1');
});

test("a season's results grow with each drop, and open to their evidence", async ({
  app,
  page,
}, info) => {
  const [first, second] = [info.outputPath("first.contest"), info.outputPath("second.contest")];
  copyFileSync(fixture("contest/cup.contest"), first);
  cli("contest", "new", CLASSIC, "--name", "Round two", "-o", second);
  const mail = `From: Zed <zed@example.org>\nDate: Mon, 1 Jun 2026 10:00:00 +0000\nSubject: mine\n\n${enter(first, solve(SMALL), "Zed")}`;
  await page.goto(`${app.url}#results`);
  await app.chooseContest("Add a contest", first);
  await app.drop({ "zed.eml": mail });
  await app.expectResults("Zed 1");
  await app.drop({
    "ann.txt": enter(second, solve(CLASSIC), "Ann"),
    "key.json": bytes("v1/verification_key.json"),
  });
  await expect(page.locator(".uncounted li")).toHaveText([/^ann.txt/, /^key.json/]);
  await app.chooseContest("Add a contest", second);
  await app.expectResults("Ann 4", "Zed 1");
  await page.getByLabel("Order of equals").selectOption("By arrival");
  await app.expectResults("Zed 1", "Ann 4");
  await app.press("1");
  await expect(page.locator(".evidence").first()).toHaveText(/^Puzzle 1: zed.eml:\d.*2026.*Zed/);
  await app.press("Clear entries");
  await app.expectResults();
});
