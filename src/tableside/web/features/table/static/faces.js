// Real dice: one prompt, with a field for each handful that is thrown.

import { own } from "./storage.js";

// Dice that were thrown stay thrown: what was typed is kept until a move of this person's lands.
const thrown = own("faces");
export const forgetFaces = () => thrown.drop();

function fieldFor({ dice, sides, why }) {
  const label = document.querySelector("#real-dice template").content.firstElementChild.cloneNode(true);
  const input = label.querySelector("input");
  label.querySelector("b").textContent = why;
  label.querySelector("span").textContent = `Roll ${dice}d${sides}`;
  // "641" is three faces, on dice that have no two-digit face.
  const faces = () => (input.value.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  const isSound = () => faces().length === dice && faces().every((face) => face >= 1 && face <= sides);
  const wanted = `Type ${dice === 1 ? "one face" : `${dice} faces`}, from 1 to ${sides}.`;
  input.placeholder = dice === 1 ? "The face" : `${dice} faces`;
  return { label, input, faces, isSound, wanted };
}

// Resolves to every face in order, or to null if the player cancels.
// `earlier` counts the faces that the same move already has.
export function askForFaces({ later, ...first }, earlier) {
  const handfuls = [first, ...later];
  const dialog = document.getElementById("real-dice");
  const [form, problem] = [dialog.querySelector("form"), dialog.querySelector(".refusal")];
  const fields = handfuls.map(fieldFor);
  dialog.querySelector(".handfuls").replaceChildren(...fields.map(({ label }) => label));
  const keyOf = (place) => `${earlier} ${place} ${Object.values(handfuls[place])}`;
  const typed = thrown.get()?.typed ?? {};
  fields.forEach(({ input }, place) => (input.value = typed[keyOf(place)] ?? ""));
  dialog.querySelector(".unused").hidden = fields.every(({ input }) => !input.value);
  form.oninput = () => {
    fields.forEach(({ input }, place) => (typed[keyOf(place)] = input.value));
    thrown.put({ typed });
  };
  problem.hidden = true;
  dialog.returnValue = "";
  form.onsubmit = (event) => {
    const wrong = fields.find((field) => !field.isSound());
    if (!wrong) return;
    event.preventDefault();
    // Enter goes on to the next empty field, which is no mistake.
    problem.hidden = !wrong.input.value && wrong.input !== document.activeElement;
    problem.textContent = wrong.wanted;
    wrong.input.focus();
  };
  dialog.showModal();
  const faces = () => fields.flatMap((field) => field.faces());
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? faces() : null)));
}
