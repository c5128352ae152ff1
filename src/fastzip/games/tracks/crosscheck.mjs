// The second checker for Tracks, written from the rules alone.
//
// The unknowns are yes/no facts: a square holds track; the track crosses the gap between two
// squares. A rule watches a few facts, decides those that it can, and says whether it can hold.

const UNKNOWN = -1;
const NO = 0;
const YES = 1;
const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

/**
 * Finds the tracks of a Tracks record by a complete search.
 *
 * @param {object} record A well-formed record.
 * @param {number} limit The most answers wanted.
 * @param {() => void} tick Called at each node; throws when time is up.
 * @returns {number[][][]} Each answer is its squares from the first end to the second.
 */
export function solve(record, limit, tick) {
  const board = readBoard(record);
  const answers = [];
  const pending = [{ values: board.facts.map(() => UNKNOWN), toApply: board.rules.slice() }];
  while (pending.length > 0 && answers.length < limit) {
    tick();
    const state = pending.pop();
    if (!propagate(state) || !keepConnected(board, state)) continue;
    if (state.toApply.length > 0) {
      pending.push(state);
      continue;
    }
    const fact = chooseFact(board, state);
    if (fact === null) answers.push(readTrack(board, state));
    else pending.push(assuming(state, fact, YES), assuming(state, fact, NO));
  }
  return answers;
}

function readBoard(record) {
  const board = { facts: [], rules: [], grid: [] };
  addSquares(board, record);
  addGaps(board);
  const squareAt = ([row, col]) => board.grid[row][col];
  for (const { at, side } of record.ends) squareAt(at).exits.push(side);
  [board.start, board.finish] = record.ends.map(({ at }) => squareAt(at));
  for (const square of board.squares) addSquareRules(board, square);
  for (const { at, sides } of record.pieces ?? []) addPieceRules(board, squareAt(at), sides);
  const columns = board.grid[0].map((_, col) => board.grid.map((row) => row[col]));
  addLineRules(board, board.grid, record.row_totals, "S");
  addLineRules(board, columns, record.col_totals, "E");
  return board;
}

function addFact(board) {
  const fact = { id: board.facts.length, rules: [] };
  board.facts.push(fact);
  return fact;
}

/** A rule's `failures` steer the order of the search, never its result. */
function addRule(board, facts, apply) {
  const rule = { apply, failures: 1 };
  board.rules.push(rule);
  for (const fact of facts) fact.rules.push(rule);
}

function addSquares(board, { rows, cols }) {
  for (let row = 0; row < rows; row++) {
    board.grid.push([]);
    for (let col = 0; col < cols; col++) {
      board.grid[row].push({ row, col, used: addFact(board), links: [], exits: [] });
    }
  }
  board.squares = board.grid.flat();
}

function addGaps(board) {
  const link = (square, side, opposite) => {
    const [down, right] = STEPS[side];
    const to = board.grid[square.row + down]?.[square.col + right];
    if (to === undefined) return;
    const gap = addFact(board);
    square.links.push({ side, gap, to });
    to.links.push({ side: opposite, gap, to: square });
  };
  for (const square of board.squares) {
    link(square, "E", "W");
    link(square, "S", "N");
  }
}

function gapOn(square, side) {
  return square.links.find((link) => link.side === side)?.gap;
}

function addSquareRules(board, square) {
  const gaps = square.links.map((link) => link.gap);
  addRule(board, [square.used, ...gaps], (state) => twoSidesOrNone(state, square, gaps));
  addRule(board, gaps, (state) => noLoop(state, square));
}

function addPieceRules(board, square, sides) {
  for (const side of sides) {
    const gap = gapOn(square, side);
    if (gap === undefined) addRule(board, [], () => square.exits.includes(side));
    else addRule(board, [], (state) => decide(state, gap, YES));
  }
}

/** `lines` are the rows or the columns, and `onward` is the side that faces the next of them. */
function addLineRules(board, lines, totals, onward) {
  let endsBehind = 0;
  lines.forEach((line, index) => {
    const used = line.map((square) => square.used);
    const total = totals?.[index] ?? null;
    if (total !== null) addRule(board, used, (state) => exactly(state, used, total));
    for (const square of line) endsBehind += square.exits.length;
    if (index === lines.length - 1) return;
    // The track crosses a cut through the board an odd number of times just when it parts the ends.
    const cut = line.map((square) => gapOn(square, onward));
    const parity = endsBehind % 2;
    addRule(board, cut, (state) => hasParity(state, cut, parity));
  });
}

