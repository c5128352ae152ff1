// A month of past days, each with what the player solved and a link to its answers.

import { daysAfter, spelledOut } from "./dates.js";
import { button, html, setUsable } from "./dom.js";
import { opened } from "./progress.js";
import { countsForStreak, isSolved, streakRule } from "./statistics.js";
import { say } from "./words.js";

const A_MONDAY = "2024-01-01";
const monthOf = (day) => day.slice(0, 7);

/** `days` have begun, and those before `answersBefore` have answer pages. */
export function calendar(days, shown, answersBefore, address) {
  const months = [...new Set(days.map(monthOf))];
  const [solved, counted] = [isSolved, countsForStreak].map(
    (test) => new Set(opened().flatMap((state) => (test(state) ? [state.about.day] : []))),
  );
  const results = { counted: say("Counts for the streak"), late: say("Solved later") };
  const [title, grid] = [html("h3"), html("div", { class: "month" })];
  const back = button("‹", () => turn(-1), { "aria-label": say("The month before") });
  const on = button("›", () => turn(1), { "aria-label": say("The month after") });
  let index = months.includes(monthOf(shown)) ? months.indexOf(monthOf(shown)) : months.length - 1;

  function cell(day) {
    const number = String(Number(day.slice(8)));
    if (!days.includes(day)) return html("div", { class: "quiet" }, number);
    const result = counted.has(day) ? "counted" : solved.has(day) && "late";
    const label = [spelledOut(day), results[result]].filter(Boolean).join(", ");
    const play = html("a", { href: address(day), "aria-label": label }, number);
    if (result) play.classList.add("solved", result);
    if (day === shown) play.setAttribute("aria-current", "date");
    const answers = {
      href: `answers/index.html#${day}`,
      "aria-label": say("Answers of {date}", { date: spelledOut(day) }),
    };
    return html(
      "div",
      {},
      play,
      day < answersBefore && html("a", { class: "answers", ...answers }, say("Answers")),
    );
  }

  function turn(by) {
    index = Math.max(0, Math.min(months.length - 1, index + by));
    const first = `${months[index]}-01`;
    const run = (start, length) => Array.from({ length }, (_, i) => daysAfter(start, i));
    const names = run(A_MONDAY, 7).map((day) =>
      html("b", {}, spelledOut(day, { weekday: "narrow" })),
    );
    const cells = run(first, 31)
      .filter((day) => monthOf(day) === months[index])
      .map(cell);
    cells[0].style.gridColumnStart = new Date(first).getUTCDay() || 7;
    title.textContent = spelledOut(first, { month: "long", year: "numeric" });
    grid.replaceChildren(...names, ...cells);
    setUsable(back, index > 0);
    setUsable(on, index < months.length - 1);
  }

  if (!months.length) return [say("No day has begun yet.")];
  turn(0);
  const key = Object.entries(results).map(([kind, text]) => html("span", { class: kind }, text));
  return [
    html("div", { class: "months" }, back, title, on),
    grid,
    html("p", { class: "key" }, ...key),
    html("p", { class: "quiet" }, streakRule()),
  ];
}
