// Opens the sheet that a replay has linked to.

import { open } from "./sheets.js";

const linked = location.hash.match(/^#sheet\/([\w/-]+)$/);
if (linked && !document.body.dataset.screen) {
  history.replaceState(null, "", location.pathname + location.search);
  open(document.getElementById("story"), linked[1]);
}
