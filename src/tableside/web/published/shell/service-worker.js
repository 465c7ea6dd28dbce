// Keeps the site's files, and hands requests for its pages to the tab that runs Python.
// A newer edition waits until every tab is closed, so that two never share the tables.

const here = (path) => new URL(path, registration.scope).href;
const ROOT = new URL(here("play")).pathname;
const CACHE = `${ROOT} ${SITE.edition}`;
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm", json: "application/json" };
const PATIENCE = 120_000;

async function keepFiles() {
  const [cache, loading] = [await caches.open(CACHE), new BroadcastChannel(`${ROOT} loading`)];
  const packed = Object.entries(SITE.packed);
  const total = packed.reduce((sum, [, [, size]]) => sum + size, 0);
  let loaded = 0;
  const count = (chunk, stream) => {
    loading.postMessage((loaded += chunk.length) / total);
    stream.enqueue(chunk);
  };
  const unpack = async ([name, [source]]) => {
    const response = await fetch(here(source));
    if (!response.ok) throw new Error(source);
    const body = response.body.pipeThrough(new TransformStream({ transform: count })).pipeThrough(new DecompressionStream("gzip"));
    const headers = { "content-type": TYPES[name.split(".").pop()] ?? "application/octet-stream" };
    await cache.put(here(`runtime/${name}`), new Response(await new Response(body).blob(), { headers }));
  };
  const copy = async (name) => {
    const response = await fetch(here(name), { cache: "no-cache" });
    if (!response.ok) throw new Error(name);
    // Some hosts redirect index.html, and a page cannot be answered with a redirected response.
    await cache.put(here(name), new Response(await response.blob(), response));
  };
  await Promise.all([...SITE.plain.map(copy), ...packed.map(unpack)]);
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function askPython(request, url) {
  if (request.destination === "document") return Response.redirect(here(`#${url.pathname.slice(ROOT.length)}${url.search}`));
  const [channel, asker] = [new BroadcastChannel(ROOT), crypto.randomUUID()];
  const { method } = request;
  channel.postMessage({ asker, method, url: request.url, headers: [...request.headers], body: new Uint8Array(await request.arrayBuffer()) });
  const { status, headers, body } = await new Promise((resolve, reject) => {
    channel.onmessage = ({ data }) => data.to === asker && resolve(data);
    setTimeout(reject, PATIENCE);
  }).finally(() => channel.close());
  const moved = new Headers(headers).get("location");
  return moved ? Response.redirect(new URL(moved, url), status) : new Response(body.length ? body : null, { status, headers });
}

async function kept(request, url) {
  const path = url.pathname.endsWith("/") ? `${url.pathname}index.html` : url.pathname;
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (url.origin !== location.origin) return;
  event.respondWith((url.pathname.startsWith(`${ROOT}/`) ? askPython : kept)(event.request, url));
});
