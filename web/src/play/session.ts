/** A game in a worker of its own, so that neither a long search nor stopping it harms another. */

import { type Remote, proxy } from "comlink";

import { Engine } from "../engine/engine.ts";
import type { Action, Contest, KeySummary, Snapshot } from "../engine/types.ts";
import type { Service } from "../engine/worker.ts";
import { bytesOf } from "../files.ts";
import type { Games, KeptGame } from "../storage/games.ts";

/** A puzzle's place in a contest. */
export interface Round {
  contest: Contest;
  index: number;
}

export interface Opener {
  open(service: Remote<Service>): Promise<Snapshot>;
  round?: Round;
}

/** A side of 0 and an empty alphabet are detected from the text. */
export function reading(source: Blob | string, side = 0, alphabet = ""): Opener {
  return { open: async (service) => service.open(await bytesOf(source), side, alphabet) };
}

export function following(link: string): Opener {
  return { open: (service) => service.follow(link) };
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
  return { open: (service) => service.compete(source), round };
}

/** A contest's game never shares its entries with a game that has hints, or other rules. */
export function roundId({ contest, index }: Round): string {
  return `${contest.id}.${index + 1}`;
}

type State = Pick<KeptGame, "saved" | "key">;

function isSame(a: State | undefined, b: State | undefined): boolean {
  return a?.saved === b?.saved && a?.key?.fingerprint === b?.key?.fingerprint;
}

/** The kept game is the true one: a change starts from it, and is written back at once. */
export class Session {
  readonly id: string;
  readonly #engine: Engine;
  readonly #games: Games;
  #snapshot: Snapshot;
  #key: KeySummary | undefined;
  #lastChange: Promise<unknown> = Promise.resolve();

  static async open(opener: Opener, games: Games, signal?: AbortSignal): Promise<Session> {
    const engine = new Engine();
    const stop = (): void => engine.stop();
    signal?.addEventListener("abort", stop);
    try {
      const snapshot = await engine.call((service) => opener.open(service));
      return new Session(engine, games, snapshot, opener.round);
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }

  private constructor(
    engine: Engine,
    games: Games,
    snapshot: Snapshot,
    readonly round: Round | undefined,
  ) {
    this.id = round === undefined ? snapshot.link : roundId(round);
    this.#engine = engine;
    this.#games = games;
    this.#snapshot = snapshot;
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
        await make();
      } while (!isSame(kept, this.#games.read(this.id)));
      if (this.isBehind) this.#write();
    });
    this.#lastChange = change.catch(() => {});
    return change;
  }

  async #resume({ saved, key }: KeptGame): Promise<void> {
    if (saved !== this.#snapshot.saved) await this.#send({ kind: "resume", text: saved });
    this.#key = key;
  }

  #write(): void {
    const { round, snapshot } = this;
    const { shape, blanks, hasEntries, isSolved } = snapshot;
    this.#games.write(this.id, {
      ...this.#state,
      contest: round && { id: round.contest.id, index: round.index },
      title: round
        ? `${round.contest.name}, puzzle ${round.index + 1}`
        : `${shape.side}×${shape.side}`,
      blanks,
      hasEntries,
      isSolved,
      changed: Date.now(),
    });
  }
}
