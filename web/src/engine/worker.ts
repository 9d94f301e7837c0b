/** The only code that calls WebAssembly. It runs off the main thread and fetches nothing. */

import { expose } from "comlink";

import init, { Key, Play, Review } from "../../generated/binding.js";
import type { Action, KeySummary, Snapshot, Verdict } from "./types.ts";

/** A key file. Its `id` spares reading and checking the same bytes again. */
export interface KeyFile {
  id: string;
  bytes: Uint8Array;
}

export interface Expected {
  puzzle: string | undefined;
  context: string | undefined;
}

let play: Play | undefined;
const keys = new Map<string, Key>();

function show(game: Play): Snapshot {
  play = game;
  return JSON.parse(game.snapshot()) as Snapshot;
}

function keyIn({ id, bytes }: KeyFile): Key {
  const key = keys.get(id) ?? Key.read(bytes);
  keys.set(id, key);
  return key;
}

const service = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },

  open(bytes: Uint8Array, side: number, alphabet: string): Snapshot {
    return show(Play.open(bytes, side, alphabet));
  },

  follow(link: string): Snapshot {
    return show(Play.follow(link));
  },

  generate(side: number, difficulty: string, onGivensLeft: (count: number) => void): Snapshot {
    const seed = new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
    let nextReport = 0;
    const report = (count: number): void => {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + 1000;
      onGivensLeft(count);
    };
    return show(Play.generate(side, difficulty, seed, report));
  },

  act(action: Action): Snapshot {
    if (play === undefined) throw new Error("no game is open; choose New game");
    play.act(JSON.stringify(action));
    return show(play);
  },

  readKey(file: KeyFile): KeySummary {
    return JSON.parse(keyIn(file).summary()) as KeySummary;
  },

  prove(file: KeyFile, savedGame: string, context: string): string {
    return keyIn(file).prove(savedGame, context);
  },

  async verify(
    proofs: Uint8Array,
    expected: Expected,
    keyFor: (side: number) => Promise<KeyFile | undefined>,
  ): Promise<Verdict[]> {
    const review = Review.read(proofs, expected.puzzle, expected.context);
    try {
      for (const side of review.sides()) {
        const file = await keyFor(side);
        if (file !== undefined) review.verify(side, keyIn(file));
      }
      return JSON.parse(review.verdicts()) as Verdict[];
    } finally {
      review.free();
    }
  },
};

export type Service = typeof service;

expose(service);
