// A recorded solve, and the step of it that a player needs.

// A reveal explains nothing, so any way round it is better.
const REVEAL_COST = 1000;

const words = (text) => text?.match(/\S+/g) ?? [];

/** Steps as `steps_data` in publish/play.py packs them. */
export function unpack(packed) {
  return packed.map(([marks, message, because, substeps = [], conclusion]) => ({
    kind: because === null ? "reveal" : "deduction",
    marks: Object.fromEntries(words(marks).map((word) => [word.replace("!", ""), word[0] !== "!"])),
    message,
    conclusion,
    ...(substeps.length ? whatIf(unpack(substeps)) : { because: words(because), substeps }),
  }));
}

/** A what-if rests on all that its chain cites, but for what the chain itself supposes. */
function whatIf(substeps) {
  const supposed = Object.assign({}, ...substeps.map(({ marks }) => marks));
  const cited = new Set(substeps.flatMap(({ because }) => because));
  return { substeps, because: [...cited].filter((mark) => !(mark in supposed)) };
}

/** A what-if ends where it meets a known mark, since the rest was worded for another board. */
function shortened(step, known, placeOf) {
  const clashIn = ({ marks }) => Object.keys(marks).find((mark) => known[mark] === !marks[mark]);
  const end = step.substeps.findIndex(clashIn);
  if (end < 1) return step;
  const chain = [step.substeps[end]];
  for (const earlier of step.substeps.slice(1, end).reverse()) {
    const isCited = (mark) =>
      !(mark in known) && chain.some(({ because }) => because.includes(mark));
    if (Object.keys(earlier.marks).some(isCited)) chain.unshift(earlier);
  }
  const [supposing, clash] = [step.substeps[0], clashIn(chain.at(-1))];
  const place = placeOf(clash);
  const last = { marks: {}, because: [clash], substeps: [] };
  return {
    ...step,
    ...whatIf([
      supposing,
      ...chain,
      { ...last, message: `But your board shows otherwise at ${place}.` },
    ]),
    message: `${supposing.message} That leads to a clash with your board at ${place}. ${step.conclusion}`,
  };
}

/** The first step on the shortest way from the known marks, which are right, to one of the goal. */
export function neededStep(recorded, known, goal, placeOf) {
  const steps = recorded.map((step) => shortened(step, known, placeOf));
  const costOf = ({ kind, substeps }) => (kind === "reveal" ? REVEAL_COST : 1 + substeps.length);
  // For each unknown mark, the numbers of the steps that lead to it.
  const ways = new Map();
  let best = { cost: Infinity };
  steps.forEach(({ marks, because }, number) => {
    const way = new Set([number, ...because.flatMap((mark) => [...(ways.get(mark) ?? [])])]);
    const fresh = Object.keys(marks).filter((mark) => !(mark in known) && !ways.has(mark));
    for (const mark of fresh) ways.set(mark, way);
    if (!fresh.some((mark) => mark in goal)) return;
    const cost = [...way].reduce((sum, each) => sum + costOf(steps[each]), 0);
    if (cost < best.cost) best = { cost, step: steps[Math.min(...way)] };
  });
  return best.step ?? null;
}
