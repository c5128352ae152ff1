// Judges marks by a puzzle's constraints, which model/constraints.py describes. It knows no game.

import { filled, listing, sayN } from "./words.js";

export const endsOf = (link) => link.split("-");

export class Rules {
  constructor({ constraints, given }) {
    this.given = given;
    this.constraints = constraints.map((each) => ({
      ...each,
      groups: each.groups?.map(([name, marks]) => ({ name, marks: marks.match(/\S+/g) ?? [] })),
    }));
    this.line = constraints.find(({ kind }) => kind === "line");
    this.groups = this.constraints.flatMap(({ groups }) => groups ?? []);
  }

  /** The marks with the given ones, and with the squares that a line's links pass through. */
  known(marks) {
    const known = { ...this.given, ...marks };
    return this.line ? withSquares(known, this.line) : known;
  }

  /** { solved, faults: [{ rule, message, marks, area }] } */
  judge(marks) {
    const trial = new Trial(marks, { ...this.given, ...marks });
    for (const constraint of this.constraints) trial[constraint.kind](constraint);
    return { solved: trial.finished && !trial.faults.length, faults: trial.faults };
  }

  /** The open marks that a glance shows to be false, such as the squares round a star. */
  ruledOut(marks) {
    const known = this.known(marks);
    const closed = [];
    for (const { groups, limits = [] } of this.constraints) {
      for (const { most } of limits.filter(({ evident }) => evident)) {
        const full = groups.filter((group) => group.marks.filter((m) => known[m]).length >= most);
        closed.push(...full.flatMap((group) => group.marks));
      }
    }
    if (this.line) {
      const full = [...joinsOf(known)].filter(
        ([at, to]) => to.length >= linksAllowed(this.line, at),
      );
      const empty = Object.keys(known).filter((mark) => !known[mark] && !mark.includes("-"));
      closed.push(...[...full.map(([at]) => at), ...empty].flatMap(linksRound));
    }
    return Object.fromEntries(closed.filter((mark) => !(mark in known)).map((m) => [m, false]));
  }
}

/** One judging, with a method for each kind of constraint. */
class Trial {
  faults = [];
  finished = true;
  lineIsComplete = false;

  constructor(marks, known) {
    Object.assign(this, { marks, known });
    // A mark's value, and the marks that show it. A matching sees further.
    this.lookUp = (mark) => [this.known[mark], [mark]];
  }

  fault(rule, message, marks, area = []) {
    // The words only point, so two faults may have the same.
    const where = (fault) => `${fault.marks.length ? fault.marks : fault.area}`;
    const fault = { rule, message, marks, area };
    const repeats = (other) =>
      other.rule === rule &&
      ((other.message === message && where(other) === where(fault)) ||
        (!area.length && other.marks.every((m) => marks.includes(m))));
    if (!this.faults.some(repeats)) this.faults.push(fault);
  }

  counts({ groups, limits }) {
    for (const limit of limits) for (const group of groups) this.limit(limit, group);
  }

  limit({ rule, message, value, most, run, least, unfinished, short }, { name, marks }) {
    const holding = (wanted) => marks.filter((mark) => this.known[mark] === wanted);
    const report = (text, culprits) => {
      const [first, last, count] = [culprits[0], culprits.at(-1), culprits.length];
      const said = worded(text, { name, marks: listing(culprits), first, last, count });
      this.fault(rule, said, culprits, name && !run ? marks : []);
    };
    const held = holding(value);
    if (held.length > most) report(message, held);
    if (run) {
      for (const each of runsOf(marks, held)) if (each.length > run) report(message, each);
    }
    if (held.length < least) {
      const against = holding(!value);
      if (against.length && marks.length - against.length < least) report(message, against);
      else if (short && this.lineIsComplete) report(short, []);
      else if (unfinished) this.finished = false;
    }
  }

  distinct({ groups, rule, message }) {
    const firstWith = new Map();
    for (const group of groups.filter(({ marks }) => marks.every((mark) => mark in this.known))) {
      const values = group.marks.map((mark) => this.known[mark]).join();
      const first = firstWith.get(values);
      if (!first) firstWith.set(values, group);
      else {
        const both = listing([first.name, group.name]);
        this.fault(rule, worded(message, { name: both }), [], [...first.marks, ...group.marks]);
      }
    }
  }

  choice({ options, rule, message }) {
    const against = (literal) => {
      const isNegated = literal.startsWith("!");
      const [value, reasons] = this.lookUp(literal.replace("!", ""));
      return value === isNegated ? reasons : [];
    };
    const objections = options.map((option) => (option.match(/\S+/g) ?? []).flatMap(against));
    // A choice without options is no fault of a player who has not begun.
    const hasBegun = options.length || Object.keys(this.marks).length;
    if (hasBegun && objections.every((marks) => marks.length)) {
      this.fault(rule, message, [...new Set(objections.flat())]);
    }
  }

