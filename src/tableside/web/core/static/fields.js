// Text fields grow with their text, and name their limit instead of cutting at it.

import { localNote } from "./morph.js";

const UNSAFE = /[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\p{Surrogate}]/gu;
const notes = new WeakMap();
const fitted = new WeakMap();

// The length that the server will find, once `tidy` in kit/text.py has done its work.
function lengthOf(field) {
  const text = field.value.replace(UNSAFE, "").normalize("NFC");
  const lines = field.matches("textarea") ? text.split(/[\n\v\f\u2028\u2029]/) : [text];
  const tidied = lines.map((line) => line.replace(/\s+/g, " ").trim()).join("\n");
  return [...tidied.trim().replace(/\n{3,}/g, "\n\n")].length;
}

function checkLength(field) {
  const [length, most] = [lengthOf(field), Number(field.dataset.most)];
  const problem = length > most ? `This has ${length} characters; the limit is ${most}.` : "";
  field.setCustomValidity(problem);
  notes.get(field)?.remove();
  if (!problem) return;
  const note = localNote("refusal limit", problem);
  notes.set(field, note);
  (field.closest("label") ?? field.form.lastElementChild).after(note);
}

function grow(box) {
  const content = `${box.offsetWidth} ${box.value}`;
  if (!box.offsetWidth || fitted.get(box) === content) return;
  fitted.set(box, content);
  box.style.height = "";
  const borders = box.offsetHeight - box.clientHeight;
  if (box.value) box.style.height = `${box.scrollHeight + borders}px`;
}

export function fit(root) {
  root.querySelectorAll("[data-most]").forEach(checkLength);
  root.querySelectorAll("textarea").forEach(grow);
}

for (const type of ["toggle", "resize"]) {
  addEventListener(type, () => document.querySelectorAll("textarea").forEach(grow), true);
}

// A browser cannot point at a faulty field that is folded away.
document.addEventListener("invalid", ({ target }) => {
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
}, true);
