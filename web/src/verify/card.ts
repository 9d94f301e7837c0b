/** The details of one verdict: why, and what its proof claims. */

import { make, makeWarnings, sentence } from "../dom.ts";
import type { Claim, Verdict } from "../engine/types.ts";
import { layOut } from "../grid.ts";
import { NOT_FOR_PRIZES } from "../keys.ts";
import { linkTo } from "../link.ts";

/** `places` are those of the proof and of its repeats. */
export function verdictCard({ outcome, claim, reason }: Verdict, places: string[]): HTMLElement {
  const card = make("div", "details");
  if (reason !== null) card.append(make("p", "", sentence(reason)));
  if (claim !== null) {
    if (outcome !== "valid") card.append(make("p", "muted", "It claims:"));
    card.append(make("div", "claim", ...(claim.isVariant ? [] : [picture(claim)]), facts(claim)));
  }
  card.append(make("p", "muted", `From ${places.join("; ")}`));
  return card;
}

/** What the valid proofs among `verdicts` leave open. */
export function warnings(verdicts: Verdict[], isPuzzleExpected: boolean): HTMLElement[] {
  const valid = verdicts.filter(({ outcome }) => outcome === "valid");
  if (valid.length === 0) return [];
  const texts = [
    !isPuzzleExpected &&
      "Nothing says that this is the puzzle you meant. Give the expected puzzle to check.",
    valid.some(({ claim }) => claim?.isBuiltInKey === true) &&
      `A built-in key was used. ${NOT_FOR_PRIZES}`,
  ];
  return makeWarnings(texts.filter((text) => text !== false));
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

function facts({ context, puzzle, isVariant, key, isBuiltInKey, link }: Claim): HTMLElement {
  const list = make("dl", "");
  const add = (name: string, ...value: (Node | string)[]): void =>
    list.append(make("dt", "", name), make("dd", "", ...value));
  add("Name", make("bdi", "context", context));
  add(isVariant ? "Variant" : "Puzzle", make("code", "", puzzle));
  add(isBuiltInKey ? "Key (built-in)" : "Key", make("code", "", key));
  if (link === null) return list;
  const play = make("a", "", "Play this puzzle");
  play.href = linkTo("puzzle", link);
  return make("div", "", list, play);
}
