/** Contests from a file, from beside the page, or from the browser's storage. */

import type { Engine } from "../engine/engine.ts";
import type { Contest } from "../engine/types.ts";
import { fetchFile } from "../network.ts";
import type { KeptFiles } from "../storage/kept-files.ts";
import type { Store } from "../storage/store.ts";
import { keepPageOffline } from "./offline.ts";

export class Contests {
  readonly #engine: Engine;
  readonly #store: Store;
  readonly #files: KeptFiles;
  readonly #loaded = new Map<string, Contest>();

  constructor(engine: Engine, store: Store, files: KeptFiles) {
    this.#engine = engine;
    this.#store = store;
    this.#files = files;
  }

  async isContest(bytes: Uint8Array): Promise<boolean> {
    return (await this.#engine.call((service) => service.kindOf(bytes))) === "contest";
  }

  async read(bytes: Uint8Array): Promise<Contest> {
    const contest = await this.#load(bytes);
    await this.#files.write(`contest.${contest.id}`, bytes);
    return contest;
  }

  /** The host is asked first, in case the organiser has replaced the file. */
  async follow(link: string): Promise<Contest> {
    // A link in a sentence gets the punctuation that follows it.
    const url = new URL(link.replace(/[^\p{L}\p{N}]+$/u, ""), location.href);
    const folder = new URL(".", location.href).href;
    if (!url.href.startsWith(folder) || url.search !== "" || url.hash !== "") {
      throw new Error("a contest must lie beside this page; download it and drop the file here");
    }
    const name = `link.${url.pathname}`;
    try {
      const contest = await this.read(await fetchFile(url.href, "the contest", "no-cache"));
      this.#store.write(name, contest.id);
      return contest;
    } catch (error) {
      const id = this.#store.read(name);
      if (typeof id === "string") return this.kept(id);
      throw error;
    }
  }

  async kept(id: string): Promise<Contest> {
    const loaded = this.#loaded.get(id);
    if (loaded !== undefined) return loaded;
    const bytes = await this.#files.read(`contest.${id}`);
    if (bytes !== undefined) return this.#load(bytes);
    throw new Error("this browser no longer has the contest; open its link or its file again");
  }

  checkKey(contest: Contest, index: number): Promise<void> {
    return this.#engine.call((service) => service.checkContestKey(contest.handle, index));
  }

  async #load(bytes: Uint8Array): Promise<Contest> {
    const contest = await this.#engine.call((service) => service.readContest(bytes));
    this.#loaded.set(contest.id, contest);
    // Without it the contest still works, for as long as there is a connection.
    if (this.#store.isOn) keepPageOffline().catch(() => {});
    return contest;
  }
}
