// Real dice are this device's choice, and the table must know of it, or a standing order would throw them.

import { isOn } from "./settings.js";

let believed;
let isTold = false;

function tell(on) {
  const form = document.getElementById("send");
  const button = Object.assign(document.createElement("button"), { name: "_with", value: `_request=own_dice&on=${on}`, hidden: true });
  form.append(button);
  form.requestSubmit(button);
  button.remove();
}

document.addEventListener("told", ({ detail: { update } }) => {
  believed = update.ownDice;
  const isDue = believed === false && isOn("dice");
  if (isDue && !isTold) tell(true);
  isTold = isDue;
});

// Only unticking takes it back, so that a second device never does.
document.querySelector("[data-setting=dice]")?.addEventListener("change", ({ target }) => {
  if (believed === !target.checked) tell((isTold = target.checked));
});
