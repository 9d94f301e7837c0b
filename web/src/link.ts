/** Links to puzzles. The puzzle is in the fragment, which browsers do not send to a server. */

const PREFIX = "#puzzle=";

export function linkTo(puzzle: string): string {
  return `${location.origin}${location.pathname}${PREFIX}${puzzle}`;
}

/** The puzzle in the address, which is then cleared so that a reload resumes the game. */
export function takeLinkedPuzzle(): string | undefined {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  const puzzle = location.hash.slice(PREFIX.length);
  history.replaceState(null, "", "#play");
  return puzzle;
}
