/** The dialog for choosing the next game. */

import { ask } from "../ask.ts";
import type { Contests } from "../contest/contests.ts";
import { Status, byId, make, makeButton, onClick, onSubmit } from "../dom.ts";
import { Stopped } from "../engine/engine.ts";
import { chooseFiles, pastedFile } from "../files.ts";
import type { Games, KeptGame } from "../storage/games.ts";
import type { Chooser } from "./chooser.ts";
import { generating, reading } from "./session.ts";

const SIDES = [4, 6, 8, 9, 12, 16, 25];
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const REMOVE = {
  title: "Remove this game?",
  detail: "Its digits and notes cannot be brought back.",
  yes: "Remove it",
};

/** Fills in the choices of what to generate. */
export function offerPuzzles(size: HTMLSelectElement, difficulty: HTMLSelectElement): void {
  for (const side of SIDES) size.add(new Option(`${side}×${side}`, `${side}`, false, side === 9));
  for (const level of ["Easy", "Medium", "Hard", "Expert"]) {
    difficulty.add(new Option(level, level.toLowerCase()));
  }
}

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
  readonly #contests: Contests;
  #attempt = new AbortController();

  constructor(chooser: Chooser, games: Games, contests: Contests) {
    this.#chooser = chooser;
    this.#games = games;
    this.#contests = contests;
    offerPuzzles(this.#size, this.#difficulty);
    for (const side of SIDES) this.#readSize.add(new Option(`${side}×${side}`, String(side)));
    onClick("new", () => this.#show());
    onClick("close-new", () => this.#dialog.close());
    onClick("choose-puzzle", () => chooseFiles((file) => this.#read(file)));
    onSubmit("open-form", () => this.#read(pastedFile(this.#text.value)));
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
    this.#listRecent();
    this.#dialog.showModal();
  }

  #listRecent(): void {
    const others = this.#games.recent().filter(([id]) => id !== this.#chooser.session?.id);
    byId("recent", HTMLElement).hidden = others.length === 0;
    byId("recent-games", HTMLElement).replaceChildren(...others.map((it) => this.#row(...it)));
  }

  /** Games of one size are told apart by their first givens. */
  #row(id: string, game: KeptGame): HTMLElement {
    const { title, blanks, isSolved, hasEntries, changed, saved } = game;
    const label = make("bdi", "", `${title} · ${isSolved ? "solved" : `${blanks} left`} `);
    const givens = make("code", "", /^puzzle (.{16})/m.exec(saved)?.[1] ?? "");
    const detail = make("span", "muted", givens, ` ${TIME.format(changed)}`);
    const remove = async (): Promise<void> => {
      if (!hasEntries || (await ask(REMOVE))) this.#games.remove(id);
      this.#listRecent();
    };
    const resume = (): Promise<void> => this.#try(() => this.#chooser.resume(id));
    const buttons = [makeButton("", resume, label, detail), makeButton("quiet", remove, "Remove")];
    return make("li", "", ...buttons);
  }

  #read(source: File): Promise<void> {
    const opener = reading(source, Number(this.#readSize.value), this.#readDigits.value);
    return this.#try(async (signal) => {
      const contest = await this.#contests.offered(source);
      await (contest ? this.#chooser.enterContest(contest) : this.#chooser.open(opener, signal));
    });
  }

  #generate(): Promise<void> {
    const report = (count: number): void => this.#status.say(`Generating: ${count} givens left…`);
    const opener = generating(Number(this.#size.value), this.#difficulty.value, report);
    return this.#try((signal) => this.#chooser.open(opener, signal));
  }

  async #try(open: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#attempt.abort();
    const { signal } = (this.#attempt = new AbortController());
    this.#status.say("Working…");
    try {
      await open(signal);
    } catch (error) {
      if (!(error instanceof Stopped)) this.#status.fail(error);
      else if (!signal.aborted) this.#status.say("");
    }
  }
}
