// The notice that private things are closed can be put away, until the wait for them is over.
import { own } from "./storage.js";

const WAIT = 8 * 24 * 60 * 60 * 1000;
const putAway = own("unproven");

function show() {
  document.getElementById("unproven")?.toggleAttribute("hidden", Date.now() - putAway.get()?.at < WAIT);
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#not-now")) return;
  putAway.put({});
  show();
});
document.addEventListener("told", show);
show();
