// On coming back, one sheet says what happened: last session, or else while you were away.

import { ask } from "./asking.js";
import { open, redraw } from "./sheets.js";

const { table } = document.body.dataset;
const leftKey = `left-${table}`;
const A_WHILE = 5 * 60 * 1000;
const sheet = Object.assign(document.createElement("dialog"), { id: "away", className: "sheet" });

const markHere = () => localStorage.setItem(leftKey, Date.now());

const markKey = `opening-${table}`;
const sessionKey = `previously-${table}`;
const isScreen = "screen" in document.body.dataset;
const previously = Object.assign(document.createElement("button"), { type: "button", textContent: "Previously…" });
previously.dataset.sheet = "previously";

// A session that has opened since this device last asked, if there is one.
async function newSession() {
  const answer = await ask(`opening/${Number(localStorage.getItem(markKey))}`);
  if (answer.mark) localStorage.setItem(markKey, answer.mark);
  const isKnown = answer.session === Number(localStorage.getItem(sessionKey));
  if (!answer.session || (isKnown && !answer.is_called)) return null;
  localStorage.setItem(sessionKey, answer.session);
  return answer;
}

// People who are playing get a button in the story, unless the GM has called the table to order.
export async function noticeOpening(articles) {
  const opener = articles.findLast((article) => article.querySelector(".session, .scene, .table"));
  const opening = opener && !isScreen && !document.hidden && (await newSession());
  if (!opening) return;
  if (opening.is_called && !document.querySelector("dialog[open]")) open(previously);
  else opener.append(previously);
}

// `seen` is the last passage that this device showed. The server knows what came after it.
export async function welcomeBack(seen) {
  const left = Number(localStorage.getItem(leftKey));
  markHere();
  if (isScreen) return;
  if (await newSession()) return document.querySelector("dialog[open]") ?? open(previously);
  if (!left || Date.now() - left < A_WHILE) return;
  sheet.dataset.drawn = `away/${seen}`;
  const { html } = await redraw(document.body.appendChild(sheet));
  if (html && !document.querySelector("dialog[open]")) sheet.showModal();
}

// A tab that is closed in the background left when it was hidden, not when it was closed.
document.addEventListener("visibilitychange", () => document.hidden && markHere());
document.addEventListener("tableupdate", () => document.hidden || markHere());
addEventListener("pagehide", () => document.hidden || markHere());
