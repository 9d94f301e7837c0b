/** A question before a step that cannot be taken back. */

import { byId } from "./dom.ts";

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
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}
