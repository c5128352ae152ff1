// Drives the second checker: one record a line in, one verdict a line out.
//
//   node crosscheck.mjs [TIMEOUT_SECONDS] < records.jsonl
//
// The timeout is for each puzzle; 0 means none. Records must already be well formed.
//
// The solvers are written from the rules alone and share no code with the core, or with each
// other, so that one mistake cannot make both checkers call an ambiguous puzzle unique.

const DEFAULT_TIMEOUT_SECONDS = 60;
const ENOUGH_ANSWERS = 2;
const EXIT_BAD_INPUT = 2;

class TimeIsUp extends Error {}

const solvers = new Map();

async function solverFor(game) {
  // The name becomes part of a path, so it may hold nothing but letters.
  if (typeof game !== "string" || !/^[a-z]+$/.test(game)) {
    throw new Error(`not a game name: ${JSON.stringify(game)}`);
  }
  if (!solvers.has(game)) solvers.set(game, await importSolver(game));
  return solvers.get(game);
}

async function importSolver(game) {
  try {
    // A relative specifier is a URL, so drive letters and backslashes never come into it.
    return (await import(`../../games/${game}/crosscheck.mjs`)).solve;
  } catch (cause) {
    if (cause.code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new Error(`no cross-checker for the game "${game}"`, { cause });
  }
}

/** Returns the `tick` that a solver calls at each node. */
function startClock(seconds) {
  const deadline = seconds === 0 ? Infinity : performance.now() + seconds * 1000;
  return () => {
    if (performance.now() > deadline) throw new TimeIsUp();
  };
}

async function verdictOn(line, seconds) {
  try {
    const record = JSON.parse(line);
    const solve = await solverFor(record?.game);
    const answers = solve(record, ENOUGH_ANSWERS, startClock(seconds));
    return { count: answers.length, answer: answers.length === 1 ? answers[0] : null };
  } catch (error) {
    return error instanceof TimeIsUp ? { gave_up: true } : { error: error.message };
  }
}

/** Splits at "\n" only: some versions of readline also split at U+2028, which JSON may hold. */
async function* linesOf(stream) {
  let unfinished = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}

/** Waits until the line has left: the next search blocks the event loop and would hold it back. */
function print(verdict) {
  return new Promise((resolve) => process.stdout.write(`${JSON.stringify(verdict)}\n`, resolve));
}

async function main(args) {
  const seconds = args.length === 0 ? DEFAULT_TIMEOUT_SECONDS : Number(args[0]);
  if (args.length > 1 || args[0] === "" || !(seconds >= 0)) {
    console.error("usage: node crosscheck.mjs [TIMEOUT_SECONDS] < records.jsonl");
    process.exitCode = EXIT_BAD_INPUT;
    return;
  }
  process.stdout.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
    process.exit(); // The reader has seen enough.
  });
  for await (const line of linesOf(process.stdin)) await print(await verdictOn(line, seconds));
}

await main(process.argv.slice(2));
