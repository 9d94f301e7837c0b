/** The organiser's view: it makes a contest, or corrects one. */

import { type Remote, proxy } from "comlink";

import { ask } from "../ask.ts";
import type { Contests } from "../contest/contests.ts";
import type { ContestPicker } from "../contest/picker.ts";
import { Status, byId, make, messageOf, namePuzzles, onClick, onSubmit, sentence } from "../dom.ts";
import { Engine, Stopped } from "../engine/engine.ts";
import type { Added, Contest, Puzzle } from "../engine/types.ts";
import type { Service } from "../engine/worker.ts";
import { bytesOf, chooseFiles, download, fileName, nameOf, pastedFile } from "../files.ts";
import { linkTo } from "../link.ts";
import { offerPuzzles } from "../play/new-game.ts";
import type { Store } from "../storage/store.ts";
import { shownView } from "../views.ts";
import { draftCard } from "./card.ts";
import { type Draft, EMPTY, type Item, changeDraft, readDraft } from "./draft.ts";

const DISCARD = {
  title: "Discard this draft?",
  detail: "Its puzzles are in no contest file yet.",
  yes: "Discard it",
};

export class OrganiseView {
  readonly #store: Store;
  readonly #contests: Contests;
  readonly #name = byId("draft-name", HTMLInputElement);
  readonly #text = byId("draft-text", HTMLTextAreaElement);
  readonly #status = new Status("draft-status");
  /** By source, so that moving a puzzle solves none again. */
  readonly #checked = new Map<string, Added>();
  /** It is the draft's own, so that stopping it harms nothing else. */
  #engine: Engine | undefined;
  #lastStep: Promise<unknown> = Promise.resolve();
  /** The source of the puzzle that the next one replaces. */
  #replaced: string | undefined;
  /** The items as the list shows them. */
  #drawn = "";

