// Sends edits in order. One stays in this browser until the server has it, so a reload or a lost
// connection loses nothing.

import { address } from "./asking.js";
import { forget, keysFrom, newId, recall, store, tab } from "./storage.js";

const PAUSE = 300, RETRY = 2000;
export const atDraft = (path) => address(`/write/${document.body.dataset.draft}/${path}`);
const start = `unsaved/${document.body.dataset.draft}/`, key = start + tab;
// This takes over what any tab left unsent. The server makes no edit twice.
const left = keysFrom(start);
const waiting = left.flatMap((each) => JSON.parse(recall(each) ?? "[]"));
let sending = null, timer = 0, listener = () => {};

export const isSaved = () => !waiting.length;
export const onAnswer = (hear) => (listener = hear);
const keep = () => (waiting.length ? store(key, JSON.stringify(waiting)) : forget(key));

left.forEach(forget);
keep();

const post = (sent, keepalive = false) =>
  fetch(atDraft("edits"), { method: "POST", body: JSON.stringify(sent), headers: { accept: "application/json" }, keepalive });

async function drain() {
  while (waiting.length) {
    const [sent] = waiting;
    let answer;
    try {
      const response = await post(sent);
      if (response.status >= 500 || response.status === 429) throw new Error();
      answer = await response.json();
    } catch {
      timer = setTimeout(flush, RETRY);
      return listener({ isOffline: true }, sent.edit);
    }
    waiting.shift();
    keep();
    listener(answer, sent.edit);
  }
}

export function flush() {
  clearTimeout(timer);
  return (sending ??= drain().finally(() => (sending = null)));
}

export function send(edit, atOnce = true) {
  const last = waiting.length > (sending ? 1 : 0) && waiting.at(-1).edit;
  if (last && last.do === "set" && edit.do === "set" && last.at === edit.at) waiting.pop();
  waiting.push({ id: newId(), tab, edit });
  keep();
  if (atOnce) return flush();
  clearTimeout(timer);
  timer = setTimeout(flush, PAUSE);
}

// The last thing typed goes out even as the tab closes.
addEventListener("pagehide", () => waiting.length === 1 && post(waiting[0], true).catch(() => {}));
addEventListener("online", flush);
