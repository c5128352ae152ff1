// The second checker for Stars, written from the rules alone.
//
// Rows, columns and regions are all just groups of squares that hold a set number of stars.

const UNKNOWN = -1;
const EMPTY = 0;
const STAR = 1;

/**
 * Finds the answers of a Stars record by a complete search.
 *
 * @param {object} record A well-formed record.
 * @param {number} limit The most answers wanted.
 * @param {() => void} tick Called at each node; throws when time is up.
 * @returns {number[][][]} Each answer is its starred squares, sorted.
 */
export function solve(record, limit, tick) {
  const board = readBoard(record);
  // Rows, columns and regions each share out the same stars, so there must be as many of each.
  if (record.rows !== record.cols || board.groups.length !== 3 * record.rows) return [];
  const answers = [];
  const pending = [emptyState(board, record.stars ?? 1)];
  while (pending.length > 0 && answers.length < limit) {
    tick();
    const state = pending.pop();
    if (!propagate(board, state)) continue;
    const square = chooseSquare(board, state);
    if (square === null) answers.push(readStars(board, state));
    else pending.push(...branches(state, square));
  }
  return answers;
}

function readBoard({ rows, cols, regions }) {
  const squares = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      squares.push({ id: squares.length, row, col, groups: [], touching: [] });
    }
  }
  for (const square of squares) square.touching = squaresAround(square, squares, rows, cols);
  const groups = [];
  addGroups(groups, squares, ({ row, col }) => regions[row][col]);
  addGroups(groups, squares, ({ row }) => row);
  addGroups(groups, squares, ({ col }) => col);
  return { squares, groups };
}

function squaresAround({ row, col }, squares, rows, cols) {
  const around = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, cols - 1); c++) {
      if (r !== row || c !== col) around.push(squares[r * cols + c]);
    }
  }
  return around;
}

/** Adds a group for each label. Its `failures` steer the order of the search, never its result. */
function addGroups(groups, squares, labelOf) {
  const byLabel = new Map();
  for (const square of squares) {
    const label = labelOf(square);
    if (!byLabel.has(label)) {
      byLabel.set(label, { id: groups.length, squares: [], failures: 1 });
      groups.push(byLabel.get(label));
    }
    byLabel.get(label).squares.push(square);
    square.groups.push(byLabel.get(label));
  }
}

/** For each group, `missing` counts the stars still to place and `open` the undecided squares. */
function emptyState({ squares, groups }, stars) {
  return {
    values: squares.map(() => UNKNOWN),
    missing: groups.map(() => stars),
    open: groups.map((group) => group.squares.length),
  };
}

function branches(state, square) {
  const copy = {
    values: state.values.slice(),
    missing: state.missing.slice(),
    open: state.open.slice(),
  };
  decide(state, square, EMPTY);
  placeStar(copy, square);
  return [state, copy];
}

function decide(state, square, value) {
  state.values[square.id] = value;
  for (const group of square.groups) {
    state.open[group.id]--;
    if (value === STAR) state.missing[group.id]--;
  }
}

/** Clears what the star rules out at once, so an undecided square may always take a star. */
function placeStar(state, square) {
  decide(state, square, STAR);
  clear(state, square.touching);
  for (const group of square.groups) {
    if (state.missing[group.id] === 0) clear(state, group.squares);
  }
}

function clear(state, squares) {
  for (const square of squares) {
    if (state.values[square.id] === UNKNOWN) decide(state, square, EMPTY);
  }
}

function firstOpen(state, group) {
  return group.squares.find((square) => state.values[square.id] === UNKNOWN);
}

/** Places the stars of groups with no square to spare. False when the state has no answer. */
function propagate({ groups }, state) {
  const { missing, open } = state;
  for (;;) {
    const tight = groups.find(({ id }) => missing[id] > 0 && open[id] <= missing[id]);
    if (tight === undefined) return true;
    if (open[tight.id] < missing[tight.id]) {
      tight.failures++;
      return false;
    }
    placeStar(state, firstOpen(state, tight));
  }
}

/** A square of the group with least choice and most past trouble, or null when all are full. */
function chooseSquare({ groups }, state) {
  let best = null;
  let bestScore = 0;
  for (const group of groups) {
    if (state.missing[group.id] === 0) continue;
    const score = group.failures / (state.open[group.id] - state.missing[group.id]);
    if (score > bestScore) [best, bestScore] = [group, score];
  }
  return best === null ? null : firstOpen(state, best);
}

function readStars({ squares }, state) {
  return squares.filter(({ id }) => state.values[id] === STAR).map(({ row, col }) => [row, col]);
}
