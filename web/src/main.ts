/** Builds the page's parts and joins them. */

import { ContestBanner } from "./contest/banner.ts";
import { Contests } from "./contest/contests.ts";
import { onClick } from "./dom.ts";
import { Engine } from "./engine/engine.ts";
import { chooseFiles, onDrop } from "./files.ts";
import { Keys } from "./keys.ts";
import { linkInAddress } from "./link.ts";
import { ProveForm } from "./play/prove.ts";
import { competing } from "./play/session.ts";
import { PlayView } from "./play/view.ts";
import { Router } from "./router.ts";
import { Games } from "./storage/games.ts";
import { KeptFiles } from "./storage/kept-files.ts";
import { Store } from "./storage/store.ts";
import { VerifyView } from "./verify/view.ts";
import { drawViews, showView } from "./views.ts";

const store = new Store();
const games = new Games(store);
const files = new KeptFiles(store);
/** It holds the keys and the contests. Each game has an engine of its own. */
const engine = new Engine();
const keys = new Keys(engine, files);
const contests = new Contests(engine, store, files);

const proveForm = new ProveForm(engine, keys, games);
const verify = new VerifyView(engine, keys);
const banner = new ContestBanner(games, (round) =>
  router.run(async () => {
    await play.chooser.open(competing(round));
    showView("play");
  }),
);
const play: PlayView = new PlayView(games, keys, contests, {
  drawn(session): void {
    banner.draw(session);
    proveForm.draw(session);
    verify.follow(session);
  },
  keyLoaded: (key): void => verify.trust(key),
});
const router: Router = new Router({ engine, games, contests, play, verify });

onClick("leave-contest", () => router.run(() => play.chooser.leaveContest()));
onClick("choose-proof", () => chooseFiles((...chosen) => router.drop(chosen), { multiple: true }));
onDrop((dropped, inFolders) => router.drop(dropped, inFolders));

addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text") ?? "";
  const isForField = target instanceof Element && target.closest("input, textarea, dialog");
  if (text !== "" && !isForField) void router.paste(text);
});

addEventListener("hashchange", () => {
  drawViews();
  if (linkInAddress() !== undefined) void router.start();
});

drawViews();
void router.start();
