// A browser or its push service can end a subscription at any time, so each visit checks it.

import { address, ask } from "./asking.js";
import { fingerprint, LAST_KNOWN, obstacle, subscribe } from "./push.js";
import { recall, store } from "./storage.js";

const ended = document.getElementById("push-ended");

async function renew(was, serverKey, afresh) {
  if (obstacle() || Notification.permission !== "granted") return false;
  const body = new URLSearchParams({ was, ...(await subscribe(serverKey, afresh)) });
  return (await fetch(address("/push-renewed"), { method: "POST", body })).ok;
}

async function check() {
  const [own, last] = [await fingerprint().catch(() => ""), recall(LAST_KNOWN)];
  if (!own && !last) return;
  const { working = [], gone = [], server_key: serverKey } = await ask("push");
  if (working.includes(own)) return store(LAST_KNOWN, own);
  // One that is not listed at all was removed on purpose, or is for other tables.
  const was = [own, last].find((each) => [...working, ...gone].includes(each));
  if (!was) return;
  if (await renew(was, serverKey, was === own).catch(() => false)) return store(LAST_KNOWN, await fingerprint());
  const notice = document.importNode(ended.content.firstElementChild, true);
  notice.querySelector("button").addEventListener("click", () => setTimeout(() => notice.remove()));
  ended.after(notice);
}

if (ended) check();
