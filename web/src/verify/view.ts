/** The verifying view. A verdict is on show only while it answers what the form asks. */

import { resultsTable } from "../contest/results.ts";
import { Status, type Tone, byId, onClick, onSubmit } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Contest, Key, Verdict } from "../engine/types.ts";
import { bytesOf } from "../files.ts";
import { KeyBar } from "../key-bar.ts";
import type { Keys } from "../keys.ts";
import type { Session } from "../play/session.ts";
import { warnings } from "./card.ts";
import { summaryOf, verdictList } from "./list.ts";
import { type Read, Source } from "./source.ts";

interface Report {
  summary: string;
  tone: Tone;
  body: HTMLElement[];
}

/** Files that arrived together. An empty list leaves that part of the form as it is. */
export interface Delivery {
  keys: File[];
  puzzles: File[];
  proofs: File[];
}

export class VerifyView {
  readonly #engine: Engine;
  readonly #keys: Keys;
  readonly #proofs = new Source("proof-text");
  readonly #puzzles = new Source("expected-puzzle");
  readonly #context = byId("expected-context", HTMLInputElement);
  readonly #body = byId("verdicts", HTMLElement);
  readonly #status = new Status("verify-status");
  readonly #keyBar = new KeyBar(
    "verify",
    async (file) => this.trust(await this.#keys.read(await bytesOf(file))),
    () => this.#useKeys([]),
  );
  #trusted: Key[] = [];
  #played: Session | undefined;
  #revision = 0;

  constructor(engine: Engine, keys: Keys) {
    this.#engine = engine;
    this.#keys = keys;
    onSubmit("verify-form", () => this.#verify()).addEventListener("input", () => this.#clear());
    onClick("expect-played", () => this.#expectPlayed());
    // The text box has the pasted text only after this event.
    this.#proofs.box.addEventListener("paste", () => setTimeout(() => this.#refresh()));
  }

  /** While a contest's puzzle is in play, proofs are judged as entries for that contest. */
  follow(session: Session): void {
    const before = this.#played?.round?.contest;
    this.#played = session;
    if (session.round?.contest !== before) this.#refresh();
  }

  trust(key: Key): void {
    const others = this.#trusted.filter(({ fingerprint }) => fingerprint !== key.fingerprint);
    this.#useKeys([...others, key]);
  }

  paste(text: string): void {
    this.#proofs.setText(text);
    this.#refresh();
  }

  async open({ keys, puzzles, proofs }: Delivery): Promise<void> {
    this.#clear();
    if (puzzles.length > 0) this.#puzzles.setFiles(puzzles);
    if (proofs.length > 0) this.#proofs.setFiles(proofs);
    // Verdicts under other keys than those dropped would mislead.
    if (await this.#keyBar.load(...keys)) this.#refresh();
  }

  async #expectPlayed(): Promise<void> {
    const { snapshot, key } = this.#played ?? {};
    this.#puzzles.setText(snapshot?.puzzle ?? "");
    try {
      this.#useKeys(key === undefined ? this.#trusted : [await this.#keys.kept(key)]);
    } catch (error) {
      this.#clear();
      this.#status.fail(error);
    }
  }

  #useKeys(keys: Key[]): void {
    this.#trusted = keys;
    this.#keyBar.draw(this.#trusted);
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
    const [revision, contest] = [this.#revision, this.#played?.round?.contest];
    this.#status.say("Verifying…");
    try {
      if (this.#proofs.isEmpty) throw new Error("there is no proof here; drop or paste one");
      const read = await this.#proofs.read();
      if (revision !== this.#revision) return;
      const report = await (contest === undefined ? this.#review(read) : this.#rank(contest, read));
      if (revision !== this.#revision) return;
      this.#body.replaceChildren(...report.body);
      this.#status.say(report.summary, report.tone);
      this.#status.reveal();
    } catch (error) {
      if (revision === this.#revision) this.#status.fail(error);
    }
  }

  async #review({ inputs, unreadable }: Read): Promise<Report> {
    const puzzles = await this.#puzzles.read();
    for (const { place, reason } of puzzles.unreadable) throw new Error(`${place}: ${reason}`);
    const expected = {
      puzzles: puzzles.inputs,
      context: this.#context.value === "" ? undefined : this.#context.value,
      keys: this.#trusted.map(({ handle }) => handle),
    };
    const verdicts: Verdict[] = [
      ...(await this.#engine.call((service) => service.verify(inputs, expected))),
      ...unreadable.map((file): Verdict => ({
        ...file,
        outcome: "unchecked",
        claim: null,
        repeats: null,
      })),
    ];
    const areExpected = puzzles.inputs.length > 0;
    return {
      summary: summaryOf(verdicts),
      tone: verdicts.every(({ outcome }) => outcome === "valid") ? "good" : "problem",
      body: [...warnings(verdicts, areExpected), ...verdictList(verdicts, areExpected)],
    };
  }

  async #rank(contest: Contest, { inputs, unreadable }: Read): Promise<Report> {
    const results = await this.#engine.call((service) => service.results(contest.handle, inputs));
    results.uncounted.push(...unreadable.map(({ place, reason }) => `${place}: ${reason}`));
    const [count, uncounted] = [results.entrants.length, results.uncounted.length];
    return {
      summary: `${count} ${count === 1 ? "entrant" : "entrants"}, ${uncounted} not counted`,
      tone: uncounted === 0 ? "good" : "plain",
      body: resultsTable(contest, results),
    };
  }
}
