/** Choosing the next game, and asking before the present one is lost. */

import { Status, byId, onClick, onSubmit } from "../dom.ts";
import { Stopped } from "../engine/engine.ts";
import { chooseFile } from "../files.ts";
import { type Opener, type Session, generating, openSession, reading } from "./session.ts";

const SIDES = [4, 6, 8, 9, 12, 16, 25];

export class NewGameDialog {
  readonly #dialog = byId("new-dialog", HTMLDialogElement);
  readonly #size = byId("size", HTMLSelectElement);
  readonly #difficulty = byId("difficulty", HTMLSelectElement);
  readonly #text = byId("puzzle-text", HTMLTextAreaElement);
  readonly #readSize = byId("read-size", HTMLSelectElement);
  readonly #readDigits = byId("read-digits", HTMLSelectElement);
  readonly #status = new Status("new-status");
  readonly #onOpened: (session: Session) => unknown;
  #attempt = new AbortController();

  constructor(onOpened: (session: Session) => unknown) {
    this.#onOpened = onOpened;
    for (const side of SIDES) {
      this.#size.add(new Option(`${side}×${side}`, String(side), false, side === 9));
      this.#readSize.add(new Option(`${side}×${side}`, String(side)));
    }
    onClick("new", () => this.#show());
    onClick("close-new", () => this.#dialog.close());
    onClick("choose-puzzle", () => chooseFile((file) => this.#read(file)));
    onSubmit("open-form", () => this.#read(this.#text.value));
    onSubmit("generate-form", () => this.#generate());
    this.#dialog.addEventListener("close", () => {
      // The event comes late, by when the dialog may be open again.
      if (!this.#dialog.open) this.#attempt.abort();
    });
  }

  dismiss(): void {
    this.#dialog.close();
  }

  #show(): void {
    this.#attempt.abort();
    this.#status.say("");
    this.#dialog.showModal();
  }

  #read(source: Blob | string): Promise<void> {
    return this.#open(reading(source, Number(this.#readSize.value), this.#readDigits.value));
  }

  #generate(): Promise<void> {
    const report = (count: number): void => this.#status.say(`Generating: ${count} givens left…`);
    return this.#open(generating(Number(this.#size.value), this.#difficulty.value, report));
  }

  async #open(opener: Opener): Promise<void> {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#status.say("Working…");
    try {
      const session = await openSession(opener, this.#attempt.signal);
      this.#text.value = "";
      this.#onOpened(session);
    } catch (error) {
      if (!(error instanceof Stopped)) this.#status.fail(error);
    }
  }
}

export function askBeforeReplacing(): Promise<"keep" | "save" | "replace"> {
  const dialog = byId("replace-dialog", HTMLDialogElement);
  if (dialog.open) throw new Error("answer the open question first");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = (): void => {
      const { returnValue } = dialog;
      resolve(returnValue === "save" || returnValue === "replace" ? returnValue : "keep");
    };
    dialog.addEventListener("close", answer, { once: true });
  });
}
