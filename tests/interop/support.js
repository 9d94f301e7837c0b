import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const tools = fileURLToPath(new URL("node_modules/.bin", import.meta.url));
const binary = process.env.ZK_SUDOKU;
assert.ok(binary, "start these tests with tests/interop/run");

/** A scratch folder in which `zk-sudoku` and the npm tools are on the path. */
export class Folder {
  constructor() {
    this.path = fs.mkdtempSync(path.join(os.tmpdir(), "zk-sudoku-"));
    after(() => fs.rmSync(this.path, { recursive: true }));
    const bin = this.file(".bin");
    fs.mkdirSync(bin);
    fs.symlinkSync(binary, path.join(bin, "zk-sudoku"));
    this.env = { ...process.env, PATH: [bin, tools, process.env.PATH].join(path.delimiter) };
  }

  file(name) {
    return path.join(this.path, name);
  }

  read(name) {
    return fs.readFileSync(this.file(name), "utf8");
  }

  json(name) {
    return JSON.parse(this.read(name));
  }

  /** Runs a bash script, asserts its exit code, and gives its output. */
  run(script, code = 0) {
    const options = { cwd: this.path, env: this.env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] };
    const { status, stdout, stderr } = spawnSync("bash", ["-euo", "pipefail", "-c", script], options);
    assert.equal(status, code, `${script}\n${stdout}${stderr}`);
    return stripVTControlCharacters(stdout + stderr);
  }

  /** Standard output alone. */
  output(script) {
    return this.run(`{ ${script}; } 2>/dev/null`).trim();
  }
}

/** Starts anvil, a chain on revm, on a free loopback port, and gives its address. */
export function startChain() {
  const options = { detached: true, stdio: ["ignore", "pipe", "inherit"] };
  const anvil = spawn(path.join(tools, "anvil"), ["--host", "127.0.0.1", "--port", "0"], options);
  // The npm package wraps the program, so the whole process group has to go.
  after(() => process.kill(-anvil.pid));
  return new Promise((resolve, reject) => {
    let log = "";
    anvil.stdout.on("data", (text) => {
      const address = (log += text).match(/Listening on (127\.0\.0\.1:\d+)\n/);
      if (address) resolve(`http://${address[1]}`);
    });
    anvil.on("exit", () => reject(new Error(`anvil stopped: ${log}`)));
  });
}
