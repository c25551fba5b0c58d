// The service worker. The network always goes first; what it kept answers when that fails or hangs.
// calculator/site/documents.py defines SITE above this text.

const PAGES = `pages-${SITE.release}`;
const FILES = `files-${SITE.release}`;
const MOST_PAGES = 200;
const PATIENCE_MS = 3000;
// What a proxy says when Naipe is down.
const GATEWAY_FAILURES = [502, 503, 504];
const NOTICE = '<p class="notice" role="status">Sem conexão. Esta é a cópia guardada neste aparelho.</p>';
// A page and the part of it that htmx asks for share a URL, and only pages are kept.
const BY_URL = { ignoreVary: true };

const isKept = (url) => SITE.keptPaths.some((path) => new URL(url).pathname.startsWith(path));

/** Keeps the static files that a text names, and those that they name in turn. */
async function keepFilesIn(text, base) {
  const files = await caches.open(FILES);
  for (const [, path] of text.matchAll(/["(]((?:\/static\/|\.\.?\/)[\w./-]+\.(?:css|js|woff2|svg))[")]/g)) {
    const url = new URL(path, base).href;
    if (await files.match(url, BY_URL)) continue;
    const reply = await fetch(url);
    if (!reply.ok) continue;
    await files.put(url, reply.clone());
    if (/\.(css|js)$/.test(url)) await keepFilesIn(await reply.text(), url);
  }
}

async function keep(cacheName, url, reply) {
  if (reply.status !== 200) return;
  const cache = await caches.open(cacheName);
  // The files come first, so that a kept page is never without them.
  await keepFilesIn(await reply.clone().text(), url);
  await cache.put(url, reply);
  if (cacheName !== PAGES) return;
  for (const oldest of (await cache.keys()).slice(0, -MOST_PAGES)) await cache.delete(oldest, BY_URL);
}

/** The kept copy of a page, marked as such. A bare address leads to the last one kept under it. */
async function keptPage(url) {
  const pages = await caches.open(PAGES);
  const page = await pages.match(url, BY_URL);
  if (page) return new Response((await page.text()).replace(/<main[^>]*>/, (tag) => tag + NOTICE), page);
  const others = new URL(url).search ? [] : await pages.keys(url, { ...BY_URL, ignoreSearch: true });
  return others.length ? Response.redirect(others.at(-1).url) : undefined;
}

async function open(event) {
  const { request } = event;
  const kept = request.method === "GET" && isKept(request.url);
  const network = fetch(request);
  if (kept) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    // A late reply is still kept, for the next visit.
    event.waitUntil(network.then((reply) => keep(PAGES, request.url, reply.clone())).catch(() => {}));
    const reply = await Promise.race([network, patience]).catch(() => {});
    const copy = (!reply || GATEWAY_FAILURES.includes(reply.status)) && (await keptPage(request.url));
    if (copy) return copy;
  }
  return network.catch(() => caches.match(SITE.offlinePage, { ...BY_URL, cacheName: FILES }));
}

addEventListener("install", (event) => {
  const url = new URL(SITE.offlinePage, location).href;
  event.waitUntil(fetch(url).then((reply) => keep(FILES, url, reply)).then(() => skipWaiting()));
});

// Nothing of an earlier release is ever shown.
addEventListener("activate", (event) => {
  const dropOld = async () => {
    for (const name of await caches.keys()) {
      if (name !== PAGES && name !== FILES) await caches.delete(name);
    }
  };
  event.waitUntil(dropOld().then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.destination === "document") {
    event.respondWith(open(event));
  } else if (new URL(request.url).pathname.startsWith("/static/")) {
    // A hashed name is the same bytes for ever, so its copy need not wait for the network.
    const copy = caches.match(request.url, { ...BY_URL, cacheName: FILES });
    const first = /\.[0-9a-f]{12}\./.test(request.url) ? copy : Promise.resolve();
    const fromNetwork = () => fetch(request).catch(async () => (await copy) ?? Response.error());
    event.respondWith(first.then((found) => found ?? fromNetwork()));
  }
});

// A page sends its URL when it may not have come through here: on a first visit, or when its
// form has changed the address.
addEventListener("message", (event) => {
  const url = event.data;
  const keepOnce = async () => {
    if (await caches.match(url, { ...BY_URL, cacheName: PAGES })) return;
    await keep(PAGES, url, await fetch(url));
  };
  if (isKept(url)) event.waitUntil(keepOnce().catch(() => {})); // The network may be gone by now.
});
