// Tells the server while this table is in view, so that it sends no alert about what you can see.

const page = `p${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

function say(visible) {
  const body = new URLSearchParams({ page, visible });
  // Unheard, the server soon takes the page for hidden, which at worst sends an alert.
  fetch(`/t/${document.body.dataset.table}/in-view`, { method: "POST", body, keepalive: true }).catch(() => {});
}

const sayIfInView = () => say(!document.hidden);

export function keepSaying() {
  document.addEventListener("visibilitychange", sayIfInView);
  addEventListener("pagehide", () => say(false));
  addEventListener("pageshow", ({ persisted }) => persisted && sayIfInView());
  setInterval(() => document.hidden || say(true), 10_000);
  sayIfInView();
}
