/** An earlier release kept a contest's games under its id and their numbers, not their puzzles. */

import type { Engine } from "../engine/engine.ts";
import type { Contest } from "../engine/types.ts";
import type { Games } from "./games.ts";

/** Where a puzzle has two games with entries, the later one stands and the other is set aside. */
export async function migrateContestGames(
  contest: Contest,
  games: Games,
  engine: Engine,
): Promise<void> {
  for (const [index, { id, source }] of contest.puzzles.entries()) {
    const oldId = `${contest.id}.${index + 1}`;
    const old = games.read(oldId);
    if (old === undefined) continue;
    // The old record has a variant's givens but not its rules. One that cannot be read stays.
    const resumed = await engine
      .call((it) => Promise.all([it.open(source), it.act({ kind: "resume", text: old.saved })]))
      .catch(() => undefined);
    if (resumed === undefined) continue;
    const [moved, other] = [{ ...old, saved: resumed[1].saved }, games.read(id)];
    const isLater = !other?.hasEntries || (moved.hasEntries && moved.changed > other.changed);
    const [first, second] = isLater ? [moved, other] : [other, moved];
    const isAside = !second || second.saved === first.saved || games.setAside(id, second);
    const isStored = games.write(id, { ...first, key: other?.key });
    if ((isAside && isStored) || !games.store.isOn) games.remove(oldId);
  }
}
