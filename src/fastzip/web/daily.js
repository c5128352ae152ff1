// The daily page. Its address is #/puzzle for today, and #day/puzzle for an earlier day.

import { clockTime, daysOf, spelledOut, today } from "./dates.js";
import { byId, html, notice } from "./dom.js";
import { Player } from "./player.js";
import { fetchJson, recordedReferee, serverReferee } from "./referees.js";
import { load } from "./store.js";

let player = null;
let shown = {};
let begun = [];
let lastToday = today();
let visit = 0;

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
const address = (day, id = "") => `#${day === today() ? "" : day}/${id}`;

async function route() {
  const mine = ++visit;
  const [named, id] = location.hash.slice(1).split("/");
  const day = named || today();
  const calendar = await fetchJson("calendar.json");
  const days = daysOf(calendar.runs);
  const open = days.includes(day) && day <= today();
  const puzzles = open ? (await fetchJson(`days/${day}/index.json`)).puzzles : [];
  const chosen = puzzles.find((puzzle) => puzzle.id === id) ?? puzzles[0];
  const board = chosen && (await fetchJson(`days/${day}/${chosen.id}.json`));
  if (mine !== visit) return;

  begun = days.filter((each) => each <= today());
  shown = { day, puzzles, id: chosen?.id };
  player?.close();
  player = null;
  showDay(open || !named);
  showTabs();
  if (!board) return explainAbsence(days);
  notice(...(day === today() || !begun.includes(today()) ? [] : backToToday("An earlier day. ")));
  const referee = calendar.server
    ? serverReferee(day, chosen.id)
    : recordedReferee(day, chosen.id, board.given);
  player = new Player(board, referee, showTabs);
}

function showDay(isRealDay) {
  byId("date").textContent = isRealDay ? spelledOut(shown.day) : "No puzzles";
  const neighbours = {
    earlier: begun.findLast((day) => day < shown.day),
    later: begun.find((day) => day > shown.day),
  };
  for (const [id, day] of Object.entries(neighbours)) {
    byId(id).hidden = !day;
    byId(id).href = address(day, shown.id);
  }
  byId("another").hidden = !begun.length;
}

function showTabs() {
  const tabs = shown.puzzles.map(({ id, key, title, detail }) => {
    const best = load(key)?.best ?? null;
    const small = html("small", {}, best === null ? detail : `${detail} ✓ ${clockTime(best)}`);
    const current = id === shown.id ? { "aria-current": "page" } : {};
    return html("a", { href: address(shown.day, id), ...current }, title, " ", small);
  });
  const row = byId("tabs");
  row.replaceChildren(...(tabs.length > 1 ? tabs : []));
  const open = row.querySelector("[aria-current]");
  if (open) row.scrollLeft = open.offsetLeft - (row.clientWidth - open.offsetWidth) / 2;
}

function explainAbsence(days) {
  if (!begun.length) {
    return notice(`The first puzzles arrive ${days.length ? `on ${spelledOut(days[0])}` : "soon"}.`);
  }
  const ended = shown.day === today() && shown.day > days.at(-1);
  const why = ended
    ? `The collection ended on ${spelledOut(days.at(-1))}. `
    : "There are no puzzles for this day. ";
  notice(why, html("a", { href: address(anyOf(begun)) }, "Play a past puzzle"));
}

const backToToday = (why) => [why, html("a", { href: "#/" }, "Go to today's puzzles")];

/** A random puzzle from a day that has begun, unplayed if a few tries find one. */
async function another() {
  let choice;
  for (let tries = 0; tries < 8; tries++) {
    const day = anyOf(begun);
    const { puzzles } = await fetchJson(`days/${day}/index.json`);
    const others = puzzles.filter(({ id }) => day !== shown.day || id !== shown.id);
    if (!others.length) continue;
    const { id, key } = anyOf(others);
    choice = address(day, id);
    if (!load(key)?.ending) break;
  }
  if (!choice) return notice("This is the only puzzle so far.");
  location.hash = choice;
  window.scrollTo(0, 0);
}

function atMidnight() {
  if (today() === lastToday) return;
  const wasOnToday = shown.day === lastToday;
  lastToday = today();
  if (wasOnToday && player?.started) {
    // Never take away a puzzle that is half done.
    history.replaceState(null, "", address(shown.day, shown.id));
    showTabs();
    notice(...backToToday("A new day has begun. "));
  } else if (wasOnToday) attempt(route);
}

function attempt(action) {
  action().catch(() => notice("The puzzles could not be loaded. Check the connection and reload."));
}

window.addEventListener("hashchange", () => attempt(route));
document.addEventListener("visibilitychange", atMidnight);
setInterval(atMidnight, 1000);
byId("another").addEventListener("click", () => attempt(another));
attempt(route);
