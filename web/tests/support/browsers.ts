/** The machine's own browsers, each named by a variable or found on the path. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import type { LaunchOptions } from "@playwright/test";

function find(variable: string, names: string[]): string {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (path !== undefined) return path;
  throw new Error(`no ${names[0]} was found; install it, or set ${variable} to its path`);
}

export function chromiumOptions(): LaunchOptions {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export function webKitDriverPath(): string {
  return find("WEBKIT_DRIVER", ["WebKitWebDriver"]);
}

export function firefoxPath(): string {
  return find("FIREFOX", ["firefox-esr", "firefox"]);
}
