/** A button for each digit. It also shows the selected cell's candidates, large. */

import { byId, make } from "../dom.ts";
import type { Shape, Square } from "../engine/types.ts";
import { setShape } from "../grid.ts";

export class Keypad {
  readonly #element = byId("keypad", HTMLElement);
  readonly #onPress: (symbol: string) => void;
  #buttons = new Map<string, HTMLButtonElement>();

  constructor(onPress: (symbol: string) => void) {
    this.#onPress = onPress;
  }

  begin(shape: Shape): void {
    this.#buttons = new Map(shape.symbols.map((symbol) => [symbol, this.#button(symbol)]));
    setShape(this.#element, shape);
    this.#element.replaceChildren(...this.#buttons.values());
  }

  draw({ candidates }: Square): void {
    for (const [symbol, button] of this.#buttons) {
      button.classList.toggle("ruled-out", candidates.length > 0 && !candidates.includes(symbol));
    }
  }

  #button(symbol: string): HTMLButtonElement {
    const button = make("button", "", symbol);
    button.type = "button";
    // The keyboard has these keys itself, and up to 25 stops would make Tab tedious.
    button.tabIndex = -1;
    button.addEventListener("click", () => this.#onPress(symbol));
    return button;
  }
}
