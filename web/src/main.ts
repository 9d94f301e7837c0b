/** Builds the page's parts and joins them. */

import { ContestBanner } from "./contest/banner.ts";
import { Contests } from "./contest/contests.ts";
import { ContestPicker } from "./contest/picker.ts";
import { onClick } from "./dom.ts";
import { Engine } from "./engine/engine.ts";
import { onDrop } from "./files.ts";
import { Keys } from "./keys.ts";
import { linkIn, linkTo } from "./link.ts";
import { ResultsView } from "./organise/results.ts";
import { OrganiseView } from "./organise/view.ts";
import { ProveForm } from "./play/prove.ts";
import { competing } from "./play/session.ts";
import { PlayView } from "./play/view.ts";
import { Router } from "./router.ts";
import { Games } from "./storage/games.ts";
import { KeptFiles } from "./storage/kept-files.ts";
import { migrateContestGames } from "./storage/migrate.ts";
import { Store } from "./storage/store.ts";
import { VerifyView } from "./verify/view.ts";
import { drawViews, setPlayLink } from "./views.ts";

const store = new Store();
const games = new Games(store);
const files = new KeptFiles(store);
/** It holds the keys and the contests. Each game has an engine of its own, and so has the draft. */
const engine = new Engine();
const keys = new Keys(engine, files);
const contests = new Contests(engine, store, files, (it) => migrateContestGames(it, games, engine));
const picker = new ContestPicker(contests);

const banner = new ContestBanner(games, contests, (round) =>
  router.run(() => play.chooser.open(competing(round))),
);
const proveForm = new ProveForm(engine, keys, games, () => banner.drawProgress());
const play: PlayView = new PlayView(games, keys, contests, {
  begun({ round, isLink, puzzle }): void {
    const path = round && contests.linkOf(round.contest.id);
    if (path === undefined) setPlayLink(isLink ? linkTo("puzzle", puzzle.link) : "#play");
    else setPlayLink(linkTo("contest", path));
  },
  drawn(session): void {
    banner.draw(session.round);
    proveForm.draw(session);
  },
});
const organise = new OrganiseView(store, contests, picker);
const router: Router = new Router({
  contests,
  play,
  organise,
  verify: new VerifyView(engine, picker, () => play.chooser.session?.puzzle),
  results: new ResultsView(engine, picker),
  async migrate(): Promise<void> {
    // Loading a contest moves its games. Those of one whose file is gone wait for that file.
    for (const [id, { contest }] of games.recent()) {
      if (contest && id.startsWith(contest.id)) await contests.kept(contest.id).catch(() => {});
    }
    await play.chooser.migrate();
  },
});

onClick("leave-contest", () => router.run(() => play.chooser.leaveContest()));
onClick("open-contest", async () => {
  const contest = await picker.pick("Open a contest");
  if (contest !== undefined) await router.run(() => play.chooser.enterContest(contest));
});
onDrop((dropped, hasFolder) => picker.take(dropped) || router.drop(dropped, hasFolder));

addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  const isForField = target instanceof Element && target.closest("input, textarea, dialog");
  if (text !== "" && !isForField) void router.paste(text);
});

// Unlike `hashchange`, this also comes when the link in the address is opened again.
addEventListener("popstate", () => {
  drawViews();
  organise.draw();
  if (linkIn(location.href) !== undefined) void router.start();
});

drawViews();
organise.draw();
void router.start();
