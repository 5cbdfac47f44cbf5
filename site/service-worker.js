// Keeps one whole version of the site for offline use. It is a classic script, for every browser.

/**
 * Filled in by publish/assemble.py: this version's name, and the hash of each of its files.
 * @type {{VERSION: string, FILES: Record<string, string>}}
 */
const { VERSION, FILES } = JSON.parse("$release");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin and so its caches.
const OUR_CACHES = `gridarium ${scope} `;
const CACHE = OUR_CACHES + VERSION;

/**
 * Fetch a file past the browser's HTTP cache only if the copy there is not the right one.
 * @param {string} path
 */
async function fetchChecked(path) {
  const integrity = `sha256-${FILES[path]}`;
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

/** Some hosts add to HTML, so the page is known by the version it names, not by its hash. */
async function fetchPage() {
  const response = await fetch(scope, { cache: "reload" });
  const page = await response.text();
  if (!page.includes(VERSION)) throw new Error("The host is between two versions.");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** If any file fails, so does the installation, and the version before stays in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  const files = Object.keys(FILES).map(async (path) => {
    // A path under runtime/ names its contents, so an earlier version's copy will do.
    const kept = path.startsWith("runtime/") && (await caches.match(path));
    // Fonts and readers of tables are large, so each is kept only once the page has asked for it.
    if (!kept && /\/(font|reader)-/.test(path)) return;
    await cache.put(path, kept || (await fetchChecked(path)));
  });
  await Promise.all([...files, fetchPage().then((page) => cache.put(scope, page))]);
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(OUR_CACHES) && name !== CACHE,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} path A key of `FILES`, or empty for the page.
 * @param {Request} request
 */
async function answer(path, request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(scope + path);
  // The page asks for a reload when it has found a file damaged.
  if (kept && !(path && request.cache === "reload")) return kept;
  if (!path) return fetch(request);
  const fresh = await fetchChecked(path);
  await cache.put(path, fresh.clone()).catch(() => {});
  return fresh;
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onmessage = ({ data }) => data === "take-over" && worker.skipWaiting();
worker.onfetch = (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (!url.startsWith(scope) || event.request.method !== "GET") return;
  // As on a host, a folder's address gives its index, and gains its last slash first.
  const path = url
    .slice(scope.length)
    .replace(/^index\.html$/, "")
    .replace(/\/$/, "/index.html");
  if (!path || Object.hasOwn(FILES, path)) event.respondWith(answer(path, event.request));
  else if (Object.hasOwn(FILES, `${path}/index.html`))
    event.respondWith(Response.redirect(`${url}/`));
};
