// The table's page: keeps its panels, story and status up to date.
// Features' scripts listen on the document for `tableupdate`, `told`, `sending` and `returned`.

import { atTable } from "./asking.js";
import { isShown, refresh } from "./controls.js";
import { announce } from "./attention.js";
import "./files.js";
import { findQuestion } from "./in_question.js";
import { Line } from "./line.js";
import { patch } from "./panels.js";
import { Playback } from "./playback.js";
import { resume, submit } from "./sending.js";
import { extend } from "./story.js";
import { localTimes } from "./times.js";

const page = document.body.dataset;
const byId = (id) => document.getElementById(id);
const tab = (name) => document.querySelector(`[data-show="${name}"]`);
let seat = null;

function show({ panels, waiting }) {
  const focused = document.activeElement;
  patch(panels);
  localTimes();
  for (const each of document.querySelectorAll("#strip [data-seat]")) {
    each.classList.toggle("awaited", waiting.includes(Number(each.dataset.seat)));
  }
  refresh();
  findQuestion();
  // When the control in use has gone, the keyboard carries on from the next move.
  if (focused !== document.body && !isShown(focused)) byId("move")?.focus();
}

function tell(update) {
  const added = extend(update.story);
  document.dispatchEvent(new CustomEvent("told", { detail: { update, added } }));
  if (page.tab !== "story" && added.some((passage) => passage.querySelector(".chat, .handout"))) tab("story")?.classList.add("news");
  return added;
}

function settle(update) {
  seat = update.seat;
  page.version = update.version;
  page.notebook = update.notebook;
  document.body.toggleAttribute("data-ended", "ended" in update);
  if (byId("status").textContent !== update.status) byId("status").textContent = update.status;
  byId("status").classList.toggle("mine", update.mine);
  tab("play")?.classList.toggle("news", update.mine && page.tab !== "play");
  announce(update.mine, update.status);
  document.dispatchEvent(new Event("tableupdate"));
}

const playback = new Playback({ tell, show, settle });
// Another tab may have made this browser someone else's, who must not be shown these drafts.
const onUpdate = (update) => (page.screen || String(update.you) === page.you ? playback.add(update) : location.reload());

function onTrouble(reason) {
  byId("connection").textContent = reason;
  byId("connection").hidden = !reason;
}

const onDetour = (isOn) => (byId("detour").hidden = !isOn);

const query = new URLSearchParams(page.screen ? { screen: page.screen } : location.search);
query.set("steps", "yes");
export const line = new Line(location.origin + atTable(`live?${query}`), { onUpdate, onTrouble, onDetour });
resume(line);

document.addEventListener("submit", (event) => {
  if (!("live" in event.target.dataset)) return;
  event.preventDefault();
  submit(line, event.target, event.submitter, seat);
});

document.addEventListener("click", ({ target }) => {
  if (target.dataset.go) tab(target.dataset.go).click();
  if (!target.dataset.show) return;
  page.tab = target.dataset.show;
  target.classList.remove("news");
  for (const each of document.querySelectorAll("[data-show]")) each.setAttribute("aria-pressed", each === target);
});
