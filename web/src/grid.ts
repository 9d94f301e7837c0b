/** The frame of a grid, for the board and for the puzzle in a verdict. */

import { make } from "./dom.ts";
import type { Shape } from "./engine/types.ts";

export function setShape(element: HTMLElement, shape: Shape): void {
  element.dataset["side"] = String(shape.side);
  element.style.setProperty("--side", String(shape.side));
  element.style.setProperty("--box-rows", String(shape.boxRows));
  element.style.setProperty("--box-columns", String(shape.boxColumns));
}

/** Fills `grid` with rows of empty cells, and gives the cells in row order. */
export function layOut(grid: HTMLElement, shape: Shape): HTMLElement[] {
  const places = [...shape.symbols.keys()];
  const rows = places.map((row) =>
    places.map((column) => {
      const cell = make("div", "cell");
      cell.classList.toggle("box-top", row > 0 && row % shape.boxRows === 0);
      cell.classList.toggle("box-left", column > 0 && column % shape.boxColumns === 0);
      return cell;
    }),
  );
  grid.classList.add("grid");
  setShape(grid, shape);
  grid.replaceChildren(...rows.map((cells) => make("div", "grid-row", ...cells)));
  return rows.flat();
}
