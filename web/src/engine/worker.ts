/** The only code that calls WebAssembly. It runs off the main thread and fetches nothing. */

import { expose } from "comlink";

import init, * as binding from "../../generated/binding.js";
import type * as types from "./types.ts";

export interface Expected {
  puzzles: types.Input[];
  context: string | undefined;
  /** The handles of the verifier's keys. With none, the built-in keys are used. */
  keys: number[];
}

let play: binding.Play | undefined;
const keys: binding.Key[] = [];
const contests: binding.Contest[] = [];

function show(game: binding.Play): types.Snapshot {
  play = game;
  return JSON.parse(game.snapshot()) as types.Snapshot;
}

function held<Item>(items: Item[], handle: number): Item {
  const item = items[handle];
  if (item === undefined) throw new Error("the page’s worker failed; reload the page");
  return item;
}

/** The call that is given the result frees it. */
function gather(inputs: types.Input[]): binding.Inputs {
  const all = new binding.Inputs();
  for (const { name, bytes } of inputs) all.add(name, bytes);
  return all;
}

const service = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
  },

  kindOf(bytes: Uint8Array): types.FileKind {
    return binding.kind_of(bytes) as types.FileKind;
  },

  open(bytes: Uint8Array, side: number, alphabet: string): types.Snapshot {
    return show(binding.Play.open(bytes, side, alphabet));
  },

  follow(link: string): types.Snapshot {
    return show(binding.Play.follow(link));
  },

  compete(source: string): types.Snapshot {
    return show(binding.Play.compete(source));
  },

  generate(side: number, level: string, onGivensLeft: (count: number) => void): types.Snapshot {
    const seed = new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
    let nextReport = 0;
    const report = (count: number): void => {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + 1000;
      onGivensLeft(count);
    };
    return show(binding.Play.generate(side, level, seed, report));
  },

  act(action: types.Action): types.Snapshot {
    if (play === undefined) throw new Error("no game is open; choose New game");
    play.act(JSON.stringify(action));
    return show(play);
  },

  readKey(bytes: Uint8Array): types.Key {
    const key = binding.Key.read(bytes);
    return { ...(JSON.parse(key.summary()) as types.KeySummary), handle: keys.push(key) - 1 };
  },

  prove(key: number, savedGame: string, context: string): types.Proved {
    return JSON.parse(held(keys, key).prove(savedGame, context)) as types.Proved;
  },

  verify(proofs: types.Input[], expected: Expected): types.Verdict[] {
    const review = new binding.Review(gather(expected.puzzles), expected.context);
    for (const key of expected.keys) review.trust(held(keys, key));
    return JSON.parse(review.verdicts(gather(proofs))) as types.Verdict[];
  },

  readContest(bytes: Uint8Array): types.Contest {
    const contest = binding.Contest.read(bytes);
    const summary = JSON.parse(contest.summary()) as Omit<types.Contest, "handle">;
    return { ...summary, handle: contests.push(contest) - 1 };
  },

  checkContestKey(contest: number, index: number): void {
    held(contests, contest).check_key(index);
  },

  enter(contest: number, index: number, savedGame: string, name: string): types.Proved {
    return JSON.parse(held(contests, contest).enter(index, savedGame, name)) as types.Proved;
  },

  results(contest: number, entries: types.Input[]): types.Results {
    return JSON.parse(held(contests, contest).results(gather(entries))) as types.Results;
  },
};

export type Service = typeof service;

expose(service);
