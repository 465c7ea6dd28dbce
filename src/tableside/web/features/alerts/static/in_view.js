// Tells the server while this table is in view, so that it sends no alert about what you can see.

import { atTable } from "./asking.js";

const page = `p${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

function say(visible) {
  const body = new URLSearchParams({ page, visible });
  // Unheard, the server soon takes the page for hidden, which at worst sends an alert.
  fetch(atTable("in-view"), { method: "POST", body, keepalive: true }).catch(() => {});
}

const sayIfInView = () => say(!document.hidden);

if (!document.body.dataset.screen) {
  document.addEventListener("visibilitychange", sayIfInView);
  addEventListener("pagehide", () => say(false));
  addEventListener("pageshow", ({ persisted }) => persisted && sayIfInView());
  setInterval(() => document.hidden || say(true), 10_000);
  sayIfInView();
}
