// Which parts of the page are open. The server draws only those.

import { refresh, set } from "./controls.js";
import { isOn } from "./settings.js";
import { own } from "./storage.js";

const page = document.body.dataset;
const byId = (id) => document.getElementById(id);
const [menu, narration, story] = ["menu", "narration", "story"].map(byId);
const isLaptop = matchMedia("(min-width: 62.5rem)");
const isBoardKept = () => Boolean(byId("keep-board")) && isOn(byId("keep-board").dataset.setting);
// Words that were left for the answers stay in their box, but do not open it again.
const setAside = own("set-aside");
let tell = () => {};
let opener = null;

export function openParts() {
  if (page.screen) return "strip turn-route";
  const parts = {
    "board strip": isLaptop.matches || page.view === "board",
    board: isBoardKept(),
    sheets: isLaptop.matches || page.view === "sheets",
    "menu turn-route": menu.open,
    move: "composing" in page,
  };
  return Object.keys(parts).filter((name) => parts[name]).join(" ");
}

export function arrange() {
  // On a laptop the GM has the whole story beside the turn.
  const isWhole = page.view === "story" || (isLaptop.matches && page.seat === "0");
  story.classList.toggle("latest", !isWhole);
  document.body.toggleAttribute("data-board-kept", isBoardKept());
  if (isWhole) byId("open-chat")?.classList.remove("news");
  tell(openParts());
}

export function onOpening(listener) {
  tell = listener;
}

export function markNews(added) {
  const isOthers = (words) => words.dataset.words !== page.you;
  const isNews = (passage) => [...passage.querySelectorAll(page.view === "play" ? ".chat, .handout" : "[data-words], .aid")].some(isOthers);
  if (story.matches(".latest") && added.some(isNews)) byId("open-chat")?.classList.add("news");
}

function show(view) {
  page.view = isLaptop.matches && view !== "story" ? "play" : view;
  arrange();
  refresh();
  document.dispatchEvent(new Event("viewchanged"));
  const first = { play: ".dock", story: "#story", board: "#board", sheets: "#sheets" }[view];
  setTimeout(() => document.querySelector("dialog[open]") || document.querySelector(first).focus({ preventScroll: true }));
}

function compose(isComposing) {
  document.body.toggleAttribute("data-composing", isComposing);
  if (!isComposing && narration?.value) setAside.put({ words: narration.value });
  arrange();
  refresh();
}

// `data-set` beside `data-else` fills in the game's controls, once they have come.
function fillIn() {
  if (!opener || !byId("move").childElementCount) return;
  if (opener.dataset.set) set(opener, byId("move"));
  opener = null;
}

document.addEventListener("click", ({ target }) => {
  const asks = target.closest("[data-show], [data-else], #back-to-answers");
  if (!asks) return;
  const view = asks.dataset.show;
  if (view) menu.close();
  if (view) return show(asks.id === "open-chat" && page.view === view ? "play" : view);
  opener = "else" in asks.dataset ? asks : null;
  compose(Boolean(opener));
  fillIn();
  document.querySelector(".dock").focus();
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu || document.querySelector("dialog[open]")) return;
  if (page.view !== "play") show("play");
  else compose(false);
});

// A question that comes while someone is writing leaves their words in sight.
narration?.addEventListener("input", () => narration.value && !("composing" in page) && compose(true));
document.addEventListener("formanswered", ({ detail }) => detail.isMove && !narration.value && compose(false));
document.addEventListener("tableupdate", fillIn);
for (const type of ["sheetopened", "close"]) menu?.addEventListener(type, arrange);
byId("keep-board")?.addEventListener("change", () => setTimeout(arrange));
isLaptop.addEventListener("change", () => menu && show("play"));
compose(Boolean(narration?.value) && narration.value !== setAside.get()?.words);
