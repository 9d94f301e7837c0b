/** The dialog for choosing the next game. */

import { Status, byId, make, onClick, onSubmit } from "../dom.ts";
import { Stopped } from "../engine/engine.ts";
import { chooseFiles } from "../files.ts";
import type { Games, KeptGame } from "../storage/games.ts";
import type { Chooser } from "./chooser.ts";
import { generating, reading } from "./session.ts";

const SIDES = [4, 6, 8, 9, 12, 16, 25];
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class NewGameDialog {
  readonly #dialog = byId("new-dialog", HTMLDialogElement);
  readonly #size = byId("size", HTMLSelectElement);
  readonly #difficulty = byId("difficulty", HTMLSelectElement);
  readonly #text = byId("puzzle-text", HTMLTextAreaElement);
  readonly #readSize = byId("read-size", HTMLSelectElement);
  readonly #readDigits = byId("read-digits", HTMLSelectElement);
  readonly #status = new Status("new-status");
  readonly #chooser: Chooser;
  readonly #games: Games;
  #attempt = new AbortController();

  constructor(chooser: Chooser, games: Games) {
    this.#chooser = chooser;
    this.#games = games;
    for (const side of SIDES) {
      this.#size.add(new Option(`${side}×${side}`, String(side), false, side === 9));
      this.#readSize.add(new Option(`${side}×${side}`, String(side)));
    }
    onClick("new", () => this.#show());
    onClick("close-new", () => this.#dialog.close());
    onClick("choose-puzzle", () => chooseFiles((file) => this.#read(file)));
    onSubmit("open-form", () => this.#read(this.#text.value));
    onSubmit("generate-form", () => this.#generate());
    this.#dialog.addEventListener("close", () => {
      // The event comes late, by when the dialog may be open again.
      if (!this.#dialog.open) this.#attempt.abort();
    });
  }

  dismiss(): void {
    this.#text.value = "";
    this.#dialog.close();
  }

  #show(): void {
    this.#attempt.abort();
    this.#status.say("");
    // Left over from another text, these would shift its digits without a word.
    this.#readSize.selectedIndex = this.#readDigits.selectedIndex = 0;
    const others = this.#games.recent().filter(([id]) => id !== this.#chooser.session?.id);
    byId("recent", HTMLElement).hidden = others.length === 0;
    byId("recent-games", HTMLElement).replaceChildren(
      ...others.map(([id, game]) => this.#button(id, game)),
    );
    this.#dialog.showModal();
  }

  #button(id: string, { title, blanks, isSolved, changed }: KeptGame): HTMLButtonElement {
    const label = make("bdi", "", `${title} · ${isSolved ? "solved" : `${blanks} left`} `);
    const button = make("button", "", label, make("span", "muted", TIME.format(changed)));
    const resume = (): Promise<void> => this.#chooser.resume(this.#games.read(id));
    button.addEventListener("click", () => void this.#try(resume));
    return button;
  }

  #read(source: File | string): Promise<void> {
    const opener = reading(source, Number(this.#readSize.value), this.#readDigits.value);
    return this.#try(async (signal) => {
      if (source instanceof File && (await this.#chooser.openIfContest(source))) return;
      await this.#chooser.open(opener, signal);
    });
  }

  #generate(): Promise<void> {
    const report = (count: number): void => this.#status.say(`Generating: ${count} givens left…`);
    const opener = generating(Number(this.#size.value), this.#difficulty.value, report);
    return this.#try((signal) => this.#chooser.open(opener, signal));
  }

  async #try(open: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#status.say("Working…");
    try {
      await open(this.#attempt.signal);
    } catch (error) {
      if (!(error instanceof Stopped)) this.#status.fail(error);
    }
  }
}
