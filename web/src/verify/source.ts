/** A text box that can hold files instead. A file's text is never shown: it may be a solution. */

import { byId } from "../dom.ts";
import { type Read, nameOf, pastedFile, readAll } from "../files.ts";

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

  read(): Promise<Read> {
    return readAll(
      this.isEmpty || this.#files.length > 0 ? this.#files : [pastedFile(this.box.value)],
    );
  }

  #hold(files: File[]): void {
    this.#files = files;
    const what = files.length > 3 ? `${files.length} files` : files.map(nameOf).join(", ");
    this.box.placeholder =
      files.length === 0 ? this.#invitation : `Using ${what}. Type to replace.`;
  }
}
