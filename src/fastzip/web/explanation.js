// A move shown on the board, and its reasons gone through one at a time.

import { button, html, setUsable } from "./dom.js";
import { listing, say } from "./words.js";

// More outlines than this hide the board instead of explaining it.
const MOST_REASONS = 8;

const marksOf = (steps) => Object.assign({}, ...steps.map(({ marks }) => marks));

/** A step's page, with the marks that lead up to it, and then a page for each of its substeps. */
function pagesOf(step, implied, supposed = {}) {
  const chain = step.substeps;
  const upTo = (end) => ({ ...supposed, ...marksOf(chain.slice(0, end)) });
  return [
    { step, implied, supposed: { ...marksOf(chain.slice(1)), ...supposed } },
    ...chain.flatMap((substep, i) => pagesOf(substep, implied, upTo(i + 1))),
  ];
}

/** Just what a step rests on and finds: all of the way would give most of the answer away. */
function groundsOf({ because, marks, substeps }, way) {
  const cited = Object.entries(marksOf(way)).filter(([mark]) => because.includes(mark));
  return { ...Object.fromEntries(cited), ...(substeps.length ? {} : marks) };
}

/** The places, for those who cannot see them lit. */
export function spokenPlaces(layout, marks, areas = []) {
  const sentences = [
    marks.length && say("Outlined: {places}.", { places: listing(marks.map(layout.placeOf)) }),
    areas.length && say("Lit: {places}.", { places: listing(areas.map(layout.areaName)) }),
  ];
  return html("span", { class: "unseen" }, " ", sentences.filter(Boolean).join(" "));
}

export class Explanation {
  /** `way` is the steps to a move, and `before` and `after` the positions on either side of it. */
  constructor({ view, layout, mode, rules }, way, before, after) {
    Object.assign(this, { view, layout, mode, rules, before, after });
    const onward = { message: say("The trail goes on this way."), because: [], areas: [] };
    const move = {
      step: { ...onward, marks: mode.moveOf(way.at(-1).marks) },
      implied: {},
      supposed: {},
    };
    // The nearest reason comes first, so that a player may stop as soon as they see it.
    const reasons = way.map((step) => pagesOf(step, groundsOf(step, way))).reverse();
    this.pages = [...(way.length > 1 ? [move] : []), ...reasons.flat()];
    this.page = 0;
    this.text = html("span");
    this.back = button("‹", () => this.turn(-1), { "aria-label": say("The step before") });
    this.on = button("", () => this.turn(1), { id: "step-on" });
    const turner =
      this.pages.length > 1 ? [html("span", { class: "turner" }, this.back, this.on)] : [];
    this.parts = [...turner, this.text];
  }

  /** Page 0 is the move, and the others are its reasons. */
  turn(by = 0) {
    const { view, mode, layout, rules } = this;
    const count = this.pages.length - 1;
    this.page = Math.max(0, this.page + by) % (count + 1);
    const { step, implied, supposed } = this.pages[this.page];
    const found = Object.keys(step.marks);
    this.text.replaceChildren(step.message, spokenPlaces(layout, found, step.areas));
    this.on.textContent = this.page ? `${this.page}/${count} ›` : say("Why?");
    this.back.hidden = !this.page && !this.back.matches(":focus");
    setUsable(this.back, this.page > 0);

    const position = this.page ? this.before : this.after;
    const drawn = { ...rules.given, ...mode.stated(position) };
    const undrawn = (marks) => Object.entries(marks).filter(([m, value]) => drawn[m] !== value);
    // A sentence takes for granted the crosses that a glance would make.
    const cited = [...step.because, ...step.areas.flat()];
    const evident = Object.entries(rules.ruledOut(mode.stated(this.before))).filter(
      ([mark]) => mode.offersCrosses && cited.includes(mark) && !(mark in drawn),
    );
    view.draw(position, mode);
    view.pick({
      [found.length ? "areas" : "faulty"]: step.areas,
      supposed: undrawn(supposed),
      implied: [...evident, ...undrawn(implied)],
      reason: step.because.length <= MOST_REASONS ? step.because : [],
      found,
    });
  }
}
