/** What a key on the board means. Letters are digits on large grids, so none is a shortcut. */

import type { Action } from "../engine/types.ts";

export type Command = Action | { kind: "move"; down: number; right: number };

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export function commandFor(event: KeyboardEvent, index: number): Command | undefined {
  const { key } = event;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() === "z") return { kind: event.shiftKey ? "redo" : "undo" };
    return key.toLowerCase() === "y" ? { kind: "redo" } : undefined;
  }
  const move = MOVES[key];
  if (move !== undefined) return { kind: "move", down: move[0], right: move[1] };
  if (["Backspace", "Delete", "0", "."].includes(key)) return { kind: "erase", index };
  if (key === "?") return { kind: "hint" };
  if (key === "Escape") return { kind: "dismiss" };
  return /^[1-9a-z]$/i.test(key) ? { kind: "enter", index, symbol: key } : undefined;
}
