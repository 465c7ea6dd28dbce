// Sends forms over the line, and shows a refusal beside the control that caused it.

import { ask, atTable } from "./asking.js";
import { isSetAside, isShown, refresh } from "./controls.js";
import { clear, clearSubject, contentsOf, discard, hasTyping, lift, mayBeKept, putBack, subjectOf } from "./drafts.js";
import { askForFaces, forgetFaces } from "./faces.js";
import { localNote } from "./morph.js";
import { isOn } from "./settings.js";
import { open, redraw, toast } from "./sheets.js";
import { newId, own } from "./storage.js";
import { follow } from "./story.js";

// After this long, a message that never arrived goes back to its writer, as play may have moved on.
const STALE = 5 * 60 * 1000;
const BURIED_WHISPER = /\S\s+\/(w|whisper)\s/i;
const narration = document.getElementById("narration");
const unanswered = new WeakMap();
// What has been sent and not answered, in case the page closes first.
const outbox = own("sent");
// The table knows an id only from the browser that sent it, and a new link makes this a new browser.
const { browser } = document.body.dataset;
let lastMove = {};

function refuse(form, { reason, words = reason, help }) {
  // A fault in a file is found by its path, which only the reason has.
  const note = localNote("refusal", help ?? (form.querySelector("[data-file]") ? reason : words), "alert");
  if (help) Object.assign(note, { className: "refusal help", translate: false });
  if (isShown(form)) {
    (form.matches("form") ? form : form.parentElement).append(note);
    note.scrollIntoView({ block: "nearest" });
  }
  // The update that came with the refusal may take the form away.
  setTimeout(() => note.isConnected || toast(note.textContent), 50);
}

function fieldsOf(form, submitter, seat) {
  const fields = new URLSearchParams(new FormData(form, submitter));
  for (const [name, value] of new URLSearchParams(fields.get("_with") ?? "")) fields.append(name, value);
  fields.delete("_with");
  if (fields.has("_move") && narration.value && !isSetAside(narration)) fields.set("_narration", narration.value);
  document.dispatchEvent(new CustomEvent("sending", { detail: { form, fields } }));
  if (seat !== null) fields.set("_seat", seat);
  if (isOn("dice")) fields.set("_faces[]", "");
  return fields;
}

// The answer still asks for a roll only if the player cancelled it.
async function deliver(line, sent, isKept) {
  const fields = new URLSearchParams(sent.fields);
  const send = () => {
    if (isKept) outbox.put({ ...sent, browser, fields: String(fields) }, sent.id);
    return line.send(fields, sent.id);
  };
  const countFaces = () => fields.getAll("_faces[]").filter(Boolean).length;
  let answer = await send();
  while (answer.roll) {
    const faces = await askForFaces(answer.roll, countFaces());
    if (!faces) break;
    faces.forEach((face) => fields.append("_faces[]", face));
    answer = await send();
  }
  if (!countFaces() || !answer.reason) return answer;
  return { ...answer, words: `${answer.words ?? answer.reason} The faces that you typed are kept.` };
}

// Words that the table did not take go back in their box.
function conclude(sent, answer) {
  const fields = new URLSearchParams(sent.fields);
  outbox.drop(sent.id);
  if (!answer.reason && fields.has("_move")) {
    lastMove = { seat: fields.get("_seat"), words: !fields.has("_offered_line") && fields.get("_narration") };
  }
  if (!answer.reason && (fields.has("_move") || sent.words?.trimStart().startsWith("/"))) forgetFaces();
  if (answer.reason && !answer.help && sent.words) putBack(document.getElementById(sent.box).elements.text, sent.words);
}

