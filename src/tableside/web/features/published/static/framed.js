// These pages stand in a frame, and their server is a worker of the page around it.

{
  const root = document.documentElement.dataset.root;

  // Only what the table's line uses of a socket.
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 0;
    #channel = new BroadcastChannel(root);
    #id = crypto.randomUUID();

    constructor(url) {
      this.#channel.onmessage = ({ data: { to, opened, text, code } }) => {
        if (to !== this.#id) return;
        if (opened) (this.readyState = 1), this.onopen?.();
        else if (text) this.onmessage?.({ data: text });
        else (this.readyState = 3), this.onclose?.({ code });
      };
      this.#channel.postMessage({ socket: this.#id, url });
      addEventListener("pagehide", () => this.close());
    }

    send(text) {
      this.#channel.postMessage({ socket: this.#id, text });
    }

    close() {
      this.readyState = 3;
      this.#channel.postMessage({ socket: this.#id });
    }
  };

  // A new tab would take the tables from this one, and a `download` link would skip the service worker.
  const stayHere = ({ target }) => {
    const control = target.closest?.("a, form");
    if (control?.target === "_blank") control.removeAttribute("target");
    if (!control?.href?.startsWith("blob:")) control?.removeAttribute("download");
  };
  addEventListener("click", stayHere);
  addEventListener("submit", stayHere);
}
