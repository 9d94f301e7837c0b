/** One verdict, with what its proof claims. */

import { make, sentence } from "../dom.ts";
import type { Claim, Verdict } from "../engine/types.ts";
import { layOut } from "../grid.ts";
import { linkTo } from "../link.ts";

const OUTCOMES = { valid: "Valid", rejected: "Rejected", unchecked: "Not checked" };

export interface Setting {
  isBuiltInKey: boolean;
  isPuzzleExpected: boolean;
  isOneOfMany: boolean;
  placeOf(line: number): string;
}

export function verdictCard(verdict: Verdict, setting: Setting): HTMLElement {
  const { outcome, claim, reason } = verdict;
  const title = make("h2", "", OUTCOMES[outcome]);
  if (setting.isOneOfMany) title.append(make("span", "muted", ` ${setting.placeOf(verdict.line)}`));
  const card = make("article", `card verdict ${outcome}`, title);
  if (reason !== null) card.append(make("p", "", sentence(reason)));
  if (claim !== null) {
    const isValid = outcome === "valid";
    if (!isValid) card.append(make("p", "muted", "It claims:"));
    card.append(
      make("div", "claim", picture(claim), facts(claim, isValid && setting.isBuiltInKey)),
    );
  }
  card.append(...warnings(verdict, setting).map((text) => make("p", "warning", text)));
  return card;
}

function warnings({ outcome, repeatsLine }: Verdict, setting: Setting): string[] {
  if (outcome !== "valid") return [];
  return [
    repeatsLine !== null && `It repeats the puzzle and context of ${setting.placeOf(repeatsLine)}.`,
    !setting.isPuzzleExpected &&
      "Nothing says that this is the puzzle you meant. Give the expected puzzle to check.",
    setting.isBuiltInKey &&
      "The built-in key’s makers could forge proofs, so it is not for prizes.",
  ].filter((text) => text !== false);
}

function picture({ shape, puzzle }: Claim): HTMLElement {
  const grid = make("div", "");
  grid.role = "img";
  grid.ariaLabel = `The ${shape.side}×${shape.side} puzzle, which is also written out on one line`;
  for (const [index, cell] of layOut(grid, shape).entries()) {
    cell.classList.add("given");
    cell.append(puzzle.charAt(index).replace(".", ""));
  }
  return grid;
}

function facts({ context, puzzle, key, link }: Claim, isBuiltInKey: boolean): HTMLElement {
  const list = make("dl", "");
  const add = (name: string, ...value: (Node | string)[]): void =>
    list.append(make("dt", "", name), make("dd", "", ...value));
  add("Context", make("bdi", "context", context));
  add("Puzzle", make("code", "", puzzle));
  if (key !== null) add(isBuiltInKey ? "Key (built-in)" : "Key", make("code", "", key));
  if (link === null) return list;
  const play = make("a", "", "Play this puzzle");
  play.href = linkTo(link);
  return make("div", "", list, play);
}
