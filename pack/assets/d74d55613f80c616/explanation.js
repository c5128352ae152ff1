// A move shown on the board, and its reasons gone through one at a time.

import { button, html, setUsable } from "./dom.js";
import { listing, say } from "./words.js";

// More outlines than this hide the board instead of explaining it.
const MOST_REASONS = 8;

/** A page for each step, or for each substep of a what-if, with the marks that lead up to it. */
function pagesOf(steps, implied = {}, supposed = null) {
  return steps.flatMap((step) => {
    const inner = pagesOf(step.substeps, implied, step.substeps.length ? { ...supposed } : null);
    if (supposed) supposed = { ...supposed, ...step.marks };
    else implied = { ...implied, ...step.marks };
    return [...inner, { step, implied, supposed: supposed ?? {} }];
  });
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
    const last = way.at(-1);
    const move = way.length > 1 ? { ...onward, marks: mode.moveOf(last.marks) } : last;
    const reasons = pagesOf(way).slice(0, way.length > 1 ? undefined : -1);
    this.pages = [{ step: move, implied: {}, supposed: {} }, ...reasons];
    this.page = 0;
    this.text = html("span");
    this.back = button("‹", () => this.turn(-1), { "aria-label": say("The step before") });
    this.on = button("", () => this.turn(1), { id: "step-on" });
    const turner = reasons.length ? [html("span", { class: "turner" }, this.back, this.on)] : [];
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
