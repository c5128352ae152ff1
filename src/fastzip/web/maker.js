// Endless's puzzle maker: a worker that runs fastzip itself. One that fails is started afresh.

import { say } from "./words.js";

// The milliseconds of silence that are borne in a download, and in the maker's own work.
const PATIENCE = { fetching: 15_000, working: 90_000 };

export class Maker {
  worker = null;
  waiting = new Map();
  requests = 0;

  constructor(runtime, onProgress) {
    Object.assign(this, { runtime, onProgress });
  }

  ask(request) {
    const isReady = this.worker !== null;
    this.worker ??= this.start();
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.requests, { resolve, reject });
      this.worker.postMessage({ id: this.requests, request });
      this.expect(isReady ? PATIENCE.working : PATIENCE.fetching);
    });
  }

  start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => this.receive(data));
    worker.addEventListener("error", () => this.stop(say("the puzzle maker could not start")));
    worker.postMessage({ runtime: new URL(this.runtime, location).href });
    return worker;
  }

  expect(patience) {
    clearTimeout(this.timer);
    const giveUp = () => this.stop(say("the puzzle maker stopped answering"));
    if (this.waiting.size) this.timer = setTimeout(giveUp, patience);
  }

  receive({ id, reply, failure, share }) {
    if (failure) return this.stop(failure);
    const { resolve, reject } = this.waiting.get(id) ?? {};
    this.waiting.delete(id);
    this.expect(share < 1 ? PATIENCE.fetching : PATIENCE.working);
    if (share < 1) return this.onProgress(say("Fetching the puzzle maker…"), share);
    if (share) return this.onProgress(say("Starting the puzzle maker…"));
    return reply.error ? reject(new Error(reply.error)) : resolve(reply);
  }

  stop(cause) {
    this.worker?.terminate();
    this.worker = null;
    for (const { reject } of this.waiting.values()) reject(new Error(cause));
    this.waiting.clear();
  }
}
