// Streaks, times, and a result to share. All of it is worked out from what this browser stores.

import { clockTime, spelledOut, today } from "./dates.js";
import { button, counted, html } from "./dom.js";
import { opened } from "./progress.js";

const isSolved = ({ first }) => first?.ending === "solved";

/** Runs of the site's days on each of which a puzzle was solved. Today may still come. */
export function streaks(days, states = opened()) {
  const inTime = states.filter((state) => isSolved(state) && !state.first.late);
  const won = new Set(inTime.map(({ about }) => about.day));
  let [current, longest] = [0, 0];
  for (const day of days) {
    if (won.has(day)) current += 1;
    else if (day < today()) current = 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}

export function statistics(days) {
  const states = opened().filter(({ first }) => first);
  const { current, longest } = streaks(days, states);
  const figures = {
    "Current streak": current,
    "Longest streak": longest,
    Solved: states.filter(isSolved).length,
  };
  const tiles = Object.entries(figures).map(([name, n]) =>
    html("p", {}, html("b", {}, n), " ", name),
  );
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const titles = [...new Set(states.map(({ about }) => about.title))].sort();
  const rows = titles.map((title) => {
    const played = states.filter(({ about }) => about.title === title);
    const times = played
      .filter(isSolved)
      .map(({ best }) => best)
      .sort((a, b) => a - b);
    const unaided = played.filter((state) => isSolved(state) && !state.first.hints).length;
    const [best, median] = [0, times.length >> 1].map((i) =>
      times.length ? clockTime(times[i]) : "–",
    );
    return row("td", [title, `${times.length} of ${played.length}`, unaided, best, median]);
  });
  const table = html("table", {}, row("th", ["", "Solved", "No hints", "Best", "Median"]), ...rows);
  const note = "A streak counts the days on which you solved one of that day's puzzles.";
  return [
    html("div", { class: "figures" }, ...tiles),
    rows.length ? table : "",
    html("p", { class: "quiet" }, note),
  ];
}

/** It tells the first result, and nothing of the board. */
export function shareButton({ first, best, about }, name, streak, address) {
  const facts = [clockTime(best), first.hints ? counted(first.hints, "hint") : "no hints"];
  if (streak > 1) facts.push(`${streak}-day streak`);
  const text = [
    `${document.title}: ${name}`,
    spelledOut(about.day),
    facts.join(" · "),
    address,
  ].join("\n");
  const share = button("Share", () => send(text, share), { id: "share" });
  return share;
}

async function send(text, node) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    node.textContent = "Copied";
  } catch (error) {
    // The player closed the share sheet, or else has the text to copy by hand.
    if (error.name !== "AbortError") node.replaceWith(html("pre", {}, text));
  }
  return undefined;
}
