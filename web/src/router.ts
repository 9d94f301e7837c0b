/** Hands what is dropped, pasted or linked to the view on show. It never sets what is trusted. */

import type { Contests } from "./contest/contests.ts";
import { Status, byId, messageOf, onClick } from "./dom.ts";
import { Stopped, compileOnce } from "./engine/engine.ts";
import { pastedFile } from "./files.ts";
import { linkIn, linkTo } from "./link.ts";
import type { ResultsView } from "./organise/results.ts";
import type { OrganiseView } from "./organise/view.ts";
import { following, reading } from "./play/session.ts";
import type { PlayView } from "./play/view.ts";
import type { VerifyView } from "./verify/view.ts";
import { showView, shownView } from "./views.ts";

export interface Parts {
  contests: Contests;
  play: PlayView;
  verify: VerifyView;
  organise: OrganiseView;
  results: ResultsView;
  migrate(): Promise<void>;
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
    const [{ chooser }, address] = [this.#parts.play, location.href];
    const kept = "The kept game was not opened, and stays as it is";
    return this.run(async () => {
      this.#retryButton.hidden = false;
      // Nothing stored or linked is touched until the program is here.
      await compileOnce();
      if (!chooser.session) await this.#report(kept, () => this.#parts.migrate());
      const isFollowed = await this.#report("The link was not opened", () => this.#follow(address));
      if (!chooser.session) await this.#report(kept, () => chooser.resumeShown());
      if (!chooser.session) await chooser.resume();
      if (!isFollowed) history.replaceState(null, "", address);
    });
  }

  paste(text: string): Promise<void> {
    if (shownView() !== "verify") return this.drop([pastedFile(text)]);
    return this.run(async () => this.#parts.verify.paste(text));
  }

  drop(files: File[], hasFolder = false): Promise<void> {
    const { verify, organise, results } = this.#parts;
    return this.run(async () => {
      if (shownView() === "organise") return void organise.add(files);
      if (shownView() === "results") return results.add(files);
      if (shownView() === "play" && !hasFolder && (await this.#offerToPlay(files))) return;
      showView("verify");
      verify.open(files);
    });
  }

  /** Steps run one after another, so that a drop during the start is not undone by it. */
  async run(step: () => Promise<void>): Promise<void> {
    await (this.#last = this.#last.then(() => {
      this.#notice.hidden = this.#retryButton.hidden = true;
      return this.#report("Nothing was opened", step);
    }));
  }

  async #follow(address: string): Promise<void> {
    const { contests, play, verify } = this.#parts;
    const [link, { session }] = [linkIn(address), play.chooser];
    if (link?.kind === "proof") verify.paste(link.value);
    if (link?.kind === "contest")
      await play.chooser.enterContest(await contests.follow(link.value));
    const isOpen = session?.isLink && address === linkTo("puzzle", session.puzzle.link);
    if (link?.kind === "puzzle" && !isOpen) await play.chooser.open(following(link.value));
  }

  /** Whether Play took the files. If one holds a proof, all of them are entries. */
  async #offerToPlay(files: File[]): Promise<boolean> {
    const { contests, play } = this.#parts;
    const kinds = await Promise.all(files.map((file) => contests.kindOf(file)));
    if (kinds.includes("proofs")) return false;
    const file = files.find((_, index) => kinds[index] !== "key");
    const contest = file && (await contests.offered(file));
    const { round } = play.chooser.session ?? {};
    if (contest) await play.chooser.enterContest(contest);
    else if (round && file) await play.act({ kind: "fill", text: await file.text() });
    else if (round) throw new Error("a contest has its own keys");
    else {
      if (file) await play.chooser.open(reading(file));
      await play.keyBar.load(...files.filter((_, index) => kinds[index] === "key"));
    }
    return true;
  }

  /** Whether the step succeeded. */
  async #report(what: string, step: () => Promise<void>): Promise<boolean> {
    try {
      await step();
      return true;
    } catch (error) {
      if (error instanceof Stopped) return false;
      this.#problem.fail(`${what}: ${messageOf(error)}`);
      this.#notice.hidden = false;
      return false;
    }
  }
}
