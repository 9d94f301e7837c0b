/**
 * Races the built page against snarkjs: one browser, one key, one 9x9 statement.
 *
 * Usage: ZK_SUDOKU=PATH npm run bench [-- ROUNDS]
 */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";

import { type Browser, type Page, chromium } from "@playwright/test";

import { chromiumOptions } from "../tests/support/browsers.ts";
import { cli, generate } from "../tests/support/cli.ts";
import { WEB, serveSite } from "../tests/support/site.ts";

const CONTEXT = "alice";
const PROOFS_PER_PAGE = 10;

interface Run {
  /** One time a proof. The first counts from when the key's bytes are in memory. */
  milliseconds: number[];
  /** What the page spends between the last move and having the key's bytes. */
  lead: number;
  lastProof: string;
}

type Racer = (page: Page) => Promise<Run>;

declare const snarkjs: {
  groth16: { prove(key: Uint8Array, witness: Uint8Array): Promise<{ proof: object }> };
};

/**
 * Timed up to the Save button. Prove is pressed at once after the last move, so the first proof
 * also pays for checking the key, which otherwise happens while the player types a name.
 */
async function racePage(page: Page, link: string): Promise<Run> {
  await page.goto(link);
  await page.getByRole("gridcell").first().waitFor();
  await page.getByRole("button", { name: "Solve it all" }).click();
  const timing = await page.evaluate(
    async ([context, count]) => {
      const form = document.getElementById("prove-form") as HTMLFormElement;
      const result = document.getElementById("proved") as HTMLElement;
      (document.getElementById("context") as HTMLInputElement).value = context;
      const times: number[] = [];
      const lastMove = performance.now();
      for (let proof = 0; proof < count; proof += 1) {
        const start = performance.now();
        await new Promise<void>((resolve) => {
          const observer = new MutationObserver((changes) => {
            if (changes.some(({ target }) => target === form)) form.requestSubmit();
            if (result.hidden) return;
            observer.disconnect();
            resolve();
          });
          observer.observe(form, { subtree: true, attributeFilter: ["hidden"] });
          if (form.hidden) document.getElementById("ask-yes")?.click();
          else form.requestSubmit();
        });
        times.push(performance.now() - start);
      }
      const files = performance.getEntriesByType("resource");
      const key = files.find(({ name }) => name.endsWith(".zkey"));
      if (key === undefined) throw new Error("the page fetched no key");
      const lead = key.startTime + key.duration - lastMove;
      return { lead, milliseconds: times.map((time, proof) => (proof === 0 ? time - lead : time)) };
    },
    [CONTEXT, PROOFS_PER_PAGE] as const,
  );
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save proof" }).click();
  return { ...timing, lastProof: readFileSync(await (await saving).path(), "utf8") };
}

/** Only `groth16.prove` is timed, with its threads, and with key and witness in memory. */
async function raceSnarkjs(page: Page, key: Buffer, witness: Buffer): Promise<Run> {
  await page.addScriptTag({ path: join(WEB, "bench/node_modules/snarkjs/build/snarkjs.min.js") });
  const run = await page.evaluate(
    async ([keyBytes, witnessBytes, count]) => {
      const [milliseconds, proofs]: [number[], object[]] = [[], []];
      while (proofs.length < count) {
        const start = performance.now();
        proofs.push((await snarkjs.groth16.prove(keyBytes, witnessBytes)).proof);
        milliseconds.push(performance.now() - start);
      }
      return { milliseconds, lead: 0, lastProof: JSON.stringify(proofs.at(-1)) };
    },
    [new Uint8Array(key), new Uint8Array(witness), PROOFS_PER_PAGE] as const,
  );
  if (page.workers().length === 0) throw new Error("snarkjs ran without its threads");
  return run;
}

async function inFreshPage(browser: Browser, racer: Racer): Promise<Run> {
  const page = await browser.newPage();
  try {
    return await racer(page);
  } finally {
    await page.close();
  }
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

function report(name: string, ours: Run[], theirs: Run[], pick: (run: Run) => number[]): void {
  const time = (runs: Run[]): number => median(runs.flatMap(pick));
  const [page, rival] = [time(ours), time(theirs)];
  const ratio = (rival / page).toFixed(2);
  console.log(
    `${name}: page ${page.toFixed(0)} ms, snarkjs ${rival.toFixed(0)} ms, ratio ${ratio}`,
  );
}

async function race(browser: Browser, url: string, folder: string, rounds: number): Promise<void> {
  const puzzle = generate(9);
  const [witnessFile, proofFile] = [join(folder, "witness.wtns"), join(folder, "proof.json")];
  cli("export", "witness", puzzle, "--context", CONTEXT, "-o", witnessFile);
  const key = readFileSync(join(WEB, "../proof/keys/9.zkey"));
  const [ours, theirs]: [Run[], Run[]] = [[], []];
  const lanes: [Run[], Racer][] = [
    [ours, (page) => racePage(page, `${url}#puzzle=${puzzle}`)],
    [theirs, (page) => raceSnarkjs(page, key, readFileSync(witnessFile))],
  ];
  for (let round = 0; round < rounds; round += 1) {
    for (const [runs, racer] of round % 2 === 0 ? lanes : lanes.toReversed()) {
      const run = await inFreshPage(browser, racer);
      writeFileSync(proofFile, run.lastProof);
      cli("verify", proofFile, "--puzzle", puzzle, "--context", CONTEXT);
      runs.push(run);
    }
  }
  const machine = `${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`;
  console.log(`Chromium ${browser.version()}, ${machine}; medians of ${rounds} rounds`);
  const first = (run: Run): number => run.milliseconds[0] ?? NaN;
  report("first proof, from the key's bytes", ours, theirs, (run) => [first(run)]);
  report("first proof, from the last move", ours, theirs, (run) => [run.lead + first(run)]);
  report("later proofs", ours, theirs, (run) => run.milliseconds.slice(1));
}

const roundCount = Number(process.argv[2] ?? 9);
if (!Number.isInteger(roundCount) || roundCount < 1) throw new Error("ROUNDS must be 1 or more");
const [site, chrome] = await Promise.all([serveSite(), chromium.launch(chromiumOptions())]);
const scratch = mkdtempSync(join(tmpdir(), "zk-sudoku-race-"));
try {
  await race(chrome, site.url, scratch, roundCount);
} finally {
  await Promise.all([chrome.close(), site.close()]);
  rmSync(scratch, { recursive: true });
}
