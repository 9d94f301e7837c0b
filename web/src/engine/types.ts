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
  /** The player's notes. */
  corner: string[];
  centre: string[];
  isGiven: boolean;
  isConflicting: boolean;
  isWrong: boolean;
  isHintCell: boolean;
  isInHintUnit: boolean;
}

export interface Snapshot {
  shape: Shape;
  cells: Square[];
  /** The saved game, which holds the entries. */
  saved: string;
  blanks: number;
  /** Digits or notes. */
  hasEntries: boolean;
  isSolved: boolean;
  canUndo: boolean;
  canRedo: boolean;
  showsCandidates: boolean;
  givesHints: boolean;
  hintStage: "where" | "why" | "applied" | null;
  remark: { tone: Tone; text: string; focus: number | null; reveal: number | null };
}

export type Mode = "digit" | "corner" | "centre";

export type Action =
  | { kind: "enter"; cells: number[]; symbol: string; mode: Mode }
  | { kind: "erase"; cells: number[] }
  | { kind: "fill" | "resume"; text: string }
  | { kind: "candidates" | "hints"; on: boolean }
  | { kind: "eraseAll" | "undo" | "redo" | "hint" | "check" }
  | { kind: "solveStep" | "solveAll" | "dismiss" };

export type FileKind = "contest" | "key" | "proofs" | "other";

export interface KeySummary {
  fingerprint: string;
  side: number | null;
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
  /** Who posted it and when, in quotes. */
  posted: string | null;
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

export interface Words {
  name: string;
  meaning: string;
  places: string[];
}

/** A puzzle that has passed the gate. It holds no answer. */
export interface Puzzle {
  /** The givens, or a variant's id. */
  id: string;
  /** It may be empty. */
  title: string;
  /** A saved game of it, with no entries. */
  source: string;
  /** The givens, or a variant's text form. */
  link: string;
  side: number;
  isVariant: boolean;
  /** Only a variant has any. */
  rules: Words[];
  picture: Picture;
  warnings: string[];
}

export interface Found {
  puzzles: Puzzle[];
  /** The player's work, if the file is a saved game. */
  saved: string | null;
  refused: string[];
}

export interface Opened {
  puzzle: Puzzle;
  snapshot: Snapshot;
}

/** A contest that the worker has checked, and holds under `handle`. */
export interface Contest {
  handle: number;
  id: string;
  name: string;
  puzzles: Puzzle[];
  /** The fingerprint of each puzzle's key. */
  keys: string[];
}

/** A puzzle that a draft has accepted. */
export interface Added {
  puzzle: Puzzle;
  title: string;
  /** Those that a contest adds to the gate's. */
  warnings: string[];
}

export interface Results {
  /** Each puzzle's round and title. */
  columns: string[];
  /** An entry is its puzzle's number from 1, and where it stood and who posted it. */
  entrants: { name: string; entries: [number, string][]; flags: string[] }[];
  /** Each with its place and its reason. */
  uncounted: string[];
  summary: string;
  isComplete: boolean;
  csv: string;
}
