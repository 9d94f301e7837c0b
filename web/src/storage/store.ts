/** Records in the browser's local storage. What may not or cannot go there lasts as long as the tab. */

import { byId } from "../dom.ts";

/** The number is the version of every record's format. */
const PREFIX = "zk-sudoku.1.";
const OPTED_OUT = "zk-sudoku.forget";
/** The first release kept one saved game, under this name. */
const SINGLE_GAME = "zk-sudoku.game";

/** Storage throws when it is blocked or full, and so does parsing a damaged record. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function stored(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

function storedNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** It sends `change` when another tab has written, or keeping is switched on or off. */
export class Store extends EventTarget {
  readonly #switch = byId("keep", HTMLInputElement);
  readonly #problem = byId("keep-problem", HTMLElement);
  readonly #unstored = new Map<string, string>();

  constructor() {
    super();
    this.#switch.checked = this.isOn;
    this.#switch.addEventListener("change", () => {
      if (this.#switch.checked) attempt(() => localStorage.removeItem(OPTED_OUT));
      else attempt(() => localStorage.setItem(OPTED_OUT, "yes"));
      this.#changed();
    });
    // A tab that was frozen in the background has missed its `storage` events.
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => this.#changed());
    }
  }

  get isOn(): boolean {
    return stored(OPTED_OUT) === undefined;
  }

  get singleGame(): string | undefined {
    return stored(SINGLE_GAME);
  }

  forgetSingleGame(): void {
    attempt(() => localStorage.removeItem(SINGLE_GAME));
  }

  names(): string[] {
    return [...new Set([...storedNames(), ...this.#unstored.keys()])];
  }

  isStored(name: string): boolean {
    return !this.#unstored.has(name);
  }

  read(name: string): unknown {
    const text = this.#unstored.get(name) ?? stored(PREFIX + name);
    return text === undefined ? undefined : attempt((): unknown => JSON.parse(text));
  }

  write(name: string, record: unknown): void {
    this.#unstored.set(name, JSON.stringify(record));
    this.#flush(name);
  }

  #flush(name: string): void {
    const text = this.#unstored.get(name);
    if (text === undefined || !this.isOn) return;
    attempt(() => {
      localStorage.setItem(PREFIX + name, text);
      this.#unstored.delete(name);
    });
    this.#problem.hidden = this.isStored(name);
  }

  /** Moves every record out of the browser's storage, into this tab. */
  #withdraw(): void {
    for (const name of storedNames()) {
      this.#unstored.set(name, JSON.stringify(this.read(name) ?? null));
      localStorage.removeItem(PREFIX + name);
    }
    this.forgetSingleGame();
  }

  #changed(): void {
    this.#switch.checked = this.isOn;
    // Every tab does this, since one may have written just before it heard of the switch.
    if (!this.isOn) this.#withdraw();
    for (const name of this.#unstored.keys()) {
      if (stored(PREFIX + name) === undefined) this.#flush(name);
    }
    this.dispatchEvent(new Event("change"));
  }
}
