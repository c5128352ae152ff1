// The daily page. Its address is #/puzzle for today, and #day/puzzle for an earlier day.

import { calendar } from "./calendar.js";
import { clockTime, daysOf, spelledOut, today } from "./dates.js";
import { button, byId, html, notice } from "./dom.js";
import { restoreFocus } from "./focus.js";
import { chosenSymbols } from "./intro.js";
import { keepOffline } from "./offline.js";
import { Player } from "./player.js";
import { claim, hasUnclaimed, opened, loadProgress, SITE } from "./progress.js";
import { fetchJson, source } from "./referees.js";
import { shareButton, statistics, streaks } from "./statistics.js";
import { choose, setting } from "./store.js";

const PROMPT = 400;
// How far back statistics look for progress that does not name its day.
const CLAIMED_DAYS = 90;

let site = { runs: [] };
let shown = { puzzles: [] };
let player = null;
let lastToday = today();
let visit = 0;
let hasFailed = false;

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
const address = (day, id = "") => `#${day === today() ? "" : day}/${id}`;
const begun = () => daysOf(site.runs).filter((day) => day <= today());
const listOf = async (day) => (await fetchJson(`days/${day}/index.json`)).puzzles;

async function route() {
  const mine = ++visit;
  const [named, id] = location.hash.slice(1).split("/");
  const wanted = { day: named || today(), isNamed: Boolean(named), puzzles: [] };
  const waiting = setTimeout(() => mine === visit && notice("Loading…"), PROMPT);
  let loaded = null;
  let failure = null;
  try {
    site = await fetchJson("calendar.json");
    if (begun().includes(wanted.day)) wanted.puzzles = await listOf(wanted.day);
    wanted.id = (wanted.puzzles.find((puzzle) => puzzle.id === id) ?? wanted.puzzles[0])?.id;
    if (wanted.id) loaded = await loadPuzzle(wanted);
  } catch (error) {
    failure = error;
  }
  clearTimeout(waiting);
  if (mine !== visit) return;

  hasFailed = failure !== null;
  // The day's tabs stay when its list could not be fetched again.
  shown = hasFailed && wanted.day === shown.day ? { ...shown, id } : wanted;
  player?.close();
  player = null;
  claim(shown.day, shown.puzzles);
  showDay();
  showTabs();
  if (hasFailed) notice("The puzzle could not be loaded. ", button("Try again", route));
  else if (loaded) play(loaded);
  else explainAbsence();
}

async function loadPuzzle({ day, id }) {
  const own = source(site.server, day, id);
  const board = await fetchJson(own.board);
  const symbols = chosenSymbols(board);
  const from = symbols ? source(site.server, day, id, symbols) : own;
  return {
    board: symbols ? await fetchJson(from.board) : board,
    from,
    files: [...own.files, ...from.files],
  };
}

function play({ board, from, files }) {
  const { day, puzzles } = shown;
  notice(...(day === today() || !begun().includes(today()) ? [] : backToToday("An earlier day. ")));
  const about = { site: SITE, day, title: board.title };
  player = new Player(board, from.referee(board), {
    about,
    offers,
    onEnding: showTabs,
    reopen: route,
  });
  // A first play fetches no other puzzle. After it, the whole day is kept.
  const isFirstPlay = opened().every((state) => !state.undos.length && !state.first);
  const others = isFirstPlay ? [] : puzzles.flatMap(({ id }) => source(site.server, day, id).files);
  keepOffline(["calendar.json", `days/${day}/index.json`, ...files, ...others]);
}

/** What follows an ending: the streak, a result to share, the walkthrough and the next puzzle. */
function offers(state) {
  const { day, id, puzzles } = shown;
  const { title, detail } = puzzles.find((puzzle) => puzzle.id === id);
  const streak = day === today() ? streaks(begun()).current : 0;
  const next = puzzles.find((puzzle) => puzzle.id !== id && !loadProgress(puzzle.key).first);
  const link = new URL(`#${day}/${id}`, location).href;
  const choices = [
    state.best !== null && shareButton(state, `${title} ${detail}`, streak, link),
    day < site.answers_before && html("a", { href: `answers/${day}-${id}.html` }, "Walkthrough"),
    next && html("a", { href: address(day, next.id) }, "Next puzzle"),
  ];
  const row = html("span", { class: "buttons" }, ...choices.filter(Boolean));
  return [streak > 1 ? `That is ${streak} days in a row.` : "", row];
}

