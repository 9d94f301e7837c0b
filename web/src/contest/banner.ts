/** The contest above both views: its name, its id, its puzzles, and the rules of the one in play. */

import { byId, make } from "../dom.ts";
import type { Rule } from "../engine/types.ts";
import { type Round, type Session, roundId } from "../play/session.ts";
import type { Games } from "../storage/games.ts";

export class ContestBanner {
  readonly #list = byId("contest-puzzles", HTMLElement);
  readonly #games: Games;
  readonly #onPick: (round: Round) => unknown;
  #round: Round | undefined;

  constructor(games: Games, onPick: (round: Round) => unknown) {
    this.#games = games;
    this.#onPick = onPick;
    games.store.addEventListener("change", () => this.#markSolved());
  }

  draw({ round, snapshot }: Session): void {
    if (round !== this.#round) this.#begin(round, snapshot.shape.side);
    this.#markSolved();
  }

  #begin(round: Round | undefined, side: number): void {
    this.#round = round;
    const { title = "", rules = [] } = round?.contest.puzzles[round.index] ?? {};
    document.body.classList.toggle("in-contest", round !== undefined);
    document.body.classList.toggle("in-variant", rules.length > 0);
    byId("puzzle-title", HTMLElement).textContent = title;
    byId("rule-list", HTMLElement).replaceChildren(...rules.map(ruleInWords));
    byId("letters", HTMLElement).hidden = side < 10;
    // The digits of another puzzle are of no use here, and are secret.
    byId("digits", HTMLTextAreaElement).value = "";
    if (round === undefined) return;
    const { contest } = round;
    byId("contest-name", HTMLElement).textContent = contest.name;
    byId("contest-id", HTMLElement).textContent = contest.id;
    const buttons = contest.puzzles.map((puzzle, index) => {
      const number = make("strong", "", `${index + 1} `);
      const button = make("button", "", number, make("bdi", "", puzzle.title), make("b", ""));
      button.ariaCurrent = index === round.index ? "true" : null;
      button.addEventListener("click", () => this.#onPick({ contest, index }));
      return button;
    });
    this.#list.replaceChildren(...buttons);
  }

  #markSolved(): void {
    if (this.#round === undefined) return;
    const { contest } = this.#round;
    for (const [index, mark] of this.#list.querySelectorAll("b").entries()) {
      const isSolved = this.#games.read(roundId({ contest, index }))?.isSolved === true;
      mark.textContent = isSolved ? "✓" : "";
      mark.ariaLabel = isSolved ? "solved" : null;
    }
  }
}

/** The places are in the picture, and on request in words too. */
function ruleInWords({ name, meaning, places }: Rule): HTMLElement {
  const item = make("li", "", make("strong", "", name), `: ${meaning}`);
  if (places.length === 0) return item;
  const list = make("ul", "", ...places.map((place) => make("li", "", place)));
  item.append(make("details", "", make("summary", "", "Where"), list));
  return item;
}
