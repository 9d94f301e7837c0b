/** The licences of the Rust crates that the WebAssembly module is made from, as Markdown. */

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
  return execFileSync("cargo", args, { cwd: WORKSPACE, encoding: "utf8", maxBuffer: 2 ** 26 });
}

/** `cargo metadata` alone would also list what only the command line's features bring in. */
function linkedCrates(): Crate[] {
  const edges = ["--edges=normal,no-proc-macro", `--target=${TARGET}`, "--prefix=none"];
  const tree = cargo("tree", "--package=zk-sudoku-web", ...edges).split("\n");
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`);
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
export function rustLicences(): string {
  const holders = new Map<string, string[]>();
  const rows = linkedCrates().map((crate) => {
    const { name, version, license, authors } = crate;
    if (license === null) throw new Error(`the crate ${name} states no licence`);
    for (const text of licenceTexts(crate)) holders.set(text, [...(holders.get(text) ?? []), name]);
    const people = authors.map((author) => author.replace(/\s*<.*/, "")).join(", ");
    return `| ${name} | ${version} | ${license} | ${people} |`;
  });
  return [
    "# Rust crates",
    "The WebAssembly module holds these, and Rust's standard library (MIT OR Apache-2.0).",
    ["| Crate | Version | Licence | Authors |", "|---|---|---|---|", ...rows].join("\n"),
    ...[...holders].map(([text, names]) => `## ${names.join(", ")}\n\n~~~~\n${text}\n~~~~`),
  ].join("\n\n");
}
