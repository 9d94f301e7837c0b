import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { type Locator, expect } from "@playwright/test";

import { cli, solve } from "./support/cli.ts";
import { type App, BEGUN, SMALL, fixture, test, text } from "./support/fixtures.ts";

const KILLER = fixture("variants/killer.txt");
const JIGSAW = fixture("variants/jigsaw.json");
const NAME = "Spring <b>cup</b>";
let file = "";

function digitsOf(name: string): string {
  return text(fixture(`variants/${name}.solution`)).replaceAll(/\D/g, "");
}

function puzzle(app: App, number: number): Locator {
  return app.page
    .getByRole("group", { name: "Puzzles" })
    .getByRole("button")
    .nth(number - 1);
}

async function pick(app: App, number: number): Promise<void> {
  await puzzle(app, number).click();
  await expect(puzzle(app, number)).toHaveAttribute("aria-current", "true");
}

async function fillIn(app: App, digits: string): Promise<void> {
  await app.page.getByLabel("Solved it elsewhere?").fill(digits);
  await app.press("Fill in");
}

async function codeFor(app: App, name: string): Promise<string> {
  await app.page.getByLabel("Your name").fill(name);
  await app.press("Copy code");
  await expect(app.page.locator("#prove-status")).toHaveText(/^Code copied/);
  return app.clipboard();
}

test.beforeAll(({ site }) => {
  file = join(site.folder, "spring.contest");
  cli("contest", "new", SMALL, KILLER, JIGSAW, "--name", NAME, "-o", file);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true });

  test("a round is played and judged, and the command line agrees", async ({ app, page }, info) => {
    await page.goto(`${app.url}#contest=spring.contest).`);
    await expect(page.getByRole("heading", { name: NAME })).toBeVisible();
    expect(cli("contest", "show", file)).toContain(await page.locator("#contest-id").innerText());
    for (const [index, cell] of (
      await page.locator("[role=gridcell]:not(.given)").all()
    ).entries()) {
      await cell.tap();
      await page.locator("#keypad").getByText("23423114".charAt(index)).tap();
    }
    await app.press("Copy code");
    await expect(page.locator("#prove-status")).toHaveText(/name/);
    const first = await codeFor(app, " Ann  Lee ");

    await pick(app, 2);
    await expect(page.getByRole("region", { name: "Rules" })).toContainText(/cage/i);
    await expect(page.locator("#picture")).toBeVisible();
    // Swapping two digits everywhere keeps the classic rules, and breaks only the cages.
    const killer = digitsOf("killer");
    const givens = await app.grid();
    const [a = "", b = ""] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"].filter(
      (digit) => !givens.includes(digit),
    );
    await fillIn(
      app,
      killer.replaceAll(new RegExp(`[${a}${b}]`, "g"), (it) => (it === a ? b : a)),
    );
    await expect(app.remark).toHaveText(/^The grid is full, but a rule is broken: cage at r\dc\d/);
    await expect(page.locator(".conflict")).not.toHaveCount(0);
    await expect(app.button("Copy code")).toBeHidden();
    await fillIn(app, killer.replaceAll(/.{9}/g, "$&\n"));
    const second = await codeFor(app, "Ann Lee");
    await expect(page.locator("#contest-puzzles b")).toHaveText(["✓", "✓", ""]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    // A jigsaw's answer breaks the classic boxes.
    await pick(app, 3);
    await app.paste(digitsOf("jigsaw"));
    const third = await codeFor(app, "=Ben");

    const [answer, chat] = [info.outputPath("answer.txt"), info.outputPath("chat.txt")];
    writeFileSync(answer, solve(SMALL));
    const lookalike = cli("contest", "enter", file, "--solution", answer, "--name", "ann lee");
    const foreign = cli("prove", SMALL, "--context", "Eve", "--format", "code");
    writeFileSync(chat, [first, second, third, lookalike, foreign, `mine! ${first}`].join("\n\n"));
    await page.getByRole("link", { name: "Verify" }).tap();
    await page.getByLabel("Proofs").fill(text(chat));
    await app.press("Verify");
    await expect(page.locator("tbody tr")).toHaveText([
      /^Ann Lee.+✓✓2$/,
      /^=Ben✓1$/,
      /^ann lee.+✓1$/,
    ]);
    await expect(page.locator(".uncounted li")).toHaveText([/Eve.*another contest/, /Ann Lee/]);
    expect(text(await app.download(() => app.press("Save CSV")))).toBe(
      cli("contest", "results", file, chat, "--format", "csv"),
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(app.keysFetched()).toEqual([]);
  });
});

