// The server sends only the panels that changed. One panel can hold places for others.

import { restore } from "./drafts.js";
import { morph } from "./morph.js";

const latest = new Map();
const shown = new WeakMap();

export function draw(place, html) {
  morph(place, html);
  restore(place);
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
