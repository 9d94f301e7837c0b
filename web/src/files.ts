/** Files coming in and going out, all on this device. */

import { make } from "./dom.ts";

/** The largest key file. Nothing else that the page reads comes near it. */
const MAX_MEBIBYTES = 64;

export async function bytesOf(source: Blob | string): Promise<Uint8Array> {
  const blob = new Blob([source]);
  if (blob.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new Error(`the file is over ${MAX_MEBIBYTES} MiB; check that it is the right one`);
  }
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Error("the file cannot be read; check that it is a file and is still there");
  }
}

export function chooseFile(
  handle: (first: File, ...others: File[]) => unknown,
  { multiple = false } = {},
): void {
  const input = make("input", "");
  input.type = "file";
  input.multiple = multiple;
  input.addEventListener("change", () => {
    const [first, ...others] = input.files ?? [];
    if (first !== undefined) handle(first, ...others);
  });
  input.click();
}

export function onDrop(handle: (files: File[]) => unknown): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") !== true) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    handle(files);
  });
}

export function download(name: string, text: string): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** One of the site's own files. */
export async function fetchAsset(url: string, name: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`${name} could not be downloaded; check the connection and try again`, {
      cause,
    });
  }
}
