// Sends forms over the line, and shows a refusal beside the control that caused it.

import { refresh } from "./controls.js";
import { isOn } from "./settings.js";
import { follow } from "./story.js";

const narration = document.getElementById("narration");

function refuse(form, { reason, words = reason, help }) {
  const note = Object.assign(document.createElement("p"), { className: "refusal" });
  // A fault in a file is found by its path, which only the reason has.
  note.textContent = help ?? (form.querySelector("[data-file]") ? reason : words);
  if (help) {
    note.classList.add("help");
    form.reset();
  }
  note.dataset.local = "";
  note.setAttribute("role", "alert");
  if (form.checkVisibility?.() ?? form.isConnected) {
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

function askForFaces({ dice, sides }, question) {
  const dialog = document.getElementById("real-dice");
  const [form, problem] = [dialog.querySelector("form"), dialog.querySelector(".refusal")];
  const typed = () => {
    const text = form.elements.faces.value;
    // "641" is three faces, on dice that have no two-digit face.
    return (text.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  };
  form.reset();
  form.elements.faces.placeholder = dice > 1 ? "Such as 4 1 3" : "";
  problem.hidden = true;
  dialog.returnValue = "";
  dialog.querySelector("b").textContent = question;
  form.onsubmit = (event) => {
    if (typed().length === dice && typed().every((face) => face >= 1 && face <= sides)) return;
    event.preventDefault();
    problem.textContent = `Type ${dice === 1 ? "one face" : `${dice} faces`}, from 1 to ${sides}.`;
    problem.hidden = false;
  };
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? typed() : null)));
}

export async function submit(line, form, submitter, seat) {
  // A lone button borrows a form that all of them share.
  const control = form.contains(submitter) || !submitter ? form : submitter;
  if (control.hasAttribute("aria-busy")) return;
  const fields = new URLSearchParams(new FormData(form, submitter));
  for (const [name, value] of new URLSearchParams(fields.get("_with") ?? "")) fields.append(name, value);
  fields.delete("_with");
  const isMove = fields.has("_move");
  const told = isMove ? narration.value : "";
  if (seat !== null) fields.set("_seat", seat);
  if (told) fields.set("_narration", told);
  if (isOn("dice")) fields.set("_faces[]", "");
  document.querySelectorAll(".refusal[data-local]").forEach((note) => note.remove());
  control.setAttribute("aria-busy", "true");
  let answer = await line.send(fields);
  while (answer.roll) {
    const faces = await askForFaces(answer.roll, answer.reason);
    if (!faces) break;
    faces.forEach((face) => fields.append("_faces[]", face));
    answer = await line.send(fields);
  }
  control.removeAttribute("aria-busy");
  if (answer.roll) return;
  if (answer.reason) return refuse(control, answer);
  if (told && narration.value === told) narration.value = "";
  form.reset();
  refresh(form);
  follow();
  if (!submitter?.matches(".stay")) control.closest("dialog")?.close();
}
