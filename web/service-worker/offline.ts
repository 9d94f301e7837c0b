/** Answers from the copy that `src/contest/offline.ts` keeps. It stores and sends nothing itself. */

declare const self: ServiceWorkerGlobalScope;

/** How long a host that neither answers nor refuses is waited for. */
const PATIENCE_MS = 5000;

/** The page comes from the host if it can, so that an update arrives. */
async function page(request: Request): Promise<Response> {
  const copy = await caches.match(self.registration.scope, { ignoreVary: true });
  if (copy === undefined) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status >= 500 ? copy : response),
    () => copy,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh, late]);
}

/** The other files have a hash in their name, so a copy is never out of date. */
async function file(request: Request): Promise<Response> {
  const copy =
    request.cache === "reload" ? undefined : await caches.match(request.url, { ignoreVary: true });
  return copy ?? fetch(request);
}

self.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname.replace(/index\.html$/, "");
  const isPage = path === new URL(self.registration.scope).pathname;
  event.respondWith(isPage ? page(event.request) : file(event.request));
});

export {};
