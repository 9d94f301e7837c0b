/** The contest above the board: its name, its puzzles, and which of them still need a code. */

import { byId, make, makeButton, makeWarnings, namePuzzles } from "../dom.ts";
import type { Round } from "../play/session.ts";
import type { Games } from "../storage/games.ts";
import type { Contests } from "./contests.ts";

export class ContestBanner {
  readonly #list = byId("contest-puzzles", HTMLElement);
  readonly #news = byId("contest-news", HTMLElement);
  readonly #games: Games;
  readonly #contests: Contests;
  readonly #onPick: (round: Round) => unknown;
  #round: Round | undefined;

  constructor(games: Games, contests: Contests, onPick: (round: Round) => unknown) {
    this.#games = games;
    this.#contests = contests;
    this.#onPick = onPick;
    games.store.addEventListener("change", () => this.drawProgress());
  }

  draw(round: Round | undefined): void {
    if (round !== this.#round && round !== undefined) this.#begin(round);
    this.#round = round;
    this.drawProgress();
  }

  drawProgress(): void {
    if (this.#round === undefined) return;
    const { id, puzzles, keys } = this.#round.contest;
    const [marks, renewed] = [this.#list.querySelectorAll("b"), this.#contests.record(id)?.renewed];
    const stale: number[] = [];
    for (const [index, mark] of marks.entries()) {
      const puzzle = puzzles[index]?.id ?? "";
      const coded = this.#games.codedKeys(puzzle);
      const hasCode = coded.includes(keys[index] ?? "");
      const isSolved = this.#games.read(puzzle)?.isSolved === true;
      mark.textContent = hasCode ? "✓✓" : isSolved ? "✓" : "";
      mark.ariaLabel = hasCode ? "has a code" : isSolved ? "solved, with no code yet" : null;
      if (!hasCode && (coded.length > 0 || renewed?.includes(index))) stale.push(index);
    }
    const lines = makeWarnings([
      ...[this.#contests.news.get(id) ?? []].flat(),
      ...(stale.length > 0
        ? [`${namePuzzles(stale)}: a new code is needed, since no earlier one counts here`]
        : []),
    ]);
    // Screen readers announce any change, and this is drawn after every move.
    const text = lines.map((line) => line.textContent).join("");
    if (this.#news.textContent !== text) this.#news.replaceChildren(...lines);
  }

  #begin({ contest, index: current }: Round): void {
    byId("contest-name", HTMLElement).textContent = contest.name;
    byId("contest-id", HTMLElement).textContent = contest.id;
    const buttons = contest.puzzles.map(({ title }, index) => {
      const label = [make("strong", "", `${index + 1} `), make("bdi", "", title), make("b", "")];
      const button = makeButton("", () => this.#onPick({ contest, index }), ...label);
      button.ariaCurrent = index === current ? "true" : null;
      return button;
    });
    this.#list.replaceChildren(...buttons);
  }
}
