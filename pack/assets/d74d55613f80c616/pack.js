// A pack's page. Its address is #12 for a level, and anything else for the choice of levels.

import { clockTime } from "./dates.js";
import { button, buttons, byId, html, notice } from "./dom.js";
import { keepOffline, keptThenLatest, lasting } from "./offline.js";
import { explainFailure, play, player } from "./page.js";
import { loadProgress, SITE } from "./progress.js";
import { levelsOf, puzzleOf } from "./referees.js";
import { isSolved } from "./statistics.js";
import { say } from "./words.js";

let [chapters, levels, visit] = [[], [], 0];

const isDone = ({ key }) => isSolved(loadProgress(key));
const linkTo = (level, attributes, ...label) =>
  html("a", { href: `#${level.number}`, ...attributes }, ...label);

async function open() {
  try {
    const find = (read) => read("pack.json");
    await keptThenLatest(find, (pack) => {
      [chapters, levels] = [pack.chapters, levelsOf(pack)];
      if (!player?.hasMoved) route();
    });
  } catch (error) {
    if (!levels.length) explainFailure(error, open);
  }
}

async function route() {
  const mine = ++visit;
  const level = levels.find(({ number }) => `#${number}` === location.hash);
  try {
    const puzzle = level && (await puzzleOf(level, "", lasting));
    if (mine !== visit) return;
    arrange(level);
    if (level) play(puzzle, { about: { pack: SITE }, offers: () => offers(level), reopen: open });
    else showLevels();
  } catch (error) {
    if (mine !== visit) return;
    arrange(level);
    explainFailure(error, open);
  }
  const { chapter } = level ?? nextLevel() ?? levels[0];
  const near = levels.filter((each) => [chapter, chapter + 1].includes(each.chapter));
  keepOffline(near.map(({ file }) => file));
}

function arrange(level) {
  play();
  notice();
  byId("levels").hidden = Boolean(level);
  byId("chapters").replaceChildren();
  byId("top").hidden = !level;
  if (!level) return;
  byId("place").textContent = say("Level {number}", level);
  for (const [id, by] of Object.entries({ earlier: -1, later: 1 })) {
    byId(id).hidden = !levels[level.number - 1 + by];
    byId(id).href = `#${level.number + by}`;
  }
}

/** The first level without an ending after the last that has one, or else the first of all. */
function nextLevel() {
  const isEnded = levels.map(({ key }) => Boolean(loadProgress(key).first));
  return levels[isEnded.lastIndexOf(true) + 1] ?? levels[isEnded.indexOf(false)];
}

function offers({ number, chapter }) {
  const isWhole = levels.filter((each) => each.chapter === chapter).every(isDone);
  const next = levels[number];
  return [
    isWhole && say("You have solved the whole chapter."),
    buttons(
      html("a", { href: "#" }, say("All levels")),
      next && linkTo(next, { id: "next", class: "main" }, say("Next level")),
    ),
  ];
}

function showLevels() {
  const next = nextLevel();
  const keep = button(say("Keep every level offline"), async () => {
    keep.textContent = say("Loading…");
    const isKept = await keepOffline(levels.map(({ file }) => file));
    keep.textContent = isKept ? say("Every level is kept") : say("Try again");
  });
  const onward =
    next && linkTo(next, { id: "next", class: "main" }, say("Play level {number}", next));
  byId("chapters").replaceChildren(
    buttons(onward),
    ...chapters.map((chapter, index) => chapterCard(chapter, index, next)),
    navigator.serviceWorker ? buttons(keep) : "",
  );
}

function chapterCard({ title, detail }, index, next) {
  const own = levels.filter(({ chapter }) => chapter === index);
  const done = own.filter(isDone).length;
  const tiles = own.map((level) => {
    const { best, undos } = loadProgress(level.key);
    const time = best !== null && html("small", {}, `✓ ${clockTime(best)}`);
    const tile = linkTo(level, {}, level.number, " ", time);
    tile.className = time ? "solved" : undos.length ? "begun" : "";
    if (level === next) tile.setAttribute("aria-current", "step");
    return tile;
  });
  const summary = html(
    "summary",
    {},
    html("b", {}, title),
    html("span", { class: "quiet" }, detail),
    html("span", {}, say("{done} of {all}", { done, all: own.length })),
    html("progress", { value: done, max: own.length, "aria-hidden": true }),
  );
  const card = html(
    "details",
    { class: "card" },
    summary,
    html("div", { class: "tiles" }, ...tiles),
  );
  card.open = index === next?.chapter || chapters.length === 1;
  return card;
}

window.addEventListener("hashchange", route);
open();
