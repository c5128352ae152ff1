// The second checker for logic grids, written from the rules alone.
//
// Items that go together share a seat. The items of one category, the anchor, sit in order, and
// every item has a set of seats that it may still take: a bit mask, in `seats[item]`.
// Items are numbered category by category.

/**
 * Finds the answers of a logic record by a complete search.
 *
 * @param {object} record A well-formed record.
 * @param {number} limit The most answers wanted.
 * @param {() => void} tick Called at each node; throws when time is up.
 * @returns {number[][][]} Each answer gives, for each item of the first category, its index in
 *   every category.
 */
export function solve(record, limit, tick) {
  const puzzle = readPuzzle(record);
  const answers = [];
  const pending = [{ seats: startingSeats(record, puzzle), toApply: new Set(puzzle.rules) }];
  while (pending.length > 0 && answers.length < limit) {
    tick();
    const state = pending.pop();
    if (!propagate(puzzle, state)) continue;
    const item = chooseItem(puzzle, state.seats);
    if (item === null) answers.push(readMatches(puzzle, state.seats));
    else pending.push(...branches(puzzle, state.seats, item));
  }
  return answers;
}

// Each test below says whether something may still hold. It may be too hopeful while items have
// several seats, never too strict, and is exact once each has one.

const mayMeet = (a, b) => (a & b) !== 0;
const mayPart = (a, b) => a !== b || !isSingle(a);

/** Clues about who goes with whom, as tests on the seats of their items. */
const MATCHING_CLUES = {
  same: ([a, b]) => mayMeet(a, b),
  different: mayAllPart,
  all_different: mayAllPart,
  neither: mayAllPart,
  either: ([a, b, c]) => (mayMeet(a, b) && mayPart(a, c)) || (mayMeet(a, c) && mayPart(a, b)),
  pairs: ([a, b, c, d]) =>
    mayPart(a, b) && ((mayMeet(a, c) && mayMeet(b, d)) || (mayMeet(a, d) && mayMeet(b, c))),
};

/** Clues about order, as tests on two positions. */
const ORDER_CLUES = {
  before: (a, b) => a < b,
  offset: (a, b, steps) => a + steps === b,
  next_to: (a, b) => Math.abs(a - b) === 1,
};

function mayAllPart(seatSets) {
  let taken = 0;
  let available = 0;
  for (const set of seatSets) {
    if (isSingle(set)) {
      if (mayMeet(taken, set)) return false;
      taken |= set;
    }
    available |= set;
  }
  return sizeOf(available) >= seatSets.length;
}

/** `ruler` holds the items of the category that gives the positions. */
function mayBeInOrder(seats, a, b, ruler, inOrder) {
  for (let i = 0; i < ruler.length; i++) {
    if (!mayMeet(seats[a], seats[ruler[i]])) continue;
    for (let j = 0; j < ruler.length; j++) {
      if (mayMeet(seats[b], seats[ruler[j]]) && inOrder(i, j)) return true;
    }
  }
  return false;
}

function isSingle(set) {
  return (set & (set - 1)) === 0;
}

function lowestOf(set) {
  return set & -set;
}

function sizeOf(set) {
  let size = 0;
  for (let rest = set; rest !== 0; rest ^= lowestOf(rest)) size++;
  return size;
}

function readPuzzle(record) {
  const size = record.categories[0].items.length;
  const categories = record.categories.map(({ items }, c) => items.map((_, i) => c * size + i));
  const rules = [
    ...categories.map((items) => matchingRule(items, mayAllPart)),
    ...(record.clues ?? []).map((clue) => clueRule(clue, categories)),
  ];
  const rulesOf = categories.flat().map((item) => rules.filter((r) => r.items.includes(item)));
  return { size, categories, rules, rulesOf };
}

/** A rule's `failures` steer the order of the search, never its result. */
function newRule(items, mayHold) {
  return { items, mayHold, failures: 1 };
}

function matchingRule(items, test) {
  return newRule(items, (seats) => test(items.map((item) => seats[item])));
}

function clueRule({ kind, items: named, along, steps }, categories) {
  const items = named.map(([category, index]) => categories[category][index]);
  if (Object.hasOwn(MATCHING_CLUES, kind)) return matchingRule(items, MATCHING_CLUES[kind]);
  if (!Object.hasOwn(ORDER_CLUES, kind)) throw new Error(`unknown clue kind "${kind}"`);
  const [a, b] = items;
  const ruler = categories[along];
  const test = ORDER_CLUES[kind];
  const inOrder = (i, j) => test(i, j, steps);
  return newRule([a, b, ...ruler], (seats) => mayBeInOrder(seats, a, b, ruler, inOrder));
}

/** Any anchor gives the same answers, but clues about order prune best along the anchor. */
function startingSeats(record, { size, categories }) {
  const clues = record.clues ?? [];
  const uses = categories.map((_, c) => clues.filter((clue) => clue.along === c).length);
  const anchor = categories[uses.indexOf(Math.max(...uses))];
  const anySeat = (1 << size) - 1;
  return categories.flatMap((items) => items.map((_, i) => (items === anchor ? 1 << i : anySeat)));
}

/** Applies rules until none has more to say. False when the state has no answer. */
function propagate(puzzle, state) {
  for (const rule of state.toApply) {
    state.toApply.delete(rule);
    if (!rule.mayHold(state.seats) || !rule.items.every((i) => narrow(puzzle, state, rule, i))) {
      rule.failures++;
      return false;
    }
  }
  return true;
}

/** Tries the item in each of its seats and keeps those that the rule allows. False if none. */
function narrow({ rulesOf }, { seats, toApply }, rule, item) {
  const before = seats[item];
  if (isSingle(before)) return true;
  let kept = 0;
  for (let rest = before; rest !== 0; rest ^= lowestOf(rest)) {
    seats[item] = lowestOf(rest);
    if (rule.mayHold(seats)) kept |= lowestOf(rest);
  }
  seats[item] = kept;
  if (kept !== before) for (const other of rulesOf[item]) toApply.add(other);
  return kept !== 0;
}

/** The item with least choice and most past trouble, or null when all are seated. */
function chooseItem({ rulesOf }, seats) {
  let best = null;
  let bestScore = 0;
  seats.forEach((set, item) => {
    if (isSingle(set)) return;
    const score = rulesOf[item].reduce((sum, rule) => sum + rule.failures, 0) / sizeOf(set);
    if (score > bestScore) [best, bestScore] = [item, score];
  });
  return best;
}

/** The item takes its lowest seat, or one of the others. */
function branches({ rulesOf }, seats, item) {
  const lowest = lowestOf(seats[item]);
  return [seats[item] ^ lowest, lowest].map((set) => {
    const copy = seats.slice();
    copy[item] = set;
    return { seats: copy, toApply: new Set(rulesOf[item]) };
  });
}

function readMatches({ categories }, seats) {
  return categories[0].map((first) =>
    categories.map((items) => items.findIndex((item) => seats[item] === seats[first])),
  );
}
