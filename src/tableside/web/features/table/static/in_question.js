// The board scrolls to whatever is marked `data-in-question`, but never under a finger.

import { holdAll } from "./taps.js";

// Milliseconds for which the board is left alone after a finger or the wheel was on it.
const REST = 1200;
const board = document.getElementById("board");
let shown = null;
let isHeld = false;
let restsUntil = 0;
let timer = null;

const reveal = (piece) => piece?.scrollIntoView({ block: "nearest", inline: "center" });
const rest = () => (restsUntil = performance.now() + REST);

export function findQuestion() {
  clearTimeout(timer);
  const piece = board.querySelector("[data-in-question]");
  if (piece === shown || !board.clientHeight) return;
  if (piece && (isHeld || performance.now() < restsUntil)) {
    timer = setTimeout(findQuestion, REST / 4);
    return;
  }
  shown = piece;
  if (!piece) return;
  const before = piece.getBoundingClientRect();
  reveal(piece.closest("article"));
  piece.scrollIntoView({ block: "nearest", inline: "nearest" });
  const after = piece.getBoundingClientRect();
  if (before.x !== after.x || before.y !== after.y) holdAll();
}

// A touch that turns into a scroll cancels its pointer, so touches are followed as well.
for (const type of ["pointerdown", "touchmove"]) {
  addEventListener(type, ({ target }) => (isHeld = board.contains(target)), { capture: true, passive: true });
}
for (const type of ["pointerup", "pointercancel", "touchend", "touchcancel"]) {
  addEventListener(type, () => {
    if (isHeld) rest();
    isHeld = false;
  }, true);
}
board.addEventListener("wheel", rest, { passive: true });
board.addEventListener("click", ({ target }) => reveal(document.getElementById(target.dataset.reveal)));
new ResizeObserver(findQuestion).observe(board);
