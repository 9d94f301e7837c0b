/** Draws the grid and keeps track of the selected cell. */

import { byId, make } from "../dom.ts";
import type { Picture, Shape, Snapshot, Square } from "../engine/types.ts";
import { layOut, setShape } from "../grid.ts";

export class Board {
  readonly #element = byId("board", HTMLElement);
  readonly #frame = byId("frame", HTMLElement);
  readonly #picture = byId("picture", HTMLImageElement);
  readonly #onSelect: () => void;
  #cells: HTMLElement[] = [];
  #side = 0;
  #selected = 0;

  constructor(onSelect: () => void) {
    this.#onSelect = onSelect;
    this.#element.addEventListener("focusin", ({ target }) => {
      const index = this.#cells.findIndex((cell) => cell === target);
      if (index >= 0) this.#mark(index);
    });
  }

  get selected(): number {
    return this.#selected;
  }

  /** Sets the board up for a new game, with its first blank selected. */
  begin({ shape, cells }: Snapshot, picture: Picture | null): void {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#side = shape.side;
    this.#cells = layOut(this.#element, shape);
    for (const row of this.#element.children) row.role = "row";
    for (const cell of this.#cells) {
      cell.role = "gridcell";
      cell.tabIndex = -1;
    }
    setShape(this.#frame, shape);
    for (const ruler of this.#frame.querySelectorAll(".ruler")) {
      ruler.replaceChildren(...shape.symbols.map((_, place) => make("span", "", `${place + 1}`)));
    }
    this.#lay(picture);
    this.#mark(cells.findIndex((square) => !square.isGiven));
    if (hadFocus) this.focus();
  }

  draw({ shape, cells, isSolved }: Snapshot): void {
    this.#element.classList.toggle("solved", isSolved);
    for (const [index, square] of cells.entries()) {
      const cell = this.#cells[index];
      const label = describe(square, Math.floor(index / shape.side), index % shape.side);
      // The label says all that is drawn, so an unchanged label is an unchanged cell.
      if (cell === undefined || cell.ariaLabel === label) continue;
      cell.ariaLabel = label;
      drawCell(cell, square, shape);
    }
  }

  /** Selects a cell. The keyboard's focus follows only if it is on the board. */
  select(index: number): void {
    const hadFocus = this.#element.contains(document.activeElement);
    this.#mark(index);
    if (hadFocus) this.focus();
  }

  move(down: number, right: number): void {
    const within = (place: number): number => Math.min(Math.max(place, 0), this.#side - 1);
    const row = within(Math.floor(this.#selected / this.#side) + down);
    this.select(row * this.#side + within((this.#selected % this.#side) + right));
  }

  focus(): void {
    this.#cells[this.#selected]?.focus({ preventScroll: true });
    this.reveal(this.#selected);
  }

  reveal(index: number): void {
    this.#cells[index]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** A variant's picture lies under the cells. As an image, it can neither run nor fetch. */
  #lay(picture: Picture | null): void {
    this.#frame.classList.toggle("pictured", picture !== null);
    if (picture === null) return;
    const { svg, width, height, left, top, cell } = picture;
    this.#picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const place = { left: left / width, top: top / height, width: (cell * this.#side) / width };
    for (const [name, share] of Object.entries(place)) {
      this.#frame.style.setProperty(`--grid-${name}`, `${share * 100}%`);
    }
  }

  #mark(index: number): void {
    const [before, now] = [this.#cells[this.#selected], this.#cells[index]];
    if (now === undefined) return;
    if (before !== undefined) [before.tabIndex, before.ariaSelected] = [-1, null];
    [now.tabIndex, now.ariaSelected] = [0, "true"];
    this.#selected = index;
    this.#onSelect();
  }
}

function describe(square: Square, row: number, column: number): string {
  const parts = [
    `Row ${row + 1}, column ${column + 1}: ${square.symbol ?? "empty"}`,
    square.isGiven && "given",
    square.isConflicting && "in conflict",
    square.isWrong && "wrong",
    square.isHintCell && "hinted",
    square.isInHintUnit && "in the hint’s area",
    square.candidates.length > 0 && `candidates ${square.candidates.join(" ")}`,
  ];
  return parts.filter((part) => part !== false).join(", ");
}

function drawCell(cell: HTMLElement, square: Square, shape: Shape): void {
  cell.ariaReadOnly = String(square.isGiven);
  cell.ariaInvalid = String(square.isConflicting || square.isWrong);
  cell.classList.toggle("given", square.isGiven);
  cell.classList.toggle("conflict", square.isConflicting);
  cell.classList.toggle("wrong", square.isWrong);
  cell.classList.toggle("hint-cell", square.isHintCell);
  cell.classList.toggle("hint-unit", square.isInHintUnit);
  const mark = (symbol: string): HTMLElement =>
    make("span", "", square.candidates.includes(symbol) ? symbol : "");
  const content =
    square.candidates.length === 0
      ? make("span", "digit", square.symbol ?? "")
      : make("span", "candidates", ...shape.symbols.map(mark));
  content.ariaHidden = "true";
  cell.replaceChildren(content);
}
