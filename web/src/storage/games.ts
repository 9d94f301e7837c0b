/** One kept game for each puzzle, and the player's preferences. */

import type { KeySummary } from "../engine/types.ts";
import { type Store, attempt } from "./store.ts";

const GAME = "game.";
const PREFERENCES = "preferences";
const SHOWN_IN_TAB = "zk-sudoku.1.shown";

export interface KeptGame {
  /** The saved game, which holds the entries. */
  saved: string;
  /** The organiser's key that it is to be proved with. */
  key?: KeySummary;
  /** The contest's id, and the puzzle's position in it from 0. */
  contest?: { id: string; index: number };
  title: string;
  blanks: number;
  hasEntries: boolean;
  isSolved: boolean;
  /** In milliseconds since 1970. */
  changed: number;
}

export interface Preferences {
  candidates: boolean;
  hints: boolean;
  name: string;
}

export class Games {
  constructor(readonly store: Store) {}

  read(id: string): KeptGame | undefined {
    const record = this.store.read(GAME + id) as KeptGame | undefined;
    return typeof record?.saved === "string" ? record : undefined;
  }

  write(id: string, game: KeptGame): void {
    this.store.write(GAME + id, game);
  }

  /** Every game with its id, the last changed first. */
  recent(): [string, KeptGame][] {
    const names = this.store.names().filter((name) => name.startsWith(GAME));
    const games = names.flatMap((name): [string, KeptGame][] => {
      const id = name.slice(GAME.length);
      const game = this.read(id);
      return game === undefined ? [] : [[id, game]];
    });
    return games.sort(([, a], [, b]) => b.changed - a.changed);
  }

  /** Whether closing the tab would lose entries. */
  get hasUnstoredEntries(): boolean {
    return this.recent().some(([id, game]) => game.hasEntries && !this.store.isStored(GAME + id));
  }

  /** The game that this tab showed last, or else the one that was changed last. */
  get current(): KeptGame | undefined {
    const shown = attempt(() => sessionStorage.getItem(SHOWN_IN_TAB));
    return this.read(shown ?? "") ?? this.recent()[0]?.[1];
  }

  markShown(id: string): void {
    attempt(() => sessionStorage.setItem(SHOWN_IN_TAB, id));
  }

  get preferences(): Preferences {
    const chosen = this.store.read(PREFERENCES) as Partial<Preferences> | undefined;
    return { candidates: true, hints: true, name: "", ...chosen };
  }

  prefer(choice: Partial<Preferences>): void {
    this.store.write(PREFERENCES, { ...this.preferences, ...choice });
  }
}
