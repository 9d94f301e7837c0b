/** The playing view: sends the player's actions to the game, and draws what comes back. */

import { Status, byId, messageOf, onClick } from "../dom.ts";
import { Stopped } from "../engine/engine.ts";
import type { Action, Snapshot } from "../engine/types.ts";
import { download } from "../files.ts";
import { linkTo } from "../link.ts";
import { Board } from "./board.ts";
import { Controls } from "./controls.ts";
import { NewGameDialog, askBeforeReplacing } from "./dialogs.ts";
import { commandFor } from "./keyboard.ts";
import { Keypad } from "./keypad.ts";
import type { ProveForm } from "./prove.ts";
import * as sessions from "./session.ts";
import type { Opener, Session } from "./session.ts";
import { GameStorage } from "./storage.ts";

const PATIENCE_MS = 1000;

export class PlayView {
  readonly #remark = new Status("remark");
  readonly #storage = new GameStorage((problem) => this.#remark.fail(problem));
  readonly #board = new Board(() => this.#drawKeypad());
  readonly #keypad = new Keypad((symbol) => this.#press(symbol));
  readonly #controls = new Controls(
    (action) => this.#act(action),
    () => this.#board.selected,
  );
  readonly #newGame = new NewGameDialog((session) => this.#offer(session));
  readonly #stopButton = onClick("stop", () => this.#stopSearching());
  readonly #proveForm: ProveForm;
  #session: Session | undefined;
  #downloaded: string | undefined;

  constructor(proveForm: ProveForm) {
    this.#proveForm = proveForm;
    onClick("save", () => this.#save());
    onClick("share", () => this.#share());
    byId("play-view", HTMLElement).addEventListener("keydown", (event) => this.#type(event));
    addEventListener("beforeunload", (event) => {
      const isKept = this.#storage.read() === this.#session?.snapshot.saved;
      if (this.#hasUnsavedEntries() && !isKept) event.preventDefault();
    });
  }

  get puzzle(): string | undefined {
    return this.#session?.snapshot.puzzle;
  }

  /** Shows the kept game, then offers the link's puzzle. With neither, makes an easy one. */
  async start(link: string | undefined): Promise<void> {
    const problems = [await this.#resumeKept()];
    if (link !== undefined) problems.push(await this.#tryLink(link));
    if (this.#session === undefined) problems.push(await this.#try(sessions.generating(9, "easy")));
    const problem = problems.findLast((found) => found !== undefined);
    if (problem !== undefined) this.#remark.fail(problem);
  }

  async follow(link: string): Promise<void> {
    const problem = await this.#tryLink(link);
    if (problem !== undefined) this.#remark.fail(problem);
  }

  async open(source: Blob | string): Promise<void> {
    const problem = await this.#try(sessions.reading(source));
    if (problem !== undefined) this.#remark.fail(`Nothing was opened: ${problem}`);
  }

  async #resumeKept(): Promise<string | undefined> {
    const kept = this.#storage.read();
    const problem = kept === undefined ? undefined : await this.#try(sessions.reading(kept));
    if (problem === undefined) return undefined;
    this.#storage.suspend();
    return `The kept game was not opened, and stays as it is until you switch keeping on: ${problem}`;
  }

  async #tryLink(link: string): Promise<string | undefined> {
    if (link === this.#session?.snapshot.link) return undefined;
    const problem = await this.#try(sessions.following(link));
    return problem === undefined ? undefined : `The link was not opened: ${problem}`;
  }

  /** Offers a game to the player, or gives the reason why it cannot be opened. */
  async #try(opener: Opener): Promise<string | undefined> {
    try {
      await this.#offer(await sessions.openSession(opener));
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  async #offer(session: Session): Promise<void> {
    this.#newGame.dismiss();
    try {
      const answer = this.#hasUnsavedEntries() ? await askBeforeReplacing() : "replace";
      if (answer === "keep") return;
      if (answer === "save") this.#save();
      const isFirst = this.#session === undefined;
      this.#adopt(session);
      if (!isFirst) this.#board.focus();
    } finally {
      if (this.#session !== session) session.engine.stop();
    }
  }

  #adopt(session: Session): void {
    this.#session?.engine.stop();
    this.#session = session;
    this.#keypad.begin(session.snapshot.shape);
    this.#board.begin(session.snapshot);
    this.#draw(session.snapshot);
  }

  #hasUnsavedEntries(): boolean {
    const snapshot = this.#session?.snapshot;
    if (snapshot === undefined) return false;
    return sessions.hasEntries(snapshot) && snapshot.saved !== this.#downloaded;
  }

  /** Keys reach the board from the buttons too, so that play goes on after a click on one. */
  #type(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.closest("form") !== null) return;
    const command = commandFor(event, this.#board.selected);
    if (command === undefined) return;
    event.preventDefault();
    this.#board.focus();
    if (command.kind === "move") this.#board.move(command.down, command.right);
    else void this.#act(command);
  }

  #press(symbol: string): void {
    this.#board.focus();
    void this.#act({ kind: "enter", index: this.#board.selected, symbol });
  }

  async #act(action: Action): Promise<void> {
    const session = this.#session;
    if (session === undefined) return;
    const selected = this.#board.selected;
    const slow = setTimeout(() => {
      this.#remark.say("Searching…");
      this.#stopButton.hidden = false;
    }, PATIENCE_MS);
    try {
      session.snapshot = await session.engine.call((service) => service.act(action));
      const { focus, reveal } = session.snapshot.remark;
      // A player who has moved on meanwhile is not pulled back.
      if (focus !== null && selected === this.#board.selected) this.#board.select(focus);
      if (reveal !== null) this.#board.reveal(reveal);
      this.#draw(session.snapshot, "index" in action ? action.index : undefined);
    } catch (error) {
      if (!(error instanceof Stopped)) this.#remark.fail(error);
    } finally {
      clearTimeout(slow);
      this.#stopButton.hidden = true;
    }
  }

  /** A search cannot be interrupted, so the game moves to a fresh worker. */
  async #stopSearching(): Promise<void> {
    if (this.#session === undefined) return;
    this.#session.engine.stop();
    try {
      this.#adopt(await sessions.openSession(sessions.reading(this.#session.snapshot.saved)));
      this.#remark.say("Stopped. Your entries are kept, but earlier moves cannot be undone.");
      this.#board.focus();
    } catch (error) {
      this.#remark.fail(error);
    }
  }

  #draw(snapshot: Snapshot, changed?: number): void {
    const { text, tone } = snapshot.remark;
    const isConflict = changed !== undefined && snapshot.cells[changed]?.isConflicting === true;
    if (snapshot.isSolved && tone !== "problem") this.#remark.say("Solved.", "good");
    else if (text === "" && isConflict) this.#remark.fail("That repeats in a row, column or box.");
    else this.#remark.say(text, tone);
    this.#board.draw(snapshot);
    this.#drawKeypad();
    this.#controls.draw(snapshot);
    this.#proveForm.draw(snapshot);
    this.#storage.write(snapshot.saved);
  }

  #drawKeypad(): void {
    const square = this.#session?.snapshot.cells[this.#board.selected];
    if (square !== undefined) this.#keypad.draw(square);
  }

  #save(): void {
    if (this.#session === undefined) return;
    this.#downloaded = this.#session.snapshot.saved;
    download("game.sudoku", this.#downloaded);
    this.#remark.say("The saved game holds your entries, so keep it to yourself.");
  }

  async #share(): Promise<void> {
    if (this.#session === undefined) return;
    const link = linkTo(this.#session.snapshot.link);
    try {
      await navigator.clipboard.writeText(link);
      this.#remark.say("Link copied. It carries the puzzle and none of your entries.");
    } catch {
      // Browsers offer no clipboard to a page that is served without HTTPS.
      prompt("Copy this link. It carries the puzzle and none of your entries.", link);
    }
  }
}
