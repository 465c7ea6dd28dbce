// The table's page: keeps its panels, story and status up to date.
// Features' scripts listen on the document for `tableupdate`, `told`, `sending` and `returned`.

import { atTable } from "./asking.js";
import { isShown, refresh } from "./controls.js";
import { announce } from "./attention.js";
import { turnPage } from "./curtains.js";
import "./files.js";
import { findQuestion } from "./in_question.js";
import { teach } from "./lessons.js";
import { Line } from "./line.js";
import { patch } from "./panels.js";
import { Playback } from "./playback.js";
import { resume, submit } from "./sending.js";
import { extend } from "./story.js";
import { localTimes } from "./times.js";
import { arrange, markNews, onOpening, openParts } from "./views.js";

const page = document.body.dataset;
const byId = (id) => document.getElementById(id);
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
  if (focused !== document.body && !isShown(focused)) document.querySelector(".dock")?.focus({ preventScroll: true });
}

function tell(update) {
  const added = extend(update);
  document.dispatchEvent(new CustomEvent("told", { detail: { update, added } }));
  markNews(added);
  return added;
}

function settle(update) {
  seat = update.seat;
  page.version = update.version;
  page.notebook = update.notebook;
  page.seat = seat ?? "";
  const status = byId("status");
  if (status.dataset.says !== update.status) status.textContent = status.dataset.says = update.status;
  status.classList.toggle("mine", update.mine);
  status.toggleAttribute("data-question", !byId("turn-question").childElementCount);
  arrange();
  teach(update);
  turnPage(update);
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

// The table's address now says what happened, and leads to your character. But a form that is on its way
// may be the cause, and its answer may hold a new link, so it is not interrupted.
let postedAt = -Infinity;
addEventListener("submit", (event) => event.defaultPrevented || (postedAt = Date.now()));
const onShutOut = () => page.screen || Date.now() - postedAt < 60000 || location.reload();

const query = new URLSearchParams(page.screen ? { screen: page.screen } : location.search);
query.set("steps", "yes");
query.set("open", openParts());
export const line = new Line(location.origin + atTable(`live?${query}`), { onUpdate, onTrouble, onDetour, onShutOut });
localTimes();
resume(line);
onOpening((parts) => line.open(parts));

document.addEventListener("submit", (event) => {
  if (!("live" in event.target.dataset)) return;
  event.preventDefault();
  submit(line, event.target, event.submitter, seat);
});
