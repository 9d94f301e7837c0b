/** Says which keys a view uses, with the buttons that change them. */

import { Status, byId, make, messageOf, onClick } from "./dom.ts";
import type { KeySummary } from "./engine/types.ts";
import { chooseFiles, nameOf } from "./files.ts";
import { describeKey } from "./keys.ts";
import type { View } from "./views.ts";

const BUILT_IN_NOTE = "Built-in keys. Their makers could forge proofs, so they are not for prizes.";

export class KeyBar {
  readonly #list: HTMLElement;
  readonly #problem: Status;
  readonly #dropButton: HTMLButtonElement;
  readonly #use: (file: File) => Promise<void>;

  constructor(view: View, use: (file: File) => Promise<void>, drop: () => unknown) {
    this.#use = use;
    this.#list = byId(`${view}-keys`, HTMLElement);
    this.#problem = new Status(`${view}-key-problem`);
    const loadButton = onClick(`${view}-load-key`, () => chooseFiles((file) => this.load(file)));
    this.#dropButton = onClick(`${view}-drop-key`, () => {
      this.#problem.say("");
      loadButton.focus();
      drop();
    });
    this.draw([]);
  }

  /** Whether every key was loaded. */
  async load(...files: File[]): Promise<boolean> {
    const problems: string[] = [];
    for (const file of files) {
      await this.#use(file).catch((error: unknown) => {
        problems.push(`The key in ${nameOf(file)} was not loaded: ${messageOf(error)}`);
      });
    }
    if (files.length > 0) this.#problem.fail(problems.join(". "));
    return problems.length === 0;
  }

  draw(keys: KeySummary[]): void {
    const lines = keys.length === 0 ? [BUILT_IN_NOTE] : keys.map(describeKey);
    // Screen readers announce any change, and this is drawn after every move.
    if (this.#list.textContent === lines.join("")) return;
    this.#list.replaceChildren(...lines.map((line) => make("p", "", line)));
    this.#dropButton.hidden = keys.length === 0;
  }
}
