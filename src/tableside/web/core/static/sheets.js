// Sheets open over the page. Each is drawn when it is opened, and kept up to date while it is open.

import { ask } from "./asking.js";
import { agrees, refresh, set } from "./controls.js";
import { discard, hasDraft, hasTyping } from "./drafts.js";
import { localNote, parse } from "./morph.js";
import { draw } from "./panels.js";

const asked = new WeakMap();

// Resolves to the sheet's HTML, or to the reason that there is none, once the newest drawing is in place.
export function redraw(sheet) {
  sheet.dataset.edition = document.body.dataset.notebook;
  const drawing = ask(`sheets/${sheet.dataset.drawn}`).then((answer) => {
    if (asked.get(sheet) !== drawing) return asked.get(sheet);
    if (answer.isOffline) delete sheet.dataset.edition;
    if (!answer.html) return answer;
    sheet.querySelector(".lapsed")?.remove();
    const editor = sheet.querySelector(".editor");
    if (editor && hasTyping(sheet)) {
      warnOfRival(editor, answer.html);
      return answer;
    }
    draw(sheet, answer.html);
    // A field that was typed in and put back no longer follows what is drawn.
    editor?.querySelectorAll("[data-most]").forEach((field) => (field.value = field.defaultValue));
    // A draft from an earlier page has brought its own edition.
    if (!editor && sheet.querySelector(".editor")) warnOfRival(sheet.querySelector(".editor"), answer.html);
    sheet.setAttribute("aria-label", sheet.querySelector("h2").textContent);
    refresh(sheet);
    sheet.dispatchEvent(new Event("sheetdrawn"));
    return answer;
  });
  asked.set(sheet, drawing);
  return drawing;
}

// An editor with typing in it is left alone, so that it still names the edition that the typing changes.
function warnOfRival(editor, html) {
  if (parse(html).querySelector("[name=edition]")?.value === editor.elements.edition?.value) return;
  editor.prepend(alarm("lapsed help", "Someone else has just changed this note. Saving keeps their words and yours."));
}

const alarm = (kind, words) => localNote(`refusal ${kind}`, words, "alert");

export function toast(reason) {
  const note = alarm("toast", reason);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), 8000);
}

async function keepUp(sheet) {
  // A notebook can be long, and a move in the game leaves it as it was.
  if (sheet.querySelector("[data-notebook]") && sheet.dataset.edition === document.body.dataset.notebook) return;
  const { reason, isOffline } = await redraw(sheet);
  if (!reason || isOffline) return;
  if (!hasTyping(sheet)) return sheet.close();
  if (sheet.querySelector(".lapsed")) return;
  const note = alarm("lapsed", `${reason} What you typed is kept for when it opens again.`);
  sheet.querySelector("header").after(note);
  note.scrollIntoView({ block: "center" });
}

function offerDiscard() {
  for (const button of document.querySelectorAll("dialog > header [data-discard]")) {
    button.hidden = !hasDraft(button.closest("dialog"));
  }
}

function discardAll(sheet) {
  if (hasTyping(sheet) && !agrees("Discard what you typed here?")) return;
  sheet.querySelectorAll("form, .chooser").forEach(discard);
  refresh(sheet);
  sheet.close();
}

function sheetNamed(name) {
  const id = name.replaceAll("/", "-");
  const known = document.querySelector(`dialog[id="${CSS.escape(id)}"]`);
  if (known) return known;
  const sheet = Object.assign(document.createElement("dialog"), { id, className: "sheet" });
  sheet.dataset.drawn = name;
  return document.body.appendChild(sheet);
}

export async function open(opener, name = opener.dataset.sheet) {
  const sheet = sheetNamed(name);
  if (sheet.dataset.drawn) {
    opener.setAttribute("aria-busy", "true");
    const { reason } = await redraw(sheet);
    opener.removeAttribute("aria-busy");
    if (reason) return toast(reason);
    document.querySelectorAll("dialog[data-drawn][open]").forEach((other) => other === sheet || other.close());
  }
  if (opener.dataset.set) set(opener, sheet);
  if (!sheet.open && sheet.childElementCount) sheet.showModal();
  refresh(sheet);
  sheet.dispatchEvent(new Event("sheetopened"));
}

function isOnBackdrop({ target, clientX, clientY }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return target.matches("dialog") && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-sheet]");
  if (opener) open(opener);
  else if (event.target.closest("[data-discard]")) discardAll(event.target.closest("dialog"));
  else if (event.target.closest("[data-close]") || isOnBackdrop(event)) event.target.closest("dialog").close();
});

document.addEventListener("tableupdate", () => document.querySelectorAll("dialog[data-drawn][open]").forEach(keepUp));
for (const type of ["sheetdrawn", "formanswered"]) document.addEventListener(type, offerDiscard, true);
addEventListener("input", offerDiscard);
