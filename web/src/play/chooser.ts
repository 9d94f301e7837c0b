/** Decides which game is in play. Opening one never costs another its entries. */

import { ask } from "../ask.ts";
import type { Contests } from "../contest/contests.ts";
import { messageOf, sentence } from "../dom.ts";
import type { Contest } from "../engine/types.ts";
import type { Games, KeptGame } from "../storage/games.ts";
import { type Opener, Session, competing, generating, reading } from "./session.ts";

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
    const { id, round } = session;
    this.#games.markShown(round === undefined ? id : `${round.contest.id}.${round.index + 1}`);
    this.#onChosen(session);
  }

  /** Opens a kept game, in its contest if that still has the puzzle. With none, it makes one. */
  async resume(id = ""): Promise<void> {
    const game = this.#games.read(id);
    if (game === undefined) return this.open(generating(9, "easy"));
    const contest = game.contest && (await this.#contests.reopen(game.contest.id));
    const index = contest?.puzzles.findIndex((puzzle) => puzzle.id === id) ?? -1;
    return this.open(contest && index >= 0 ? competing({ contest, index }) : reading(game.saved));
  }

  /** Returns to what this tab showed last, or else to the game that was changed last. */
  async resumeShown(): Promise<void> {
    const [place = "", number] = this.#games.shown.split(".");
    const shown = this.#games.read(place);
    if (shown !== undefined) return this.open(reading(shown.saved));
    const [id, last] = this.#games.recent()[0] ?? [];
    const contest = number === undefined ? last?.contest?.id : place;
    if (contest === undefined) return this.resume(id);
    return this.enterContest(await this.#contests.reopen(contest));
  }

  /** Opens the puzzle that this tab showed, or else the one played last, or else the first. */
  async enterContest(contest: Contest): Promise<void> {
    if (this.#session?.round?.contest === contest) return this.#onChosen(this.#session);
    const times = contest.puzzles.map(({ id }, index) => {
      if (this.#games.shown === `${contest.id}.${index + 1}`) return Infinity;
      const game = this.#games.read(id);
      return game?.hasEntries === true ? game.changed : 0;
    });
    return this.open(competing({ contest, index: times.indexOf(Math.max(...times)) }));
  }

  leaveContest(): Promise<void> {
    const isCasual = ([id, game]: [string, KeptGame]): boolean =>
      !game.contest && !id.includes(".");
    return this.resume(this.#games.recent().find(isCasual)?.[0]);
  }

  /** Moves the one game that the first release kept among the others. */
  async migrate(): Promise<void> {
    const { store } = this.#games;
    if (store.singleGame === undefined) return;
    await this.open(reading(store.singleGame));
    const snapshot = this.#session?.snapshot;
    this.#games.prefer({ candidates: snapshot?.showsCandidates, hints: snapshot?.givesHints });
    if (!store.hasUnstoredWork) store.forgetSingleGame();
  }

  /** A new game takes over the switches, and the last game's key if that fits. */
  async #beginNew(session: Session): Promise<void> {
    const { hasEntries, remark } = session.snapshot;
    const { key, puzzle } = this.#session ?? {};
    const areClassic = puzzle?.isVariant === false && !session.puzzle.isVariant;
    await session.useKey(areClassic && key?.side === session.puzzle.side ? key : undefined);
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
      if (kept?.contest?.id !== session.round?.contest.id) session.overwrite();
    } catch (error) {
      const detail = sentence(`its kept game cannot be opened: ${messageOf(error)}`);
      if (!(await ask({ title: "Start this puzzle again?", detail, yes: "Start again" }))) {
        throw error;
      }
      session.overwrite();
    }
  }
}
