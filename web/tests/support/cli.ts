/** The command line, named by `ZK_SUDOKU`, as the page's counterpart. */

import { execFileSync, spawnSync } from "node:child_process";

function program(): string {
  const path = process.env["ZK_SUDOKU"];
  if (path === undefined) throw new Error("set ZK_SUDOKU to the path of the built zk-sudoku");
  return path;
}

/** Standard output. Any exit code but 0 throws. */
export function cli(...args: string[]): string {
  return execFileSync(program(), args, { encoding: "utf8", stdio: "pipe" });
}

/** The names in the proofs that `verify` finds valid, whatever it says of the others. */
export function validNames(...args: string[]): string[] {
  const { stdout } = spawnSync(program(), ["verify", "--json", ...args], { encoding: "utf8" });
  const verdicts = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return verdicts.filter(({ valid }) => valid).map(({ context }) => context);
}

export function generate(side: number, seed = 1): string {
  const request = ["--size", String(side), "--seed", String(seed), "--difficulty", "easy"];
  return cli("generate", ...request, "--format", "line").trim();
}

export function solve(puzzle: string): string {
  return cli("solve", puzzle, "--format", "line").trim();
}
