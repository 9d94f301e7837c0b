import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { cli } from "./support/cli.ts";
import { fixture, test } from "./support/fixtures.ts";
import { withWebKit } from "./support/webkit.ts";

test("WebKit opens a contest, and makes a code that the command line counts", async ({
  site,
}, info) => {
  const [contest, chat] = [join(site.folder, "webkit.contest"), info.outputPath("chat.txt")];
  copyFileSync(fixture("contest/cup.contest"), contest);
  await withWebKit(async (browser) => {
    const shown = (selector: string) => (): Promise<unknown> => browser.read(selector);
    await browser.send("/url", { url: `${site.url}#contest=webkit.contest` });
    await expect.poll(shown("#contest-name")).toBe("Fixture cup");
    await browser.use("#contest-puzzles button:nth-child(3)");
    await expect.poll(shown("#progress")).toBe("4×4 · 16 left");
    for (const [index, digit] of "2314143232414123".split("").entries()) {
      await browser.use(
        `.grid-row:nth-child(${(index >> 2) + 1}) .cell:nth-child(${(index % 4) + 1})`,
      );
      await browser.use(`#keypad button:nth-child(${digit})`);
    }
    await expect.poll(shown("#remark")).toBe("Solved.");
    await browser.send("/refresh", {});
    await expect.poll(shown("#remark")).toBe("Solved.");
    await browser.use("#context", "Ann");
    await browser.use("#prove");
    await expect.poll(() => browser.read("#code", "value")).toMatch(/^zksudoku1/);
    writeFileSync(chat, String(await browser.read("#code", "value")));
  });
  expect(cli("contest", "results", contest, chat, "--format", "csv")).toContain('"Ann",1,0,0,1');
});
