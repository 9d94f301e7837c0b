/** The key that both views use: an organiser's, or else the built-in one of each size. */

import { Status, messageOf, onClick } from "./dom.ts";
import type { Engine } from "./engine/engine.ts";
import type { KeyFile } from "./engine/worker.ts";
import { bytesOf, chooseFile, fetchAsset } from "./files.ts";

const BUILT_IN_URLS = import.meta.glob<string>("../../proof/keys/*.zkey", {
  query: "?url",
  import: "default",
  eager: true,
});

const BUILT_IN_NOTE = "Built-in keys. Their makers could forge proofs, so they are not for prizes.";

export class Keys {
  readonly #engine: Engine;
  readonly #status = new Status("key-status");
  readonly #problem = new Status("key-problem");
  readonly #loadButton = onClick("load-key", () => chooseFile((file) => this.load(file)));
  readonly #dropButton = onClick("drop-key", () => this.#drop());
  readonly #fetched = new Map<number, Promise<KeyFile>>();
  readonly #listeners: (() => unknown)[] = [];
  #organisers: KeyFile | undefined;
  #filesRead = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#status.say(BUILT_IN_NOTE);
  }

  get areBuiltIn(): boolean {
    return this.#organisers === undefined;
  }

  onChange(listener: () => unknown): void {
    this.#listeners.push(listener);
  }

  /** An organiser's key serves every size, so that a mismatch is reported, not worked around. */
  async forSide(side: number): Promise<KeyFile | undefined> {
    if (this.#organisers !== undefined) return this.#organisers;
    const url = BUILT_IN_URLS[`../../proof/keys/${side}.zkey`];
    if (url === undefined) return undefined;
    const file = this.#fetched.get(side) ?? this.#fetch(side, url);
    this.#fetched.set(side, file);
    return file;
  }

  async load(source: File): Promise<void> {
    try {
      const file = { id: `file ${++this.#filesRead}`, bytes: await bytesOf(source) };
      const key = await this.#engine.call((service) => service.readKey(file));
      const size = key.side === null ? "" : ` for ${key.side}×${key.side}`;
      const use = key.canProve ? "" : ", to verify only";
      this.#use(file, `Organiser’s key${size}${use}: ${key.fingerprint}`);
    } catch (error) {
      this.#problem.fail(`That key was not loaded: ${messageOf(error)}`);
    }
  }

  async #fetch(side: number, url: string): Promise<KeyFile> {
    try {
      return { id: `built-in ${side}`, bytes: await fetchAsset(url, `the ${side}×${side} key`) };
    } catch (error) {
      this.#fetched.delete(side);
      throw error;
    }
  }

  #drop(): void {
    this.#use(undefined, BUILT_IN_NOTE);
    this.#loadButton.focus();
  }

  #use(file: KeyFile | undefined, description: string): void {
    this.#organisers = file;
    this.#dropButton.hidden = file === undefined;
    this.#status.say(description);
    this.#problem.say("");
    for (const listener of this.#listeners) listener();
  }
}
