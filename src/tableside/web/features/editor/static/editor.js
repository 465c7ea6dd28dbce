// The editor's page. The server draws all of it; this sends what is done, and patches in the result.

import { drawArrows } from "./arrows.js";
import { morph } from "./morph.js";
import { atDraft, flush, isSaved, onAnswer, send } from "./saving.js";
import { forget, recall, store, tab } from "./storage.js";

const SETTLE = 250, RECHECK = 1000, SHOWN_FOR = 6000;
const [desk, picker, status] = ["desk", "picker", "saving"].map((id) => document.getElementById(id));
const NEWS = `news/${tab}`; // What to say on the page that an edit leads to.
const refused = new Set();
let changes = 0, redrawing = 0, fading = 0, isBusy = false, opens = "", isPressed = false, isChecking = false;

function say(words, kind = "") {
  if (kind === "is-saved" && status.className === "news") return;
  Object.assign(status, { textContent: words, className: kind });
  clearTimeout(fading);
  if (kind !== "stuck") fading = setTimeout(() => Object.assign(status, { textContent: "", className: "" }), kind === "is-saved" ? 1500 : SHOWN_FOR);
}

// What was typed into a field outlasts its markup, so each is set to what the draft now holds.
function showSaved() {
  for (const field of desk.querySelectorAll("input, textarea, select")) {
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.options) field.selectedIndex = Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
    else if (field.value !== field.defaultValue && !refused.has(field.name) && !(field.dataset.fact && field === document.activeElement)) field.value = field.defaultValue;
  }
}

async function redraw(isChecked) {
  clearTimeout(redrawing);
  const asked = isChecked === true ? changes : ++changes;
  const response = await fetch(`${location.pathname}?piece${isChecked === true ? "&checked" : ""}`).catch(() => null);
  const html = response?.ok && (await response.text());
  if (!html || asked !== changes || !isSaved()) return;
  // Nothing moves under a finger.
  if (isPressed) return (redrawing = setTimeout(redraw, SETTLE));
  morph(desk, html);
  showSaved();
  for (const more of desk.querySelectorAll("[data-opens]")) more.open = true;
  drawArrows();
  check();
}

// A long adventure's faults come after its page. One check runs at a time.
async function check() {
  if (isChecking || !desk.querySelector("[data-stale]")) return;
  isChecking = true;
  await redraw(true);
  isChecking = false;
  setTimeout(check, RECHECK);
}

function reveal(hash) {
  const part = document.getElementById(decodeURIComponent(hash.slice(1)));
  for (let around = part?.closest("details"); around; around = around.parentElement.closest("details")) around.open = true;
  if (part && !part.matches(".leaf")) part.scrollIntoView({ block: "center" });
  const first = (part || desk.querySelector(".showing-part .leaf"))?.querySelector("textarea");
  if (first && !first.value) first.focus();
}

async function go(url) {
  const to = new URL(url, location);
  if (to.pathname !== location.pathname) return location.assign(to);
  await redraw();
  reveal(to.hash);
}

onAnswer((answer, edit) => {
  if (answer.isOffline) return say("Not saved yet. It is kept on this device, and is sent when the server answers.", "stuck");
  changes += 1; // A page that was asked for before this was saved would put the old words back.
  refused[answer.reason && edit.do === "set" ? "add" : "delete"](edit.at);
  if (answer.reason) say(answer.reason, edit.do === "set" ? "stuck" : "news");
  else say(answer.words || "Saved", answer.words ? "news" : "is-saved");
  opens = answer.opens || opens;
  if (answer.opens && answer.words) store(NEWS, answer.words);
  clearTimeout(redrawing);
  if (isSaved() && !isBusy) redrawing = setTimeout(redraw, SETTLE);
});

