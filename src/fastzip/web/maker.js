// Endless's puzzle maker: a worker that runs fastzip itself. One that fails is started afresh.

export class Maker {
  worker = null;
  waiting = new Map();
  requests = 0;

  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  ask(request) {
    this.worker ??= this.start();
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.requests, { resolve, reject });
      this.worker.postMessage({ id: this.requests, request });
    });
  }

  start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => this.receive(data));
    worker.addEventListener("error", () => this.stop("the puzzle maker could not start"));
    return worker;
  }

  receive({ id, reply, failure, stage, share }) {
    if (stage) return this.onProgress(stage, share);
    if (failure) return this.stop(failure);
    const { resolve, reject } = this.waiting.get(id);
    this.waiting.delete(id);
    return reply.error ? reject(new Error(reply.error)) : resolve(reply);
  }

  stop(cause) {
    this.worker?.terminate();
    this.worker = null;
    for (const { reject } of this.waiting.values()) reject(new Error(cause));
    this.waiting.clear();
  }
}
