/** The verifying view. A verdict is on show only while it answers what the form asks. */

import { proxy } from "comlink";

import { Status, byId, onClick, onSubmit } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Verdict } from "../engine/types.ts";
import type { Expected } from "../engine/worker.ts";
import { chooseFile } from "../files.ts";
import type { Keys } from "../keys.ts";
import { type Batch, batchOf } from "./batch.ts";
import { verdictCard } from "./card.ts";

const SUMMARIES = {
  valid: "The proof is valid.",
  rejected: "The proof is rejected.",
  unchecked: "The proof could not be checked.",
};

export class VerifyView {
  readonly #engine: Engine;
  readonly #keys: Keys;
  readonly #text = byId("proof-text", HTMLTextAreaElement);
  readonly #puzzle = byId("expected-puzzle", HTMLTextAreaElement);
  readonly #context = byId("expected-context", HTMLInputElement);
  readonly #cards = byId("verdicts", HTMLElement);
  readonly #status = new Status("verify-status");
  readonly #invitation = this.#text.placeholder;
  /** A file is never put in the text box: it may be huge, or someone's solution. */
  #files: File[] | undefined;
  #revision = 0;

  constructor(engine: Engine, keys: Keys, puzzleInPlay: () => string | undefined) {
    this.#engine = engine;
    this.#keys = keys;
    onSubmit("verify-form", () => this.#verify()).addEventListener("input", () => this.#clear());
    onClick("choose-proof", () => chooseFile((...files) => this.open(files), { multiple: true }));
    onClick("expect-played", () => {
      this.#puzzle.value = puzzleInPlay() ?? "";
      this.#refresh();
    });
    this.#text.addEventListener("input", () => this.#hold(undefined, this.#invitation));
    // The text box has the pasted text only after this event.
    this.#text.addEventListener("paste", () => setTimeout(() => this.#refresh()));
    keys.onChange(() => this.#refresh());
  }

  open(files: File[]): void {
    const what = files.length === 1 ? "your file" : `your ${files.length} files`;
    this.#text.value = "";
    this.#hold(files, `Using ${what}. Drop or paste another proof to replace it.`);
    this.#refresh();
  }

  paste(text: string): void {
    this.#text.value = text;
    this.#hold(undefined, this.#invitation);
    this.#refresh();
  }

  #hold(files: File[] | undefined, placeholder: string): void {
    this.#files = files;
    this.#text.placeholder = placeholder;
  }

  #clear(): void {
    this.#revision += 1;
    this.#cards.replaceChildren();
    this.#status.say("");
  }

  #refresh(): void {
    if (this.#files === undefined && this.#text.value === "") this.#clear();
    else void this.#verify();
  }

  async #verify(): Promise<void> {
    this.#clear();
    const revision = this.#revision;
    const expected: Expected = {
      puzzle: this.#puzzle.value.trim() === "" ? undefined : this.#puzzle.value,
      context: this.#context.value === "" ? undefined : this.#context.value,
    };
    const keyFor = proxy((side: number) => this.#keys.forSide(side));
    this.#status.say("Verifying…");
    try {
      const batch = await batchOf(this.#files ?? this.#text.value);
      const verdicts = await this.#engine.call((service) =>
        service.verify(batch.bytes, expected, keyFor),
      );
      if (revision === this.#revision) this.#show(verdicts, expected, batch);
    } catch (error) {
      if (revision === this.#revision) this.#status.fail(error);
    }
  }

  #show(verdicts: Verdict[], expected: Expected, { placeOf }: Batch): void {
    const setting = {
      placeOf,
      isBuiltInKey: this.#keys.areBuiltIn,
      isPuzzleExpected: expected.puzzle !== undefined,
      isOneOfMany: verdicts.length > 1,
    };
    this.#cards.replaceChildren(...verdicts.map((verdict) => verdictCard(verdict, setting)));
    const valid = verdicts.filter(({ outcome }) => outcome === "valid").length;
    const [only] = verdicts;
    const summary =
      only === undefined || setting.isOneOfMany
        ? `${valid} of ${verdicts.length} proofs are valid.`
        : SUMMARIES[only.outcome];
    this.#status.say(summary, valid === verdicts.length ? "good" : "problem");
  }
}
