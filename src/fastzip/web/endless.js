// The Endless page: a worker runs fastzip itself, so no answer is ever shipped.

import { button, byId, notice } from "./dom.js";
import { chosenSymbols } from "./intro.js";
import { Maker } from "./maker.js";
import { Player } from "./player.js";
import { load, remove, save } from "./store.js";

const look = JSON.parse(byId("order").dataset.look);
const maker = new Maker(showProgress);
let player = null;

function showProgress(stage, share) {
  byId("loading").hidden = false;
  byId("doing").textContent = stage;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

/** The order is kept, so that a reload makes the same puzzle and finds its progress. */
async function open(order) {
  byId("new").disabled = true;
  byId("game").value = order.game;
  byId("wanted-level").value = order.level;
  notice();
  showProgress("Making a puzzle…");
  try {
    const own = await maker.ask({ ...order, look, ask: "board" });
    const symbols = chosenSymbols(own);
    const asking = (ask) => (marks) => maker.ask({ ...order, look, symbols, ask, marks });
    const board = symbols ? await asking("board")() : own;
    player?.close();
    // Nothing leads back to an earlier puzzle, so its progress would only fill the store.
    const earlier = load("endless")?.key;
    if (earlier && earlier !== board.key) remove(earlier);
    save("endless", { ...order, recipe: board.recipe, key: board.key });
    const referee = { hint: asking("hint"), show: asking("show") };
    player = new Player(board, referee, { reopen: () => open(order) });
  } catch (error) {
    notice(
      `No puzzle could be made: ${error.message}. `,
      button("Try again", () => open(order)),
    );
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
  const replace = () => open(newOrder());
  if (player?.started)
    player.confirm("Leave this puzzle?", "Its progress will be lost.", "New puzzle", replace);
  else replace();
});
open(load("endless") ?? newOrder());
