/**
 * The verifying view. A verdict is on show only while it answers what the form asks, and what is
 * trusted comes only from the control that names it.
 */

import type { ContestPicker } from "../contest/picker.ts";
import { Status, byId, onClick, onSubmit } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Contest, Key, Puzzle, Verdict } from "../engine/types.ts";
import { bytesOf, chooseFiles } from "../files.ts";
import { KeyBar } from "../key-bar.ts";
import { describeKey } from "../keys.ts";
import { warnings } from "./card.ts";
import { summaryOf, verdictList } from "./list.ts";
import { Source } from "./source.ts";

export class VerifyView {
  readonly #engine: Engine;
  readonly #picker: ContestPicker;
  readonly #proofs = new Source("proof-text");
  readonly #puzzles = new Source("expected-puzzle");
  readonly #name = byId("expected-name", HTMLInputElement);
  readonly #body = byId("verdicts", HTMLElement);
  readonly #status = new Status("verify-status");
  readonly #keyBar = new KeyBar(
    "verify",
    (file) => this.#loadKey(file),
    () => this.#trust([], []),
  );
  #keys: Key[] = [];
  #contests: Contest[] = [];
  #revision = 0;

  constructor(engine: Engine, picker: ContestPicker, played: () => Puzzle | undefined) {
    this.#engine = engine;
    this.#picker = picker;
    onSubmit("verify-form", () => this.#verify()).addEventListener("input", () => this.#clear());
    onClick("choose-proof", () => chooseFiles((...files) => this.open(files), { multiple: true }));
    onClick("verify-load-contest", () => this.#loadContest());
    onClick("expect-played", () => {
      this.#puzzles.setText(played()?.link ?? "");
      this.#refresh();
    });
    const expect = (...files: File[]): void => {
      this.#puzzles.setFiles(files);
      this.#refresh();
    };
    onClick("expect-file", () => chooseFiles(expect, { multiple: true }));
    // The text box has the pasted text only after this event.
    this.#proofs.box.addEventListener("paste", () => setTimeout(() => this.#refresh()));
  }

  paste(text: string): void {
    this.#proofs.setText(text);
    this.#refresh();
  }

  /** Whatever these files hold, they are only entries. */
  open(files: File[]): void {
    this.#proofs.setFiles(files);
    void this.#verify();
  }

  async #loadKey(file: File): Promise<void> {
    const bytes = await bytesOf(file);
    const key = await this.#engine.call((service) => service.readVerifyingKey(bytes));
    const others = this.#keys.filter(({ fingerprint }) => fingerprint !== key.fingerprint);
    this.#trust([...others, key], this.#contests);
  }

  async #loadContest(): Promise<void> {
    const contest = await this.#picker.pick("Load a contest");
    if (contest !== undefined) this.#trust(this.#keys, [...new Set([...this.#contests, contest])]);
  }

  #trust(keys: Key[], contests: Contest[]): void {
    [this.#keys, this.#contests] = [keys, contests];
    this.#keyBar.draw([
      ...contests.map((it) => this.#picker.describe(it)),
      ...keys.map(describeKey),
    ]);
    this.#refresh();
  }

  #clear(): void {
    this.#revision += 1;
    this.#body.replaceChildren();
    this.#status.say("");
  }

  #refresh(): void {
    if (this.#proofs.isEmpty) this.#clear();
    else void this.#verify();
  }

  async #verify(): Promise<void> {
    this.#clear();
    const revision = this.#revision;
    this.#status.say("Verifying…");
    try {
      if (this.#proofs.isEmpty) throw new Error("there is no proof here; drop or paste one");
      const areExpected = !this.#puzzles.isEmpty || this.#contests.length > 0;
      const verdicts = await this.#review();
      if (revision !== this.#revision) return;
      const lines = verdictList(verdicts, areExpected);
      const areValid = verdicts.every(({ outcome }) => outcome === "valid");
      this.#body.replaceChildren(...warnings(verdicts, areExpected), ...lines);
      this.#status.say(summaryOf(verdicts), areValid ? "good" : "problem");
      this.#status.reveal();
    } catch (error) {
      if (revision === this.#revision) this.#status.fail(error);
    }
  }

  async #review(): Promise<Verdict[]> {
    const [proofs, puzzles] = await Promise.all([this.#proofs.read(), this.#puzzles.read()]);
    for (const { place, reason } of puzzles.unreadable) throw new Error(`${place}: ${reason}`);
    const expected = {
      puzzles: puzzles.inputs,
      context: this.#name.value.trim() || undefined,
      keys: this.#keys.map(({ handle }) => handle),
      contests: this.#contests.map(({ handle }) => handle),
    };
    const unread = { outcome: "unchecked", posted: null, claim: null, repeats: null } as const;
    return [
      ...(await this.#engine.call((service) => service.verify(proofs.inputs, expected))),
      ...proofs.unreadable.map((file) => ({ ...file, ...unread })),
    ];
  }
}
