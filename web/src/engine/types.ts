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
  hasEntries: boolean;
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
  | { kind: "fill" | "resume"; text: string }
  | { kind: "candidates" | "hints"; on: boolean }
  | { kind: "eraseAll" | "undo" | "redo" | "hint" | "check" }
  | { kind: "solveStep" | "solveAll" | "dismiss" };

export type FileKind = "contest" | "provingKey" | "verifyingKey" | "proofs" | "puzzle" | "other";

export interface KeySummary {
  fingerprint: string;
  side: number | null;
  canProve: boolean;
  isBuiltIn: boolean;
}

/** A key that the worker has checked, and holds under `handle`. */
export interface Key extends KeySummary {
  handle: number;
}

export interface Proved {
  file: string;
  code: string;
  /** The name as the proof has it. */
  name: string;
  warning: string | null;
}

/** A file or pasted text, which is judged alone. */
export interface Input {
  name: string;
  bytes: Uint8Array;
}

export interface Claim {
  shape: Shape;
  /** The givens on one line, or a variant's id. */
  puzzle: string;
  isVariant: boolean;
  /** Its number among the expected puzzles, from 1. */
  number: number | null;
  link: string | null;
  /** In quotes, with hidden characters spelled out. */
  context: string;
  key: string;
  isBuiltInKey: boolean;
}

export interface Verdict {
  /** The input's name, and the line. */
  place: string;
  outcome: "valid" | "rejected" | "unchecked" | "empty";
  reason: string | null;
  claim: Claim | null;
  /** The position of the first valid proof of the same puzzle and context. */
  repeats: number | null;
}

export interface Picture {
  svg: string;
  /** The picture's own size, and where the grid lies in it. */
  width: number;
  height: number;
  left: number;
  top: number;
  cell: number;
}

export interface Rule {
  name: string;
  meaning: string;
  places: string[];
}

export interface ContestPuzzle {
  title: string;
  /** What a game of it is begun from. */
  source: string;
  /** A variant has these two. */
  rules: Rule[];
  picture: Picture | null;
}

/** A contest that the worker has checked, and holds under `handle`. */
export interface Contest {
  handle: number;
  id: string;
  name: string;
  puzzles: ContestPuzzle[];
}

export interface Results {
  /** `solved` has the puzzles' numbers, from 1. */
  entrants: { name: string; solved: number[]; flag: string | null }[];
  /** Each with its place and its reason. */
  uncounted: string[];
  csv: string;
}
