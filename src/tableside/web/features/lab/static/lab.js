// The lab's page. Without this script its forms still work, as plain links, but take no files.

import { refuse, run } from "./jobs.js";

const LARGEST_MESSAGE = 4 * 1024 * 1024;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const place = document.getElementById("answer");
const own = document.getElementById("own-files");
const files = new Map();

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(event.target, event.submitter));
  const sent = event.target.contains(own) ? [...files] : [];
  const link = new URLSearchParams(fields);
  // A link cannot carry files, so it fills in the form and runs nothing.
  if (sent.length) link.delete("do");
  history.replaceState(null, "", `?${link}`);
  sent.forEach(([name, text], at) => {
    fields.set(`files.${at}.name`, name);
    fields.set(`files.${at}.text`, text);
  });
  if (`${fields}`.length > LARGEST_MESSAGE) refuse(place, "Together, those files are past the limit of 4 MiB as sent.");
  else run(place, place.dataset.job, `${fields}`);
  place.focus({ preventScroll: true });
  place.scrollIntoView();
});

function listFiles(faults = []) {
  const rows = [...files.keys()].map((name) => {
    const remove = make("button", { type: "button", textContent: "Remove", ariaLabel: `Remove ${name}` });
    remove.onclick = () => files.delete(name) && listFiles();
    const row = make("li", { className: "row spread" });
    row.append(make("bdi", { textContent: name }), remove);
    return row;
  });
  const notes = faults.map((textContent) => make("li", { className: "refusal", textContent }));
  own.querySelector("ul").replaceChildren(...rows, ...notes);
}

// A file that is chosen again, once mended, replaces the one of its name.
own?.addEventListener("change", async ({ target }) => {
  const [largest, faults] = [Number(target.dataset.largest), []];
  for (const file of [...target.files]) {
    try {
      if (file.size > largest) faults.push(`${file.name} is larger than the limit of ${largest / 1024} KiB.`);
      else files.set(file.name, new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
    } catch {
      faults.push(`${file.name} is not UTF-8 text. Save it again as UTF-8.`);
    }
  }
  target.value = "";
  listFiles(faults);
});
own?.removeAttribute("hidden");
