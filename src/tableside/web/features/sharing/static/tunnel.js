// Tells a shared server's host when friends cannot reach it, and when its address has changed.

import { ask } from "./asking.js";
import { recall, store } from "./storage.js";

const notices = document.getElementById("tunnel-notices");
const DISMISSED = `tunnel:${document.body.dataset.table}`;
let shown = null;

function show({ state, address, has_moved: hasMoved }) {
  const wanted = state === "interrupted" ? state : hasMoved && address !== recall(DISMISSED) && "moved";
  if (wanted === shown?.dataset.tunnel) return;
  shown?.remove();
  shown = wanted ? document.importNode(notices.content.querySelector(`[data-tunnel="${wanted}"]`), true) : null;
  if (!shown) return;
  shown.querySelector("[data-dismiss]")?.addEventListener("click", () => {
    store(DISMISSED, address);
    show({});
  });
  notices.after(shown);
}

async function check() {
  const status = await ask("tunnel");
  show(status);
  if (status.state ? status.state !== "off" : status.isOffline) setTimeout(check, 5000);
}

if (notices) check();
