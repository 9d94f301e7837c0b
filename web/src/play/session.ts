/** A game in a worker of its own, so that neither a long search nor stopping it harms another. */

import { type Remote, proxy } from "comlink";

import { pickPuzzle } from "../ask.ts";
import { Engine, Stopped } from "../engine/engine.ts";
import type { Action, Contest, KeySummary, Opened, Puzzle, Snapshot } from "../engine/types.ts";
import type { Service } from "../engine/worker.ts";
import { bytesOf } from "../files.ts";
import type { Games, KeptGame } from "../storage/games.ts";

/** A puzzle's place in a contest. */
export interface Round {
  contest: Contest;
  index: number;
}

export interface Opener {
  open(service: Remote<Service>): Promise<Opened>;
  round?: Round;
  isLink?: boolean;
}

/** A side of 0 and an empty alphabet are detected. Of several puzzles, the player picks one. */
export function reading(source: Blob | string, side = 0, alphabet = ""): Opener {
  const open = async (service: Remote<Service>): Promise<Opened> => {
    const { puzzles, saved, refused } = await service.find(await bytesOf(source), side, alphabet);
    if (puzzles.length === 0) throw new Error(refused[0]);
    const puzzle = puzzles.length === 1 ? puzzles[0] : await pickPuzzle(puzzles);
    if (puzzle === undefined) throw new Stopped();
    const [cause] = refused[0]?.split(";") ?? [];
    if (cause !== undefined) puzzle.warnings.push(`part of the text is left out: ${cause}`);
    return { ...(await service.open(saved ?? puzzle.source)), puzzle };
  };
  return { open };
}

export function following(link: string): Opener {
  return { open: (service) => service.follow(link), isLink: true };
}

export function generating(
  side: number,
  difficulty: string,
  onGivensLeft: (count: number) => void = () => {},
): Opener {
  return { open: (service) => service.generate(side, difficulty, proxy(onGivensLeft)) };
}

export function competing(round: Round): Opener {
  const source = round.contest.puzzles[round.index]?.source ?? "";
  return { open: (service) => service.open(source, true), round };
}

type State = Pick<KeptGame, "saved" | "key">;

function isSame(a: State | undefined, b: State | undefined): boolean {
  return a?.saved === b?.saved && a?.key?.fingerprint === b?.key?.fingerprint;
}

/** The kept game is the true one: a change starts from it, and is written back at once. */
export class Session {
  readonly puzzle: Puzzle;
  readonly round: Round | undefined;
  readonly isLink: boolean;
  readonly #engine: Engine;
  readonly #games: Games;
  #snapshot: Snapshot;
  #key: KeySummary | undefined;
  /** When the entries last changed. Merely opening a puzzle must not outrank work on it. */
  #revised: number;
  #lastChange: Promise<unknown> = Promise.resolve();

  static async open(opener: Opener, games: Games, signal?: AbortSignal): Promise<Session> {
    const engine = new Engine();
    const stop = (): void => engine.stop();
    signal?.addEventListener("abort", stop);
    try {
      return new Session(engine, games, opener, await engine.call((it) => opener.open(it)));
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  private constructor(engine: Engine, games: Games, opener: Opener, opened: Opened) {
    this.puzzle = opened.puzzle;
    this.round = opener.round;
    this.isLink = opener.isLink === true;
    this.#engine = engine;
    this.#games = games;
    this.#snapshot = opened.snapshot;
    this.#revised = opened.snapshot.hasEntries ? Date.now() : 0;
  }

  /** Work belongs to the puzzle, in whichever contest it is played. */
  get id(): string {
    return this.puzzle.id;
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get key(): KeySummary | undefined {
    return this.#key;
  }

  /** Whether the kept game is missing or differs, as after a move in another tab. */
  get isBehind(): boolean {
    return !isSame(this.#games.read(this.id), this.#state);
  }

  act(action: Action): Promise<void> {
    return this.#change(() => this.#send(action));
  }

  useKey(key: KeySummary | undefined): Promise<void> {
    return this.#change(() => void (this.#key = key));
  }

  catchUp(): Promise<void> {
    return this.#change(() => {});
  }

  /** Puts these entries in place of the kept game's. Its key stays. */
  overwrite(): void {
    this.#key = this.#games.read(this.id)?.key;
    this.#write();
  }

  close(): void {
    this.#engine.stop();
  }

  get #state(): State {
    return { saved: this.#snapshot.saved, key: this.#key };
  }

  async #send(action: Action): Promise<void> {
    this.#snapshot = await this.#engine.call((service) => service.act(action));
  }

  #change(make: () => Promise<void> | void): Promise<void> {
    const change = this.#lastChange.then(async () => {
      let kept: KeptGame | undefined;
      // If another tab writes meanwhile, the change is made again on top of that.
      do {
        kept = this.#games.read(this.id);
        if (kept !== undefined) await this.#resume(kept);
        const { saved, hasEntries } = this.#snapshot;
        await make();
        const isMove = saved !== this.#snapshot.saved && (hasEntries || this.#snapshot.hasEntries);
        if (isMove) this.#revised = Date.now();
      } while (!isSame(kept, this.#games.read(this.id)));
      if (this.isBehind) this.#write();
    });
    this.#lastChange = change.catch(() => {});
    return change;
  }

  async #resume({ saved, key, revised, changed }: KeptGame): Promise<void> {
    if (saved !== this.#snapshot.saved) await this.#send({ kind: "resume", text: saved });
    this.#key = key;
    this.#revised = revised ?? changed;
  }

  #write(): void {
    const { round, puzzle } = this;
    const { blanks, hasEntries, isSolved } = this.#snapshot;
    this.#games.write(this.id, {
      ...this.#state,
      contest: round && { id: round.contest.id, index: round.index },
      title: round
        ? `${round.contest.name}, puzzle ${round.index + 1}`
        : `${puzzle.side}×${puzzle.side} ${puzzle.title}`.trim(),
      blanks,
      hasEntries,
      isSolved,
      changed: Date.now(),
      revised: this.#revised,
    });
  }
}
