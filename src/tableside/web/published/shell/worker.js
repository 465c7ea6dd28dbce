// Runs Python, and keeps its database in IndexedDB. The tab that opened last has the tables.

import { startPython } from "./python.mjs";

const here = (name) => new URL(name, location.href).href;
const ROOT = new URL(here("../play")).pathname;
const ME = crypto.randomUUID();
const channel = new BroadcastChannel(ROOT);
const never = () => new Promise(() => {});
const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = () => reject(request.error);
});

function giveUp(message) {
  channel.close();
  postMessage(message);
  return never();
}

async function takeTables() {
  const opening = indexedDB.open(ROOT, 1);
  opening.onupgradeneeded = () => ["blocks", "owner"].forEach((name) => opening.result.createObjectStore(name));
  const storage = await done(opening);
  const taking = storage.transaction(["blocks", "owner"], "readwrite");
  taking.objectStore("owner").put(ME, "tab");
  const [numbers, blocks] = [taking.objectStore("blocks").getAllKeys(), taking.objectStore("blocks").getAll()];
  await done(taking);
  channel.postMessage({ taken: true });
  return [storage, new Map(numbers.result.map((number, at) => [number, blocks.result[at]]))];
}

// A tab that slept through another's taking over finds out here, before it can overwrite anything.
async function store(storage, blocks) {
  let isMine = true;
  try {
    const writing = storage.transaction(["blocks", "owner"], "readwrite", { durability: "strict" });
    writing.objectStore("owner").get("tab").onsuccess = ({ target }) => {
      isMine = target.result === ME;
      if (isMine) blocks.forEach(([number, block]) => writing.objectStore("blocks").put(block, Number(number)));
    };
    await done(writing);
  } catch {
    await giveUp({ trouble: "This browser would not store that, so it was not done. Everything before it is safe. Free some room, and try again." });
  }
  if (!isMine) await giveUp({ elsewhere: true });
}

async function start() {
  const bytesOf = async (name) => new Uint8Array(await (await fetch(here(name))).arrayBuffer());
  const python = await startPython(here("."), bytesOf);
  const { Worker } = python.pyimport("tableside.web.published.worker");
  const [storage, blocks] = await takeTables();
  const plain = (value) => value.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
  const worker = Worker(ROOT, "/application/featured", python.toPy(blocks), (changed) => store(storage, Object.entries(plain(changed))), (message) => channel.postMessage(plain(message)));
  await worker.start();
  channel.onmessage = ({ data: { taken, asker, method, url, headers, body, socket, text } }) => {
    if (taken) giveUp({ elsewhere: true });
    else if (asker) worker.request(asker, method, url, python.toPy(headers), python.toPy(body)).then();
    else if (socket && url) worker.open_socket(socket, url).then();
    else if (socket) worker.hear(socket, text ?? "");
  };
  postMessage({ ready: true });
}

start().catch((error) => {
  console.error(error);
  const cause = String(error.message ?? error).match(/^(?! |Traceback).+/m)?.[0];
  giveUp({ trouble: `Tableside could not start. ${cause}` });
});
