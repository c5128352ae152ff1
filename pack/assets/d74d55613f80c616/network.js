// Fetching data, and saying truly why it failed.

import { say } from "./words.js";

// The milliseconds allowed for each try. The server gives up on a hint after ten seconds.
const TRIES = [5000, 12000];

/** The site answered, but not with what was asked for. */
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
    if (!response.ok) throw new Refusal(path, response.status);
    return await response.json();
  } catch (error) {
    // Some hosts answer for a missing file with their front page.
    if (error instanceof SyntaxError) throw new Refusal(path, 404);
    if (error.status < 500 || !later.length) throw error;
    return fetchJson(path, body, later);
  }
}

export function causeOf({ status, name }) {
  if (status === 409) return say("This puzzle has been replaced.");
  if (status === 404) return say("This puzzle is missing from the site.");
  const isLost = ["TypeError", "TimeoutError", "AbortError"].includes(name);
  return isLost ? say("No connection.") : say("The site has a problem with this puzzle.");
}
