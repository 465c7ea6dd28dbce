// What takes the whole screen for a moment: a beat too long to share it with the question, an ending, or a spotlight.

import { markRead } from "./beat.js";
import { choice } from "./settings.js";
import { recall, store } from "./storage.js";

const page = document.body.dataset;
const byId = (id) => document.getElementById(id);
const [story, goOn] = [byId("story"), byId("go-on")];
const CURTAINS = ["turn-ending", "spotlight"];
// Pixels of a beat that may be scrolled out of sight: about the two lines that repeat what you chose.
export const SLACK = 48;
let asked = null;

const keyOf = (id) => byId(id).firstElementChild?.dataset.key;
const seenKey = (id) => `${id}-${page.table}-${page.you}`;
const curtainDue = () => CURTAINS.find((id) => keyOf(id) && keyOf(id) !== recall(seenKey(id)));
const hasWords = () => [...story.querySelectorAll(".beat :is(.story, .narration)")].some((each) => each.offsetHeight);

function turnTo(name) {
  if (name) page.whole = name;
  else delete page.whole;
}

function isTooLong() {
  const isAsked = document.querySelector("#status.mine, .answer") && page.view === "play" && !("composing" in page);
  const slack = story.querySelector(".beat .scene") ? 8 : Math.min(SLACK, story.scrollHeight / 3);
  return isAsked && story.scrollHeight - story.clientHeight > slack && !document.activeElement.matches("textarea");
}

// Only a new question waits for the beat to be read, so none is ever taken from under a reader.
export function turnPage({ beat }) {
  const question = `${beat.since} ${beat.asked} ${document.querySelector(".answer")?.value} ${curtainDue()}`;
  const isNew = question !== asked;
  asked = question;
  document.body.toggleAttribute("data-ended", curtainDue() === "turn-ending");
  if (page.whole === "beat" && hasWords()) return;
  if (page.whole && page.whole === curtainDue()) return;
  turnTo(null);
  const mayPage = goOn && isNew && story.matches(".latest") && choice("pace") !== "instant";
  const isPaged = mayPage && hasWords() && (curtainDue() || isTooLong());
  turnTo(isPaged ? "beat" : curtainDue());
  if (isPaged) story.scrollTo(0, 0);
}

goOn?.addEventListener("click", () => {
  const shown = page.whole === "beat" ? story : document.querySelector(".curtain");
  if (shown.scrollHeight - shown.clientHeight - shown.scrollTop > 24) return shown.scrollBy(0, shown.clientHeight * 0.85);
  if (page.whole !== "beat") store(seenKey(page.whole), keyOf(page.whole));
  markRead();
  turnTo(curtainDue());
  document.body.toggleAttribute("data-ended", page.whole === "turn-ending");
  document.dispatchEvent(new Event("pageturned"));
  if (!page.whole) document.querySelector(".dock").focus();
});
