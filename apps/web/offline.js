// A service worker that keeps all of the site, so that it works with no network. The build puts
// `edition` before this. A new edition takes over once the tabs of the old one have closed, so a page
// never mixes the two.
/* global edition */
const prefix = `edgewise ${self.registration.scope} `;
const cacheName = prefix + edition.name;

async function keepAll() {
  const cache = await caches.open(cacheName);
  await cache.addAll(edition.files.map((name) => new Request(name, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address.href, {
    cacheName,
    ignoreSearch: true,
    ignoreVary: true,
  });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirect.
  if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
