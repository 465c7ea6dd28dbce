// The notebook's search and a note's mentions, which take longer than a sheet and so come after it.

import { ask } from "./asking.js";

const asked = new WeakMap();

async function fill(place, path, fields) {
  const question = ask(path, fields);
  asked.set(place, question);
  const { html, reason } = await question;
  if (asked.get(place) !== question) return;
  if (reason) place.textContent = reason;
  else place.innerHTML = html;
}

function search(form) {
  const place = form.parentElement.querySelector(".found");
  const words = form.elements.words.value.trim();
  asked.delete(place);
  place.textContent = words && "Searching…";
  if (words) fill(place, "notebook/search", new URLSearchParams({ words }).toString());
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-search]")) return;
  event.preventDefault();
  search(event.target);
});

document.addEventListener("input", ({ target }) => target.matches("[data-search] input") && !target.value && search(target.form));

document.addEventListener("sheetdrawn", ({ target }) => {
  const [mentions, found] = [target.querySelector("[data-mentions]"), target.querySelector(".found")];
  if (mentions) fill(mentions, `notebook/mentions/${mentions.dataset.mentions}`);
  if (found?.hasChildNodes()) search(target.querySelector("[data-search]"));
}, true);
