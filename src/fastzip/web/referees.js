// A referee knows one puzzle's answer. hint(marks) gives { step }, and show() gives { goal }.

import { neededStep, unpack } from "./steps.js";

// The milliseconds allowed for each try. The server gives up on a hint after ten seconds.
const TRIES = [5000, 12000];

/** A reply that another try would not change. */
export class Refusal extends Error {
  constructor(path, status) {
    super(`${path} answered ${status}`);
    this.status = status;
  }
}

export async function fetchJson(path, body, [patience, ...later] = TRIES) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(path, { cache: "no-cache", signal, ...post });
    if (response.ok) return await response.json();
    throw response.status < 500
      ? new Refusal(path, response.status)
      : new Error(response.statusText);
  } catch (error) {
    if (error instanceof Refusal || !later.length) throw error;
    return fetchJson(path, body, later);
  }
}

/** Where a daily's files are: on the server, or on a static site. */
export function source(isServed, day, id, symbols) {
  const stem = `days/${day}/${id}`;
  if (isServed) {
    const query = (more) => `?${new URLSearchParams({ ...more, ...(symbols && { symbols }) })}`;
    const board = `${stem}.json${symbols ? query() : ""}`;
    const ask = (what, key, body) => fetchJson(`${stem}/${what}${query({ key })}`, body);
    const referee = ({ key }) => ({
      hint: (marks) => ask("hint", key, { marks }),
      show: () => ask("show", key, {}),
    });
    return { board, files: [board], referee };
  }
  const within = ["days", day, symbols].filter(Boolean).join("/");
  const [board, steps] = [`${within}/${id}.json`, `${within}/steps/${id}.json`];
  const [list, answers] = ["index", "answers"].map((name) => `days/${day}/${name}.json`);
  const recorded = async (key) => {
    const [listed, all, packed] = await Promise.all(
      [list, answers, steps].map((path) => fetchJson(path)),
    );
    // The site may have been built again, from other archives.
    if (!listed.puzzles.some((each) => each.id === id && each.key === key))
      throw new Refusal(stem, 409);
    return { ...all[id], steps: unpack(packed) };
  };
  return {
    board,
    files: [board, answers, steps],
    referee: ({ key }) => recordedReferee(() => recorded(key)),
  };
}

export function recordedReferee(fetchAnswer) {
  let answer;
  const show = async () => (answer ??= await fetchAnswer());
  return {
    show,
    async hint(marks, placeOf) {
      const { goal, also, steps } = await show();
      const truth = (mark) => goal[mark] ?? also.includes(mark);
      const wrong = Object.keys(marks).find((mark) => marks[mark] !== truth(mark));
      if (wrong) return { step: { kind: "mistake", marks: { [wrong]: truth(wrong) } } };
      return { step: neededStep(steps, marks, goal, placeOf) };
    },
  };
}
