// A step shown on the board, and a what-if gone through one substep at a time.

import { button, html, setUsable } from "./dom.js";

// More outlines than this hide the board instead of explaining it.
const MOST_REASONS = 8;
// Such as "row 3", "columns 2, 4 and 5" and "the regions of r1c1 and r4c2".
const AREAS = /\b(row|column|region)s? (?:of )?((?:(?:r\d+c)?\d+\b(?:, | and | or | to )?)+)/gi;

/** The squares of each row, column and region that a sentence names. */
export function areasIn(message, layout, rules) {
  const squares = layout.spots.map(({ mark }) => mark);
  const regions = rules.groups.filter(({ name }) => name.includes("region"));
  const finders = {
    row: (number) => squares.filter((mark) => mark.startsWith(`r${number}c`)),
    column: (number) => squares.filter((mark) => mark.endsWith(`c${number}`) && mark[0] === "r"),
    region: (square) => regions.find(({ marks }) => marks.includes(square))?.marks ?? [],
  };
  const spanned = (_, from, to) =>
    Array.from({ length: to - from + 1 }, (_, i) => +from + i).join();
  return [...message.matchAll(AREAS)]
    .flatMap(([, kind, list]) => {
      const names = list.replace(/\b(\d+) to (\d+)/, spanned).match(/(r\d+c)?\d+/g);
      return names.map(finders[kind.toLowerCase()]);
    })
    .filter((marks) => marks.length);
}

export class Explanation {
  /** `before` and `after` are the positions on either side of the step. */
  constructor({ view, layout, mode, rules }, step, before, after) {
    Object.assign(this, { view, layout, mode, rules, step, before, after });
    this.text = html("span");
    this.back = button("‹", () => this.turn(-1), { "aria-label": "The step before" });
    this.on = button("", () => this.turn(1), { id: "step-on" });
    const turner = step.substeps.length
      ? [html("span", { class: "turner" }, this.back, this.on)]
      : [];
    this.parts = [...turner, this.text];
    this.page = 0;
  }

  /** Page 0 is the whole step, and the others are its substeps. */
  turn(pages = 0) {
    const { step, view, mode } = this;
    const count = step.substeps.length;
    this.page = Math.max(0, this.page + pages) % (count + 1);
    const shown = step.substeps[this.page - 1] ?? step;
    this.text.textContent = shown.message;
    this.on.textContent = this.page ? `${this.page} of ${count} ›` : "Steps ›";
    setUsable(this.back, this.page > 0);

    const position = this.page ? this.before : this.after;
    const chain = step.substeps.slice(0, this.page || count);
    const supposed = Object.assign({}, ...chain.map(({ marks }) => marks));
    const onBoard = { ...this.rules.given, ...mode.stated(position) };
    for (const mark of Object.keys(onBoard))
      if (!this.page || onBoard[mark] === supposed[mark]) delete supposed[mark];
    const isUndrawn = (mark) => !(mark in onBoard || mark in supposed) && mode.offersCrosses;
    const isLast = this.page > 0 && this.page === count;
    const areas = areasIn(shown.message, this.layout, this.rules);
    view.draw(position, mode);
    view.pick({
      [isLast ? "faulty" : "areas"]: areas,
      supposed,
      implied: Object.fromEntries(shown.because.filter(isUndrawn).map((mark) => [mark, false])),
      reason: shown.because.length <= MOST_REASONS ? shown.because : [],
      found: Object.keys(shown.marks),
      named: this.namedSquares(shown),
    });
  }

  /** The squares that a sentence names, where no other outline shows them. */
  namedSquares({ message, marks, because }) {
    const named = new Set(message.replace(AREAS, "").match(/\br\d+c\d+\b/g));
    const touched = [...Object.keys(marks), ...because].flatMap((mark) => mark.split("-"));
    return [...named].filter((mark) => !touched.includes(mark) || !Object.keys(marks).length);
  }
}
