/** Which of the two views is on show. The address says so, and thus survives a reload. */

import { byId } from "./dom.ts";

export type View = "play" | "verify";

export function shownView(): View {
  return /^#(verify$|proof=)/.test(location.hash) ? "verify" : "play";
}

export function drawViews(): void {
  for (const name of ["play", "verify"]) {
    byId(`${name}-view`, HTMLElement).hidden = name !== shownView();
    byId(`${name}-tab`, HTMLElement).ariaCurrent = name === shownView() ? "page" : null;
  }
}

/** This also takes a link out of the address, so call it only once the link has been opened. */
export function showView(view: View): void {
  history.replaceState(null, "", `#${view}`);
  drawViews();
}
