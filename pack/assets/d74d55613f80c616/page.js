// What fastzip's own pages share: one player at a time, and the keyboard's place across reloads.

import { button, byId, notice } from "./dom.js";
import { causeOf } from "./network.js";
import { Player } from "./player.js";
import * as keeper from "./store.js";
import { say } from "./words.js";

export let player = null;

/** The browser keeps a history entry's state across a reload, and apart from other tabs'. */
export function remember(more) {
  history.replaceState({ ...history.state, ...more }, "");
}

let place = history.state?.focus;
document.addEventListener("focusin", ({ target }) => {
  const now = target.closest("#board")?.id ?? target.id;
  if (!target.closest("dialog") && now !== history.state?.focus) remember({ focus: (place = now) });
});

export function restoreFocus() {
  if (document.activeElement !== document.body || !place) return;
  const cursor = document.querySelector('#board [tabindex="0"]');
  const target = place === "board" ? cursor : (byId(place) ?? cursor);
  target?.focus({ preventScroll: true });
}

/** Replace the puzzle, or with no arguments take it away. */
export function play(puzzle, host) {
  player?.close();
  player = null;
  if (!puzzle) return;
  player = new Player(byId("screen"), puzzle, { keeper, warn: notice, ...host });
  restoreFocus();
  // On a short screen, a board with clues pushes what is above it out of sight.
  if (byId("player").matches(".with-clues")) byId("player").scrollIntoView({ block: "end" });
  else window.scrollTo(0, 0);
}

export function explainFailure(error, again) {
  const retry = button(say("Try again"), again);
  notice(say("The puzzle could not be loaded."), causeOf(error), retry);
}
