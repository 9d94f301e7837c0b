/** Questions in a dialog: before a step that cannot be taken back, or among several puzzles. */

import { byId, make, makeButton } from "./dom.ts";
import type { Puzzle } from "./engine/types.ts";
import { drawPicture } from "./grid.ts";

export interface Question {
  title: string;
  detail: string;
  /** What the button that agrees says. The other one has the focus. */
  yes: string;
}

/** A second question, while one is open, is answered with no. */
export async function ask({ title, detail, yes }: Question): Promise<boolean> {
  const dialog = byId("ask-dialog", HTMLDialogElement);
  if (dialog.open) return false;
  byId("ask-title", HTMLElement).textContent = title;
  byId("ask-detail", HTMLElement).textContent = detail;
  byId("ask-yes", HTMLElement).textContent = yes;
  return (await answerOf(dialog)) === "yes";
}

export async function pickPuzzle(puzzles: Puzzle[]): Promise<Puzzle | undefined> {
  const dialog = byId("pick-dialog", HTMLDialogElement);
  const buttons = puzzles.map(({ picture, side }, index) => {
    const [image, label] = [drawPicture(picture), `Puzzle ${index + 1}, ${side}×${side}`];
    image.alt = "";
    return makeButton("", () => dialog.close(String(index)), image, make("span", "", label));
  });
  byId("pick-list", HTMLElement).replaceChildren(...buttons);
  return puzzles[Number.parseInt(await answerOf(dialog))];
}

/** Shows a dialog until it is closed, and gives the value that it was closed with. */
export async function answerOf(dialog: HTMLDialogElement): Promise<string> {
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue;
}
