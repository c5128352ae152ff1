// The Endless page: a worker runs fastzip itself, so no answer is ever shipped.

import { button, byId, notice } from "./dom.js";
import { Maker } from "./maker.js";
import { play, player, remember } from "./page.js";
import { allProgress, loadProgress } from "./progress.js";
import { liveReferee } from "./referees.js";
import { load, remove, save } from "./store.js";
import { say } from "./words.js";

const maker = new Maker(byId("order").dataset.runtime, showProgress);
// The order is kept, so that a reload makes the same puzzle. Each tab has its own.
const halfDone = allProgress().find(
  ({ about, undos, ending }) => about?.order && undos.length && !ending,
);
let inHand = history.state?.order ?? halfDone?.about.order ?? load("endless");

function showProgress(stage, share) {
  byId("loading").hidden = false;
  byId("doing").textContent = stage;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = share;
}

async function open(order) {
  byId("new").disabled = true;
  byId("game").value = order.game;
  byId("wanted-level").value = order.level;
  notice();
  showProgress(say("Making a puzzle…"));
  try {
    const { boards, recipe } = await maker.ask({ ...order, ask: "boards" });
    const [{ key }] = boards;
    play();
    // Nothing leads back to the puzzle that this tab leaves. A tab that has it open stores it again.
    if (inHand?.key && inHand.key !== key) remove(inHand.key);
    inHand = { ...order, recipe, key };
    save("endless", inHand);
    remember({ order: inHand });
    const referee = liveReferee((ask, symbols, marks) =>
      maker.ask({ ...order, ask, symbols, marks }),
    );
    play({ boards, referee }, { about: { order: inHand }, reopen: () => open(order) });
  } catch (error) {
    notice(
      say("No puzzle could be made: {cause}.", { cause: error.message }),
      button(say("Try again"), () => open(order)),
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
  const { undos, ending } = loadProgress(inHand?.key);
  const question = [say("Leave this puzzle?"), say("Its progress will be lost.")];
  if (player?.started) player.confirm(...question, say("New puzzle"), replace);
  else if (player || ending || !undos.length) replace();
  else {
    const back = button(say("Keep playing"), () => open(inHand));
    notice(...question, back, button(say("New puzzle"), replace, { id: "confirm" }));
  }
});
open(inHand ?? newOrder());
