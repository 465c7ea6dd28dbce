// People's own words: the voice that they narrate in, whispers, and edits to what is in the story.

import { parse } from "./morph.js";
import { open } from "./sheets.js";

const story = document.getElementById("story");
const chooser = document.getElementById("voice");
const narration = document.getElementById("narration");
let voice = "";

export const chosenVoice = () => voice;

export function reword(changes = []) {
  for (const { of, html, gone } of changes) {
    const words = document.querySelector(`#p${of} [data-words]`);
    (gone ? words : words?.querySelector(".wording"))?.replaceWith(parse(html).firstElementChild);
    if (gone) document.querySelector(`#p${of} .picture`)?.remove();
  }
}

// Passages are drawn once for everyone, so each page adds the controls that are its own.
export function offerChanges({ you, hosting }) {
  for (const words of story.querySelectorAll("[data-words]:not([data-words=''])")) {
    const isMine = words.dataset.words === String(you);
    const old = words.querySelector(".change");
    if (!isMine && !(hosting && !words.matches(".whisper"))) old?.remove();
    else if (!old) {
      const label = isMine ? "Edit or withdraw these words" : "Remove these words";
      const button = parse(`<button type="button" class="change" aria-label="${label}" title="${label}"></button>`);
      button.firstChild.classList.toggle("own", isMine);
      button.firstChild.dataset.sheet = `words/${words.closest("article").id.slice(1)}`;
      words.append(button);
    }
  }
}

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-voice]");
  if (!choice) return;
  voice = choice.dataset.voice;
  chooser.replaceChildren(choice.querySelector(".portrait")?.cloneNode() ?? "As");
  chooser.setAttribute("aria-label", voice ? `Narrating as ${voice}. Change voice` : "Narrate as someone");
  narration.placeholder = voice ? `As ${voice}…` : "Narrate…";
  setTimeout(() => narration.focus());
});

// The replay links here, for words that are older than the page's story.
const linked = location.hash.match(/^#(words\/\d+)$/);
if (linked && chooser) {
  history.replaceState(null, "", location.pathname + location.search);
  open(chooser, linked[1]);
}

// A voice's photo may have been removed since, which leaves the drawing under it.
story.addEventListener("error", ({ target }) => target.matches(".photo") && target.remove(), true);
for (const photo of story.querySelectorAll(".photo")) if (photo.complete && !photo.naturalWidth) photo.remove();
