// The daily page. Its address is #/puzzle for today, and #day/puzzle for an earlier day.

import { calendar } from "./calendar.js";
import { clockTime, daysOf, spelledOut, today } from "./dates.js";
import { button, buttons, byId, html, notice } from "./dom.js";
import { changing, keepOffline, keptThenLatest } from "./offline.js";
import { explainFailure, play, player, restoreFocus } from "./page.js";
import { aboutDaily, allProgress, claim, loadProgress, opened, SITE } from "./progress.js";
import { puzzleOf } from "./referees.js";
import { countsForStreak, shareButton, statistics, streaks } from "./statistics.js";
import { choose, setting } from "./store.js";
import { say, sayN } from "./words.js";

const PROMPT = 600;
// How far back statistics look for progress that does not name its day.
const CLAIMED_DAYS = 90;

let shown = { site: { runs: [] }, puzzles: [] };
let lastToday = today();
let visit = 0;
let hasFailed = false;
let fillSheet = () => {};

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];
const address = (day, id = "") => `#${day === today() ? "" : day}/${id}`;
const begun = ({ runs } = shown.site) => daysOf(runs).filter((day) => day <= today());
const listOf = async (day, read = changing) => (await read(`days/${day}/index.json`)).puzzles;

async function route() {
  const mine = ++visit;
  const [named, id] = location.hash.slice(1).split("/");
  const day = named || today();
  let [isShown, reached] = [false, null];

  async function find(read, readLasting) {
    const found = { site: await read("calendar.json"), day, id, puzzles: [] };
    // Only the site itself can say that a day is not there.
    if (!begun(found.site).includes(day)) return read === readLasting ? null : found;
    reached ??= found;
    found.puzzles = await listOf(day, read);
    found.listed = found.puzzles.find((puzzle) => puzzle.id === id) ?? found.puzzles[0];
    if (!found.listed) return found;
    [found.id, found.isOther] = [found.listed.id, id && id !== found.listed.id];
    return { ...found, puzzle: await puzzleOf(found.listed, `days/${day}/`, readLasting) };
  }

  const waiting = setTimeout(() => mine === visit && !isShown && notice(say("Loading…")), PROMPT);
  try {
    await keptThenLatest(find, (found) => {
      if (mine === visit) (isShown ? update : present)(found);
      isShown = true;
    });
  } catch (error) {
    if (mine === visit && !isShown) {
      // The day's tabs stay when its list could not be fetched again.
      const puzzles = day === shown.day ? shown.puzzles : (reached?.puzzles ?? []);
      present({ site: reached?.site ?? shown.site, day, id, puzzles, error });
    }
  }
  clearTimeout(waiting);
}

function present(found) {
  const { day, puzzles, listed, puzzle, error } = (shown = found);
  hasFailed = Boolean(error);
  play();
  claim(day, puzzles);
  showDay();
  if (error) return explainFailure(error, route);
  if (!puzzle) return explainAbsence();
  const isEarlier = day !== today() && begun().includes(today());
  notice(...(isEarlier ? [say("An earlier day."), backToToday()] : []));
  if (found.isOther) notice(say("That puzzle is missing from this day, so here is another."));
  play(puzzle, { about: aboutDaily(day, listed), offers, onEnding: showDay, reopen: route });
  claimPastDays().catch(() => {});
  // A first play fetches no other puzzle. After it, the whole day is kept.
  const isFirstPlay = opened().every((state) => !state.undos.length && !state.first);
  return isFirstPlay || keepOffline(puzzles.map(({ file }) => `days/${day}/${file}`));
}

/** The site's own files have come after the kept ones. No board is taken from under a hand. */
function update(found) {
  const isSame = found.listed?.key === shown.listed?.key;
  if (!player?.hasMoved && (!isSame || found.listed?.file !== shown.listed?.file)) present(found);
  else if (isSame) showDay((shown = found));
  else if (!found.puzzle || found.isOther) notice(say("This puzzle is missing from the site."));
  else notice(say("This puzzle has been replaced."), button(say("Load the new one"), route));
}

/** What follows an ending: the streak, a result to share, the walkthrough and the next puzzle. */
function offers(state) {
  const { day, id, puzzles, listed, site } = shown;
  const { days } = streaks(begun());
  const counts = state.ending === "solved" && countsForStreak(state) && days.includes(day);
  const streak = counts ? days.length : 0;
  const next = puzzles.find((puzzle) => puzzle.id !== id && !loadProgress(puzzle.key).first);
  const link = new URL(`#${day}/${id}`, location).href;
  const walkthrough = { href: `answers/${day}-${id}.html` };
  return [
    streak > 1 && sayN("That is {n} day in a row.", "That is {n} days in a row.", streak),
    buttons(
      state.best !== null && shareButton(state, `${listed.title} ${listed.detail}`, streak, link),
      day < site.answers_before && html("a", walkthrough, say("Walkthrough")),
      next && html("a", { href: address(day, next.id), class: "main" }, say("Next puzzle")),
    ),
  ];
}

