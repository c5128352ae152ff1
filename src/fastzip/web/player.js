// One puzzle being played: its position, undo, timer, hints and ending.

import { clockTime } from "./dates.js";
import { byId, html } from "./dom.js";
import { listen } from "./input.js";
import { Layout } from "./layout.js";
import { MODES } from "./modes.js";
import { load, save } from "./store.js";
import { View } from "./view.js";

const MOST_UNDOS = 100;
// More outlines than this hide the board instead of explaining it.
const MOST_REASONS = 8;
const TICK = 500;

export class Player {
  /** `onEnding` is called when the puzzle is finished or begun again. */
  constructor(board, referee, onEnding = () => {}) {
    Object.assign(this, { board, referee, onEnding });
    this.layout = new Layout(board);
    this.mode = new MODES[board.mode](board, this.layout);
    this.closing = new AbortController();
    byId("player").hidden = false;
    this.view = new View(byId("board"), board, this.layout);
    this.describe();
    this.listen();
    this.restore();
  }

  close() {
    this.closing.abort();
    clearInterval(this.timer);
    byId("player").hidden = true;
  }

  get finished() {
    return this.state.ending !== null;
  }

  get started() {
    return this.state.undos.length > 0 && !this.finished;
  }

  describe() {
    const { heading, level, rules, notes, game } = this.board;
    const tickable = (note) => html("label", {}, html("input", { type: "checkbox" }), note);
    byId("heading").textContent = heading.replace(/(\d)x(\d)/, "$1×$2");
    byId("level").textContent = level;
    byId("rules").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
    // Numbered notes are clues, which a player likes to tick off.
    byId("notes").replaceChildren(
      ...notes.map((note) => html("li", {}, /^\d/.test(note) ? tickable(note) : note)),
    );
    byId("help").textContent = this.mode.help;
    byId("how-to").href = `how-to/${game}.html`;
  }

  listen() {
    const { signal } = this.closing;
    listen(this, signal);
    for (const action of ["undo", "clear", "hint", "show"]) {
      byId(action).addEventListener("click", () => this[action](), { signal });
    }
    // Another tab may have played on meanwhile.
    const onOtherTab = (event) => event.key?.endsWith(this.board.key) && this.restore();
    window.addEventListener("storage", onOtherTab, { signal });
    this.ticked = performance.now();
    this.timer = setInterval(() => this.tick(), TICK);
  }

  restore() {
    const fresh = { position: this.mode.empty(), undos: [], seconds: 0, hints: 0, ending: null };
    this.state = { ...fresh, best: null, ...load(this.board.key) };
    this.refresh();
    this.announceEnding();
  }

  tick() {
    // A long gap is a sleeping device, not thinking time.
    const passed = Math.min(performance.now() - this.ticked, 4 * TICK) / 1000;
    this.ticked = performance.now();
    if (this.finished || document.hidden) return;
    this.state.seconds += passed;
    byId("timer").textContent = clockTime(this.state.seconds);
    if (document.hasFocus()) save(this.board.key, this.state);
  }

  /** The changes until the next call are one move to undo. */
  beginMove() {
    this.moveBegun = false;
  }

  change(action) {
    if (this.finished) return undefined;
    const before = JSON.stringify(this.state.position);
    const result = action(this.state.position);
    if (JSON.stringify(this.state.position) !== before) {
      if (!this.moveBegun) this.state.undos = [...this.state.undos, before].slice(-MOST_UNDOS);
      this.moveBegun = true;
      this.changed();
      this.judge();
    }
    return result;
  }

  changed() {
    this.say();
    this.refresh();
    save(this.board.key, this.state);
  }

  refresh() {
    const { position, undos, ending, seconds } = this.state;
    this.view.draw(position, this.mode.stated(position));
    this.view.element.classList.toggle("finished", this.finished);
    this.view.element.classList.toggle("solved", ending === "solved");
    byId("timer").textContent = clockTime(seconds);
    byId("undo").disabled = !undos.length || ending === "solved";
    byId("hint").disabled = byId("show").disabled = this.finished;
    byId("clear").textContent = this.finished ? "Play again" : "Clear";
    byId("show").textContent = "Show me";
    this.askedToShow = false;
  }

