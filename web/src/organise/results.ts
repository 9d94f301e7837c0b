/** The results view. Its rounds come from their own control, and all else is only ever entries. */

import type { ContestPicker } from "../contest/picker.ts";
import { Status, byId, make, makeButton, makeWarnings, onClick, onSubmit } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Contest, Input } from "../engine/types.ts";
import { type Read, chooseFiles, download, fileName, readAll } from "../files.ts";
import { resultsTable } from "./table.ts";

const INCOMPLETE = "some files were not read to the end, so the table may lack entries";

export class ResultsView {
  readonly #engine: Engine;
  readonly #picker: ContestPicker;
  readonly #order = byId("order", HTMLSelectElement);
  readonly #output = byId("results-output", HTMLElement);
  readonly #status = new Status("results-status");
  #rounds: Contest[] = [];
  #read: Read = { inputs: [], unreadable: [] };
  #pastes = 0;
  #csv = "";
  #revision = 0;

  constructor(engine: Engine, picker: ContestPicker) {
    this.#engine = engine;
    this.#picker = picker;
    const box = byId("entries-text", HTMLTextAreaElement);
    onClick("add-round", async () => {
      const round = await picker.pick("Add a contest");
      if (round !== undefined) await this.#use([...new Set([...this.#rounds, round])]);
    });
    onSubmit("entries-form", async () => {
      const file = new File([box.value], `paste ${(this.#pastes += 1)}`);
      box.value = "";
      await this.add([file]);
    });
    onClick("choose-entries", () => chooseFiles((...files) => this.add(files), { multiple: true }));
    onClick("clear-entries", () => {
      this.#read = { inputs: [], unreadable: [] };
      return this.#use(this.#rounds);
    });
    onClick("save-csv", () => {
      download(fileName(`results ${this.#rounds[0]?.name}`, "csv"), this.#csv);
    });
    this.#order.addEventListener("change", () => void this.#count([]));
  }

  /** These entries arrive after all the earlier ones. */
  async add(files: File[]): Promise<void> {
    const { inputs, unreadable } = await readAll(files);
    this.#read.inputs.push(...inputs);
    this.#read.unreadable.push(...unreadable);
    await this.#count(inputs);
  }

  #use(rounds: Contest[]): Promise<void> {
    this.#rounds = rounds;
    const rows = rounds.map((round) => {
      const remove = (): Promise<void> => this.#use(rounds.filter((other) => other !== round));
      const name = make("bdi", "", this.#picker.describe(round));
      return make("li", "", name, makeButton("quiet", remove, "Remove"));
    });
    byId("rounds", HTMLElement).replaceChildren(...rows);
    return this.#count(this.#read.inputs, rounds);
  }

  /** With `rounds`, it counts from the start. */
  async #count(fresh: Input[], rounds?: Contest[]): Promise<void> {
    const revision = (this.#revision += 1);
    const { inputs, unreadable } = this.#read;
    const [isByArrival, handles] = [
      this.#order.value === "arrival",
      rounds?.map((it) => it.handle),
    ];
    this.#output.hidden = true;
    if (this.#rounds.length === 0)
      return this.#status.say("Add the contest that the entries are for.");
    this.#status.say("Counting…");
    try {
      const results = await this.#engine.call((it) => it.tally(fresh, isByArrival, handles));
      if (revision !== this.#revision) return;
      if (inputs.length + unreadable.length === 0) return this.#status.say("Now add the entries.");
      results.uncounted.push(...unreadable.map(({ place, reason }) => `${place}: ${reason}`));
      const doubts = makeWarnings(
        results.isComplete && unreadable.length === 0 ? [] : [INCOMPLETE],
      );
      byId("results-table", HTMLElement).replaceChildren(...doubts, ...resultsTable(results));
      this.#csv = results.csv;
      this.#output.hidden = false;
      this.#status.say(results.summary, results.uncounted.length === 0 ? "good" : "plain");
      this.#status.reveal();
    } catch (error) {
      if (revision === this.#revision) this.#status.fail(error);
    }
  }
}
