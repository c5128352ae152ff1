// The second checker for Zip, written from the rules alone.
//
// Each gap between neighbouring squares is crossed by the trail or is not. Crossed gaps join
// squares into strands, and a lone square is a strand too. Squares are numbered row by row.

const UNKNOWN = -1;
const NO = 0;
const YES = 1;
const NO_NUMBER = 0;
const FIRST_NODE_BUDGET = 300;

/**
 * Finds the trails of a Zip record by a complete search.
 *
 * @param {object} record A well-formed record.
 * @param {number} limit The most answers wanted.
 * @param {() => void} tick Called at each node; throws when time is up.
 * @returns {number[][][]} Each answer is its squares in trail order.
 */
export function solve(record, limit, tick) {
  const board = readBoard(record);
  if (!coloursBalance(board)) return [];
  // An early bad choice can trap the search on a loose board, so it starts afresh, keeping only
  // its counts of failures. The answers all come from the one run that finishes.
  for (let budget = FIRST_NODE_BUDGET; ; budget *= 2) {
    const answers = search(board, limit, tick, budget);
    if (answers !== null) return answers;
  }
}

/** Null when the budget of nodes runs out first. */
function search(board, limit, tick, budget) {
  const answers = [];
  const pending = [emptyState(board)];
  for (let nodes = 0; pending.length > 0 && answers.length < limit; nodes++) {
    if (nodes === budget) return null;
    tick();
    const state = pending.pop();
    if (!propagate(board, state) || !canConnect(board, state)) continue;
    const gap = chooseGap(board, state);
    if (gap === null) answers.push(readTrail(board, state));
    else pending.push(...branches(board, state, gap));
  }
  return answers;
}

function readBoard(record) {
  const { rows, cols } = record;
  const all = [];
  for (let id = 0; id < rows * cols; id++) all.push(plainSquare(id, cols));
  const squareAt = ([row, col]) => all[row * cols + col];
  for (const at of record.holes ?? []) squareAt(at).hole = true;
  for (const at of record.straights ?? []) squareAt(at).straight = true;
  for (const at of record.turns ?? []) squareAt(at).turn = true;
  for (const [a, b] of record.walls ?? []) {
    squareAt(a).walledFrom.push(squareAt(b));
    squareAt(b).walledFrom.push(squareAt(a));
  }
  const numbered = record.numbers.map(squareAt);
  numbered.forEach((square, index) => (square.number = index + 1));
  const [start, finish] = [numbered[0], numbered.at(-1)];
  start.crossings = finish.crossings = 1;
  const squares = all.filter((square) => !square.hole);
  return { all, squares, start, finish, gaps: openGaps(all, rows, cols) };
}

function plainSquare(id, cols) {
  return {
    id,
    row: Math.floor(id / cols),
    col: id % cols,
    number: NO_NUMBER,
    crossings: 2,
    hole: false,
    straight: false,
    turn: false,
    walledFrom: [],
    gaps: [],
    failures: 1, // Steers the order of the search, never its result.
  };
}

function openGaps(all, rows, cols) {
  const gaps = [];
  const open = (a, b) => {
    if (a.hole || b.hole || a.walledFrom.includes(b)) return;
    const gap = { id: gaps.length, a, b, across: a.row === b.row };
    gaps.push(gap);
    a.gaps.push(gap);
    b.gaps.push(gap);
  };
  for (const square of all) {
    if (square.col + 1 < cols) open(square, all[square.id + 1]);
    if (square.row + 1 < rows) open(square, all[square.id + cols]);
  }
  return gaps;
}

function beyond(gap, square) {
  return gap.a === square ? gap.b : gap.a;
}

/** A trail alternates chessboard colours, so its ends fix how many of each it can cover. */
function coloursBalance({ squares, start, finish }) {
  const colour = ({ row, col }) => ((row + col) % 2 === 0 ? 1 : -1);
  const surplus = squares.reduce((sum, square) => sum + colour(square), 0);
  return 2 * surplus === colour(start) + colour(finish);
}

/** `otherTip` and `nearestNumber` (along the strand) mean something only at a strand's tips. */
function emptyState({ all, squares, gaps }) {
  return {
    crossed: gaps.map(() => UNKNOWN),
    otherTip: all.map((square) => square.id),
    nearestNumber: all.map((square) => square.number),
    toVisit: squares.slice(),
  };
}

