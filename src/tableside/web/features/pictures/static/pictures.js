// Choosing a picture sends it.

import { atTable } from "./asking.js";
import { discard } from "./drafts.js";
import { toast } from "./sheets.js";
import { newId } from "./storage.js";

const TRIES = 3;

// The address holds an id, so a picture that did arrive is not added again.
async function send(address, body) {
  for (let tried = 0; tried < TRIES; tried++) {
    await new Promise((resolve) => setTimeout(resolve, tried * 1000));
    try {
      const response = await fetch(address, { method: "POST", body, headers: { accept: "application/json" } });
      return await response.json().catch(() => ({ reason: `The picture was not taken (status ${response.status}).` }));
    } catch {
      continue;
    }
  }
  return { reason: "The server cannot be reached. Choose the picture again." };
}

async function upload(input) {
  const [[file], chooser, largest] = [input.files, input.closest(".chooser"), Number(input.dataset.picture)];
  if (file.size > largest) return toast(`That file is larger than the limit of ${largest / 2 ** 20} MiB.`);
  const query = new URLSearchParams(chooser.dataset.placing);
  query.set("id", newId());
  const caption = chooser.querySelector("[name=caption]");
  if (caption) query.set("caption", caption.value);
  chooser.setAttribute("aria-busy", "true");
  const { reason } = await send(atTable(`pictures?${query}`), file);
  chooser.removeAttribute("aria-busy");
  if (reason) return toast(reason);
  if (caption?.value !== query.get("caption")) return;
  discard(chooser);
  chooser.closest("dialog").close();
}

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-picture]") || !target.files.length) return;
  await upload(target);
  target.value = "";
});

// A picture that has been removed, or made secret, leaves no broken frame.
const hideBroken = (image) => image.closest?.(".picture")?.classList.add("broken");
document.addEventListener("error", ({ target }) => hideBroken(target), true);
for (const image of document.querySelectorAll(".picture img")) if (image.complete && !image.naturalWidth) hideBroken(image);
