// The Endless page: a worker runs fastzip itself, so no answer is ever shipped.

import { byId, notice } from "./dom.js";
import { Player } from "./player.js";
import { load, save } from "./store.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting = new Map();
let requests = 0;
let player = null;

function ask(request) {
  return new Promise((resolve, reject) => {
    waiting.set(++requests, { resolve, reject });
    worker.postMessage({ id: requests, request });
  });
}

worker.addEventListener("message", ({ data: { id, reply, stage, share } }) => {
  if (stage) return showProgress(stage, share);
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  return reply.error ? reject(new Error(reply.error)) : resolve(reply);
});
worker.addEventListener("error", () => notice("The puzzle maker could not start in this browser."));

function showProgress(stage, share) {
  byId("loading").hidden = false;
  byId("stage").textContent = stage;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

/** The order is kept, so that a reload makes the same puzzle and finds its progress. */
async function open(order) {
  byId("new").disabled = true;
  byId("game").value = order.game;
  byId("wanted-level").value = order.level;
  notice();
  if (player) showProgress("Making a puzzle…");
  try {
    const board = await ask({ ...order, ask: "board" });
    save("endless", { ...order, recipe: board.recipe });
    const asking = (what) => (marks) => ask({ ...order, ask: what, marks });
    player?.close();
    player = new Player(board, { check: asking("check"), hint: asking("hint"), show: asking("show") });
  } catch (error) {
    notice(`No puzzle could be made: ${error.message}`);
  }
  byId("loading").hidden = true;
  byId("new").disabled = false;
}

function newOrder() {
  const seed = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return { game: byId("game").value, level: byId("wanted-level").value, seed };
}

byId("order").addEventListener("submit", (event) => {
  event.preventDefault();
  open(newOrder());
});
open(load("endless") ?? newOrder());
