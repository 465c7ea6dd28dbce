// The Alerts sheet. The server lists the alerts, and only the browser knows which one is its own.

import { discard } from "./drafts.js";
import { fingerprint, LAST_KNOWN, obstacle, subscribe } from "./push.js";
import { redraw } from "./sheets.js";
import { store } from "./storage.js";
import { line } from "./table.js";

const NO_PERMISSION = "Alerts need your permission. Tap again, and choose Allow.";
const NO_SERVICE = "This browser could not reach its push service. A private window has none. Try again, or use ntfy below.";
let own = "";

function showDevice(sheet) {
  const rows = [...sheet.querySelectorAll("[data-fingerprint]")];
  const isOwn = (row) => row.dataset.fingerprint === own;
  for (const row of rows) row.querySelector("b").textContent = isOwn(row) ? "On, in this browser" : "On, in another browser";
  const state = obstacle() || (rows.some(isOwn) ? "on" : "off");
  for (const part of sheet.querySelectorAll("[data-device]")) part.hidden = part.dataset.device !== state;
}

async function findDevice(sheet) {
  own = await fingerprint().catch(() => "");
  showDevice(sheet);
}

function report(part, { reason, outcome }) {
  if (!(reason ?? outcome)) return;
  const note = Object.assign(document.createElement("p"), { className: reason ? "refusal" : "saved", textContent: reason ?? outcome });
  note.dataset.local = "";
  note.setAttribute("role", reason ? "alert" : "status");
  part.append(note);
  note.scrollIntoView({ block: "nearest" });
}

async function send(form, button) {
  const fields = new URLSearchParams(new FormData(form, button));
  if (form.dataset.serverKey) {
    const subscription = await subscribe(form.dataset.serverKey, Boolean(own && document.querySelector(`[data-gone="${own}"]`))).catch(() => undefined);
    if (!subscription) return obstacle() ? {} : { reason: subscription === null ? NO_PERMISSION : NO_SERVICE };
    for (const [name, value] of Object.entries(subscription)) fields.set(name, value);
  }
  const answer = await line.send(fields);
  if (!answer.reason && form.dataset.serverKey) store(LAST_KNOWN, await fingerprint());
  if (!answer.reason && (form.elements.url || form.elements.user)) discard(form);
  return { reason: answer.words ?? answer.reason, outcome: answer.outcome || undefined };
}

const onSheet = (act) => ({ target }) => target.id === "alerts" && act(target);
document.addEventListener("sheetdrawn", onSheet(showDevice), true);
document.addEventListener("sheetopened", onSheet(findDevice), true);
document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  const sheet = form.closest("#alerts");
  if (!sheet) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const part = form.closest("section");
  sheet.querySelectorAll(":is(.refusal, .saved)[data-local]").forEach((note) => note.remove());
  form.setAttribute("aria-busy", "true");
  const answer = await send(form, button);
  await findDevice(sheet);
  await redraw(sheet);
  // The sheet now shows a failed test as that alert's trouble.
  if (!(answer.reason && part.textContent.includes(answer.reason))) report(part, answer);
  form.removeAttribute("aria-busy");
});
