/** The system's WebKit on a virtual screen. Playwright drives only its own build, so this speaks WebDriver. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { expect } from "@playwright/test";

import { webKitDriverPath } from "./browsers.ts";

export interface WebKit {
  send(path: string, body: object): Promise<unknown>;
  /** Clicks the first element that matches, or types into it. */
  use(selector: string, text?: string): Promise<void>;
  read(selector: string, property?: string): Promise<unknown>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function withWebKit(run: (browser: WebKit) => Promise<void>): Promise<void> {
  const port = await freePort();
  const args = ["--auto-servernum", webKitDriverPath(), `--port=${port}`];
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const post = async (path: string, body: object): Promise<unknown> => {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = (await post("", { capabilities: {} })) as { sessionId: string };
    const send: WebKit["send"] = (path, body) => post(`/${sessionId}${path}`, body);
    await run({
      send,
      async use(selector, text): Promise<void> {
        const found = await send("/element", { using: "css selector", value: selector });
        const element = `/element/${Object.values(found as object).join()}`;
        await (text === undefined
          ? send(`${element}/click`, {})
          : send(`${element}/value`, { text }));
      },
      read(selector, property = "textContent"): Promise<unknown> {
        const script = "return document.querySelector(arguments[0])?.[arguments[1]]";
        return send("/execute/sync", { script, args: [selector, property] });
      },
    });
  } finally {
    // The group holds the screen, the driver and the browser.
    process.kill(-Number(driver.pid));
  }
}
