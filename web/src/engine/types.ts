/** The records that `binding/` reads and writes as JSON. Cells are numbered in row order. */

import type { Tone } from "../dom.ts";

export interface Shape {
  side: number;
  boxRows: number;
  boxColumns: number;
  symbols: string[];
}

export interface Square {
  symbol: string | null;
  candidates: string[];
  isGiven: boolean;
  isConflicting: boolean;
  isWrong: boolean;
  isHintCell: boolean;
  isInHintUnit: boolean;
}

export interface Snapshot {
  shape: Shape;
  cells: Square[];
  /** The givens, on one line. */
  puzzle: string;
  /** The givens, as a link carries them. */
  link: string;
  /** The saved game, which holds the entries. */
  saved: string;
  blanks: number;
  isSolved: boolean;
  canUndo: boolean;
  canRedo: boolean;
  showsCandidates: boolean;
  givesHints: boolean;
  hintStage: "where" | "why" | "applied" | null;
  remark: { tone: Tone; text: string; focus: number | null; reveal: number | null };
}

export type Action =
  | { kind: "enter"; index: number; symbol: string }
  | { kind: "erase"; index: number }
  | { kind: "candidates" | "hints"; on: boolean }
  | { kind: "eraseAll" | "undo" | "redo" | "hint" | "check" }
  | { kind: "solveStep" | "solveAll" | "dismiss" };

export interface KeySummary {
  fingerprint: string;
  side: number | null;
  canProve: boolean;
}

export interface Claim {
  shape: Shape;
  puzzle: string;
  link: string | null;
  /** In quotes, with hidden characters spelled out. */
  context: string;
  key: string | null;
}

export interface Verdict {
  line: number;
  outcome: "valid" | "rejected" | "unchecked";
  reason: string | null;
  claim: Claim | null;
  repeatsLine: number | null;
}
