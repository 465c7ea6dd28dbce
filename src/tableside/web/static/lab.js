// The lab's page. Without this script its forms still work, as plain links.

import { run } from "./jobs.js";

const place = document.getElementById("answer");

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(event.target, event.submitter));
  history.replaceState(null, "", `?${fields}`);
  const answered = run(place, place.dataset.job, `${fields}`);
  place.focus({ preventScroll: true });
  place.scrollIntoView();
  await answered;
});
