/** The buttons and switches beside the board. */

import { byId, onClick, setAvailable } from "../dom.ts";
import type { Action, Snapshot } from "../engine/types.ts";

const NEXT_HINT = { where: "Say why", why: "Apply it", applied: "Hint" };

export class Controls {
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #hint: HTMLButtonElement;
  readonly #candidates = byId("candidates", HTMLInputElement);
  readonly #hints = byId("hints", HTMLInputElement);
  readonly #progress = byId("progress", HTMLElement);

  constructor(act: (action: Action) => unknown, selected: () => number) {
    this.#undo = onClick("undo", () => act({ kind: "undo" }));
    this.#redo = onClick("redo", () => act({ kind: "redo" }));
    this.#hint = onClick("hint", () => act({ kind: "hint" }));
    onClick("erase", () => act({ kind: "erase", index: selected() }));
    onClick("erase-all", () => act({ kind: "eraseAll" }));
    onClick("check", () => act({ kind: "check" }));
    onClick("solve-step", () => act({ kind: "solveStep" }));
    onClick("solve-all", () => act({ kind: "solveAll" }));
    for (const kind of ["candidates", "hints"] as const) {
      const input = byId(kind, HTMLInputElement);
      input.addEventListener("change", () => void act({ kind, on: input.checked }));
    }
  }

  draw(snapshot: Snapshot): void {
    setAvailable(this.#undo, snapshot.canUndo);
    setAvailable(this.#redo, snapshot.canRedo);
    setAvailable(this.#hint, snapshot.givesHints);
    this.#hint.textContent = NEXT_HINT[snapshot.hintStage ?? "applied"];
    this.#candidates.checked = snapshot.showsCandidates;
    this.#hints.checked = snapshot.givesHints;
    const { side } = snapshot.shape;
    const state = snapshot.isSolved ? "solved" : `${snapshot.blanks} left`;
    this.#progress.textContent = `${side}×${side} · ${state}`;
  }
}
