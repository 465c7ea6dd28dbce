// Sends forms over the line, and shows a refusal beside the control that caused it.

import { isShown, refresh } from "./controls.js";
import { clearer, discard, hasTyping, lift } from "./drafts.js";
import { askForFaces } from "./faces.js";
import { wantsOwnLine } from "./offered.js";
import { isOn } from "./settings.js";
import { open, redraw } from "./sheets.js";
import { follow } from "./story.js";
import { chosenVoice } from "./words.js";

const narration = document.getElementById("narration");
const unanswered = new WeakMap();

function refuse(form, { reason, words = reason, help }) {
  const note = Object.assign(document.createElement("p"), { className: "refusal" });
  // A fault in a file is found by its path, which only the reason has.
  note.textContent = help ?? (form.querySelector("[data-file]") ? reason : words);
  if (help) note.classList.add("help");
  note.dataset.local = "";
  note.setAttribute("role", "alert");
  if (isShown(form)) {
    (form.matches("form") ? form : form.parentElement).append(note);
    note.scrollIntoView({ block: "nearest" });
  }
  // The update that came with the refusal may take the form away.
  setTimeout(() => {
    if (note.isConnected) return;
    note.classList.add("toast");
    document.body.append(note);
    setTimeout(() => note.remove(), 8000);
  }, 50);
}

function fieldsOf(form, submitter, seat) {
  const fields = new URLSearchParams(new FormData(form, submitter));
  for (const [name, value] of new URLSearchParams(fields.get("_with") ?? "")) fields.append(name, value);
  fields.delete("_with");
  if (fields.has("_move") && narration.value) fields.set("_narration", narration.value);
  if (fields.has("_narration") && wantsOwnLine(fields)) fields.set("_offered_line", "true");
  if (chosenVoice() && (fields.has("_narration") || form.contains(narration))) fields.set("_voice", chosenVoice());
  if (seat !== null) fields.set("_seat", seat);
  if (isOn("dice")) fields.set("_faces[]", "");
  return fields;
}

// The answer still asks for a roll only if the player cancelled it.
async function ask(line, fields) {
  let answer = await line.send(fields);
  while (answer.roll) {
    const faces = await askForFaces(answer.handfuls);
    if (!faces) break;
    faces.forEach((face) => fields.append("_faces[]", face));
    answer = await line.send(fields);
  }
  return answer;
}

function countBusy(control, change) {
  unanswered.set(control, (unanswered.get(control) ?? 0) + change);
  if (unanswered.get(control)) control.setAttribute("aria-busy", "true");
  else control.removeAttribute("aria-busy");
}

function showSaved(button) {
  const sign = Object.assign(document.createElement("p"), { className: "saved small", textContent: "✓ Saved" });
  sign.dataset.local = "";
  sign.setAttribute("role", "status");
  button.after(sign);
  button.form.addEventListener("input", () => sign.remove(), { once: true });
}

async function finish(form, submitter, clear) {
  const sheet = (submitter ?? form).closest("dialog");
  const stays = (submitter ?? form).matches(".stay");
  // Cleared before it is drawn again, the form would show what it held before it was saved.
  if (stays && sheet?.dataset.drawn) await redraw(sheet);
  clear();
  if (!form.elements.seq) follow();
  if (form.contains(submitter) && (stays || form.querySelector("[data-settings]"))) showSaved(submitter);
  if (!stays && !hasTyping(form)) sheet?.close();
  // A button can keep what is typed, and then open a sheet or download a file that depends on it.
  const { thenOpen, thenSave } = submitter?.dataset ?? {};
  if (thenOpen) await open(submitter, thenOpen);
  if (thenSave) {
    const href = `/t/${document.body.dataset.table}/files/${thenSave}${location.search}`;
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  }
}

export async function submit(line, form, submitter, seat) {
  // A lone button borrows a form that all of them share.
  const control = form.contains(submitter) || !submitter ? form : submitter;
  const message = "message" in form.dataset ? form.elements.text : null;
  if (unanswered.get(control) && !message?.value) return;
  const fields = fieldsOf(form, submitter, seat);
  const box = fields.has("_narration") ? narration : message;
  if (box && !box.validity.valid) return refuse(control, { reason: `Your narration is too long. ${box.validationMessage}` });
  document.querySelectorAll(":is(.refusal, .saved)[data-local]:not(.limit)").forEach((note) => note.remove());
  const putBack = box && lift(box);
  const clear = clearer(form);
  refresh();
  countBusy(control, 1);
  const answer = await ask(line, fields);
  if (!answer.reason) await finish(form, submitter, clear);
  else if (!answer.help) putBack?.();
  if (answer.reason && form.querySelector("[data-settings]")) discard(form);
  countBusy(control, -1);
  refresh();
  if (answer.reason && !answer.roll) refuse(control, answer);
  document.dispatchEvent(new Event("formanswered"));
}
