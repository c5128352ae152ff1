// A referee knows one puzzle's answer. show() gives { goal }. hint(marks) gives { mistake }, which
// is a wrong mark, or { way }: the steps to a move, which the last of them makes.

import { fetchJson } from "./network.js";
import { marksIn, unpack, wayOn } from "./steps.js";

/** `ask(what, symbols, marks)` reaches fastzip itself, which words its steps for the very board. */
export function liveReferee(ask) {
  return {
    show: ({ board }) => ask("show", board.symbols, {}),
    async hint({ board }, marks) {
      const { mistake, steps = [] } = await ask("hints", board.symbols, marks);
      return { mistake, way: steps.map(unpack) };
    },
  };
}

/** The answer and a solve are in the board's own file. */
export const recordedReferee = {
  show: ({ board }) => ({ goal: marksIn(board.goal) }),
  hint(player, marks) {
    const truth = { ...marksIn(player.board.also), ...marksIn(player.board.goal) };
    const mistake = Object.keys(marks).find((mark) => marks[mark] !== (truth[mark] ?? false));
    return mistake ? { mistake } : { way: wayOn(player, marks) };
  },
};

/** The boards of the puzzle that a list names, one for each choice of symbols, and its referee. */
export async function puzzleOf({ id, key, file }, folder, read = fetchJson) {
  const { boards: all, solves = [] } = await read(folder + file);
  const boards = all.flatMap((it, i) => (it.key === key ? [{ ...it, steps: solves[i] }] : []));
  const ask = (what, symbols, marks) => {
    const query = new URLSearchParams({ key, ...(symbols && { symbols }) });
    return fetchJson(`${folder}${id}/${what}?${query}`, { marks });
  };
  return { boards, referee: boards[0].steps ? recordedReferee : liveReferee(ask) };
}

/** A pack's levels in one list, each with its number and its chapter's index. */
export const levelsOf = ({ chapters }) =>
  chapters
    .flatMap(({ levels }, chapter) => levels.map((level) => ({ ...level, chapter })))
    .map((level, index) => ({ ...level, number: index + 1 }));
