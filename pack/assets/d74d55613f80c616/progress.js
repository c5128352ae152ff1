// What is stored for one puzzle.
//
//   position, undos, seconds, hints, ending   the play in hand; ending is "solved" or "shown"
//   first    { ending, hints, late } of the first ending, which no replay changes
//   best     the seconds of that first ending, if it was a solve
//   about    { site, day, title, size } for a daily, { order } in Endless, { pack } in a pack
//   ticked, cursor

import { daysAfter, today } from "./dates.js";
import * as store from "./store.js";

const STORED_UNDOS = 20;
// Several sites on one host share its storage.
export const SITE = location.pathname.replace(/[^/]*$/, "");

export function loadProgress(key, keeper = store) {
  const fresh = { position: null, undos: [], seconds: 0, hints: 0, ending: null, best: null };
  const state = { ...fresh, ticked: [], first: null, ...keeper.load(key) };
  // Version 1.0 stored no `first`.
  if (state.best !== null) state.first ??= { ending: "solved", hints: state.hints };
  else if (state.ending === "shown") state.first ??= { ending: "shown", hints: state.hints };
  return state;
}

export function saveProgress(key, state, keeper) {
  const undos = state.ending === "solved" ? [] : state.undos.slice(-STORED_UNDOS);
  return keeper.save(key, { ...state, undos });
}

/** Only a first ending counts: after it, the player knows the answer. */
export function recordEnding(state, ending) {
  state.ending = ending;
  state.isReplay = state.first !== null;
  if (state.isReplay) return;
  // The streak's one rule: on the puzzle's own day, or on the next.
  const late = !(state.about?.day >= daysAfter(today(), -1));
  state.first = { ending, hints: state.hints, late };
  if (ending === "solved") state.best = state.seconds;
}

export const aboutDaily = (day, { title, size }) => ({ site: SITE, day, title, size });

/** Version 1.0 did not store a puzzle's day, nor 1.1 its size. A day's list supplies them. */
export function claim(day, puzzles) {
  for (const puzzle of puzzles) {
    const stored = store.load(puzzle.key);
    if (stored && !stored.about?.size && (stored.about?.site ?? SITE) === SITE)
      store.save(puzzle.key, { ...stored, about: aboutDaily(day, puzzle) });
  }
}

export const allProgress = () => store.puzzleKeys().map((key) => loadProgress(key));

/** This site's dailies that have been opened. */
export const opened = () => allProgress().filter((state) => state.about?.site === SITE);