/** The two states that follow from deciding a gap. Propagation has seen that it may be crossed. */
function branches(board, state, gap) {
  const copy = {
    crossed: state.crossed.slice(),
    otherTip: state.otherTip.slice(),
    nearestNumber: state.nearestNumber.slice(),
    toVisit: [],
  };
  close(state, gap);
  cross(board, copy, gap);
  return [state, copy];
}

function close(state, gap) {
  state.crossed[gap.id] = NO;
  state.toVisit.push(gap.a, gap.b);
}

/** Joins two strands. Only for a gap that `mayCross` allows. */
function cross({ all }, state, gap) {
  const { otherTip, nearestNumber } = state;
  const [tipA, tipB] = [otherTip[gap.a.id], otherTip[gap.b.id]];
  const [numberA, numberB] = [nearestNumber[gap.a.id], nearestNumber[gap.b.id]];
  if (numberA === NO_NUMBER) nearestNumber[tipA] = numberB;
  if (numberB === NO_NUMBER) nearestNumber[tipB] = numberA;
  otherTip[tipA] = tipB;
  otherTip[tipB] = tipA;
  state.crossed[gap.id] = YES;
  state.toVisit.push(all[tipA], all[tipB], gap.a, gap.b);
}

function mayCross(state, gap) {
  const { a, b } = gap;
  if (!hasRoomFor(state, a, gap) || !hasRoomFor(state, b, gap)) return false;
  // Both have room, so both are tips.
  const closesLoop = state.otherTip[a.id] === b.id;
  return !closesLoop && mayFollow(state.nearestNumber[a.id], state.nearestNumber[b.id]);
}

/** No number comes twice, so a run of steps of one is in order, one way or the other. */
function mayFollow(a, b) {
  return a === NO_NUMBER || b === NO_NUMBER || Math.abs(a - b) === 1;
}

function hasRoomFor(state, square, gap) {
  let crossings = 0;
  for (const other of square.gaps) {
    if (state.crossed[other.id] !== YES) continue;
    if (other.across === gap.across ? square.turn : square.straight) return false;
    crossings++;
  }
  return crossings < square.crossings;
}

/** Decides every gap that is forced. False when the state has no answer. */
function propagate(board, state) {
  while (state.toVisit.length > 0) {
    const square = state.toVisit.pop();
    if (!applyRules(board, state, square)) {
      square.failures++;
      return false;
    }
  }
  return true;
}

function applyRules(board, state, square) {
  let possible = 0;
  let undecided = null;
  for (const gap of square.gaps) {
    if (state.crossed[gap.id] === UNKNOWN && !mayCross(state, gap)) close(state, gap);
    if (state.crossed[gap.id] === UNKNOWN) undecided = gap;
    if (state.crossed[gap.id] !== NO) possible++;
  }
  // One at a time: crossing this gap may forbid the next, and it brings us back here.
  if (possible === square.crossings && undecided !== null) cross(board, state, undecided);
  return possible >= square.crossings;
}

/** Whether every square can still be reached from the start. */
function canConnect({ all, squares, start }, state) {
  const seen = new Array(all.length).fill(false);
  const reached = [start];
  seen[start.id] = true;
  for (const square of reached) {
    for (const gap of square.gaps) {
      const next = beyond(gap, square);
      if (state.crossed[gap.id] === NO || seen[next.id]) continue;
      seen[next.id] = true;
      reached.push(next);
    }
  }
  return reached.length === squares.length;
}

/** The undecided gap nearest to past trouble, or null when the trail is whole. */
function chooseGap({ gaps }, state) {
  let best = null;
  let bestScore = 0;
  for (const gap of gaps) {
    if (state.crossed[gap.id] !== UNKNOWN) continue;
    const score = gap.a.failures + gap.b.failures;
    if (score > bestScore) [best, bestScore] = [gap, score];
  }
  return best;
}

function readTrail({ start, finish }, state) {
  const trail = [start];
  while (trail.at(-1) !== finish) {
    const [here, previous] = [trail.at(-1), trail.at(-2)];
    const leadsOn = (gap) => state.crossed[gap.id] === YES && beyond(gap, here) !== previous;
    trail.push(beyond(here.gaps.find(leadsOn), here));
  }
  return trail.map(({ row, col }) => [row, col]);
}
