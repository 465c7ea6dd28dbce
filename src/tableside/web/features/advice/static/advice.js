// Fills in the odds of the move being chosen, and asks for hints.

import { ask } from "./asking.js";
import { isShown } from "./controls.js";

const asked = new WeakMap();
const answered = new WeakMap();

function questionOf({ form }) {
  const button = [...form.elements].find((each) => each.type === "submit" && each.name && !each.hidden);
  const fields = new URLSearchParams(new FormData(form, button));
  return { fields, key: `${document.body.dataset.version} ${fields}` };
}

// A forecast for other choices, or an earlier moment, is blanked but keeps its room, so nothing jumps.
function hideIfStale(output) {
  output.style.visibility = answered.get(output) === questionOf(output).key ? "" : "hidden";
}

async function forecast(output) {
  if (document.querySelector(".no-hints")) return void (output.value = "");
  if (!isShown(output.form)) return;
  const { fields, key } = questionOf(output);
  if (asked.get(output) === key && output.value) return;
  asked.set(output, key);
  const { text } = await ask("forecast", fields);
  if (asked.get(output) !== key || !output.form) return;
  output.value = text ?? "";
  answered.set(output, key);
  hideIfStale(output);
}

const forecasts = () => document.querySelectorAll("output[data-forecast]");
let soon;
function refreshSoon({ type, target }) {
  if (target.form?.matches("[data-message]")) return;
  forecasts().forEach(hideIfStale);
  clearTimeout(soon);
  soon = setTimeout(() => forecasts().forEach(forecast), type === "input" ? 120 : 0);
}
// The window hears of typing last, when `data-when` has settled which fields count.
addEventListener("input", refreshSoon);
for (const type of ["toggle", "click", "tableupdate", "sheetdrawn", "sheetopened", "formanswered", "pageturned"]) {
  document.addEventListener(type, refreshSoon, true);
}

// A move as the fields of a form, so that one tap can make it.
function fieldsOf(value, name = "") {
  if (value === null) return [];
  if (typeof value !== "object") {
    return [Object.assign(document.createElement("input"), { type: "hidden", name: name === "type" ? "_move" : name, value })];
  }
  if (value.length === 0) return fieldsOf("", `${name}[]`);
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, name ? `${name}.${key}` : key));
}

// The hint heads the sheet that “Stuck?” opens, and follows play while that is open.
document.addEventListener("sheetdrawn", async ({ target }) => {
  const hint = target.querySelector("#hint");
  hint?.replaceChildren();
  if (!hint || document.querySelector(".no-hints") || !document.querySelector("#status.mine")) return;
  hint.setAttribute("aria-busy", "true");
  const { move = null, words, reason } = await ask("hint");
  const advice = Object.assign(document.createElement("b"), { textContent: words ? `${words} ` : "" });
  hint.replaceChildren(advice, reason, ...fieldsOf(move));
  hint.removeAttribute("aria-busy");
}, true);
