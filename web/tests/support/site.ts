/** The built site on a free loopback port, under a sub-path as a shared host would serve it. */

import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { preview } from "vite";

export const WEB = resolve(import.meta.dirname, "../..");

export interface Site {
  url: string;
  /** A copy of `dist/`, where a test may put a contest. */
  folder: string;
  /** While the site is down, it drops every connection. */
  isDown: boolean;
  close(): Promise<void>;
}

export async function serveSite(): Promise<Site> {
  if (!existsSync(join(WEB, "dist/index.html"))) throw new Error("run `npm run build` first");
  const folder = mkdtempSync(join(tmpdir(), "zk-sudoku-site-"));
  cpSync(join(WEB, "dist"), folder, { recursive: true });
  const server = await preview({
    root: WEB,
    base: "/some/path/",
    build: { outDir: folder },
    preview: { port: 0 },
  });
  const url = server.resolvedUrls?.local[0];
  if (url === undefined) throw new Error("the server has no address");
  const close = async (): Promise<void> => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
  const site = { url, folder, isDown: false, close };
  server.httpServer.prependListener("request", ({ socket }: IncomingMessage) => {
    if (site.isDown) socket.destroy();
  });
  return site;
}
