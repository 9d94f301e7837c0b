/** The contest in the making, as the browser keeps it. It holds no answer and no setter's link. */

import type { Store } from "../storage/store.ts";

const DRAFT = "draft";

export interface Item {
  /** A saved game of the puzzle, with no entries. */
  source: string;
  title: string;
  /** The gate's, about the file that the puzzle came in. */
  warnings: string[];
}

export interface Draft {
  name: string;
  items: Item[];
  /** The id of the contest whose keys are reused: the one being corrected, or the last one made. */
  base: string | null;
  /** What to say of `base`, for as long as the draft is unchanged since making it. */
  made: string | null;
}

export const EMPTY: Draft = { name: "", items: [], base: null, made: null };

export function readDraft(store: Store): Draft {
  return { ...EMPTY, ...(store.read(DRAFT) as Partial<Draft> | undefined) };
}

export function changeDraft(store: Store, change: Partial<Draft>): void {
  const draft = { ...readDraft(store), made: null, ...change };
  const hasEntries = draft.items.length > 0 && draft.made === null;
  store.write(DRAFT, { ...draft, hasEntries, changed: Date.now() });
}
