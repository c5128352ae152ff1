// Hints without a solver: plain steps come from the rules and the board itself, and the others
// from a recorded solve. A recorded sentence is said only where the board agrees with it.

import { filled, say } from "./words.js";

// A reveal explains nothing, so any way round it is better.
const REVEAL_COST = 1000;

const words = (text) => text?.match(/\S+/g) ?? [];
const all = (marks, value) => Object.fromEntries(marks.map((mark) => [mark, value]));
const isNews = ({ marks }, known) => Object.keys(marks).some((mark) => !(mark in known));
const stepOf = (parts) => ({ marks: {}, because: [], areas: [], substeps: [], ...parts });

/** Marks as data spells them: "r1c1 !r1c2". */
export const marksIn = (text) =>
  Object.fromEntries(words(text).map((word) => [word.replace("!", ""), word[0] !== "!"]));

/** A step as `step_data` in publish/website/steps.py packs it. */
export function unpack({ marks, because, counted, open, areas = [], substeps = [], ...rest }) {
  const chain = substeps.map(unpack);
  // A what-if rests on all that its chain cites, but for what the chain itself supposes.
  const supposed = Object.assign({}, ...chain.map((each) => each.marks));
  const cited = chain.flatMap((each) => each.because).filter((mark) => !(mark in supposed));
  return {
    ...rest,
    marks: marksIn(marks),
    because: [...new Set([...words(because), ...cited])],
    counted: words(counted),
    open: words(open),
    areas: areas.map(words),
    substeps: chain,
  };
}

/** The steps from the known marks, which are right, to a move that the player wants. */
export function wayOn({ board, rules, layout }, marks) {
  const known = { ...rules.given, ...marks };
  const missing = Object.keys(marksIn(board.goal)).filter((mark) => !(mark in known));
  // A trail grows only at its head. Any other step is a move in itself.
  const isTrail = board.mode === "trail";
  const wanted = isTrail ? missing.slice(0, 1) : missing;
  if (!wanted.length) return [];
  const plain = [...plainSteps(rules, layout, known)];
  const direct = plain.find((step) => wanted.some((mark) => mark in step.marks));
  if (direct || (plain.length && !isTrail)) return [direct ?? plain[0]];
  const way = shortestWay(board.steps.map(unpack), known, wanted);
  return way.slice(0, isTrail ? way.length : 1).map((step) => {
    const said = fitted(step, known, rules, layout);
    Object.assign(known, step.marks);
    Object.assign(known, rules.ruledOut(known));
    return said;
  });
}

function shortestWay(steps, known, wanted) {
  const costOf = ({ kind, substeps }) => (kind === "reveal" ? REVEAL_COST : 1 + substeps.length);
  // For each unknown mark, the steps that lead to it.
  const ways = new Map();
  let best = { cost: Infinity };
  for (const step of steps) {
    const earlier = [...step.because, ...step.counted].flatMap((mark) => ways.get(mark) ?? []);
    const way = [...new Set(earlier), step];
    const fresh = Object.keys(step.marks).filter((mark) => !(mark in known) && !ways.has(mark));
    for (const mark of fresh) ways.set(mark, way);
    const cost = way.reduce((sum, each) => sum + costOf(each), 0);
    if (cost < best.cost && fresh.some((mark) => wanted.includes(mark))) best = { cost, way };
  }
  return steps.filter((step) => best.way.includes(step));
}

/** A recorded step holds on any right board that has its reasons, but its words may not. */
function fitted(step, known, rules, layout) {
  if (step.substeps.length) return fittedWhatIf(step, known, rules, layout);
  const isKnown = (mark) => mark in known;
  if (step.counted.every(isKnown) && !step.open.some(isKnown)) return step;
  const fresh = Object.keys(step.marks).filter((mark) => !isKnown(mark));
  if (!fresh.length) return { ...step, message: say("Now what is lit cannot be finished.") };
  const isSame = ({ marks }) => fresh.every((mark) => marks[mark] === step.marks[mark]);
  const message = say("With anything else here, what is lit could not be finished.");
  return [...plainSteps(rules, layout, known)].find(isSame) ?? { ...step, message };
}

/** Its chain leaves out what the player has already, and ends as soon as their board refutes it. */
function fittedWhatIf(step, known, rules, layout) {
  const [first, ...rest] = step.substeps;
  const [chain, board] = [[first], { ...known, ...first.marks }];
  for (const next of rest) {
    const now = { ...rules.ruledOut(board), ...rules.known(board) };
    const isBroken = Object.keys(next.marks).length === 0;
    const clashes = Object.keys(next.marks).filter((mark) => now[mark] === !next.marks[mark]);
    if (clashes.length) {
      const message = say("Now what is lit cannot be finished.");
      chain.push(stepOf({ message, areas: next.areas, because: [...clashes, ...next.because] }));
      break;
    }
    if (isBroken || isNews(next, board)) chain.push(fitted(next, now, rules, layout));
    Object.assign(board, next.marks);
  }
  if (step.substeps.every((each, i) => each === chain[i])) return step;
  const message = say("The opposite of this would lead to a broken rule.");
  return { ...step, message, substeps: chain };
}

/** What a single rule forces on this very board. The rule's `hint` words it. */
function* plainSteps(rules, layout, known) {
  const holding = (marks, value) => marks.filter((mark) => known[mark] === value);
  for (const { groups = [], limits = [], options = [], hint } of rules.constraints) {
    const left = options.map(marksIn).filter((each) => !isRefuted(each, known));
    if (hint && left.length === 1 && isNews({ marks: left[0] }, known)) {
      const [open, because] = [true, false].map((isOpen) =>
        Object.keys(left[0]).filter((mark) => mark in known !== isOpen),
      );
      const marks = Object.fromEntries(open.map((mark) => [mark, left[0][mark]]));
      yield stepOf({ marks, because, message: hint });
    }
    for (const { hint, value, most, least, run } of limits.filter((limit) => limit.hint)) {
      for (const { name, marks } of groups) {
        const message = filled(hint.replace(/^\{name\}/, "{Name}"), { name });
        const windows = marks.slice(run).map((_, i) => marks.slice(i, i + run + 1));
        for (const part of run ? windows : [marks]) {
          const [held, open] = [holding(part, value), holding(part, undefined)];
          const isFull = held.length === (run ?? most);
          if (!open.length || !(isFull || held.length + open.length === least)) continue;
          const [because, areas] = run ? [held, []] : [[], [part]];
          yield stepOf({ marks: all(open, isFull !== value), because, areas, message });
        }
      }
    }
  }
  if (rules.line?.length) yield* lastWays(rules.line, layout, known);
}

const isRefuted = (option, known) => Object.keys(option).some((m) => known[m] === !option[m]);

/** A line that fills the board takes every way that a square has left, if it has none to spare. */
function* lastWays({ stops }, layout, known) {
  for (const spot of layout.spots) {
    const links = layout.around(spot).map(([, , link]) => link);
    const ways = links.filter((link) => known[link] !== false);
    const open = ways.filter((link) => !known[link]);
    const isEnd = [stops[0], stops.at(-1)].includes(spot.mark);
    if (!open.length || ways.length > (isEnd ? 1 : 2)) continue;
    const message =
      open.length === 1
        ? say("The lit square has only one way left, so the trail takes it.")
        : say("The lit square has only two ways left, so the trail takes both.");
    yield stepOf({ marks: all(open, true), areas: [[spot.mark]], message });
  }
}
