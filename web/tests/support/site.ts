/** The built site on a free loopback port, under a sub-path as a shared host would serve it. */

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

import { preview } from "vite";

export const WEB = resolve(import.meta.dirname, "../..");

export interface Site {
  url: string;
  close(): Promise<void>;
}

export async function serveSite(): Promise<Site> {
  if (!existsSync(join(WEB, "dist/index.html"))) throw new Error("run `npm run build` first");
  const server = await preview({ root: WEB, base: "/some/path/", preview: { port: 0 } });
  const url = server.resolvedUrls?.local[0];
  if (url === undefined) throw new Error("the server has no address");
  return { url, close: () => server.close() };
}