// So do those of a move that is taken back, to go with the next try from the same seat.
document.addEventListener("told", ({ detail }) => {
  const undone = detail.added.flatMap((article) => article.dataset.undoes?.split(" ") ?? []);
  const isOwn = (seq) => document.querySelector(`#p${seq} .narration[data-words="${document.body.dataset.you}"]`);
  lastMove.isUndone ||= undone.some(isOwn);
});
document.addEventListener("tableupdate", () => {
  if (!(lastMove.words && lastMove.isUndone && lastMove.seat === document.body.dataset.seat)) return;
  putBack(narration, lastMove.words);
  lastMove = {};
});

// Settles what an earlier page sent. Each message keeps its id, so none lands twice.
export function resume(line) {
  outbox.all().forEach(async (sent) => {
    if (sent.browser !== browser) {
      conclude(sent, { reason: "unknown" });
      return refresh();
    }
    const answer = await (Date.now() - sent.at < STALE ? deliver(line, sent, true) : ask(`receipts/${sent.id}`));
    if (answer.isOffline) return;
    conclude(sent, answer);
    if (!answer.reason) clearSubject(sent.subject, sent.contents);
    else if (!answer.roll) toast(answer.help ?? answer.words ?? answer.reason);
    refresh();
  });
}

function faultIn(box) {
  if (!box.validity.valid) return `Your narration is too long. ${box.validationMessage}`;
  if (BURIED_WHISPER.test(box.value)) return "Nothing was sent. A whisper must start its own message, or everyone would read it.";
  return "";
}

function countBusy(control, change) {
  unanswered.set(control, (unanswered.get(control) ?? 0) + change);
  if (unanswered.get(control)) control.setAttribute("aria-busy", "true");
  else control.removeAttribute("aria-busy");
}

function showSaved(button) {
  const sign = localNote("saved small", "✓ Saved", "status");
  button.after(sign);
  button.form.addEventListener("input", () => sign.remove(), { once: true });
}

async function finish(form, submitter, contents) {
  const sheet = (submitter ?? form).closest("dialog");
  const stays = (submitter ?? form).matches(".stay");
  // Cleared before it is drawn again, the form would show what it held before it was saved.
  if (stays && sheet?.dataset.drawn) await redraw(sheet);
  clear(form, contents);
  if (!form.elements.seq) follow();
  if (form.contains(submitter) && (stays || form.querySelector("[data-settings]"))) showSaved(submitter);
  // The menu closes with a sheet that it opened, so that what comes of this is in sight.
  const menu = document.getElementById("menu");
  if (sheet && sheet !== menu && !stays && !hasTyping(form)) [sheet, menu].forEach((each) => each.close());
  // A button can keep what is typed, and then open a sheet that depends on it.
  if (submitter?.dataset.thenOpen) await open(submitter, submitter.dataset.thenOpen);
}

export async function submit(line, form, submitter, seat) {
  // A lone button borrows a form that all of them share.
  const control = form.contains(submitter) || !submitter ? form : submitter;
  const message = "message" in form.dataset ? form.elements.text : null;
  if (unanswered.get(control) && !message?.value) return;
  const fields = fieldsOf(form, submitter, seat);
  const box = fields.has("_narration") ? narration : message;
  document.querySelectorAll(":is(.refusal, .saved)[data-local]:not(.limit)").forEach((note) => note.remove());
  if (box && faultIn(box)) return refuse(control, { reason: faultIn(box) });
  const words = box && lift(box);
  const contents = contentsOf(form);
  const sent = { id: newId(), fields: String(fields), box: box?.form.id, words, subject: subjectOf(form), contents };
  refresh();
  countBusy(control, 1);
  const answer = await deliver(line, sent, mayBeKept(form));
  conclude(sent, answer);
  if (!answer.reason) await finish(form, submitter, contents);
  if (answer.reason && form.querySelector("[data-settings]")) discard(form);
  countBusy(control, -1);
  refresh();
  if (answer.reason && !answer.roll) refuse(control, answer);
  document.dispatchEvent(new CustomEvent("formanswered", { detail: { isMove: fields.has("_move") && !answer.reason } }));
}
