// Edits to people's own words in the story.

import { parse } from "./morph.js";

const story = document.getElementById("story");

function reword(changes = []) {
  for (const { of, html, gone } of changes) {
    const words = document.querySelector(`#p${of} [data-words]`);
    (gone ? words : words?.querySelector(".wording"))?.replaceWith(parse(html).firstElementChild);
    if (gone) document.querySelector(`#p${of} .picture`)?.remove();
  }
}

// Passages are drawn once for everyone, so each page adds the controls that are its own.
function offerChanges({ you, hosting }) {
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

document.addEventListener("told", ({ detail: { update } }) => {
  reword(update.reworded);
  offerChanges(update);
});
