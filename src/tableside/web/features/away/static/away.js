// On coming back, one sheet says what was done in your name, what is asked of you, and what you missed.

import { ask } from "./asking.js";
import { open, redraw } from "./sheets.js";
import { recall, store } from "./storage.js";

const { table, you } = document.body.dataset;
const leftKey = `left-${table}`;
const A_WHILE = 5 * 60 * 1000;
const sheet = Object.assign(document.createElement("dialog"), { id: "welcome", className: "sheet" });

// Someone who has moved since they came back is playing, and is not to be interrupted.
let hasMoved = false;

const markHere = () => store(leftKey, Date.now());

// The table's version when this person last closed the sheet. Until they do, a reload shows it again.
const toldKey = `told-${table}-${you}`;
const markKey = `opening-${table}`;
const sessionKey = `previously-${table}`;
const isScreen = "screen" in document.body.dataset;
const previously = Object.assign(document.createElement("button"), { type: "button", textContent: "Previously…" });
previously.dataset.sheet = "previously";

// A session that has opened since this device last asked, if there is one.
async function newSession() {
  const answer = await ask(`opening/${Number(recall(markKey))}`);
  if (answer.mark) store(markKey, answer.mark);
  const isKnown = answer.session === Number(recall(sessionKey));
  if (!answer.session || (isKnown && !answer.is_called)) return null;
  store(sessionKey, answer.session);
  return answer;
}

// People who are playing get a button in the story, unless the GM has called the table to order.
async function noticeOpening(articles) {
  const opener = articles.findLast((article) => article.querySelector(".session, .scene, .table"));
  const opening = opener && !isScreen && !document.hidden && (await newSession());
  if (!opening) return;
  if (opening.is_called && !document.querySelector("dialog[open]")) open(previously);
  else opener.append(previously);
}

// `seen` is the last passage that this device showed. The server knows what came after it.
async function welcomeBack(seen) {
  const left = Number(recall(leftKey));
  markHere();
  hasMoved = false;
  if (isScreen || sheet.open) return;
  const opening = await newSession();
  sheet.dataset.drawn = `away/${seen}?told=${Number(recall(toldKey))}${opening ? "&previously=yes" : ""}`;
  const { html, is_pressing: isPressing } = await redraw(document.body.appendChild(sheet));
  if (sheet.open) return;
  const isDue = opening || (left && Date.now() - left >= A_WHILE);
  if (isPressing || (html && isDue && !hasMoved && !document.querySelector("dialog[open]"))) sheet.showModal();
  else sheet.remove();
}

sheet.addEventListener("close", () => store(toldKey, sheet.querySelector("[data-told]").dataset.told));

// A tab that is closed in the background left when it was hidden, not when it was closed.
document.addEventListener("visibilitychange", () => document.hidden && markHere());
document.addEventListener("tableupdate", () => document.hidden || markHere());
addEventListener("pagehide", () => document.hidden || markHere());
document.addEventListener("sending", () => (hasMoved = true));
document.addEventListener("returned", ({ detail: seen }) => welcomeBack(seen));
document.addEventListener("told", ({ detail: { added } }) => noticeOpening(added));
