/** The machine's own Chromium, named by `CHROMIUM` or found on the path. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import type { LaunchOptions } from "@playwright/test";

export function chromiumOptions(): LaunchOptions {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env["CHROMIUM"] ?? onPath.find((path) => existsSync(path));
  if (executablePath === undefined) {
    throw new Error("no Chromium was found; install it, or set CHROMIUM to its path");
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
