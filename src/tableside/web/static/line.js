// The connection to the table. It mends itself, and sends again whatever was not answered.

const PATIENCE = 8000;

export class Line {
  #socket;
  #unanswered = new Map();
  #failures = 0;
  #heardAt = 0;
  #closed = false;

  constructor(url, { onUpdate, onTrouble }) {
    Object.assign(this, { url, onUpdate, onTrouble });
    this.#connect();
    // A phone that slept can hold a dead socket for minutes without knowing.
    setInterval(() => this.#check(), 20000);
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("offline", () => this.#drop(this.#socket));
  }

  send(form) {
    // With a letter in it the id cannot be a number, so the server reads the message more quickly.
    const id = `m${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
    return new Promise((resolve) => {
      const text = JSON.stringify({ id, form: String(form) });
      this.#unanswered.set(id, { text, resolve });
      this.#check(text);
    });
  }

  #check(text = "{}") {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    const askedAt = Date.now();
    socket.send(text);
    setTimeout(() => this.#heardAt < askedAt && this.#drop(socket), PATIENCE);
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onopen = () => this.#unanswered.forEach(({ text }) => socket.send(text));
    socket.onclose = ({ code }) => {
      if (code === 4403 || code === 4404 || code === 4409) this.#closed = true;
      if (code === 1009) this.#refuseAll("That is more than the limit of 4 MiB.");
      this.#drop(socket);
    };
    socket.onmessage = ({ data }) => {
      const { update, answer, closed, trouble } = JSON.parse(data);
      this.#heardAt = Date.now();
      this.onTrouble((closed ?? trouble)?.reason ?? "");
      if (closed) return;
      this.#failures = 0;
      // The answer comes first, so that a form is cleared before it is drawn again.
      this.#unanswered.get(answer?.id)?.resolve(answer);
      this.#unanswered.delete(answer?.id);
      if (update) setTimeout(() => this.onUpdate(update));
    };
  }

  #refuseAll(reason) {
    this.#unanswered.forEach(({ resolve }) => resolve({ reason }));
    this.#unanswered.clear();
  }

  #drop(socket) {
    if (!socket || socket !== this.#socket) return;
    this.#socket = socket.onmessage = null;
    socket.close();
    if (this.#closed) return;
    this.onTrouble("The connection dropped. Reconnecting… Nothing is lost.");
    setTimeout(() => this.#connect(), Math.min(5000, 300 * 2 ** this.#failures++));
  }
}
