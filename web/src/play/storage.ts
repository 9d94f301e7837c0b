/** Keeps the saved game in the browser's local storage, unless the player says not to. */

import { byId } from "../dom.ts";

const GAME = "zk-sudoku.game";
const OPTED_OUT = "zk-sudoku.forget";

/** Storage throws when it is blocked or full. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class GameStorage {
  readonly #switch = byId("keep", HTMLInputElement);
  readonly #onFailure: (problem: string) => void;
  #latest: string | undefined;

  constructor(onFailure: (problem: string) => void) {
    this.#onFailure = onFailure;
    this.#switch.checked = attempt(() => localStorage.getItem(OPTED_OUT)) === null;
    this.#switch.addEventListener("change", () => this.#follow());
  }

  read(): string | undefined {
    return attempt(() => localStorage.getItem(GAME)) ?? undefined;
  }

  write(saved: string): void {
    this.#latest = saved;
    if (this.#switch.checked) this.#change(() => localStorage.setItem(GAME, saved));
  }

  /** Leaves what is stored as it is, until the player switches keeping on again. */
  suspend(): void {
    this.#switch.checked = false;
  }

  #follow(): void {
    const isOn = this.#switch.checked;
    this.#change(() => {
      localStorage.removeItem(isOn ? OPTED_OUT : GAME);
      if (!isOn) localStorage.setItem(OPTED_OUT, "yes");
    });
    if (this.#latest !== undefined) this.write(this.#latest);
  }

  #change(edit: () => void): void {
    try {
      edit();
    } catch {
      this.suspend();
      this.#onFailure("this browser will not keep the game; use Save game instead");
    }
  }
}