/** False when the fact already has the other value. */
function decide(state, fact, value) {
  if (state.values[fact.id] !== UNKNOWN) return state.values[fact.id] === value;
  state.values[fact.id] = value;
  for (const rule of fact.rules) state.toApply.push(rule);
  return true;
}

function decideRest(state, facts, value) {
  for (const fact of facts) if (state.values[fact.id] === UNKNOWN) decide(state, fact, value);
}

function count(state, facts, value) {
  let found = 0;
  for (const fact of facts) if (state.values[fact.id] === value) found++;
  return found;
}

function exactly(state, facts, total) {
  const least = count(state, facts, YES);
  const most = least + count(state, facts, UNKNOWN);
  if (least === total) decideRest(state, facts, NO);
  else if (most === total) decideRest(state, facts, YES);
  return least <= total && total <= most;
}

function hasParity(state, facts, parity) {
  const unknown = count(state, facts, UNKNOWN);
  if (unknown > 1) return true;
  const holds = count(state, facts, YES) % 2 === parity;
  decideRest(state, facts, holds ? NO : YES);
  return holds || unknown === 1;
}

/** Track uses two sides of its square, and an end's way off the board is one of them. */
function twoSidesOrNone(state, square, gaps) {
  const least = square.exits.length + count(state, gaps, YES);
  const most = least + count(state, gaps, UNKNOWN);
  if (least > 0 && !decide(state, square.used, YES)) return false;
  if (most < 2 && !decide(state, square.used, NO)) return false;
  const used = state.values[square.used.id];
  return used === UNKNOWN || exactly(state, gaps, used === YES ? 2 - square.exits.length : 0);
}

/** From a loose tip, follows the track and closes the gap to its other tip if they are adjacent. */
function noLoop(state, tip) {
  const laid = tip.links.filter((link) => state.values[link.gap.id] === YES);
  if (laid.length !== 1) return true;
  const strand = follow(state, tip);
  const closing = tip.links.find((link) => link.to === strand.at(-1) && link !== laid[0]);
  return closing === undefined || decide(state, closing.gap, NO);
}

/** The squares along the track from a tip, as far as there is just one way on. */
function follow(state, tip) {
  const strand = [tip];
  for (let here = tip, previous = null; ; ) {
    let ways = 0;
    let next = null;
    for (const { gap, to } of here.links) {
      if (state.values[gap.id] !== YES || to === previous) continue;
      ways++;
      next = to;
    }
    if (ways !== 1) return strand;
    strand.push(next);
    previous = here;
    here = next;
  }
}

/** Applies rules until none has more to say. False when the state has no answer. */
function propagate(state) {
  while (state.toApply.length > 0) {
    const rule = state.toApply.pop();
    if (!rule.apply(state)) {
      rule.failures++;
      return false;
    }
  }
  return true;
}

/**
 * Empties the squares that the first end cannot reach; false if one holds track.
 * Once every fact is decided, this is what rules out separate loops.
 */
function keepConnected({ squares, start }, state) {
  const reached = new Set([start]);
  for (const square of reached) {
    for (const { gap, to } of square.links) if (state.values[gap.id] !== NO) reached.add(to);
  }
  return squares.every((square) => reached.has(square) || decide(state, square.used, NO));
}

/** The undecided fact whose rules have failed most, or null when all are decided. */
function chooseFact({ facts }, state) {
  let best = null;
  let bestScore = 0;
  for (const fact of facts) {
    if (state.values[fact.id] !== UNKNOWN) continue;
    const score = fact.rules.reduce((sum, rule) => sum + rule.failures, 0);
    if (score > bestScore) [best, bestScore] = [fact, score];
  }
  return best;
}

function assuming(state, fact, value) {
  const copy = { values: state.values.slice(), toApply: [] };
  decide(copy, fact, value);
  return copy;
}

function readTrack({ start }, state) {
  return follow(state, start).map(({ row, col }) => [row, col]);
}
