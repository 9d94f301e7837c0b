/** Files and text coming in and going out, all on this device. */

import { make, messageOf } from "./dom.ts";
import type { Input } from "./engine/types.ts";

/** The largest key or contest. Nothing else that the page reads comes near it. */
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

export interface Read {
  inputs: Input[];
  unreadable: { place: string; reason: string }[];
}

/** A file that cannot be read costs the others nothing. */
export async function readAll(files: File[]): Promise<Read> {
  const read: Read = { inputs: [], unreadable: [] };
  for (const file of files) {
    try {
      read.inputs.push({ name: nameOf(file), bytes: await bytesOf(file) });
    } catch (error) {
      read.unreadable.push({ place: nameOf(file), reason: messageOf(error) });
    }
  }
  return read;
}

export function pastedFile(text: string): File {
  return new File([text], "pasted text");
}

/** A name that cannot reorder or hide the text around it. */
export function nameOf(file: File): string {
  return file.name.replaceAll(/\p{C}/gu, "\ufffd");
}

export function chooseFiles(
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

/** Files stay in the order that they were dropped in, with a folder's in its place. */
export function onDrop(handle: (files: File[], hasFolder: boolean) => unknown): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") !== true) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    if (items.length === 0) return;
    event.preventDefault();
    const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
    const hasFolder = dropped.some(([entry]) => entry?.isDirectory);
    const files = dropped.map(async ([entry, file]) =>
      entry?.isDirectory ? filesIn(entry) : file,
    );
    void Promise.all(files).then((all) =>
      handle(
        all.flatMap((some) => some ?? []),
        hasFolder,
      ),
    );
  });
}

/** Each file is named by its path. What cannot be read stays, as an empty file, to be reported. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return [new File([file], path)];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const entries: FileSystemEntry[] = [];
    for (;;) {
      const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (more.length === 0) break;
      // As on the command line: a hidden folder may be the wastebasket.
      entries.push(...more.filter(({ name }) => !name.startsWith(".")));
    }
    entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    return (await Promise.all(entries.map(filesIn))).flat();
  } catch {
    return [new File([], path)];
  }
}

/** Letters and digits only, so that any system takes it. */
export function fileName(text: string, ending: string): string {
  return `${(text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [ending]).join("-")}.${ending}`;
}

/** The browser does not tell whether the file was saved, so nothing may count on it. */
export function download(name: string, content: BlobPart): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether the text reached the clipboard, which a page served without HTTPS does not have. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
