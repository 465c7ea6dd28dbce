// Sheets open over the page. Each is drawn when it is opened, and kept up to date while it is open.

import { refresh, set } from "./controls.js";
import { draw } from "./panels.js";

const asked = new WeakMap();

// Resolves to the sheet's HTML, or to the reason that there is none.
async function fetchSheet(name) {
  try {
    const address = `/t/${document.body.dataset.table}/sheets/${name}${location.search}`;
    return await (await fetch(address, { headers: { accept: "application/json" } })).json();
  } catch {
    return { reason: "The server cannot be reached. Try again." };
  }
}

async function redraw(sheet) {
  const request = fetchSheet(sheet.dataset.drawn);
  asked.set(sheet, request);
  const { html, reason } = await request;
  if (asked.get(sheet) !== request || !html) return reason;
  draw(sheet, html);
  sheet.setAttribute("aria-label", sheet.querySelector("h2").textContent);
  refresh(sheet);
  sheet.dispatchEvent(new Event("sheetdrawn"));
}

export function toast(reason) {
  const note = Object.assign(document.createElement("p"), { className: "refusal toast", textContent: reason });
  note.setAttribute("role", "alert");
  note.dataset.local = "";
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  setTimeout(() => note.remove(), 8000);
}

// A closed sheet stays in the page, and so keeps what was typed in it.
function sheetNamed(name) {
  const id = name.replaceAll("/", "-");
  const known = document.querySelector(`dialog[id="${CSS.escape(id)}"]`);
  if (known) return known;
  const sheet = Object.assign(document.createElement("dialog"), { id, className: "sheet" });
  sheet.dataset.drawn = name;
  return document.body.appendChild(sheet);
}

async function open(opener) {
  const sheet = sheetNamed(opener.dataset.sheet);
  if (sheet.dataset.drawn) {
    opener.setAttribute("aria-busy", "true");
    const reason = await redraw(sheet);
    opener.removeAttribute("aria-busy");
    if (reason) return toast(reason);
    document.querySelectorAll("dialog[data-drawn][open]").forEach((other) => other === sheet || other.close());
  }
  if (opener.dataset.set) set(opener, sheet);
  if (!sheet.open && sheet.childElementCount) sheet.showModal();
}

function isOnBackdrop({ target, clientX, clientY }) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return target.matches("dialog") && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-sheet]");
  if (opener) open(opener);
  else if (event.target.closest("[data-close]") || isOnBackdrop(event)) event.target.closest("dialog").close();
});

document.addEventListener("tableupdate", async () => {
  for (const sheet of document.querySelectorAll("dialog[data-drawn][open]")) {
    if (await redraw(sheet)) sheet.close();
  }
});
