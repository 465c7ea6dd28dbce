// The connection to the table. It mends itself, and sends again whatever was not answered.

import { Polling } from "./polling.js";
import { newId } from "./storage.js";

const PATIENCE = 8000;
const OPENING = 4000;
const DROPPED = "The connection dropped. Reconnecting… Nothing is lost.";

export class Line {
  #socket;
  // A socket has proved itself once it has answered: some networks open one, and carry nothing.
  #proved = false;
  #polling = null;
  #unanswered = new Map();
  #failures = 0;
  #heardAt = 0;
  #closed = false;
  #wasOpen = false;

  // `onDetour` is told whether plain requests are standing in for the socket.
  // `onShutOut` is called when a table that was open no longer has a place for this browser.
  constructor(url, { onUpdate, onTrouble, onDetour, onShutOut }) {
    Object.assign(this, { url, onUpdate, onTrouble, onDetour, onShutOut });
    this.#connect();
    // A phone that slept can hold a dead socket for minutes without knowing.
    setInterval(() => this.#check(), 20000);
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("offline", () => this.#drop(this.#socket));
  }

  // The table takes an id once, however often it is sent.
  send(form, id = newId()) {
    return new Promise((resolve) => {
      const text = JSON.stringify({ id, form: String(form) });
      this.#unanswered.set(id, { text, resolve });
      if (this.#polling) this.#polling.send(id, text);
      else this.#check(text);
    });
  }

  // Names the parts of the page that are open, which are all that the server sends.
  open(parts) {
    const url = new URL(this.url);
    if (url.searchParams.get("open") === parts) return;
    url.searchParams.set("open", parts);
    this.url = String(url);
    this.#sayWhatIsOpen();
    if (!this.#polling) return;
    this.#stopPolling();
    this.#poll();
  }

  #sayWhatIsOpen() {
    this.#check(JSON.stringify({ open: new URL(this.url).searchParams.get("open") }));
  }

  #check(text = "{}") {
    const socket = this.#socket;
    if (!this.#proved || socket?.readyState !== WebSocket.OPEN) return;
    const askedAt = Date.now();
    socket.send(text);
    setTimeout(() => this.#heardAt < askedAt && this.#drop(socket), PATIENCE);
  }

  #connect() {
    if (this.#closed) return;
    let socket;
    // The server takes a new socket for a page in view, and holds back its alerts, unless told otherwise.
    const hidden = document.hidden ? "&hidden=yes" : "";
    try {
      socket = this.#socket = new WebSocket(this.url.replace("http", "ws") + hidden);
    } catch {
      return this.#poll();
    }
    const [early, url] = [[], this.url];
    // A socket that is merely slow gets longer to prove itself, while plain requests fill in.
    const isUnproved = () => socket === this.#socket && !this.#proved;
    setTimeout(() => isUnproved() && this.#poll(), OPENING);
    setTimeout(() => isUnproved() && this.#drop(socket), PATIENCE);
    socket.onopen = () => socket.send("{}");
    socket.onclose = ({ code }) => {
      if (code === 4403 || code === 4404 || code === 4409) this.#close(code - 4000);
      if (code === 1009) this.#refuseAll("That is more than the limit of 4 MiB.");
      this.#drop(socket);
    };
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      this.#heardAt = Date.now();
      if (frame.answer && !this.#proved) this.#trust(early, url);
      // Each carrier sends changes to what it last sent, so only one may be heard at a time.
      if (this.#proved || frame.closed) this.#take(frame);
      else early.push(frame);
    };
  }

  #trust(early, url) {
    this.#proved = true;
    this.#failures = 0;
    this.#stopPolling();
    early.forEach((frame) => this.#take(frame));
    this.#unanswered.forEach(({ text }) => this.#check(text));
    if (url !== this.url) this.#sayWhatIsOpen();
  }

  #take({ update, answer, closed, trouble }) {
    this.onTrouble((closed ?? trouble)?.reason ?? "");
    if (closed) return;
    this.#wasOpen = true;
    // The answer comes first, so that a form is cleared before it is drawn again.
    this.#unanswered.get(answer?.id)?.resolve(answer);
    this.#unanswered.delete(answer?.id);
    if (update) setTimeout(() => this.onUpdate(update));
  }

  #poll() {
    if (this.#polling || this.#closed) return;
    const onFrame = (frame, finalStatus) => {
      this.#take(frame);
      this.onDetour(!frame.closed);
      if (finalStatus) this.#close(finalStatus);
    };
    const onFailure = () => {
      this.onDetour(false);
      this.onTrouble(DROPPED);
    };
    this.#polling = new Polling(this.url, { onFrame, onFailure });
    this.#unanswered.forEach(({ text }, id) => this.#polling.send(id, text));
  }

  #stopPolling() {
    this.#polling?.stop();
    this.#polling = null;
    this.onDetour(false);
  }

  #close(status) {
    this.#closed = true;
    this.#stopPolling();
    if (this.#wasOpen && status !== 409) this.onShutOut();
  }

  #refuseAll(reason) {
    this.#unanswered.forEach(({ resolve }) => resolve({ reason }));
    this.#unanswered.clear();
  }

  #drop(socket) {
    if (!socket || socket !== this.#socket) return;
    const hadWorked = this.#proved;
    this.#proved = false;
    this.#socket = socket.onmessage = null;
    socket.close();
    if (this.#closed) return;
    if (hadWorked) this.onTrouble(DROPPED);
    else this.#poll();
    const longest = this.#polling?.works ? 30000 : 5000;
    setTimeout(() => this.#connect(), Math.min(longest, 300 * 2 ** this.#failures++));
  }
}
