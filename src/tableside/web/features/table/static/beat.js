// The beat: what came of your last choice, and the story since. It is the end of the log, with the rest hidden.

import { recall, store } from "./storage.js";

const story = document.getElementById("story");
const unfold = document.getElementById("unfold");
const main = story.closest("main");
const readKey = `read-${document.body.dataset.table}-${document.body.dataset.you}`;
const FICTION = ".narration, .story, .chat, .by-model, .handout, .picture, .aid, .scene, .title";
const NEVER_FOLDED = ".story, .scene, .title, .ending, .aid, .correction, .lesson, [data-line=result], .moment + *";
const SCORED = /[+−→] ?\d|^rolls \d/; // Such as "+1 Owed", "Blue 1 → 5" or "rolls 2 successes".
const MOST_PASSAGES = 8;
let beat = JSON.parse(main.dataset.beat);

export const seqOf = (article) => Number(article.id.slice(1));

function passages() {
  const from = Math.max(beat.since ?? 0, Number(recall(readKey)) + 1);
  const since = [...story.querySelectorAll("article:not(.undone)")].filter((each) => seqOf(each) >= from);
  const told = since.filter((each) => each.querySelector(FICTION));
  const starts = [told.at(-MOST_PASSAGES), since.findLast((each) => each.querySelector(".title"))];
  return since.slice(Math.max(0, ...starts.map((each) => since.indexOf(each))));
}

// Of your own move, the card or dice and what they came to. A game with no stakes has only its lines to go by.
function linesToFold(article) {
  const lines = [...article.querySelectorAll("[data-line]")].filter((line) => !line.matches(NEVER_FOLDED));
  const isRoutine = "byOrder" in article.dataset;
  const isNews = (line) => line.matches(".table") && !article.nextElementSibling && !isRoutine;
  if (!main.matches(".with-stakes")) return lines.filter((line) => line.matches(".table") && !isNews(line));
  const isOwn = beat.own?.includes(seqOf(article));
  const shown = isOwn ? lines.filter((line) => line.matches(".good, .bad, :has(.dice, .playing-card)")) : [];
  if (isOwn && !isRoutine && !shown.length && !article.querySelector(FICTION)) shown.push(lines.at(-1));
  return lines.filter((line) => !shown.includes(line) && !isNews(line));
}

// Only neighbours are counted together, so that a die's changes keep their order.
function inBrief(chips) {
  const runs = [];
  for (const chip of chips.map((each) => each.split(" · ")[0])) {
    if (runs.at(-1)?.chip === chip) runs.at(-1).times += 1;
    else runs.push({ chip, times: 1 });
  }
  return runs.map(({ chip, times }) => (times > 1 ? `${chip} (×${times})` : chip)).join(", ");
}

function summarise(folded) {
  const others = new Map();
  const opening = [...story.querySelectorAll(".beat:has(.scene)")].at(-1);
  for (const line of folded) {
    const article = line.parentElement;
    const { speaker } = article.dataset;
    if (!speaker || beat.own?.includes(seqOf(article)) || (opening && seqOf(article) < seqOf(opening))) continue;
    const chip = line.querySelector("[data-chip]")?.dataset.chip;
    // Each has their latest chip, and stands in the order of those. Changes of a number all stay, to add up.
    const had = others.get(speaker) ?? [];
    if (chip) others.delete(speaker);
    others.set(speaker, chip ? [...had.filter((each) => SCORED.test(each)), chip] : had);
  }
  if (!unfold) return;
  const named = (name, chip) => (chip.includes(name) ? chip : `${name}${/^\p{Lu}/u.test(chip) ? ":" : ""} ${chip}`);
  const chips = [...others].filter(([, all]) => all.length).map(([name, all]) => named(name, inBrief(all))).join(" · ");
  const words = chips && !story.matches(".unfolded") ? `Meanwhile: ${chips}` : "What the others did";
  unfold.hidden = !others.size;
  if (unfold.dataset.words !== words) unfold.textContent = unfold.dataset.words = words;
}

export function markBeat(update = {}) {
  if (update.beat && update.beat.since !== beat.since) open(false);
  beat = update.beat ?? beat;
  const now = passages();
  const [seq, at] = beat.asked ?? [];
  const asking = document.getElementById(`p${seq}`);
  const asked = at < 0 ? asking?.querySelector(".narration") : asking?.querySelectorAll("[data-line]")[at];
  const folded = now.flatMap(linesToFold);
  const own = now.filter((each) => beat.own?.includes(seqOf(each)));
  for (const [mark, parts] of Object.entries({ beat: now, "own-beat": own, folded, "is-asked": [asked] })) {
    for (const each of story.querySelectorAll(`.${mark}`)) if (!parts.includes(each)) each.classList.remove(mark);
    for (const each of parts) each?.classList.toggle(mark, true);
  }
  summarise(folded);
}

// What has been read leaves the screen to the question.
export function markRead() {
  store(readKey, Math.max(0, ...[...story.querySelectorAll("article")].map(seqOf)));
  markBeat();
}

function open(isOpen) {
  story.classList.toggle("unfolded", isOpen);
  unfold?.setAttribute("aria-expanded", isOpen);
}

unfold?.addEventListener("click", () => {
  open(!story.matches(".unfolded"));
  markBeat();
});
