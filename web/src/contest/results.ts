/** A contest's entrants by its puzzles, and what was not counted. */

import { make, sentence } from "../dom.ts";
import type { Contest, Results } from "../engine/types.ts";
import { download } from "../files.ts";

export function resultsTable(contest: Contest, results: Results): HTMLElement[] {
  const numbers = contest.puzzles.map((_, index) => index + 1);
  const heads = ["Entrant", ...numbers.map(String), "Solved"].map((text) => make("th", "", text));
  const rows = results.entrants.map(({ name, solved, flag }) => {
    const flags = flag === null ? [] : [make("p", "warning", sentence(flag))];
    const entrant = make("th", "", make("bdi", "context", name), ...flags);
    entrant.scope = "row";
    const marks = numbers.map((number) => make("td", "", solved.includes(number) ? "✓" : ""));
    return make("tr", "", entrant, ...marks, make("td", "", String(solved.length)));
  });
  const head = make("thead", "", make("tr", "", ...heads));
  const table = make("div", "results", make("table", "", head, make("tbody", "", ...rows)));
  const save = make("button", "", "Save CSV");
  save.addEventListener("click", () => download(`results-${contest.id}.csv`, results.csv));
  const reasons = results.uncounted.map((line) => make("li", "", line));
  if (reasons.length === 0) return [table, save];
  return [table, save, make("h2", "", "Not counted"), make("ul", "uncounted", ...reasons)];
}
