/** Joins the two views, and sends what is dropped, pasted or linked to the right one. */

import { byId } from "./dom.ts";
import { Engine } from "./engine/engine.ts";
import { onDrop } from "./files.ts";
import { Keys } from "./keys.ts";
import { takeLinkedPuzzle } from "./link.ts";
import { ProveForm } from "./play/prove.ts";
import { PlayView } from "./play/view.ts";
import { VerifyView } from "./verify/view.ts";

const proofEngine = new Engine();
const keys = new Keys(proofEngine);
const play = new PlayView(new ProveForm(proofEngine, keys));
const verify = new VerifyView(proofEngine, keys, () => play.puzzle);

function isVerifying(): boolean {
  return location.hash === "#verify";
}

function showView(): void {
  const shown = isVerifying() ? "verify" : "play";
  for (const name of ["play", "verify"]) {
    byId(`${name}-view`, HTMLElement).hidden = name !== shown;
    byId(`${name}-tab`, HTMLElement).ariaCurrent = name === shown ? "page" : null;
  }
}

onDrop((files) => {
  const [first] = files;
  if (first === undefined) return;
  if (files.length === 1 && first.name.endsWith(".zkey")) void keys.load(first);
  else if (isVerifying()) verify.open(files);
  else void play.open(first);
});

addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  const isForField = target instanceof Element && target.closest("input, textarea, dialog");
  if (text === "" || isForField) return;
  if (isVerifying()) verify.paste(text);
  else void play.open(text);
});

addEventListener("hashchange", () => {
  const link = takeLinkedPuzzle();
  showView();
  if (link !== undefined) void play.follow(link);
});

void play.start(takeLinkedPuzzle());
showView();
