/** Sends what is dropped, pasted or linked to where its content belongs. */

import type { Contests } from "./contest/contests.ts";
import { Status, byId, messageOf, onClick } from "./dom.ts";
import { type Engine, compileOnce } from "./engine/engine.ts";
import type { FileKind } from "./engine/types.ts";
import { bytesOf } from "./files.ts";
import { linkInAddress } from "./link.ts";
import { following, reading } from "./play/session.ts";
import type { PlayView } from "./play/view.ts";
import type { Games } from "./storage/games.ts";
import type { VerifyView } from "./verify/view.ts";
import { showView, shownView } from "./views.ts";

export interface Parts {
  engine: Engine;
  games: Games;
  contests: Contests;
  play: PlayView;
  verify: VerifyView;
}

export class Router {
  readonly #parts: Parts;
  readonly #notice = byId("notice", HTMLElement);
  readonly #problem = new Status("notice-text");
  readonly #retryButton = onClick("retry", () => this.start());
  #last: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
    onClick("close-notice", () => (this.#notice.hidden = true));
  }

  /** Opens the link in the address, and sees to it that there is a game. */
  start(): Promise<void> {
    const { games, play } = this.#parts;
    const ensureGame = async (choose: () => Promise<void>): Promise<void> => {
      if (play.chooser.session === undefined) await choose();
    };
    return this.run(async () => {
      this.#retryButton.hidden = false;
      // Nothing stored or linked is touched until the program is here.
      await compileOnce();
      const kept = "The kept game was not opened, and stays as it is";
      await this.#report(kept, () => ensureGame(() => play.chooser.migrate()));
      await this.#report("The link was not opened", () => this.#followLink());
      await this.#report(kept, () => ensureGame(() => play.chooser.resume(games.current)));
      await ensureGame(() => play.chooser.resume(undefined));
    });
  }

  paste(text: string): Promise<void> {
    const { play, verify } = this.#parts;
    return this.run(async () => {
      if (shownView() === "verify" || (await this.#kindOf(text)) === "proofs") {
        showView("verify");
        verify.paste(text);
      } else if (this.#isInContest) await play.act({ kind: "fill", text });
      else await play.chooser.open(reading(text));
    });
  }

  /** What is inside a folder came from entrants, so it is never taken for a key or a puzzle. */
  drop(files: File[], inFolders: File[] = []): Promise<void> {
    const { play, verify } = this.#parts;
    return this.run(async () => {
      const kinds = await Promise.all(files.map((file) => this.#kindOf(file)));
      const ofKind = (...wanted: FileKind[]): File[] =>
        files.filter((_, index) => wanted.includes(kinds[index] ?? "other"));
      const hasProofs = inFolders.length > 0 || kinds.includes("proofs");
      // Nor does a stray contest among the entries replace the one that is being judged.
      const [contest] = this.#isInContest && hasProofs ? [] : ofKind("contest");
      if (contest !== undefined) {
        await play.chooser.openIfContest(contest);
        if (!hasProofs) return showView(shownView());
      }
      if (!hasProofs && !kinds.includes("verifyingKey") && shownView() === "play") {
        const [text] = [...ofKind("puzzle"), ...ofKind("other")];
        return this.#dropOnPlay(text, ofKind("provingKey"));
      }
      showView("verify");
      const entries = [...files.filter((file) => file !== contest), ...inFolders];
      if (this.#isInContest) return verify.open({ keys: [], puzzles: [], proofs: entries });
      return verify.open({
        keys: ofKind("provingKey", "verifyingKey"),
        puzzles: ofKind("puzzle"),
        proofs: [...ofKind("proofs", "other"), ...inFolders],
      });
    });
  }

  /** Steps run one after another, so that a drop during the start is not undone by it. */
  run(step: () => Promise<void>): Promise<void> {
    const done = this.#last.then(() => {
      this.#notice.hidden = this.#retryButton.hidden = true;
      return this.#report("Nothing was opened", step);
    });
    this.#last = done;
    return done;
  }

  get #isInContest(): boolean {
    return this.#parts.play.chooser.session?.round !== undefined;
  }

  async #followLink(): Promise<void> {
    const { contests, play, verify } = this.#parts;
    const link = linkInAddress();
    if (link === undefined) return;
    // A proof stays in the address, so that a reload shows its verdict again.
    if (link.kind === "proof") return verify.paste(link.value);
    if (link.kind === "puzzle") await play.chooser.open(following(link.value));
    else await play.chooser.enterContest(await contests.follow(link.value));
    showView(shownView());
  }

  async #dropOnPlay(text: File | undefined, keys: File[]): Promise<void> {
    const { play } = this.#parts;
    if (this.#isInContest && text === undefined) throw new Error("a contest has its own keys");
    if (this.#isInContest && text !== undefined) {
      return play.act({ kind: "fill", text: new TextDecoder().decode(await bytesOf(text)) });
    }
    if (text !== undefined) await play.chooser.open(reading(text));
    await play.keyBar.load(...keys);
  }

  /** A file that cannot be read is reported by whichever view gets it. */
  async #kindOf(source: File | string): Promise<FileKind> {
    const bytes = await bytesOf(source).catch(() => undefined);
    if (bytes === undefined) return "other";
    return this.#parts.engine.call((service) => service.kindOf(bytes));
  }

  async #report(what: string, step: () => Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.#problem.fail(`${what}: ${messageOf(error)}`);
      this.#notice.hidden = false;
    }
  }
}
