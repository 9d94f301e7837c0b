/** Keeps a copy of the page's own files, which `service-worker/` serves when the host does not. */

import moduleUrl from "../../generated/binding_bg.wasm?url";

const CACHE = "zk-sudoku.1";

export async function keepPageOffline(): Promise<void> {
  const linked = document.querySelectorAll<HTMLLinkElement | HTMLScriptElement>("link, script");
  const urls = [...linked].map((element) => ("src" in element ? element.src : element.href));
  urls.push(new URL(moduleUrl, location.href).href, new URL(".", location.href).href);
  const cache = await caches.open(CACHE);
  // All or nothing, so that a failure leaves the last copy whole.
  await cache.addAll(urls);
  for (const request of await cache.keys()) {
    if (!urls.includes(request.url)) await cache.delete(request);
  }
  await navigator.serviceWorker.register("offline.js");
}
