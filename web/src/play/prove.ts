/** The form that appears once the grid is solved. */

import { ask } from "../ask.ts";
import { Status, byId, onClick, onSubmit, sentence } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Key, Proved } from "../engine/types.ts";
import { copy, download, fileName } from "../files.ts";
import { type Keys, NOT_FOR_PRIZES, describeKey, keyNeeded } from "../keys.ts";
import { linkTo } from "../link.ts";
import type { Games } from "../storage/games.ts";
import type { Session } from "./session.ts";

const NO_NAME = {
  title: "Prove without a name?",
  detail: "Anyone who gets the proof could pass it off as their own.",
  yes: "Prove without a name",
};

export class ProveForm {
  readonly #engine: Engine;
  readonly #keys: Keys;
  readonly #games: Games;
  readonly #form = onSubmit("prove-form", () => this.#prove());
  readonly #name = byId("context", HTMLInputElement);
  readonly #status = new Status("prove-status");
  readonly #result = byId("proved", HTMLElement);
  readonly #code = byId("code", HTMLTextAreaElement);
  readonly #copyButton = onClick("copy-code", () => this.#copyCode());
  readonly #onCoded: () => void;
  #solved: Session | undefined;
  /** The solved game and its key, to tell when either changes. */
  #subject = "";
  #proof: Proved | undefined;
  /** Changes with whatever a proof depends on, so that one still under way is then dropped. */
  #revision = 0;

  constructor(engine: Engine, keys: Keys, games: Games, onCoded: () => void) {
    this.#onCoded = onCoded;
    this.#engine = engine;
    this.#keys = keys;
    this.#games = games;
    this.#name.value = games.preferences.name;
    this.#name.addEventListener("input", () => this.#forgetProof());
    onClick("save-proof", () => this.#save());
    onClick("copy-proof-link", () => this.#copyLink());
  }

  draw(session: Session): void {
    const { id, key, round, puzzle, snapshot } = session;
    const subject = snapshot.isSolved ? `${id} ${key?.fingerprint} ${round?.contest.id}` : "";
    this.#solved = snapshot.isSolved ? session : undefined;
    this.#form.hidden = !snapshot.isSolved;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#forgetProof();
    if (!snapshot.isSolved) return;
    byId("prove", HTMLElement).textContent = round === undefined ? "Prove" : "Copy code";
    byId("prove-key", HTMLElement).textContent =
      key === undefined
        ? sentence(keyNeeded(puzzle) ?? `The built-in key. ${NOT_FOR_PRIZES}`)
        : describeKey(key);
    this.#form.scrollIntoView({ block: "nearest" });
    // The key gets ready while the player types. A failure is met again, and shown, on proving.
    if (round === undefined) this.#keyOf(session).catch(() => {});
  }

  #keyOf({ key, puzzle }: Session): Promise<Key> {
    return key === undefined ? this.#keys.builtIn(puzzle) : this.#keys.kept(key, puzzle);
  }

  #forgetProof(): void {
    this.#revision += 1;
    this.#proof = undefined;
    this.#result.hidden = true;
    this.#status.say("");
  }

  async #prove(): Promise<void> {
    const [session, name] = [this.#solved, this.#name.value.trim()];
    if (session === undefined) return;
    const isEntry = session.round !== undefined;
    // Some browsers let a page copy only right after a press, so a second one must not wait.
    if (isEntry && this.#proof !== undefined) return this.#copyCode();
    if (!isEntry && name === "" && !(await ask(NO_NAME))) return;
    this.#forgetProof();
    const revision = this.#revision;
    this.#status.say("Proving…");
    try {
      const proof = await this.#proofOf(session, name);
      if (revision !== this.#revision) return;
      this.#games.prefer({ name });
      this.#show(proof);
      if (session.round === undefined) return this.#copyButton.focus();
      this.#games.markCoded(session.id, session.round.contest.keys[session.round.index] ?? "");
      this.#onCoded();
      await this.#copyCode();
    } catch (error) {
      if (revision === this.#revision) this.#status.fail(error);
    }
  }

  async #proofOf(session: Session, name: string): Promise<Proved> {
    const { round, snapshot } = session;
    if (round !== undefined) {
      const { contest, index } = round;
      return this.#engine.call((it) => it.enter(contest.handle, index, snapshot.saved, name));
    }
    const key = await this.#keyOf(session);
    return this.#engine.call((service) => service.prove(key.handle, snapshot.saved, name));
  }

  #show(proof: Proved): void {
    this.#proof = proof;
    this.#code.value = proof.code;
    this.#result.hidden = false;
    const warning = byId("prove-warning", HTMLElement);
    warning.textContent = sentence(proof.warning ?? "");
    warning.hidden = proof.warning === null;
    this.#status.say("Proved. The proof shows none of your entries.", "good");
  }

  async #copyCode(): Promise<void> {
    if (await copy(this.#code.value)) {
      this.#status.say("Code copied. Post it anywhere: it shows none of your entries.", "good");
    } else {
      this.#code.select();
      this.#status.fail("The browser did not copy the code. Press again, or copy it from the box.");
    }
    this.#status.reveal();
  }

  async #copyLink(): Promise<void> {
    const link = linkTo("proof", this.#code.value);
    if (await copy(link)) this.#status.say("Link copied. It opens with the verdict.", "good");
    else prompt("The browser did not copy the link, so copy it from here.", link);
    this.#status.reveal();
  }

  /** The file is named after the player, the size and the puzzle's first givens or its id. */
  #save(): void {
    if (this.#solved === undefined || this.#proof === undefined) return;
    const { side, id } = this.#solved.puzzle;
    const name = `proof ${this.#proof.name.slice(0, 42)} ${side}x${side}`;
    download(fileName(`${name} ${id.replaceAll("0", "").slice(0, 8)}`, "json"), this.#proof.file);
  }
}