function showDay() {
  const isReal = shown.day === today() || daysOf(shown.site.runs).includes(shown.day);
  byId("date").textContent = isReal ? spelledOut(shown.day) : say("No puzzles");
  const neighbours = {
    earlier: begun().findLast((day) => day < shown.day),
    later: begun().find((day) => day > shown.day),
  };
  for (const [id, day] of Object.entries(neighbours)) {
    byId(id).hidden = !day;
    byId(id).href = address(day, shown.id);
  }
  byId("another").hidden = !begun().length;
  showTabs();
}

function showTabs() {
  const tabs = shown.puzzles.map(({ id, key, title, detail }) => {
    const { best } = loadProgress(key);
    const small = html("small", {}, best === null ? detail : `${detail} ✓ ${clockTime(best)}`);
    const link = { id: `tab-${id}`, href: address(shown.day, id) };
    if (id === shown.id) link["aria-current"] = "page";
    return html("a", link, title, " ", small);
  });
  const row = byId("tabs");
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren(...(tabs.length > 1 || !shown.listed ? tabs : []));
  if (hadFocus) restoreFocus();
  const open = row.querySelector("[aria-current]");
  if (open) row.scrollLeft = open.offsetLeft - (row.clientWidth - open.offsetWidth) / 2;
}

function explainAbsence() {
  const { day, site } = shown;
  const [first] = daysOf(site.runs);
  if (!begun().length) {
    if (!first) return notice(say("The first puzzles arrive soon."));
    return notice(say("The first puzzles arrive on {date}.", { date: spelledOut(first) }));
  }
  let why = say("There are no puzzles for this day.");
  if (day > site.last && day === today()) {
    why = say("The collection ended on {date}.", { date: spelledOut(site.last) });
  } else if (day > today() && day <= site.last && Date.parse(day)) {
    why = say("These puzzles open at midnight, as {date} begins.", { date: spelledOut(day) });
  } else if (day === today()) why = say("Today's puzzles are missing from the site.");
  return notice(why, html("a", { href: address(anyOf(begun())) }, say("Play a past puzzle")));
}

const backToToday = () => html("a", { href: "#/" }, say("Go to today's puzzles"));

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
  else notice(say("This is the only puzzle so far."));
}

/** Once, after an upgrade: find the days and sizes of what earlier versions stored. */
async function claimPastDays() {
  const done = `sized:${SITE}`;
  const earlier = setting(done) ? [] : allProgress().filter(({ first }) => first);
  const unsized = earlier.filter(({ about }) => about?.site === SITE && !about.size);
  const days = new Set(unsized.map(({ about }) => about.day));
  if (earlier.some(({ about }) => !about)) begun().slice(-CLAIMED_DAYS).forEach(days.add, days);
  const offered = begun().filter((day) => days.has(day));
  if (!offered.length) return;
  await Promise.all(offered.map(async (day) => claim(day, await listOf(day))));
  choose(done, true);
  if (player?.finished) player.review();
  fillSheet();
}

function offerSheet(id, title, content) {
  byId(id).addEventListener("click", () => {
    byId("sheet-title").textContent = title;
    fillSheet = () => byId("sheet-body").replaceChildren(...content());
    fillSheet();
    byId("sheet").showModal();
  });
}

function atMidnight() {
  if (today() === lastToday) return;
  const wasOnToday = shown.day === lastToday;
  lastToday = today();
  if (!player || (wasOnToday && !player.started)) {
    const isListed = shown.puzzles.length > 0;
    // An address without a date already means today, and may name a tab that is still loading.
    const isDated = !location.hash.startsWith("#/");
    if (wasOnToday && isDated) history.replaceState(history.state, "", isListed ? `#/${shown.id}` : "#/");
    route().then(() => fillSheet());
    return;
  }
  // A puzzle that is half done stays, but every link to "today" now means another day.
  if (wasOnToday) history.replaceState(history.state, "", address(shown.day, shown.id));
  if (wasOnToday) notice(say("A new day has begun."), backToToday());
  if (player.finished) player.review();
  showDay();
  fillSheet();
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
  another().catch(() => notice(say("No other day could be loaded."))),
);
offerSheet("open-calendar", say("Past days"), () =>
  calendar(begun(), shown.day ?? today(), shown.site.answers_before, address),
);
offerSheet("open-statistics", say("Statistics"), () => statistics(begun()));
route();
