// The server sends only the panels that changed. One panel can hold places for others.

import { morph } from "./morph.js";

const latest = new Map();
const shown = new WeakMap();

// Half-typed text outlives its form, in case somebody's move takes the form away for a while.
const drafts = new Map();
const TYPED = "input:not([type]), textarea:not([hidden])";
const draftKey = (field) => `${field.form?.getAttribute("id")} ${field.name}`;
document.addEventListener("input", ({ target }) => target.matches(TYPED) && drafts.set(draftKey(target), target));
document.addEventListener("reset", ({ target }) => [...target.elements].forEach((field) => drafts.delete(draftKey(field))));

export function draw(place, html) {
  morph(place, html);
  for (const field of place.querySelectorAll(TYPED)) {
    const draft = drafts.get(draftKey(field));
    if (draft && !draft.isConnected) {
      field.value = draft.value;
      drafts.set(draftKey(field), field);
    }
  }
}

export function patch(panels) {
  for (const [name, html] of Object.entries(panels)) latest.set(name, html);
  const isStale = (place) => latest.has(place.id) && shown.get(place) !== latest.get(place.id);
  let place;
  while ((place = [...document.querySelectorAll("[data-panel]")].find(isStale))) {
    shown.set(place, latest.get(place.id));
    draw(place, latest.get(place.id));
  }
}
