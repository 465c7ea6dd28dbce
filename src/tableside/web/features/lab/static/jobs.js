// Runs a job of the lab, with its progress and a Stop button. Closing the connection ends the job.

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const running = new WeakMap();
const LOST = { reason: "The connection was lost before the answer came. Try again." };
const PATIENCE = 3000;

// Resolves to the answer, or to nothing if no socket can be opened.
function bySocket(address, fields, signal, stop, onProgress) {
  return new Promise((resolve) => {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + address);
    const slow = setTimeout(() => socket.close(), PATIENCE);
    signal.addEventListener("abort", () => socket.close());
    socket.onclose = () => resolve(null);
    socket.onopen = () => {
      clearTimeout(slow);
      socket.onclose = () => resolve(LOST);
      socket.send(fields);
      stop.onclick = () => socket.send("stop");
    };
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      ("wanted" in frame ? onProgress : resolve)(frame);
    };
  });
}

async function byRequest(address, body, signal) {
  try {
    return await (await fetch(address, { method: "POST", body, signal, headers: { accept: "application/json" } })).json();
  } catch {
    return signal.aborted ? { reason: "Stopped, before there was an answer." } : LOST;
  }
}

const abandon = (place) => running.get(place)?.abort();

export function refuse(place, reason) {
  abandon(place);
  running.delete(place);
  place.replaceChildren(make("p", { className: "refusal", textContent: reason }));
  place.firstChild.setAttribute("role", "alert");
}

// A new job in the same place takes over from the last.
export async function run(place, address, fields = "") {
  abandon(place);
  const job = new AbortController();
  running.set(place, job);
  const [bar, words] = [make("progress"), make("span", { textContent: "Working…" })];
  const stop = make("button", { type: "button", textContent: "Stop", onclick: () => job.abort() });
  const panel = make("div", { className: "panel working" });
  bar.setAttribute("aria-label", "Progress");
  panel.append(words, bar, stop);
  place.replaceChildren(panel);
  const onProgress = ({ done, wanted }) => {
    Object.assign(bar, { max: wanted, value: done });
    words.textContent = `${done} of ${wanted} runs`;
  };
  const { html, reason } =
    (await bySocket(address, fields, job.signal, stop, onProgress)) ?? (await byRequest(address, fields, job.signal));
  if (running.get(place) !== job) return;
  if (html) place.innerHTML = html;
  else refuse(place, reason);
}
