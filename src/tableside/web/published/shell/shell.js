// The page that stays: it runs Python in a worker, and shows the site's pages in a frame.

const ROOT = new URL("play", location.href).pathname;
const WARNED = `${ROOT} warned`;
const PLAYED = `${ROOT} played`;
const notice = document.getElementById("shell-notice");
const [words, progress, button] = notice.children;
const frame = document.createElement("iframe");
let wanted = location.hash.slice(1) || "/";
let worker;

function say(text, label, onTap) {
  notice.hidden = !text;
  words.textContent = text;
  progress.hidden = true;
  button.hidden = !label;
  button.textContent = label;
  button.onclick = onTap;
}

function stop(text, label = "Try again") {
  worker?.terminate();
  frame.remove();
  document.body.classList.add("framing");
  say(text, label, () => location.reload());
}

// A tap on the front page, before Python is up, is carried out as soon as it is.
function wait(event, address) {
  const url = new URL(address);
  if (!url.pathname.startsWith(`${ROOT}/`)) return;
  event.preventDefault();
  wanted = url.pathname.slice(ROOT.length) + url.search;
  words.textContent = "That will open in a moment…";
}
addEventListener("click", (event) => event.target.closest("a[href]") && wait(event, event.target.closest("a").href));
addEventListener("submit", (event) => wait(event, event.target.method === "get" ? event.target.action : new URL(`${ROOT}/`, location.href)));

async function offerArchive(path) {
  if (!path.startsWith("/t/") || localStorage.getItem(WARNED) || (await navigator.storage?.persist?.())) return;
  const text = "This browser may clear your games if it runs short of room, or you stay away. To keep one safe, export its archive from the menu, under “Pictures, files and paper”.";
  say(text, "OK", () => (localStorage.setItem(WARNED, "yes"), say("")));
}

function shown() {
  const { location: place, document: page } = frame.contentWindow;
  const path = place.pathname.slice(ROOT.length) + place.search;
  if (!document.body.classList.contains("framing")) frame.contentWindow.scrollTo(0, path === "/" ? scrollY : 0);
  document.body.classList.add("framing");
  history.replaceState(null, "", path === "/" ? location.pathname : `#${path}`);
  document.title = frame.title = page.title;
  say("");
  frame.focus();
  if (path.startsWith("/t/")) localStorage.setItem(PLAYED, "yes");
  offerArchive(path);
}

async function start() {
  // The front page in this file is a newcomer's, and lists nobody's tables.
  if (wanted !== "/" || localStorage.getItem(PLAYED)) document.body.classList.add("framing");
  new BroadcastChannel(`${ROOT} loading`).onmessage = ({ data }) => worker || (progress.value = data);
  const { serviceWorker } = navigator;
  if (!serviceWorker) return stop("This browser will not run Tableside here. It needs an https address, and some private windows refuse.");
  const registering = serviceWorker.register("service-worker.js");
  if (!serviceWorker.controller) {
    const { installing, active } = await registering;
    await new Promise((resolve, reject) => {
      serviceWorker.oncontrollerchange = resolve;
      installing?.addEventListener("statechange", () => installing.state === "redundant" && reject(new Error("The download failed. Check your connection.")));
      active?.postMessage("claim"); // After a forced reload.
    });
  }
  progress.removeAttribute("value");
  worker = new Worker("runtime/worker.js", { type: "module" });
  worker.onerror = () => stop("Tableside could not start in this browser. It needs Safari 16.4, Chrome 111 or Firefox 121.");
  worker.onmessage = ({ data: { ready, elsewhere, trouble } }) => {
    if (elsewhere) return stop("Tableside is now open in another tab. Everything is saved.", "Play here instead");
    if (trouble) return stop(trouble);
    if (!ready) return;
    frame.onload = shown;
    frame.src = ROOT + (wanted.startsWith("/") ? wanted : "/");
    document.body.append(frame);
  };
  addEventListener("hashchange", () => frame.contentWindow?.location.replace(ROOT + (location.hash.slice(1) || "/")));
}

start().catch((error) => stop(error.message));
