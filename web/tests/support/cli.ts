/** The command line, named by `ZK_SUDOKU`, as the page's counterpart. */

import { execFileSync } from "node:child_process";

/** Standard output. Any exit code but 0 throws. */
export function cli(...args: string[]): string {
  const program = process.env["ZK_SUDOKU"];
  if (program === undefined) throw new Error("set ZK_SUDOKU to the path of the built zk-sudoku");
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

export function generate(side: number, seed = 1): string {
  const request = ["--size", String(side), "--seed", String(seed), "--difficulty", "easy"];
  return cli("generate", ...request, "--format", "line").trim();
}

export function solve(puzzle: string): string {
  return cli("solve", puzzle, "--format", "line").trim();
}
