// Your characters, your endings and what to play next come from all your tables, so they are asked for.

import { ask } from "./asking.js";
import { refresh } from "./controls.js";
import { draw } from "./panels.js";

const byId = (id) => document.getElementById(id);
const cueNow = () => byId("onward") && `${byId("onward").dataset.cue} ${byId("onward").dataset.for}`;
let asked = null;

function showOwnEnding({ found, portrait }) {
  const finale = document.querySelector(".finale");
  if (found) finale?.querySelector(".kicker").replaceChildren(found);
  const face = Object.assign(new Image(), { className: "portrait own", alt: "" });
  if (portrait) finale?.querySelector(".faces").replaceChildren(Object.assign(face, { src: portrait }));
}

document.addEventListener("tableupdate", async () => {
  const cue = cueNow();
  if (cue === asked && (!cue || byId("onward").dataset.asked)) return;
  asked = cue;
  if (!cue) return;
  byId("onward").dataset.asked = "yes";
  const answer = await ask("onward");
  if (cue !== cueNow()) return;
  if (answer.reason) return (asked = null);
  draw(byId("onward"), answer.html);
  showOwnEnding(answer);
  refresh();
});
