/** The licences of the Rust crates that a program is made from, as Markdown. */

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

import { TARGET, WORKSPACE } from "./toolchain.ts";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  /** Null for the crates of this workspace. */
  source: string | null;
  manifest_path: string;
}

function cargo(...args: string[]): string {
  const options = { cwd: WORKSPACE, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  return execFileSync("cargo", [...args, "--locked"], options);
}

/** `cargo metadata` alone would also list what only another package's features bring in. */
function linkedCrates(program: string, target: string): Crate[] {
  const edges = ["--edges=normal,no-proc-macro", `--target=${target}`, "--prefix=none"];
  const tree = cargo("tree", `--package=${program}`, ...edges).split("\n");
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo("metadata", "--format-version=1", `--filter-platform=${target}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version }) => linked.has(`${name} v${version}`));
}

function licenceTexts({ source, manifest_path }: Crate): string[] {
  const folder = source === null ? WORKSPACE : dirname(manifest_path);
  const isLicence = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && isLicence.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
}

/** A text that several crates share is given once. */
export function rustLicences(program = "zk-sudoku-web", target: string = TARGET): string {
  const holders = new Map<string, string[]>();
  const rows = linkedCrates(program, target).map((crate) => {
    const { name, version, license, authors } = crate;
    if (license === null) throw new Error(`the crate ${name} states no licence`);
    for (const text of licenceTexts(crate)) holders.set(text, [...(holders.get(text) ?? []), name]);
    const people = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
    return `| ${name} | ${version} | ${license} | ${people} |`;
  });
  return [
    "# Rust crates",
    "The compiled code holds these, and Rust's standard library (MIT OR Apache-2.0).",
    ["| Crate | Version | Licence | Authors |", "|---|---|---|---|", ...rows].join("\n"),
    ...[...holders].map(([text, names]) => `## ${names.join(", ")}\n\n~~~~\n${text}\n~~~~`),
  ].join("\n\n");
}
