/** Decides which game is in play. Opening one never costs another its entries. */

import { ask } from "../ask.ts";
import type { Contests } from "../contest/contests.ts";
import { messageOf, sentence } from "../dom.ts";
import type { Contest } from "../engine/types.ts";
import { bytesOf } from "../files.ts";
import type { Games, KeptGame } from "../storage/games.ts";
import { type Opener, Session, competing, generating, reading, roundId } from "./session.ts";

export class Chooser {
  readonly #games: Games;
  readonly #contests: Contests;
  readonly #onChosen: (session: Session) => void;
  #session: Session | undefined;

  constructor(games: Games, contests: Contests, onChosen: (session: Session) => void) {
    this.#games = games;
    this.#contests = contests;
    this.#onChosen = onChosen;
  }

  get session(): Session | undefined {
    return this.#session;
  }

  async open(opener: Opener, signal?: AbortSignal): Promise<void> {
    const session = await Session.open(opener, this.#games, signal);
    try {
      if (opener.round) await this.#contests.checkKey(opener.round.contest, opener.round.index);
      if (this.#games.read(session.id) === undefined) await this.#beginNew(session);
      else await this.#joinKept(session);
    } catch (error) {
      session.close();
      throw error;
    }
    this.#session?.close();
    this.#session = session;
    this.#games.markShown(session.id);
    this.#onChosen(session);
  }

  /** Whether the file was a contest. On a phone, choosing it is the only way to open one. */
  async openIfContest(file: File): Promise<boolean> {
    const bytes = await bytesOf(file);
    if (!(await this.#contests.isContest(bytes))) return false;
    await this.enterContest(await this.#contests.read(bytes));
    return true;
  }

  /** With no game, it makes an easy one. */
  async resume(game: KeptGame | undefined): Promise<void> {
    if (game === undefined) return this.open(generating(9, "easy"));
    if (game.contest === undefined) return this.open(reading(game.saved));
    const contest = await this.#contests.kept(game.contest.id);
    return this.open(competing({ contest, index: game.contest.index }));
  }

  /** Opens the puzzle that was played last, or else the first. */
  enterContest(contest: Contest): Promise<void> {
    const games = contest.puzzles.map((_, index) => this.#games.read(roundId({ contest, index })));
    const times = games.map((game) => (game?.hasEntries === true ? game.changed : 0));
    return this.open(competing({ contest, index: times.indexOf(Math.max(...times)) }));
  }

  leaveContest(): Promise<void> {
    return this.resume(this.#games.recent().find(([, game]) => game.contest === undefined)?.[1]);
  }

  /** Moves the one game that the first release kept among the others. */
  async migrate(): Promise<void> {
    const { store } = this.#games;
    if (store.singleGame === undefined) return;
    await this.open(reading(store.singleGame));
    const snapshot = this.#session?.snapshot;
    this.#games.prefer({ candidates: snapshot?.showsCandidates, hints: snapshot?.givesHints });
    if (!this.#games.hasUnstoredEntries) store.forgetSingleGame();
  }

  /** A new game takes over the switches, and the last game's key if that fits. */
  async #beginNew(session: Session): Promise<void> {
    const { shape, hasEntries, remark } = session.snapshot;
    const key = this.#session?.key;
    await session.useKey(key?.side === shape.side && session.round === undefined ? key : undefined);
    if (hasEntries) return;
    for (const kind of ["candidates", "hints"] as const) {
      if (!this.#games.preferences[kind]) await session.act({ kind, on: false });
    }
    session.snapshot.remark = remark;
  }

  /** A saved game and the kept one may both have entries, and then the player picks. */
  async #joinKept(session: Session): Promise<void> {
    const [kept, opened] = [this.#games.read(session.id), session.snapshot];
    if (opened.hasEntries && opened.saved !== kept?.saved) {
      const question = {
        title: "Replace your entries with the saved game’s?",
        detail:
          `This browser has the same puzzle with ${kept?.blanks} cells left. ` +
          `The saved game has ${opened.blanks} left.`,
        yes: "Replace",
      };
      if (kept?.hasEntries !== true || (await ask(question))) session.overwrite();
    }
    try {
      await session.catchUp();
    } catch (error) {
      const detail = sentence(`its kept game cannot be opened: ${messageOf(error)}`);
      if (!(await ask({ title: "Start this puzzle again?", detail, yes: "Start again" }))) {
        throw error;
      }
      session.overwrite();
    }
  }
}
