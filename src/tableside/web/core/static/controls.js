// Small behaviours that templates ask for with data attributes.

import { fit } from "./fields.js";
import { holdAll } from "./taps.js";

export const isShown = (element) => element.getClientRects().length > 0;

// Words that were left under “Something else” go with no move until it is opened again.
export const isSetAside = (narration) => !("composing" in document.body.dataset) && !isShown(narration);

function valueOf(form, name) {
  return new FormData(form).getAll(name).at(-1) ?? "";
}

export function refresh(root = document) {
  // data-when="field=value" shows an element only while its form has that value.
  // A bar parts several values, unless data-literal says that the value is someone's own text.
  for (const element of root.querySelectorAll("form [data-when]")) {
    const [name, values] = element.dataset.when.split(/=(.*)/s);
    const value = valueOf(element.closest("form"), name).trim().toLowerCase();
    const wanted = "literal" in element.dataset ? [values] : values.split("|");
    element.hidden = !wanted.some((each) => each.toLowerCase() === value);
    if (element.matches("fieldset")) element.disabled = element.hidden;
  }
  for (const output of root.querySelectorAll("output[data-count]")) {
    output.value = [...output.form.querySelectorAll("[data-counts]:enabled")].filter((field) => field.value.trim()).length;
  }
  for (const output of root.querySelectorAll("output[data-left]")) {
    const fields = [...new FormData(output.form)].filter(([name]) => name.endsWith(output.dataset.of));
    output.value = fields.reduce((left, [, value]) => left - value, Number(output.dataset.left));
  }
  for (const control of root.querySelectorAll("[data-barred-by]")) {
    control.disabled = document.querySelector(control.dataset.barredBy) !== null;
  }
  // Their words go into fields as they stand, so they must stay as they were written.
  for (const pick of root.querySelectorAll("[data-fill]")) if (pick.translate) pick.translate = false;
  showWhatIsDue();
  fit(root);
}

function showWhatIsDue() {
  for (const each of document.querySelectorAll("[data-from]")) each.hidden = Date.now() < each.dataset.from * 1000;
}

export function fill(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function add(box, idea) {
  if (!box.value.includes(idea)) fill(box, `${box.value.trimEnd()} ${idea}`.trimStart());
}

// data-set="a=1&b=2" fills fields: those of the sheet that the control opens, or of its own form.
export function set(control, place = control.closest("form")) {
  for (const [name, value] of new URLSearchParams(control.dataset.set)) {
    for (const field of place.querySelectorAll(`[name="${name}"]`)) {
      if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.value === value;
      else field.value = value;
    }
  }
  for (const form of place.matches("form") ? [place] : place.querySelectorAll("form")) changed(form);
}

function changed(form) {
  form.elements[0].dispatchEvent(new Event("input", { bubbles: true }));
}

function swap(row, other) {
  const theirs = other.querySelectorAll("input");
  row.querySelectorAll("input").forEach((field, index) => {
    const what = field.type === "checkbox" ? "checked" : "value";
    [field[what], theirs[index][what]] = [theirs[index][what], field[what]];
  });
  changed(row.closest("form"));
}

export function agrees(question) {
  const answer = confirm(question);
  holdAll();
  return answer;
}

function copy(button) {
  const field = button.previousElementSibling;
  field.select();
  // The clipboard API needs HTTPS, which a LAN does not have.
  if (document.execCommand("copy")) button.textContent = "Copied";
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const asks = button.dataset;
  if ("copy" in asks) copy(button);
  if ("fill" in asks) fill(button.form.elements[asks.fill], button.textContent);
  if ("narrate" in asks) add(document.getElementById("narration"), button.textContent.trim());
  if ("set" in asks && !("sheet" in asks || "else" in asks)) set(button);
  const row = button.closest("[data-row]");
  if ("swap" in asks) swap(row, row.nextElementSibling);
  if ("strike" in asks) fill(row.querySelector("input"), "");
  if ("fillAny" in asks) {
    const picks = button.parentElement.querySelectorAll("[data-fill]");
    picks[Math.floor(Math.random() * picks.length)].click();
  }
});

document.addEventListener("change", ({ target }) => target.selectedOptions?.[0]?.dataset.set && set(target.selectedOptions[0]));
document.addEventListener("input", ({ target }) => target.form && refresh(target.form));

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.sure ?? event.target.dataset.sure;
  if (!question || agrees(question)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
});

refresh();
setInterval(showWhatIsDue, 5000);
