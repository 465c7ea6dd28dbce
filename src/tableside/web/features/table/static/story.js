// The story grows at the end, and marks where the reader left off.

import { atTable } from "./asking.js";
import { markBeat, seqOf } from "./beat.js";
import { SLACK } from "./curtains.js";
import { parse } from "./morph.js";
import { recall, store } from "./storage.js";

const story = document.getElementById("story");
const seenKey = `seen-${document.body.dataset.table}`;
const articles = () => [...story.querySelectorAll("article")];
const MOST_KEPT = 600;
let following = true;
let newest = [];

// The end of the story, unless that would hide the start of what has just been told.
function place() {
  const end = story.scrollHeight - story.clientHeight;
  const first = newest.find((article) => article.offsetHeight);
  return first && end > SLACK && story.matches(".latest") ? Math.min(end, first.offsetTop) : end;
}

function markMore() {
  story.classList.toggle("more-above", story.scrollTop > 4);
  story.classList.toggle("more-below", story.scrollHeight - story.clientHeight - story.scrollTop > 4);
}

function toEnd() {
  if (following && document.body.dataset.whole !== "beat") story.scrollTo(0, place());
  markMore();
}

story.addEventListener("scroll", () => {
  if (story.clientHeight) following = story.scrollTop > place() - 60;
  markMore();
});
new ResizeObserver(toEnd).observe(story);
document.addEventListener("tableupdate", toEnd);
document.addEventListener("viewchanged", () => {
  follow();
  toEnd();
});

function strikeUndone(article) {
  for (const seq of article.dataset.undoes?.split(" ") ?? []) {
    document.getElementById(`p${seq}`)?.classList.add("undone");
  }
  const marks = article.dataset.strikes?.split("|");
  for (const line of marks ? story.querySelectorAll("[data-mark]") : []) {
    if (marks.includes(line.dataset.mark) && seqOf(line.parentElement) < seqOf(article)) {
      const isWhole = line === line.parentElement.querySelector("[data-line]");
      isWhole ? line.parentElement.classList.add("undone") : line.classList.add("struck");
    }
  }
}

function markSeen() {
  if (!document.hidden) store(seenKey, Math.max(0, ...articles().map(seqOf)));
}

// The page holds only the end of a long story.
function sinceMark(hasGap) {
  const { screen } = document.body.dataset;
  const rest = `<small>More happened than fits here. Read the <a href="${atTable("chronicle")}">chronicle</a>, or see the <a href="${atTable("replay")}">replay</a>.</small>`;
  return parse(`<p class="since">Since you left${hasGap && !screen ? rest : ""}</p>`);
}

function markReturn() {
  const seen = Number(recall(seenKey));
  if (!document.hidden) document.dispatchEvent(new CustomEvent("returned", { detail: seen }));
  const missed = seen ? articles().filter((article) => seqOf(article) > seen) : [];
  if (missed.length && !document.hidden) {
    story.querySelector(".since")?.remove();
    missed[0].before(sinceMark(missed.length === articles().length));
    if (missed.length > 5 && !story.matches(".latest")) {
      story.scrollTo(0, missed[0].previousSibling.offsetTop);
      following = story.scrollTop > place() - 60;
    }
  }
  markSeen();
}

export function follow() {
  following = true;
}

// Returns the passages that were new.
export function extend(update) {
  const last = Math.max(0, ...articles().map(seqOf));
  const added = update.story.map((html) => parse(html).firstElementChild).filter((each) => seqOf(each) > last);
  for (const article of added) {
    article.classList.add("fresh");
    story.append(article);
    strikeUndone(article);
  }
  if (following) articles().slice(0, -MOST_KEPT).forEach((article) => article.remove());
  markBeat(update);
  if (added.length) newest = added;
  if (added.length && story.matches(".latest")) follow();
  toEnd();
  markSeen();
  return added;
}

story.addEventListener("click", ({ target }) => target.closest(".brief")?.closest("article").classList.toggle("open"));

articles().forEach(strikeUndone);
markBeat();
toEnd();
queueMicrotask(markReturn); // Once every feature's script is listening.
document.addEventListener("visibilitychange", markReturn);
