/** The only code that calls WebAssembly. It runs off the main thread and fetches nothing. */

import { expose } from "comlink";

import init, * as binding from "../../generated/binding.js";
import type * as types from "./types.ts";

export interface Expected {
  puzzles: types.Input[];
  context: string | undefined;
  /** The handles of the verifier's keys and contests. With none, the built-in keys are used. */
  keys: number[];
  contests: number[];
}

export interface Plan {
  name: string;
  items: { source: string; title: string }[];
  /** The file of the contest that this one corrects. */
  old: Uint8Array | undefined;
}

let play: binding.Play | undefined;
let season: binding.Season | undefined;
/** The puzzles that were checked last, so that adding one does not solve them all again. */
let checked: { draft: binding.Draft; added: types.Added[] } | undefined;
const provingKeys: binding.ProvingKey[] = [];
const verifyingKeys: binding.VerifyingKey[] = [];
const contests: binding.Contest[] = [];

function begin(game: binding.Play): types.Opened {
  play = game;
  return { puzzle: JSON.parse(game.puzzle()), snapshot: JSON.parse(game.snapshot()) };
}

function hold<Item extends { summary(): string }>(items: Item[], item: Item): unknown {
  return { ...JSON.parse(item.summary()), handle: items.push(item) - 1 };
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

  find(bytes: Uint8Array, side = 0, alphabet = ""): types.Found {
    return JSON.parse(binding.find(bytes, side, alphabet)) as types.Found;
  },

  open(savedGame: string, isInContest = false): types.Opened {
    return begin(binding.Play.open(savedGame, isInContest));
  },

  follow(link: string): types.Opened {
    return begin(binding.Play.follow(link));
  },

  generate(side: number, level: string, onGivensLeft: (count: number) => void): types.Opened {
    const seed = new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
    let nextReport = 0;
    const report = (count: number): void => {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + 1000;
      onGivensLeft(count);
    };
    return begin(binding.Play.generate(side, level, seed, report));
  },

  act(action: types.Action): types.Snapshot {
    if (play === undefined) throw new Error("no game is open; choose New game");
    play.act(JSON.stringify(action));
    return JSON.parse(play.snapshot()) as types.Snapshot;
  },

  readProvingKey(bytes: Uint8Array, source: string): types.Key {
    return hold(provingKeys, binding.ProvingKey.read(bytes, source)) as types.Key;
  },

  readVerifyingKey(bytes: Uint8Array): types.Key {
    return hold(verifyingKeys, binding.VerifyingKey.read(bytes)) as types.Key;
  },

  prove(key: number, savedGame: string, context: string): types.Proved {
    return JSON.parse(held(provingKeys, key).prove(savedGame, context)) as types.Proved;
  },

  verify(proofs: types.Input[], expected: Expected): types.Verdict[] {
    const review = new binding.Review(gather(expected.puzzles), expected.context);
    for (const contest of expected.contests) review.trust_contest(held(contests, contest));
    for (const key of expected.keys) review.trust(held(verifyingKeys, key));
    return JSON.parse(review.verdicts(gather(proofs))) as types.Verdict[];
  },

  readContest(bytes: Uint8Array): types.Contest {
    return hold(contests, binding.Contest.read(bytes)) as types.Contest;
  },

  changedSince(contest: number, old: number): number[] {
    return [...held(contests, contest).changed_since(held(contests, old))];
  },

  checkContestKey(contest: number, index: number): void {
    held(contests, contest).check_key(index);
  },

  enter(contest: number, index: number, savedGame: string, name: string): types.Proved {
    return JSON.parse(held(contests, contest).enter(index, savedGame, name)) as types.Proved;
  },

  /** Adds to the entries so far, unless `rounds` begins a new count. */
  tally(entries: types.Input[], isByArrival: boolean, rounds?: number[]): types.Results {
    if (rounds !== undefined) {
      season?.free();
      season = undefined;
      season = new binding.Season(rounds.map((round) => held(contests, round).share()));
    }
    if (season === undefined) throw new Error("a contest has a faulty key; remove it");
    season.add(gather(entries));
    return JSON.parse(season.results(isByArrival)) as types.Results;
  },

  /** It throws at the first puzzle that a contest of those before it would refuse. */
  checkDraft(sources: string[]): types.Added[] {
    if (checked?.added.every(({ puzzle }, index) => puzzle.source === sources[index]) !== true) {
      checked = { draft: new binding.Draft("Draft"), added: [] };
    }
    for (const source of sources.slice(checked.added.length)) {
      const added = JSON.parse(checked.draft.add(source, "")) as Omit<types.Added, "puzzle">;
      checked.added.push({ ...added, puzzle: service.open(source).puzzle });
    }
    return checked.added;
  },

  makeContest({ name, items, old }: Plan, onKey: (text: string) => void): Uint8Array {
    const draft = new binding.Draft(name);
    for (const { source, title } of items) draft.add(source, title);
    if (old !== undefined) draft.reuse_keys(binding.Contest.read(old));
    const count = draft.keys_to_make();
    for (let number = 1; number <= count; number += 1) {
      onKey(`Making key ${number} of ${count}…`);
      draft.make_key();
    }
    return draft.finish();
  },
};

export type Service = typeof service;

expose(service);
