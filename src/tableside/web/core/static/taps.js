// A tap counts only if its control was still, and meant the same, from a moment before the finger came down.

// In milliseconds. Tests that are about something else set this to 0, for no guard.
const PAUSE = globalThis.TAP_PAUSE ?? 400;
const NUDGE = 4;
const CONTROLS = "button, summary, a[href], [data-sheet], [type=file]";

const wakesAt = new WeakMap();
let seen = new Map();
let openDialogs = [];
let downAt = null;

function hold(controls) {
  if (!PAUSE || !controls.length) return;
  const until = performance.now() + PAUSE;
  for (const control of controls) {
    wakesAt.set(control, until);
    control.toggleAttribute("data-settling", true);
  }
  const wake = (control) => wakesAt.get(control) === until && control.removeAttribute("data-settling");
  setTimeout(() => controls.forEach(wake), PAUSE);
}

// A dialog stands for its backdrop.
export const holdAll = () => hold([...seen.keys(), ...openDialogs]);

function meaningOf(control) {
  const fixed = control.type === "submit" ? control.form?.querySelectorAll("[type=hidden]") ?? [] : [];
  const { sheet, set } = control.dataset;
  return JSON.stringify([control.textContent, control.value, sheet, set, ...[...fixed].map((field) => field.value)]);
}

function look() {
  const shown = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { x, y, width } = control.getBoundingClientRect();
    if (width) shown.set(control, { x, y, meaning: meaningOf(control) });
  }
  return shown;
}

function holdChanged() {
  const [before, dialogsBefore] = [seen, openDialogs];
  seen = look();
  openDialogs = [...document.querySelectorAll("dialog[open]")];
  if (openDialogs.length !== dialogsBefore.length || openDialogs.at(-1) !== dialogsBefore.at(-1)) return holdAll();
  hold([...seen.keys()].filter((control) => {
    const [was, is] = [before.get(control), seen.get(control)];
    return was?.meaning !== is.meaning || Math.hypot(is.x - was.x, is.y - was.y) > NUDGE;
  }));
}

// Scrolling moves controls too, but surprises nobody.
function keepUp() {
  for (const [control, was] of seen) {
    const { x, y } = control.getBoundingClientRect();
    Object.assign(was, { x, y });
  }
}

new MutationObserver((changes) => {
  if (changes.some((change) => change.attributeName !== "data-settling")) holdChanged();
}).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
addEventListener("input", holdChanged);
for (const type of ["scroll", "resize", "animationend", "transitionend"]) addEventListener(type, keepUp, true);
addEventListener("submit", holdAll, true);
holdChanged();

addEventListener("pointerdown", (event) => (downAt = event.timeStamp), true);
addEventListener("pointercancel", () => (downAt = null), true);

addEventListener("click", (event) => {
  if (!event.isTrusted) return;
  const control = event.target.closest(CONTROLS) ?? event.target;
  const isEarly = (downAt ?? event.timeStamp) < wakesAt.get(control);
  downAt = null;
  if (!isEarly) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// Left to itself, a browser presses a form's first button, whichever that is.
function enter(field) {
  const controls = [...(field.form?.elements ?? [])];
  const buttons = controls.filter((control) => control.type === "submit");
  const makesMove = controls.some(({ name }) => name === "_move" || name === "_with");
  const plain = buttons.length === 1 ? buttons : buttons.filter((button) => button.matches(".primary"));
  if (plain.length === 1 && !makesMove && !field.matches("[type=radio], [type=checkbox]")) {
    field.form.requestSubmit(plain[0]);
  }
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  downAt = null;
  if ((key !== "Enter" && key !== " ") || event.isComposing) return;
  if (target.matches(CONTROLS)) {
    downAt = event.timeStamp;
    if (event.repeat) event.preventDefault();
  } else if (key === "Enter" && target.matches("input")) {
    event.preventDefault();
    if (!event.repeat) enter(target);
  }
}, true);