  line(line) {
    const { stops, length, messages } = line;
    const joins = joinsOf(this.known);
    const report = (rule, squares, marks, area, places) => {
      const name = listing([...squares].sort(inReadingOrder));
      this.faults.push({ rule, message: worded(messages[rule], { name, ...places }), marks, area });
    };
    this.known = withSquares(this.known, line);
    for (const [square, others] of joins) {
      const allowed = linksAllowed(line, square);
      const rule = allowed < 2 && messages.end ? "end" : "branch";
      if (others.length > allowed) report(rule, [square], [square], []);
      if (this.marks[square] === false) report("empty-square", [square], [square], []);
    }
    const parts = partsOf(joins, stops);
    const endsIn = (part) => part.reduce((sum, at) => sum + (joins.get(at)?.length ?? 0), 0);
    const loops = parts.filter((part) => endsIn(part) >= 2 * part.length);
    for (const loop of loops) report("loop", loop, [], loop);
    stops.forEach((stop, index) => {
      for (const leg of legsFrom(stop, joins, stops)) {
        const places = { low: index + 1, high: stops.indexOf(leg.at(-1)) + 1, missed: index + 2 };
        if (places.high > places.missed) report("order", leg, [stop, leg.at(-1)], leg, places);
      }
    });
    const through = parts.find((part) => part.includes(stops[0]) && part.includes(stops.at(-1)));
    this.lineIsComplete = Boolean(through);
    if (!through) this.finished = false;
    else if (length === null) {
      const placed = [...through, ...loops.flat()];
      const isStray = (mark) => this.known[mark] && !mark.includes("-") && !placed.includes(mark);
      const strays = Object.keys(this.known).filter(isStray);
      if (strays.length) report("stray", strays, strays, []);
    } else if (through.length < length) {
      const left = length - through.length;
      const squares = sayN("{n} square", "{n} squares", left);
      report("early-finish", [], [stops.at(-1)], [], { squares });
    }
  }

  matching({ categories, messages }) {
    const items = categories.map((category) => category.split(" "));
    const kindOf = new Map(items.flatMap((each, kind) => each.map((item) => [item, kind])));
    const sets = partsOf(joinsOf(this.known), [...kindOf.keys()]);
    const setOf = (item) => sets.find((set) => set.includes(item));
    const clashes = (set) => new Set(set.map((item) => kindOf.get(item))).size < set.length;
    const valued = (value) => Object.keys(this.known).filter((mark) => this.known[mark] === value);
    const [ticks, crosses] = [valued(true), valued(false)];
    const ticksIn = (set) => ticks.filter((mark) => set.includes(endsOf(mark)[0]));

    const mixed = sets.filter(clashes);
    for (const set of mixed) this.fault("one-match", messages["one-match"], ticksIn(set));
    // Sets that are in a muddle say nothing about the choices.
    if (mixed.length) return void (this.lookUp = () => []);
    const apart = new Map();
    for (const mark of crosses) {
      const [one, other] = endsOf(mark).map(setOf);
      if (one === other) this.fault("agreement", messages.agreement, [mark, ...ticksIn(one)]);
      apart.set(`${one} ${other}`, mark).set(`${other} ${one}`, mark);
    }
    this.lookUp = (mark) => {
      const [one, other] = endsOf(mark).map(setOf);
      if (one === other) return [true, ticksIn(one)];
      const cross = apart.get(`${one} ${other}`);
      const both = [...one, ...other];
      return cross || clashes(both) ? [false, [...(cross ? [cross] : []), ...ticksIn(both)]] : [];
    };
  }
}

const worded = (message, places) => filled(message.replace(/^\{name/, "{Name"), places);

const placeOf = (square) => square.match(/\d+/g).map(Number);

function inReadingOrder(one, other) {
  const [[row, col], [otherRow, otherCol]] = [one, other].map(placeOf);
  return row - otherRow || col - otherCol;
}

/** On a line without a length, the squares that its links pass through are true as well. */
function withSquares(known, { length }) {
  const squares = length === null ? [...joinsOf(known).keys()] : [];
  return { ...known, ...Object.fromEntries(squares.map((square) => [square, true])) };
}

/** The stretches of a group that are all held. */
function runsOf(marks, held) {
  const runs = [[]];
  for (const mark of marks) {
    if (held.includes(mark)) runs.at(-1).push(mark);
    else runs.push([]);
  }
  return runs;
}

/** For each end of a true link, the ends that it is joined to. */
function joinsOf(known) {
  const joins = new Map();
  const add = (one, other) => joins.set(one, [...(joins.get(one) ?? []), other]);
  for (const link of Object.keys(known).filter((mark) => known[mark] && mark.includes("-"))) {
    const [one, other] = endsOf(link);
    add(one, other);
    add(other, one);
  }
  return joins;
}

/** The connected parts. Each of `also` is in one, even if it is joined to nothing. */
function partsOf(joins, also) {
  const seen = new Set();
  const parts = [];
  for (const start of [...joins.keys(), ...also]) {
    if (seen.has(start)) continue;
    const part = new Set([start]);
    for (const each of part) for (const other of joins.get(each) ?? []) part.add(other);
    part.forEach((each) => seen.add(each));
    parts.push([...part]);
  }
  return parts;
}

/** Each way on from a stop, as far as another stop, a branch or a loose end. */
function legsFrom(stop, joins, stops) {
  return (joins.get(stop) ?? []).map((first) => {
    const leg = [stop, first];
    while (!stops.includes(leg.at(-1)) && joins.get(leg.at(-1)).length === 2) {
      leg.push(joins.get(leg.at(-1)).find((next) => next !== leg.at(-2)));
    }
    return leg;
  });
}

const linksAllowed = ({ stops }, square) => 2 - (square === stops[0]) - (square === stops.at(-1));

function linksRound(square) {
  const [row, col] = placeOf(square);
  const before = [`r${row - 1}c${col}`, `r${row}c${col - 1}`].map((other) => `${other}-${square}`);
  return [...before, `${square}-r${row}c${col + 1}`, `${square}-r${row + 1}c${col}`];
}
