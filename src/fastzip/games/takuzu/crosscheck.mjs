// The second checker for Takuzu, written from the rules alone.
//
// A rule watches a few squares, fills those that it can, and says whether it can still hold.
// Squares are numbered row by row.

const UNKNOWN = -1;

/**
 * Finds the answers of a Takuzu record by a complete search.
 *
 * @param {object} record A well-formed record.
 * @param {number} limit The most answers wanted.
 * @param {() => void} tick Called at each node; throws when time is up.
 * @returns {string[][]} Each answer is its rows, as strings of 0 and 1.
 */
export function solve(record, limit, tick) {
  const board = readBoard(record);
  const answers = [];
  const pending = [{ values: readGivens(record, board), toApply: board.rules.slice() }];
  while (pending.length > 0 && answers.length < limit) {
    tick();
    const state = pending.pop();
    if (!propagate(state)) continue;
    const square = chooseSquare(board, state);
    if (square === null) answers.push(board.rows.map((row) => spell(state, row)));
    else pending.push(assuming(state, square, 1), assuming(state, square, 0));
  }
  return answers;
}

function readBoard(record) {
  const newSquare = (row, col) => ({ id: row * record.cols + col, rules: [] });
  const rows = range(record.rows).map((row) => range(record.cols).map((c) => newSquare(row, c)));
  const columns = range(record.cols).map((col) => rows.map((row) => row[col]));
  const board = { rows, squares: rows.flat(), rules: [] };
  const pairAt = (pair) => pair.map(([row, col]) => rows[row][col]);
  for (const pair of record.same ?? []) addRule(board, pairAt(pair), alike);
  for (const pair of record.differ ?? []) addRule(board, pairAt(pair), balanced);
  for (const lines of [rows, columns]) {
    for (const line of lines) {
      addRule(board, line, balanced);
      addRule(board, line, enoughToBreakRuns);
      for (let i = 0; i + 3 <= line.length; i++) addRule(board, line.slice(i, i + 3), notAllAlike);
      if (record.distinct_lines) addRule(board, line, (state) => unrepeated(state, line, lines));
    }
  }
  return board;
}

function range(length) {
  return [...new Array(length).keys()];
}

function readGivens(record, { squares }) {
  const givens = (record.givens ?? []).join("");
  return squares.map(({ id }) => "01".indexOf(givens[id] ?? ".")); // UNKNOWN when not found.
}

/** A rule's `failures` steer the order of the search, never its result. */
function addRule(board, squares, apply) {
  const rule = { squares, apply, failures: 1 };
  board.rules.push(rule);
  for (const square of squares) square.rules.push(rule);
}

function fill(state, square, value) {
  state.values[square.id] = value;
  for (const rule of square.rules) state.toApply.push(rule);
}

function fillRest(state, squares, value) {
  for (const square of squares) if (state.values[square.id] === UNKNOWN) fill(state, square, value);
}

function count(state, squares, value) {
  let found = 0;
  for (const square of squares) if (state.values[square.id] === value) found++;
  return found;
}

function atMostOfEach(state, squares, most) {
  const zeros = count(state, squares, 0);
  const ones = count(state, squares, 1);
  if (zeros === most) fillRest(state, squares, 1);
  else if (ones === most) fillRest(state, squares, 0);
  return zeros <= most && ones <= most;
}

function balanced(state, squares) {
  return atMostOfEach(state, squares, squares.length / 2);
}

function notAllAlike(state, squares) {
  return atMostOfEach(state, squares, squares.length - 1);
}

function enoughToBreakRuns(state, line) {
  return Math.max(fewestOf(state, line, 0), fewestOf(state, line, 1)) <= line.length / 2;
}

/** The least that a line can end up with: any three squares in a row without `value` need one. */
function fewestOf(state, line, value) {
  let fewest = 0;
  let without = 0;
  for (const square of line) {
    if (state.values[square.id] === value || ++without === 3) {
      fewest++;
      without = 0;
    }
  }
  return fewest;
}

function alike(state, squares) {
  const hasZero = count(state, squares, 0) > 0;
  const hasOne = count(state, squares, 1) > 0;
  if (hasZero !== hasOne) fillRest(state, squares, hasOne ? 1 : 0);
  return !(hasZero && hasOne);
}

/** Judges a line once it is full, so two equal lines are caught when the later one fills. */
function unrepeated(state, line, lines) {
  if (count(state, line, UNKNOWN) > 0) return true;
  const agrees = (square, index) => state.values[square.id] === state.values[line[index].id];
  return !lines.some((other) => other !== line && other.every(agrees));
}

/** Applies rules until none has more to say. False when the state has no answer. */
function propagate(state) {
  while (state.toApply.length > 0) {
    const rule = state.toApply.pop();
    if (!rule.apply(state, rule.squares)) {
      rule.failures++;
      return false;
    }
  }
  return true;
}

/** The empty square whose rules have failed most, or null when the board is full. */
function chooseSquare({ squares }, state) {
  let best = null;
  let bestScore = 0;
  for (const square of squares) {
    if (state.values[square.id] !== UNKNOWN) continue;
    const score = square.rules.reduce((sum, rule) => sum + rule.failures, 0);
    if (score > bestScore) [best, bestScore] = [square, score];
  }
  return best;
}

function assuming(state, square, value) {
  const copy = { values: state.values.slice(), toApply: [] };
  fill(copy, square, value);
  return copy;
}

function spell(state, line) {
  return line.map((square) => state.values[square.id]).join("");
}
