/** The form that appears once the grid is solved. */

import { Status, byId, onClick, onSubmit } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Snapshot } from "../engine/types.ts";
import { download } from "../files.ts";
import type { Keys } from "../keys.ts";

export class ProveForm {
  readonly #engine: Engine;
  readonly #keys: Keys;
  readonly #form = onSubmit("prove-form", () => this.#prove());
  readonly #context = byId("context", HTMLInputElement);
  readonly #status = new Status("prove-status");
  readonly #saveButton = onClick("save-proof", () => download("proof.json", this.#proof));
  #solved: Snapshot | undefined;
  #proof = "";
  /** Changes with whatever a proof depends on, so that one still under way is then dropped. */
  #revision = 0;

  constructor(engine: Engine, keys: Keys) {
    this.#engine = engine;
    this.#keys = keys;
    this.#context.addEventListener("input", () => this.#forgetProof());
    keys.onChange(() => this.#forgetProof());
  }

  draw(snapshot: Snapshot): void {
    const solved = snapshot.isSolved ? snapshot : undefined;
    const isNews = solved?.puzzle !== this.#solved?.puzzle;
    this.#solved = solved;
    this.#form.hidden = solved === undefined;
    if (!isNews) return;
    this.#forgetProof();
    if (solved === undefined) return;
    this.#form.scrollIntoView({ block: "nearest" });
    // The key gets ready while the player types. A failure is met again, and shown, on proving.
    this.#prepareKey(solved.shape.side).catch(() => {});
  }

  async #prepareKey(side: number): Promise<void> {
    const key = await this.#keys.forSide(side);
    if (key !== undefined) await this.#engine.call((service) => service.readKey(key));
  }

  #forgetProof(): void {
    this.#revision += 1;
    this.#proof = "";
    this.#saveButton.hidden = true;
    this.#status.say("");
  }

  async #prove(): Promise<void> {
    if (this.#solved === undefined) return;
    this.#forgetProof();
    const revision = this.#revision;
    this.#status.say("Proving…");
    try {
      const proof = await this.#proofOf(this.#solved, this.#context.value);
      if (revision !== this.#revision) return;
      this.#proof = proof;
      const key = this.#keys.areBuiltIn ? "the built-in key" : "the organiser’s key";
      this.#status.say(`Proved with ${key}. The proof shows none of your entries.`, "good");
      this.#saveButton.hidden = false;
      this.#saveButton.focus();
    } catch (error) {
      if (revision === this.#revision) this.#status.fail(error);
    }
  }

  async #proofOf({ shape: { side }, saved }: Snapshot, context: string): Promise<string> {
    const key = await this.#keys.forSide(side);
    if (key === undefined) {
      throw new Error(`${side}×${side} has no built-in key; load the organiser’s key, below`);
    }
    return this.#engine.call((service) => service.prove(key, saved, context));
  }
}