test("a dropped contest gives no help, and shares no game with casual play", async ({
  app,
  page,
}) => {
  await app.play(SMALL);
  await app.solveAll();
  await app.drop({ "download.bin": readFileSync(file) });
  await app.expectGrid(SMALL);
  for (const name of ["Hint", "Check", "Solve a step", "Solve it all", "Save game", "Copy link"]) {
    await expect(app.button(name)).toBeHidden();
  }
  await expect(app.keyBar).toHaveCount(0);
  await page.keyboard.press("?");
  await expect(app.remark).toHaveText("A contest gives no help.");
  await fillIn(app, "2143432134121234");
  await expect(app.remark).toHaveText(/^Nothing was filled in: r1c1 is a given/);
  await app.press("Leave the contest");
  await app.expectGrid(solve(SMALL));
  await expect(page.getByRole("region", { name: "Contest" })).toBeHidden();
  await app.press("New game");
  await app.choose("Choose a file", file);
  await expect(page.getByRole("heading", { name: NAME })).toBeVisible();
});

test.describe("with the host gone", () => {
  test.use({ expectedLog: /Failed to load resource|FetchEvent|Failed to fetch/ });
  test.afterEach(({ site }) => void (site.isDown = false));

  test("a contest is resumed, entered and judged", async ({ app, page, site }) => {
    await page.goto(`${app.url}#contest=spring.contest`);
    await app.enter(1, 2, "2");
    await app.expectGrid(BEGUN);
    await pick(app, 2);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    site.isDown = true;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expect(puzzle(app, 2)).toHaveAttribute("aria-current", "true");

    await page.goto("about:blank");
    await page.goto(`${app.url}#contest=spring.contest`);
    await app.expectGrid(BEGUN);
    await fillIn(app, solve(SMALL));
    await app.drop({ "ann.txt": await codeFor(app, "Ann"), "puzzle.txt": SMALL });
    await expect(page.locator("tbody tr")).toHaveText(["Ann✓1"]);
    await expect(page.locator(".uncounted li")).toHaveText([/^puzzle.txt/]);
  });

  test("a link that cannot be opened says why, and stays", async ({ app, page, site }) => {
    await page.goto(`${app.url}#contest=../spring.contest`);
    await expect(app.notice).toHaveText(/must lie beside this page/);
    await app.drop({ "cut.contest": readFileSync(file).subarray(0, 5000) });
    await expect(app.notice).toHaveText(/^Nothing was opened/);
    site.isDown = true;
    await page.goto(`${app.url}#contest=spring.contest`);
    await expect(app.notice).toHaveText(/contest could not be downloaded/);
    site.isDown = false;
    await app.press("Try again");
    await app.expectGrid(SMALL);
  });
});

test("outside a contest, a variant is verified but never played as a classic", async ({
  app,
  page,
}, info) => {
  await app.play(SMALL);
  for (const variant of [KILLER, JIGSAW]) {
    await app.drop({ "puzzle.txt": text(variant) });
    await expect(app.notice).toHaveText(/^Nothing was opened: .*variant.*contest/);
    await app.press("Close");
  }
  await app.expectGrid(SMALL);

  const keys = info.outputPath("keys");
  cli("setup", "--puzzle", JIGSAW, "-o", keys);
  const proof = cli("prove", JIGSAW, "--key", `${keys}/proving.zkey`);
  await app.drop({ a: proof, b: text(`${keys}/verification_key.json`), c: text(JIGSAW) });
  await expect(app.verdicts).toHaveText(/^Valid.*Variant/);
  await expect(page.getByRole("link", { name: "Play this puzzle" })).toHaveCount(0);
  await app.drop({ c: text(KILLER) });
  await expect(app.verdicts).toHaveText(/^Rejected.*another puzzle/);
});
