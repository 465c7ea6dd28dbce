// Bots answer at once on the server. Here their moves are played one at a time.

import { choice } from "./settings.js";

// Milliseconds that a passage stays the latest: at least, for each letter of fiction, and at most.
const PACES = { slow: [1200, 45, 8000], steady: [650, 12, 2200], quick: [350, 4, 900] };
const LANDING = 400;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const pace = () => (document.hidden ? null : PACES[choice("pace") || (calm.matches ? "instant" : "steady")]);

function readingTime(passages) {
  const [least, aLetter, most] = pace();
  // A move that is folded away needs only a glance at the stakes.
  if (!passages.some((each) => each.offsetHeight)) return least / 2;
  const fiction = passages.flatMap((each) => [...each.querySelectorAll(":is(.narration, .story, .moment):not(.is-asked)")]);
  return Math.min(most, least + aLetter * fiction.reduce((sum, each) => sum + each.textContent.length, 0));
}

export class Playback {
  #queue = [];
  #timer = null;

  // `tell` adds a step's passages and returns them, `show` draws its panels, and `settle` ends an update.
  constructor({ tell, show, settle }) {
    Object.assign(this, { tell, show, settle });
    const skipUnlessTyping = ({ target }) => target.closest?.("input:not([type=radio]), textarea") || this.skip();
    // Controls catch up as the finger comes down, so that the tap cannot land on one that is out of date.
    addEventListener("pointerdown", (event) => event.target.closest(".dock, .board") && skipUnlessTyping(event), true);
    for (const type of ["click", "keydown"]) addEventListener(type, skipUnlessTyping, true);
    document.addEventListener("visibilitychange", () => this.skip());
  }

  add(update) {
    const isIdle = !this.#queue.length;
    this.#queue.push(...(update.steps ?? []).map((step) => ({ ...step, beat: update.beat })), { ...update, isWhole: true });
    if (!pace() || (isIdle && this.#queue.length === 1) || this.#queue.length > 60) this.skip();
    else if (isIdle) this.#play(0);
  }

  // Words come first, with their card or dice. The board follows, so it never gives the result away.
  #play(landing) {
    const [step] = this.#queue;
    if (!pace()) return this.skip();
    document.body.toggleAttribute("data-playing", true);
    const wait = readingTime(this.tell(step));
    this.#timer = setTimeout(() => {
      if (this.#queue.length === 1) return this.skip();
      this.show(this.#queue.shift());
      this.#timer = setTimeout(() => this.#play(LANDING), Math.max(0, wait - landing));
    }, landing);
  }

  skip() {
    if (!this.#queue.length) return;
    clearTimeout(this.#timer);
    document.body.toggleAttribute("data-playing", false);
    const steps = this.#queue.splice(0);
    const panels = Object.assign({}, ...steps.map((step) => step.panels));
    const every = (part) => steps.flatMap((step) => step[part] ?? []);
    const all = { ...steps.at(-1), panels, story: every("story"), reworded: every("reworded") };
    this.show(all);
    this.tell(all);
    this.settle(all);
  }
}