  constructor(store: Store, contests: Contests, picker: ContestPicker) {
    this.#store = store;
    this.#contests = contests;
    const size = byId("draft-size", HTMLSelectElement);
    const level = byId("draft-difficulty", HTMLSelectElement);
    offerPuzzles(size, level);
    store.addEventListener("change", () => this.draw());
    this.#name.addEventListener("input", () => this.#change({ name: this.#name.value }));
    onSubmit("draft-form", () => this.add([pastedFile(this.#text.value)]));
    onClick("draft-files", () => chooseFiles((...files) => this.add(files), { multiple: true }));
    onSubmit("draft-generate", () => this.#generate(Number(size.value), level.value));
    onClick("keep-replaced", () => this.#replace(undefined));
    onClick("make-contest", () => this.#run("Checking the puzzles…", () => this.#make()));
    onClick("save-contest", () => this.#run("Saving…", () => this.#save()));
    onClick("new-draft", () => this.#begin(undefined));
    onClick("correct-contest", async () => {
      const contest = await picker.pick("Correct a contest");
      if (contest !== undefined) await this.#begin(contest);
    });
    onClick("stop-draft", () => {
      this.#engine?.stop();
      this.#engine = undefined;
    });
  }

  get #draft(): Draft {
    return readDraft(this.#store);
  }

  /** Adds every puzzle that passes, and lists why each of the others does not. */
  add(files: File[]): Promise<void> {
    return this.#run("Checking…", async () => {
      const problems: string[] = [];
      const refuse = (place: string, error: unknown): void => {
        if (error instanceof Stopped) throw error;
        problems.push(`Not added (${place}): ${messageOf(error)}`);
      };
      for (const file of files) {
        try {
          const bytes = await bytesOf(file);
          const { puzzles, refused } = await this.#call((service) => service.find(bytes));
          for (const why of refused) refuse(nameOf(file), why);
          for (const [index, puzzle] of puzzles.entries()) {
            const place = puzzles.length > 1 ? `${nameOf(file)}, grid ${index + 1}` : nameOf(file);
            await this.#insert(puzzle).catch((error: unknown) => refuse(place, error));
          }
        } catch (error) {
          refuse(nameOf(file), error);
        }
      }
      if (problems.length === 0) this.#text.value = "";
      const list = byId("draft-problems", HTMLElement);
      list.replaceChildren(...problems.map((problem) => make("li", "", sentence(problem))));
      if (problems.length > 0) list.scrollIntoView({ block: "nearest" });
    });
  }

  draw(): void {
    if (shownView() !== "organise") return;
    const { name, items, base, made } = this.#draft;
    const file = fileName(name, "contest");
    if (this.#name.value !== name) this.#name.value = name;
    byId("correcting", HTMLElement).hidden = base === null || made !== null;
    byId("make-contest", HTMLElement).hidden = made !== null;
    byId("hand-out", HTMLElement).hidden = made === null;
    byId("made", HTMLElement).textContent = made;
    byId("made-link", HTMLElement).textContent = decodeURI(linkTo("contest", file));
    if (JSON.stringify(items) === this.#drawn) return;
    this.#drawn = JSON.stringify(items);
    // A contest's warning names another puzzle by its number, which may have changed.
    const isKnown = items.every(({ source }) => this.#checked.get(source)?.warnings.length === 0);
    if (isKnown) return this.#list();
    void this.#run("Checking…", () => this.#check(this.#draft.items).then(() => this.#list()));
  }

  #list(): void {
    const { items } = this.#draft;
    const cards = items.flatMap((item, index) => {
      const added = this.#checked.get(item.source);
      const move = (to: number): void => {
        const moved = this.#draft.items;
        this.#change({ items: moved.toSpliced(index, 1).toSpliced(to, 0, moved[index] ?? item) });
      };
      const retitle = (title: string): void => {
        const changed = this.#draft.items.with(index, { ...item, title });
        // Drawing the list again would take the focus from the field.
        this.#drawn = JSON.stringify(changed);
        this.#change({ items: changed });
      };
      const buttons = {
        Earlier: index > 0 ? () => move(index - 1) : undefined,
        Later: index + 1 < items.length ? () => move(index + 1) : undefined,
        Replace: () => this.#replace(item.source),
        Remove: () => this.#change({ items: this.#draft.items.toSpliced(index, 1) }),
      };
      return added === undefined ? [] : [draftCard(index + 1, item, added, { retitle, buttons })];
    });
    byId("draft-puzzles", HTMLElement).replaceChildren(...cards);
    this.#replace(this.#replaced);
  }

  #change(change: Partial<Draft>): void {
    changeDraft(this.#store, change);
    this.draw();
  }

  #replace(source: string | undefined): void {
    const index = this.#draft.items.findIndex((item) => item.source === source);
    if (index >= 0 && source !== this.#replaced) this.#text.focus();
    this.#replaced = index < 0 ? undefined : source;
    byId("replacing", HTMLElement).hidden = index < 0;
    byId("replaced-number", HTMLElement).textContent = String(index + 1);
  }

  async #begin(contest: Contest | undefined): Promise<void> {
    if (this.#draft.items.length > 0 && this.#draft.made === null && !(await ask(DISCARD))) return;
    if (contest === undefined) return this.#change(EMPTY);
    const items = contest.puzzles.map(({ source, title }) => ({ source, title, warnings: [] }));
    this.#change({ name: contest.name, items, base: contest.id });
  }

  #generate(side: number, level: string): Promise<void> {
    const report = proxy((count: number) => this.#status.say(`Generating: ${count} givens left…`));
    return this.#run("Generating…", async () => {
      const { puzzle, snapshot } = await this.#call((it) => it.generate(side, level, report));
      await this.#insert(puzzle);
      return snapshot.remark.text;
    });
  }

  async #insert({ source, warnings }: Puzzle): Promise<void> {
    const placed = (title: string): Item[] => {
      const [{ items }, item] = [this.#draft, { source, title, warnings }];
      const index = items.findIndex((other) => other.source === this.#replaced);
      return index < 0 ? [...items, item] : items.with(index, item);
    };
    await this.#check(placed(""));
    const items = placed(this.#checked.get(source)?.title ?? "");
    this.#replace(undefined);
    this.#change({ items });
  }

  async #check(items: Item[]): Promise<void> {
    const all = await this.#call((it) => it.checkDraft(items.map(({ source }) => source)));
    for (const added of all) this.#checked.set(added.puzzle.source, added);
  }

  async #make(): Promise<void> {
    const { name, items, base } = this.#draft;
    const old = base === null ? undefined : await this.#contests.file(base);
    const report = proxy((text: string) => this.#status.say(text));
    const bytes = await this.#call((service) => service.makeContest({ name, items, old }, report));
    const contest = await this.#contests.read(bytes);
    let made = `Its id is ${contest.id}. Keep the file: the results need it, and its keys cannot be made again.`;
    if (base !== null) {
      const changed = await this.#contests.changedSince(contest, base);
      made +=
        changed.length === 0 ? " All" : ` ${namePuzzles(changed)}: new codes are needed. Other`;
      made += " entries still count.";
    }
    this.#change({ name, items, base: contest.id, made });
    await this.#save();
    byId("hand-out", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  async #save(): Promise<void> {
    const { name, base } = this.#draft;
    download(fileName(name, "contest"), (await this.#contests.file(base ?? "")).slice());
  }

  #call<Result>(request: (service: Remote<Service>) => Promise<Result>): Promise<Result> {
    return (this.#engine ??= new Engine()).call(request);
  }

  /** Steps run one after another. One may give what is to be said when it has ended. */
  async #run(doing: string, step: () => Promise<string | void>): Promise<void> {
    const stop = byId("stop-draft", HTMLElement);
    await (this.#lastStep = this.#lastStep.then(async () => {
      this.#status.say(doing);
      stop.hidden = false;
      try {
        this.#status.say((await step()) ?? "");
      } catch (error) {
        if (error instanceof Stopped) this.#status.say("Stopped. The draft is kept.");
        else this.#status.fail(error);
      }
      stop.hidden = true;
    }));
  }
}
