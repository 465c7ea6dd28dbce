// Tries what a seat has prepared. The result opens over the editor, and never reaches the table.

import { atTable } from "./asking.js";
import { abandon, run } from "./jobs.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-rehearse]");
  if (!button) return;
  const sheet = document.getElementById("rehearsal");
  const place = sheet.querySelector(".lab-answer");
  sheet.onclose = () => abandon(place);
  sheet.showModal();
  run(place, atTable(`rehearsal${location.search}`));
});
