/** A game in a worker of its own, so that neither a long search nor stopping it harms another. */

import { type Remote, proxy } from "comlink";

import { Engine } from "../engine/engine.ts";
import type { Snapshot } from "../engine/types.ts";
import type { Service } from "../engine/worker.ts";
import { bytesOf } from "../files.ts";

export type Opener = (service: Remote<Service>) => Promise<Snapshot>;

export interface Session {
  readonly engine: Engine;
  snapshot: Snapshot;
}

/** A side of 0 and an empty alphabet are detected from the text. */
export function reading(source: Blob | string, side = 0, alphabet = ""): Opener {
  return async (service) => service.open(await bytesOf(source), side, alphabet);
}

export function following(link: string): Opener {
  return (service) => service.follow(link);
}

export function generating(
  side: number,
  difficulty: string,
  onGivensLeft: (count: number) => void = () => {},
): Opener {
  return (service) => service.generate(side, difficulty, proxy(onGivensLeft));
}

export async function openSession(opener: Opener, signal?: AbortSignal): Promise<Session> {
  const engine = new Engine();
  const stop = (): void => engine.stop();
  signal?.addEventListener("abort", stop);
  try {
    return { engine, snapshot: await engine.call(opener) };
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}

export function hasEntries({ cells }: Snapshot): boolean {
  return cells.some((square) => square.symbol !== null && !square.isGiven);
}
