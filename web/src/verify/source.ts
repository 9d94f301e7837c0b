/** A text box that can hold files instead. A file's text is never shown: it may be a solution. */

import { byId, messageOf } from "../dom.ts";
import type { Input } from "../engine/types.ts";
import { bytesOf, nameOf, pastedFile } from "../files.ts";

export interface Read {
  inputs: Input[];
  unreadable: { place: string; reason: string }[];
}

export class Source {
  readonly box: HTMLTextAreaElement;
  readonly #invitation: string;
  #files: File[] = [];

  constructor(id: string) {
    this.box = byId(id, HTMLTextAreaElement);
    this.#invitation = this.box.placeholder;
    this.box.addEventListener("input", () => this.#hold([]));
  }

  get isEmpty(): boolean {
    return this.#files.length === 0 && this.box.value.trim() === "";
  }

  setText(text: string): void {
    this.box.value = text;
    this.#hold([]);
  }

  setFiles(files: File[]): void {
    this.box.value = "";
    this.#hold(files);
  }

  async read(): Promise<Read> {
    const read: Read = { inputs: [], unreadable: [] };
    if (this.isEmpty) return read;
    for (const file of this.#files.length > 0 ? this.#files : [pastedFile(this.box.value)]) {
      try {
        read.inputs.push({ name: nameOf(file), bytes: await bytesOf(file) });
      } catch (error) {
        read.unreadable.push({ place: nameOf(file), reason: messageOf(error) });
      }
    }
    return read;
  }

  #hold(files: File[]): void {
    this.#files = files;
    const what = files.length > 3 ? `${files.length} files` : files.map(nameOf).join(", ");
    this.box.placeholder =
      files.length === 0 ? this.#invitation : `Using ${what}. Type or drop to replace.`;
  }
}
