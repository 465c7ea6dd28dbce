// Offers a line for the move being chosen: to take with a tap, to edit, or to ignore.

import { ask } from "./asking.js";
import { fill, isSetAside, isShown } from "./controls.js";
import { own } from "./storage.js";

const offer = document.getElementById("offered");
const narration = document.getElementById("narration");
const [button, words, copy] = ["button", "span", "textarea"].map((part) => offer?.querySelector(part));
const home = document.querySelector(".composer");
let line = { move: "", text: "" };
const lastTaken = own("line");
let taken = lastTaken.get();
let touched = null;
let asked = "";

// The fields that say what a move is, apart from how it is sent.
const moveIn = (fields) => `${new URLSearchParams([...fields].filter(([name]) => /^(_move$|_with$|[^_])/.test(name)))}`;
const isUnedited = () => taken?.text === narration.value;

// A line that was taken for one move must not go, unread, with another.
document.addEventListener("sending", ({ detail: { fields } }) => {
  if (fields.has("_narration") && isUnedited() && taken.move !== moveIn(fields)) fields.set("_offered_line", "true");
});

function moveBeingChosen(place) {
  const forms = [...place.querySelectorAll("form:has([name=_move])")].filter(isShown);
  const form = forms.includes(touched) ? touched : forms[0];
  const submitter = [...(form?.elements ?? [])].find((each) => each.type === "submit" && isShown(each));
  return submitter ? moveIn(new FormData(form, submitter)) : "";
}

function show() {
  const sheet = document.querySelector("dialog[data-drawn][open]:not(#aids):has([name=_move])");
  if (sheet && offer.parentElement !== sheet) sheet.append(offer);
  if (!sheet && home.nextElementSibling !== offer) home.after(offer);
  words.textContent = line.text;
  button.hidden = Boolean(narration.value) || !line.text;
  // A sheet covers the narration box, so it gets a copy.
  copy.hidden = !sheet || !((narration.value && !isSetAside(narration)) || document.activeElement === copy);
  if (copy.value !== narration.value) copy.value = narration.value;
  offer.hidden = button.hidden && copy.hidden;
}

function take() {
  taken = line;
  lastTaken.put(line);
  fill(narration, line.text);
}

async function update() {
  const place = document.querySelector("dialog[data-drawn][open]") ?? document.getElementById("move");
  const move = document.querySelector("#status.mine") ? moveBeingChosen(place) : "";
  const question = `${document.body.dataset.version} ${move}`;
  if (question !== asked) {
    asked = question;
    const { text = "" } = move ? await ask("line", move) : {};
    if (asked !== question) return;
    line = { move, text };
    if (text && isUnedited()) take();
  }
  show();
}

if (offer) {
  button.addEventListener("click", take);
  copy.addEventListener("input", () => fill(narration, copy.value));
  addEventListener("input", ({ target }) => {
    if (target.form?.elements._move) touched = target.form;
    update();
  });
  for (const type of ["tableupdate", "sheetopened", "close", "formanswered", "pageturned"]) {
    document.addEventListener(type, update, true);
  }
}
