// Lessons come one at a time, each beside whatever names one of its words in `data-lesson`.

import { seqOf } from "./beat.js";
import { recall, store } from "./storage.js";

const box = document.getElementById("lesson");
const learntKey = `learnt-${document.body.dataset.table}-${document.body.dataset.you}`;
const written = new WeakMap();
let [shown, since] = [null, null];

const placeOf = (line) => seqOf(line.parentElement) * 100 + [...line.parentElement.querySelectorAll(".lesson")].indexOf(line);

function pointAt(words) {
  const isNamed = (each) => each.offsetWidth && each.dataset.lesson.split("|").some((word) => words.includes(word.toLowerCase()));
  const thing = [...document.querySelectorAll("[data-lesson]")].find(isNamed);
  box.dataset.beside = thing?.closest("#stakes, #held")?.id ?? "";
}

function next() {
  const lessons = [...document.querySelectorAll("#story article:not(.undone) .lesson")];
  // As it was written, whatever a browser's translation makes of it since.
  for (const each of lessons) if (!written.has(each)) written.set(each, each.textContent);
  // A fleeting one is true only of the turn that it came in.
  const isPast = (each) => each.matches(".fleeting") && seqOf(each.parentElement) < since;
  const lesson = lessons.find((each) => !isPast(each) && placeOf(each) > Number(recall(learntKey)));
  if (lesson && lesson !== shown) box.firstElementChild.textContent = written.get(lesson);
  box.hidden = !(shown = lesson);
  if (lesson) pointAt(written.get(lesson).toLowerCase());
}

function learn() {
  if (shown) store(learntKey, placeOf(shown));
}

// A lesson that was on the screen for a whole move has been read.
export function teach({ beat }) {
  if (!box) return;
  if (since !== null && (beat.since ?? 0) > since) learn();
  since = beat.since ?? 0;
  next();
}

box?.querySelector("button").addEventListener("click", () => {
  learn();
  next();
});
document.addEventListener("pageturned", () => box && next());
