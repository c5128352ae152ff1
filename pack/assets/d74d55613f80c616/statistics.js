// Streaks, times, and a result to share. All of it is worked out from what this browser stores.

import { clockTime, spelledOut, today } from "./dates.js";
import { button, html } from "./dom.js";
import { opened } from "./progress.js";
import { locale, say, sayN } from "./words.js";

export const isSolved = ({ first }) => first?.ending === "solved";
export const countsForStreak = (state) => isSolved(state) && !state.first.late;
export const streakRule = () =>
  say("A day counts for the streak if you solve one of its puzzles that day or the next.");

/** Runs of the site's days that count. Today may still come. `days` are those of the current run. */
export function streaks(begun, states = opened()) {
  const won = new Set(states.filter(countsForStreak).map(({ about }) => about.day));
  let [days, longest] = [[], 0];
  for (const day of begun) {
    if (won.has(day)) days.push(day);
    else if (day < today()) days = [];
    longest = Math.max(longest, days.length);
  }
  return { days, longest };
}

export function statistics(begun) {
  const states = opened().filter(({ first }) => first);
  const { days, longest } = streaks(begun, states);
  const tiles = [
    [days.length, say("Current streak")],
    [longest, say("Longest streak")],
    [states.filter(isSolved).length, say("Solved")],
  ].map(([n, name]) => html("p", {}, html("b", {}, n.toLocaleString(locale)), " ", name));
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  // Times on boards of different sizes say nothing of each other.
  const kindOf = ({ about }) => `${about.title} ${about.size ?? ""}`.trim();
  const inOrder = new Intl.Collator(locale, { numeric: true }).compare;
  const rows = [...new Set(states.map(kindOf))].sort(inOrder).map((kind) => {
    const played = states.filter((state) => kindOf(state) === kind);
    const solved = played.filter(isSolved);
    const times = solved.map(({ best }) => Math.floor(best)).sort((a, b) => a - b);
    const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
    return row("td", [
      kind,
      say("{done} of {all}", { done: solved.length, all: played.length }),
      solved.filter(({ first }) => !first.hints).length,
      ...[times[0], median].map((time) => (times.length ? clockTime(time) : "–")),
    ]);
  });
  const heads = ["", say("Solved"), say("No hints"), say("Best time"), say("Median")];
  return [
    html("div", { class: "figures" }, ...tiles),
    rows.length ? html("table", {}, row("th", heads), ...rows) : "",
    html("p", { class: "quiet" }, streakRule()),
  ];
}

/** It tells the first result, and nothing of the board. */
export function shareButton({ first, best, about }, name, streak, address) {
  const hints = first.hints ? sayN("{n} hint", "{n} hints", first.hints) : say("no hints");
  const facts = [clockTime(best), hints];
  if (streak > 1) facts.push(sayN("{n}-day streak", "{n}-day streak", streak));
  const lines = [`${document.title}: ${name}`, spelledOut(about.day), facts.join(" · "), address];
  const share = button(say("Share"), () => send(lines.join("\n"), share), { id: "share" });
  return share;
}

async function send(text, node) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    node.textContent = say("Copied");
  } catch (error) {
    // The player closed the share sheet, or else has the text to copy by hand.
    if (error.name !== "AbortError") node.replaceWith(html("pre", {}, text));
  }
  return undefined;
}