function showDay() {
  const isReal = !shown.isNamed || begun().includes(shown.day);
  byId("date").textContent = isReal ? spelledOut(shown.day) : "No puzzles";
  const neighbours = {
    earlier: begun().findLast((day) => day < shown.day),
    later: begun().find((day) => day > shown.day),
  };
  for (const [id, day] of Object.entries(neighbours)) {
    byId(id).hidden = !day;
    byId(id).href = address(day, shown.id);
  }
  byId("another").hidden = !begun().length;
}

function showTabs() {
  const tabs = shown.puzzles.map(({ id, key, title, detail }) => {
    const { best } = loadProgress(key);
    const small = html("small", {}, best === null ? detail : `${detail} ✓ ${clockTime(best)}`);
    const current = id === shown.id ? { "aria-current": "page" } : {};
    return html(
      "a",
      { id: `tab-${id}`, href: address(shown.day, id), ...current },
      title,
      " ",
      small,
    );
  });
  const row = byId("tabs");
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren(...(tabs.length > 1 ? tabs : []));
  if (hadFocus) restoreFocus();
  const open = row.querySelector("[aria-current]");
  if (open) row.scrollLeft = open.offsetLeft - (row.clientWidth - open.offsetWidth) / 2;
}

function explainAbsence() {
  const days = daysOf(site.runs);
  if (!begun().length) {
    return notice(
      `The first puzzles arrive ${days.length ? `on ${spelledOut(days[0])}` : "soon"}.`,
    );
  }
  let why = "There are no puzzles for this day. ";
  if (shown.day === today() && shown.day > days.at(-1)) {
    why = navigator.onLine
      ? `The collection ended on ${spelledOut(days.at(-1))}. `
      : "You are offline. ";
  } else if (shown.day > today() && days.includes(shown.day)) {
    why = `These puzzles open at midnight, as ${spelledOut(shown.day)} begins. `;
  }
  return notice(why, html("a", { href: address(anyOf(begun())) }, "Play a past puzzle"));
}

const backToToday = (why) => [why, html("a", { href: "#/" }, "Go to today's puzzles")];

/** A random puzzle from a day that has begun, unplayed if a few tries find one. */
async function another() {
  let choice;
  for (let tries = 0; tries < 8; tries++) {
    const day = anyOf(begun());
    const others = (await listOf(day)).filter(({ id }) => day !== shown.day || id !== shown.id);
    if (!others.length) continue;
    const { id, key } = anyOf(others);
    choice = address(day, id);
    if (!loadProgress(key).first) break;
  }
  if (choice) location.hash = choice;
  else notice("This is the only puzzle so far.");
}

async function claimPastDays() {
  if (setting(`claimed:${SITE}`) || !hasUnclaimed()) return;
  await Promise.all(
    begun()
      .slice(-CLAIMED_DAYS)
      .map(async (day) => claim(day, await listOf(day))),
  );
  choose(`claimed:${SITE}`, true);
}

function offerSheet(id, title, content) {
  byId(id).addEventListener("click", async () => {
    const fill = () => byId("sheet-body").replaceChildren(...content());
    byId("sheet-title").textContent = title;
    fill();
    byId("sheet").showModal();
    if (hasUnclaimed()) await claimPastDays().then(fill, () => {});
  });
}

function atMidnight() {
  if (today() === lastToday) return;
  const wasOnToday = shown.day === lastToday;
  lastToday = today();
  if (wasOnToday && !player?.started) {
    history.replaceState(history.state, "", address(today(), location.hash.split("/")[1]));
    route();
    return;
  }
  // A puzzle that is half done stays, but every link to "today" now means another day.
  if (wasOnToday) history.replaceState(history.state, "", address(shown.day, shown.id));
  showDay();
  showTabs();
  if (player?.finished) player.review();
  if (wasOnToday) notice(...backToToday("A new day has begun. "));
}

window.addEventListener("hashchange", route);
window.addEventListener("online", () => hasFailed && route());
document.addEventListener("visibilitychange", atMidnight);
setInterval(atMidnight, 1000);
// The tab that failed is the one in the address already, so a tap on it changes nothing.
byId("tabs").addEventListener(
  "click",
  ({ target }) => hasFailed && target.closest("a")?.hash === location.hash && route(),
);
byId("sheet").addEventListener(
  "click",
  ({ target }) => target.closest("a") && byId("sheet").close(),
);
byId("another").addEventListener("click", () =>
  another().catch(() => notice("No other day could be loaded.")),
);
offerSheet("open-calendar", "Past days", () =>
  calendar(begun(), shown.day ?? today(), site.answers_before, address),
);
offerSheet("open-statistics", "Statistics", () => statistics(begun()));
route();