async function act(edit) {
  if (isBusy) return;
  [isBusy, opens] = [true, ""];
  desk.ariaBusy = "true";
  picker.close();
  await send(edit);
  // A page that is being left takes no second tap.
  const leaves = opens && new URL(opens, location).pathname !== location.pathname;
  await (opens ? go(opens) : redraw());
  if (leaves) return;
  isBusy = false;
  desk.ariaBusy = null;
}

function typed({ target, type }) {
  if (!target.name) return;
  changes += 1;
  if (target.dataset.fact) return type === "change" && send({ do: "rename_fact", at: target.dataset.fact, value: target.value });
  const several = target.closest("[data-several]");
  const isText = target.matches("textarea, input:not([type=checkbox])");
  if (type === "input" && (several || !isText)) return;
  const value = several
    ? [...several.querySelectorAll("select, input:checked, input:not([type])")].map((each) => each.value)
    : target.type === "checkbox" ? target.checked : target.value;
  send({ do: "set", at: several?.dataset.several ?? target.name, value, is_finished: type === "change" }, type === "change");
}

async function pick(asked) {
  await flush();
  const response = await fetch(atDraft(`choices?${asked}`), { headers: { accept: "application/json" } }).catch(() => null);
  if (!response?.ok) return say(response ? (await response.json()).reason : "The server cannot be reached. Try again.", "news");
  picker.innerHTML = await response.text();
  if (!picker.open) picker.showModal();
  if (matchMedia("(pointer: fine)").matches) picker.querySelector("input")?.focus();
}

function sift(words) {
  const wanted = words.toLowerCase().split(/\s+/);
  for (const offer of picker.querySelectorAll(".pickable button")) offer.hidden = !wanted.every((word) => offer.textContent.toLowerCase().includes(word));
  for (const group of picker.querySelectorAll(".pickable")) group.hidden = !group.querySelector("button:not([hidden])");
  const fresh = picker.querySelector("[data-new]");
  fresh.hidden = !words.trim();
  fresh.firstElementChild.textContent = words.trim();
}

desk.addEventListener("input", typed);
desk.addEventListener("change", typed);
picker.addEventListener("input", ({ target }) => sift(target.value));

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button"), link = event.target.closest("a");
  if (event.target === picker || (button && "close" in button.dataset)) picker.close();
  else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    await flush();
    if (isSaved()) go(link.href);
  } else if (!button || event.detail > 1 && !button.matches(".turn")) return;
  else if ("edit" in button.dataset) act(JSON.parse(button.value));
  else if ("picks" in button.dataset) pick(button.value);
  else if (button.dataset.new) act({ ...JSON.parse(button.dataset.new), value: button.textContent.match(/“(.*)”/s)[1] });
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && !event.isComposing && target.matches("[data-one-line], [data-sift]")) {
    event.preventDefault();
    const fields = [...desk.querySelectorAll(".leaf :is(textarea, input, select)")].filter((each) => each.offsetParent);
    if (target.matches("[data-sift]")) picker.querySelector(".pickable:not([hidden]) button:not([hidden]), .primary[data-new]:not([hidden])")?.click();
    else fields[fields.indexOf(target) + 1]?.focus();
  }
  // Inside a field, the browser's own undo is finer.
  if ((event.ctrlKey || event.metaKey) && key.toLowerCase() === "z" && !target.matches("textarea, input:not([type=checkbox])")) act({ do: "undo", is_redo: event.shiftKey });
});

addEventListener("pointerdown", () => (isPressed = true));
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (isPressed = false));
// Another tab may have changed the draft meanwhile.
addEventListener("focus", redraw);
document.addEventListener("visibilitychange", () => (document.hidden ? flush() : redraw()));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (recall(NEWS)) say(recall(NEWS), "news");
forget(NEWS);
if (!isSaved()) flush();
// The page before a reload may have saved its last words after this one was drawn.
else if (performance.getEntriesByType("navigation")[0]?.type === "reload") redraw();
drawArrows();
desk.querySelector(".stop [aria-current]")?.scrollIntoView({ block: "nearest" });
reveal(location.hash);
check();
