/** What a key on the board means. Letters are digits on large grids, so none is a shortcut. */

import type { Action, Mode } from "../engine/types.ts";

export type Command =
  Action | { kind: "nextMode" } | { kind: "move"; down: number; right: number; isAdding: boolean };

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

export function commandFor(event: KeyboardEvent, cells: number[], mode: Mode): Command | undefined {
  const { key, shiftKey, target } = event;
  // With Shift, a digit's key types another character. On a French keyboard it types the digit.
  const symbol = /^Digit([1-9])$/.exec(event.code)?.[1];
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (symbol !== undefined) return { kind: "enter", cells, symbol, mode: "centre" };
    if (key.toLowerCase() === "z") return { kind: shiftKey ? "redo" : "undo" };
    return key.toLowerCase() === "y" ? { kind: "redo" } : undefined;
  }
  const move = MOVES[key];
  if (move !== undefined)
    return { kind: "move", down: move[0], right: move[1], isAdding: shiftKey };
  if (["Backspace", "Delete", "0", "."].includes(key)) return { kind: "erase", cells };
  if (key === "?") return { kind: "hint" };
  if (key === "Escape") return { kind: "dismiss" };
  if (/^[1-9a-z]$/i.test(key)) return { kind: "enter", cells, symbol: key, mode };
  if (shiftKey && symbol !== undefined) return { kind: "enter", cells, symbol, mode: "corner" };
  const isForControl = target instanceof Element && target.closest("button, input, summary");
  return key === " " && !isForControl ? { kind: "nextMode" } : undefined;
}
