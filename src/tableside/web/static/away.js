// After a while away, one sheet says what happened and what is asked of you.

import { redraw } from "./sheets.js";

const { table } = document.body.dataset;
const leftKey = `left-${table}`;
const A_WHILE = 5 * 60 * 1000;
const sheet = Object.assign(document.createElement("dialog"), { id: "away", className: "sheet" });

const markHere = () => localStorage.setItem(leftKey, Date.now());

// `seen` is the last passage that this device showed. The server knows what came after it.
export async function welcomeBack(seen) {
  const left = Number(localStorage.getItem(leftKey));
  markHere();
  if (!left || Date.now() - left < A_WHILE || "screen" in document.body.dataset) return;
  sheet.dataset.drawn = `away/${seen}`;
  const { html } = await redraw(document.body.appendChild(sheet));
  if (html && !document.querySelector("dialog[open]")) sheet.showModal();
}

// A tab that is closed in the background left when it was hidden, not when it was closed.
document.addEventListener("visibilitychange", () => document.hidden && markHere());
document.addEventListener("tableupdate", () => document.hidden || markHere());
addEventListener("pagehide", () => document.hidden || markHere());
