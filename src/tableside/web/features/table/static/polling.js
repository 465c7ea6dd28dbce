// Carries the line over plain requests, while no socket works.

import { newId } from "./storage.js";

const PATIENCE = 12000;
const FINAL = [403, 404, 409];
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Polling {
  #page = newId();
  #stopped = false;
  #requests = new Set();
  #sending = Promise.resolve();
  works = false;

  // `onFrame` takes what a socket would have sent, and its status if that is the end.
  constructor(url, { onFrame, onFailure }) {
    Object.assign(this, { url, onFrame, onFailure });
    this.#follow();
  }

  stop() {
    this.#stopped = true;
    this.#requests.forEach((request) => request.abort());
  }

  // One at a time, so that messages land in the order in which they were sent.
  send(id, text) {
    this.#sending = this.#sending.then(async () => {
      const { status, frame } = await this.#insist("send", {}, text);
      if (!this.#stopped) this.onFrame(status === 200 ? frame : { answer: { id, reason: frame.reason } });
    });
  }

  async #follow() {
    let after = {};
    while (!this.#stopped) {
      const { status, frame } = await this.#insist("poll", { page: this.#page, ...after });
      // As on a socket, an answer comes before the update that it caused.
      await this.#sending;
      if (this.#stopped) return;
      this.works = status === 200;
      this.onFrame(this.works ? frame : { closed: frame }, FINAL.includes(status) && status);
      after = this.works ? { cursor: frame.cursor } : {};
      if (!this.works || frame.rest) await sleep(1000 * (frame.rest ?? 5));
    }
  }

  // Tries until the server itself answers, rather than something in between.
  async #insist(route, query, body) {
    for (let failures = 0; !this.#stopped; failures++) {
      const url = new URL(this.url);
      url.pathname += `/${route}`;
      for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
      const request = new AbortController();
      const timer = setTimeout(() => request.abort(), PATIENCE + (body?.length ?? 0) / 20);
      this.#requests.add(request);
      try {
        const headers = { accept: "application/json" };
        const response = await fetch(url, { method: "POST", body, headers, signal: request.signal });
        if (response.status === 413) return { status: 413, frame: { reason: "That is too large to send." } };
        const frame = await response.json();
        if (frame.cursor || frame.answer || frame.reason) return { status: response.status, frame };
      } catch {
        // Sending again is safe: a message keeps its id.
      } finally {
        clearTimeout(timer);
        this.#requests.delete(request);
      }
      if (this.#stopped) break;
      this.works = false;
      this.onFailure();
      await sleep(Math.min(5000, 500 * 2 ** failures));
    }
    return {};
  }
}
