// The story grows at the end, and marks where the reader left off.

import { atTable } from "./asking.js";
import { parse } from "./morph.js";
import { recall, store } from "./storage.js";

const story = document.getElementById("story");
const seenKey = `seen-${document.body.dataset.table}`;
const seqOf = (article) => Number(article.id.slice(1));
const articles = () => [...story.querySelectorAll("article")];
const MOST_KEPT = 600;
let following = true;

// While a passage slides in, its lines are measured from it.
const topOf = (part) => (part && part !== story ? part.offsetTop + topOf(part.offsetParent) : 0);

// The end of the story or, on your move, the question that you are answering,
// unless something has been put in front of you since. An ending is read from its start.
function place() {
  const end = story.scrollHeight - story.clientHeight;
  if ("playing" in document.body.dataset) return Math.min(end, story.lastElementChild?.offsetTop ?? 0);
  const ending = "ended" in document.body.dataset && [...story.querySelectorAll(".ending")].at(-1);
  if (ending && !story.lastElementChild.querySelector("[data-words], .aid")) return Math.min(end, topOf(ending));
  const form = document.querySelector("[data-answering]");
  const tone = form?.dataset.answering || "cue";
  const cue = [...story.querySelectorAll(`article:not(.undone):has(.${tone}, .handout, .picture, .whisper)`)].at(-1);
  return cue && form ? Math.min(end, cue.offsetTop) : end;
}
const toEnd = () => following && story.scrollTo(0, place());
story.addEventListener("scroll", () => {
  if (story.clientHeight) following = story.scrollTop > place() - 60;
});
new ResizeObserver(toEnd).observe(story);
document.addEventListener("tableupdate", toEnd);

function strikeUndone(article) {
  for (const seq of article.dataset.undoes?.split(" ") ?? []) {
    document.getElementById(`p${seq}`)?.classList.add("undone");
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
    if (missed.length > 5) {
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
export function extend(passages) {
  const last = Math.max(0, ...articles().map(seqOf));
  const added = passages.map((html) => parse(html).firstElementChild).filter((each) => seqOf(each) > last);
  for (const article of added) {
    article.classList.add("fresh");
    story.append(article);
    strikeUndone(article);
  }
  if (following) articles().slice(0, -MOST_KEPT).forEach((article) => article.remove());
  toEnd();
  markSeen();
  return added;
}

story.addEventListener("click", ({ target }) => target.closest(".brief")?.closest("article").classList.toggle("open"));

articles().forEach(strikeUndone);
toEnd();
queueMicrotask(markReturn); // Once every feature's script is listening.
document.addEventListener("visibilitychange", markReturn);