  undo() {
    if (!this.state.undos.length || this.state.ending === "solved") return;
    this.state.position = JSON.parse(this.state.undos.pop());
    this.end(null);
  }

  clear() {
    if (this.finished) {
      Object.assign(this.state, { position: this.mode.empty(), undos: [], seconds: 0, hints: 0 });
      this.end(null);
      return;
    }
    this.beginMove();
    this.change((position) => void Object.assign(position, this.mode.empty()));
  }

  /** The referee's reply, or null if it failed or the player has moved on since. */
  async ask(what) {
    const marks = () => this.mode.stated(this.state.position);
    const asked = JSON.stringify(marks());
    const current = () => !this.closing.signal.aborted && asked === JSON.stringify(marks());
    try {
      const reply = await this.referee[what](marks());
      return current() && !this.finished ? reply : null;
    } catch {
      if (current()) this.say("wrong", "No connection.", "Your moves are kept; try Hint again soon.");
      return null;
    }
  }

  async judge() {
    const values = Object.values(this.mode.stated(this.state.position));
    const { yes, all } = this.board.needs;
    if (values.length < all || values.filter(Boolean).length < yes) return;
    const verdict = await this.ask("check");
    if (verdict?.solved) this.end("solved");
    else if (verdict?.problem) this.say("wrong", "Not yet.", verdict.problem);
  }

  async hint() {
    const reply = await this.ask("hint");
    if (!reply) return;
    const { step } = reply;
    if (!step) return this.end("solved");
    this.state.hints += 1;
    const marks = Object.keys(step.marks);
    if (step.kind === "mistake") {
      const where = this.layout.spotsOf(marks[0]).map((spot) => spot.label);
      this.say("wrong", "A mistake.", `Look again at the outlined place: ${where.join(" to ")}.`);
      return this.view.pick({ wrong: marks }, marks[0]);
    }
    this.beginMove();
    this.change((position) => this.mode.adopt(position, step.marks));
    const chain = step.chain.map((message) => html("li", {}, message));
    this.say("", "Hint.", step.message, chain.length ? html("ol", { class: "chain" }, ...chain) : "");
    const reason = step.because.length <= MOST_REASONS ? step.because : [];
    this.view.pick({ reason, found: marks }, [step.message, ...step.chain].join(" "));
  }

  async show() {
    if (!this.askedToShow) {
      this.askedToShow = true;
      byId("show").textContent = "Really?";
      return this.say("", "Give up?", "Press again to see the answer, or just play on.");
    }
    const reply = await this.ask("show");
    if (!reply) return;
    this.state.undos.push(JSON.stringify(this.state.position));
    this.state.position = this.mode.empty();
    this.mode.adopt(this.state.position, reply.goal);
    this.end("shown");
  }

  end(ending) {
    const { state } = this;
    state.ending = ending;
    if (ending === "solved") state.best = Math.min(state.best ?? Infinity, state.seconds);
    this.changed();
    this.announceEnding();
    this.onEnding();
  }

  announceEnding() {
    const { ending, seconds, hints } = this.state;
    const help = hints ? `, with ${hints} hint${hints === 1 ? "" : "s"}` : "";
    if (ending === "solved") this.say("solved", "Solved!", `You took ${clockTime(seconds)}${help}.`);
    else if (ending === "shown") this.say("", "Here it is.", "Some days are like that.");
    else this.say();
  }

  say(kind = "", lead = "", ...parts) {
    byId("status").className = kind;
    byId("status").replaceChildren(...(lead ? [html("b", {}, lead), " ", ...parts] : []));
    this.view.pick();
  }

  /** Read a square out again: a screen reader does so only when the focus moves. */
  speak(spot) {
    byId("spoken").textContent = this.view.cells[spot.index].getAttribute("aria-label");
  }
}
