// What is stored for one puzzle.
//
//   position, undos, seconds, hints, ending   the play in hand; ending is "solved" or "shown"
//   first    { ending, hints, late } of the first ending, which no replay changes
//   best     the seconds of that first ending, if it was a solve
//   about    { site, day, title }, for a daily
//   ticked, cursor, begun

import { daysAfter, today } from "./dates.js";
import { load, puzzleKeys, save } from "./store.js";

const STORED_UNDOS = 20;
// Several sites on one host share its storage.
export const SITE = new URL(".", location.href).pathname;

export function loadProgress(key) {
  const stored = load(key);
  const fresh = { position: null, undos: [], seconds: 0, hints: 0, ending: null, best: null };
  const state = { ...fresh, ticked: [], first: null, ...stored };
  // Version 1.0 stored no `first`.
  if (state.best !== null) state.first ??= { ending: "solved", hints: state.hints };
  else if (state.ending === "shown") state.first ??= { ending: "shown", hints: state.hints };
  return state;
}

export function saveProgress(key, state) {
  const undos = state.ending === "solved" ? [] : state.undos.slice(-STORED_UNDOS);
  return save(key, { ...state, undos });
}

/** Only a first ending counts: after it, the player knows the answer. */
export function recordEnding(state, ending) {
  state.ending = ending;
  state.isReplay = state.first !== null;
  if (state.isReplay) return;
  // A puzzle begun on its day may be finished after midnight.
  const day = state.about?.day;
  const isInTime = day === today() || (day === state.begun && today() === daysAfter(day, 1));
  state.first = { ending, hints: state.hints, late: !isInTime };
  if (ending === "solved") state.best = state.seconds;
}

/** Progress stored by version 1.0 does not say which day it belongs to, until a day's list does. */
export function claim(day, puzzles) {
  for (const { key, title } of puzzles) {
    const stored = load(key);
    if (stored && !stored.about) save(key, { ...stored, about: { site: SITE, day, title } });
  }
}

export const hasUnclaimed = () =>
  puzzleKeys().some((key) => !load(key)?.about && load(key)?.ending);

/** This site's dailies that have been opened. */
export function opened() {
  return puzzleKeys()
    .map(loadProgress)
    .filter((state) => state.about?.site === SITE);
}
