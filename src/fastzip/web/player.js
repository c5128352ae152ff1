// One puzzle being played: its position, undo, clock, hints and ending.

import { Clock } from "./clock.js";
import { clockTime, today } from "./dates.js";
import { button, byId, counted, html, notice, setUsable } from "./dom.js";
import { Explanation } from "./explanation.js";
import { restoreFocus } from "./focus.js";
import { listen } from "./input.js";
import { crossesSetting, introduce } from "./intro.js";
import { Layout } from "./layout.js";
import { MODES } from "./modes.js";
import { loadProgress, recordEnding, saveProgress } from "./progress.js";
import { Rules } from "./rules.js";
import { setting } from "./store.js";
import { View } from "./view.js";

const MOST_UNDOS = 200;
// A reply within this many milliseconds needs no word of waiting.
const PROMPT = 250;
const isClue = (note) => /^\d+\. /.test(note);

export class Player {
  /**
   * `page.reopen()` loads the puzzle again. For a daily, `page.about` is stored with its progress,
   * `page.onEnding()` follows an ending or a new start, and `page.offers(state)` ends its message.
   */
  constructor(board, referee, page) {
    Object.assign(this, { board, referee, page, reopen: page.reopen });
    this.layout = new Layout(board);
    this.rules = new Rules(board);
    this.mode = new MODES[board.mode](board, this.layout, this.rules);
    this.mode.crossesAutomatically = this.mode.offersCrosses && setting(crossesSetting(board));
    // A swipe over a board with clues scrolls the page.
    this.scrolls = board.notes.some(isClue);
    this.closing = new AbortController();
    byId("player").hidden = false;
    byId("player").classList.toggle("with-clues", this.scrolls);
    this.view = new View(byId("board"), board, this.layout);
    this.clock = new Clock((seconds) => this.addTime(seconds), this.closing.signal);
    this.listen();
    this.restore();
    introduce(this, !this.state.undos.length && !this.state.first, this.closing.signal);
    restoreFocus();
    if (this.scrolls) byId("player").scrollIntoView({ block: "end" });
    else window.scrollTo(0, 0);
  }

  close() {
    this.closing.abort();
    byId("player").hidden = true;
  }

  get finished() {
    return this.state.ending !== null;
  }

  get started() {
    return (
      !this.finished && JSON.stringify(this.state.position) !== JSON.stringify(this.mode.empty())
    );
  }

  listen() {
    const { signal } = this.closing;
    listen(this, signal);
    for (const action of ["undo", "clear", "hint", "show"]) {
      const node = byId(action);
      const act = () => node.getAttribute("aria-disabled") !== "true" && this[action]();
      node.addEventListener("click", act, { signal });
    }
    // Another tab may have played on meanwhile.
    const onOtherTab = ({ key, newValue }) =>
      newValue && key.endsWith(this.board.key) && this.restore();
    window.addEventListener("storage", onOtherTab, { signal });
  }

  restore() {
    const state = (this.state = { ...loadProgress(this.board.key), about: this.page.about });
    const wasDropped = this.finished && !state.position;
    state.position ??= this.mode.empty();
    state.begun ??= today();
    this.mode.tidy(state.position);
    this.view.moveCursor(this.layout.byMark.get(state.cursor) ?? this.view.cursor);
    this.describe();
    this.review();
    if (wasDropped) this.redrawAnswer();
  }

  describe() {
    const { heading, level, notes, rules, story } = this.board;
    byId("heading").textContent = heading.replace(/(\d)x(\d+)$/, "$1×$2");
    byId("level").textContent = level;
    const lines = notes.map((note, i) =>
      html("li", {}, isClue(note) ? this.tickable(note, i) : note),
    );
    if (story) lines[0].append(" ", html("b", {}, story.question));
    byId("notes").replaceChildren(...lines);
    byId("reminder").textContent = this.scrolls
      ? ""
      : rules.filter((r) => !notes.includes(r)).join(" ");
  }

  tickable(note, number) {
    const box = html("input", { type: "checkbox", id: `note-${number}` });
    box.checked = this.state.ticked.includes(number);
    box.addEventListener("change", () => {
      const others = this.state.ticked.filter((each) => each !== number);
      this.state.ticked = box.checked ? [...others, number] : others;
      this.save();
    });
    return html("label", {}, box, note);
  }

  save() {
    this.state.cursor = this.view.cursor.mark;
    if (saveProgress(this.board.key, this.state) || this.hasWarned) return;
    this.hasWarned = true;
    notice("This browser's storage is full or blocked, so progress will be lost when you leave.");
  }

  addTime(seconds) {
    if (this.finished) return;
    this.state.seconds += seconds;
    byId("timer").textContent = clockTime(this.state.seconds);
    if (document.hasFocus()) this.save();
  }

  /** The changes until the next call are one move to undo. */
  beginMove() {
    this.moveBegun = false;
  }

  cancelMove() {
    if (this.moveBegun) this.undo();
  }

  change(action) {
    if (this.finished) return undefined;
    const { state } = this;
    const before = JSON.stringify(state.position);
    const result = action(state.position);
    this.mode.tidy(state.position);
    if (JSON.stringify(state.position) !== before) {
      if (!this.moveBegun) state.undos = [...state.undos, before].slice(-MOST_UNDOS);
      this.moveBegun = true;
      this.clock.tick();
      this.review();
      this.save();
    }
    return result;
  }

  /** Judge the position, and show it with its ending or its broken rules. */
  review() {
    const { solved, faults } = this.rules.judge(this.mode.played(this.state.position));
    if (solved && !this.finished) return this.end("solved");
    this.refresh();
    if (this.finished) return this.announceEnding();
    if (!faults.length) return this.say();
    this.say("wrong broken", "Not allowed.", faults.map(({ message }) => message).join(" "));
    const wrong = faults.flatMap(({ marks }) => marks);
    return this.view.pick({ faulty: faults.map(({ area }) => area), wrong });
  }

  refresh() {
    const { position, undos, ending, seconds } = this.state;
    const { classList } = this.view.element;
    this.view.moveCursor(
      this.mode.head(position) ?? this.view.cursor,
      byId("board").contains(document.activeElement),
    );
    classList.toggle("finished", this.finished);
    classList.toggle("solved", ending === "solved");
    byId("timer").textContent = clockTime(seconds);
    byId("clear").textContent = this.finished ? "Play again" : "Clear";
    setUsable(byId("undo"), undos.length > 0 && ending !== "solved");
    for (const id of ["hint", "show"]) setUsable(byId(id), !this.finished);
  }

  undo() {
    const { state } = this;
    if (!state.undos.length || state.ending === "solved") return;
    state.position = JSON.parse(state.undos.pop());
    this.mode.tidy(state.position);
    this.end(null);
  }

  clear() {
    if (this.finished) {
      const position = this.mode.empty();
      Object.assign(this.state, { position, undos: [], ticked: [], seconds: 0, hints: 0 });
      this.describe();
      this.end(null);
    } else {
      this.beginMove();
      this.change((position) => void Object.assign(position, this.mode.empty()));
    }
  }

  /** All that the board shows: the player's marks first, then what follows at a glance. */
  shownMarks() {
    const stated = this.mode.stated(this.state.position);
    const all = {
      ...stated,
      ...this.rules.known(stated),
      ...this.rules.ruledOut(stated),
      ...stated,
    };
    return Object.fromEntries(
      Object.entries(all).filter(([mark]) => this.layout.spotsOf(mark).length),
    );
  }

  /** The referee's reply; or null if it failed, is awaited already, or the player has moved on. */
  async ask(what, again) {
    const snapshot = () => JSON.stringify(this.state.position);
    const asked = snapshot();
    if (this.awaited === what + asked) return null;
    this.awaited = what + asked;
    const isCurrent = () => !this.closing.signal.aborted && asked === snapshot();
    const waiting = setTimeout(() => isCurrent() && this.say("waiting", "Waiting…"), PROMPT);
    try {
      const reply = await this.referee[what](this.shownMarks(), (mark) =>
        this.layout.placeOf(mark),
      );
      return isCurrent() ? reply : null;
    } catch (error) {
      if (isCurrent()) this.explainFailure(error, again);
      return null;
    } finally {
      clearTimeout(waiting);
      if (this.awaited === what + asked) this.awaited = null;
    }
  }

  explainFailure({ status }, again) {
    if (status === 409 || status === 404) {
      const reload = button("Load it", this.reopen);
      this.say("wrong", "This puzzle has been replaced.", "The site now has another. ", reload);
    } else {
      this.say("wrong", "No connection.", "Your moves are kept. ", button("Try again", again));
    }
  }

  async hint() {
    const reply = await this.ask("hint", () => this.hint());
    if (!reply || this.finished) return;
    const { step } = reply;
    const before = structuredClone(this.state.position);
    // Asking again about the same board is not another hint.
    if (step && this.hinted !== JSON.stringify(before)) this.state.hints += 1;
    this.hinted = JSON.stringify(before);
    if (step?.kind === "mistake") {
      const [mark] = Object.keys(step.marks);
      this.say("wrong", "A mistake.", `Look again at ${this.layout.placeOf(mark)}.`);
      this.view.pick({ wrong: [mark] });
      this.save();
      return;
    }
    this.beginMove();
    // With no step left, a trail has only the dots of earlier hints to follow.
    this.change((position) => this.mode.adopt(position, step?.marks ?? {}));
    if (!step || this.finished) return;
    const explanation = new Explanation(this, step, before, this.state.position);
    this.say("", "Hint.", ...explanation.parts);
    explanation.turn();
  }

  /** The answer is a button in another place, so that a double tap cannot give it. */
  confirm(lead, question, label, action) {
    const decline = button("Keep playing", () => this.review(), { id: "decline" });
    const choices = html(
      "span",
      { class: "buttons" },
      decline,
      button(label, action, { id: "confirm" }),
    );
    this.say("", lead, question, choices);
    decline.focus({ preventScroll: true });
  }

  show() {
    this.confirm("Give up?", "No time will be recorded.", "Show the answer", () => this.giveUp());
  }

  async giveUp() {
    const reply = await this.ask("show", () => this.giveUp());
    if (!reply || this.finished) return;
    this.state.undos.push(JSON.stringify(this.state.position));
    this.drawAnswer(reply.goal);
    this.end("shown");
  }

  /** A full store keeps a finished puzzle's result, but not its board. */
  async redrawAnswer() {
    const reply = await this.ask("show", () => this.redrawAnswer());
    if (!reply || !this.finished) return;
    this.drawAnswer(reply.goal);
    this.review();
  }

  drawAnswer(goal) {
    this.state.position = this.mode.empty();
    this.mode.adopt(this.state.position, goal);
  }

  end(ending) {
    if (ending) recordEnding(this.state, ending);
    else this.state.ending = null;
    this.save();
    this.review();
    this.page.onEnding?.();
  }

  announceEnding() {
    const { ending, seconds, hints, best, isReplay, position } = this.state;
    const culprit = Object.entries(this.board.story?.endings ?? {}).find(
      ([mark]) => position.marks[mark],
    );
    const after = [culprit ? ` ${culprit[1]} ` : " ", ...(this.page.offers?.(this.state) ?? [])];
    if (ending === "shown")
      return this.say("", "Here it is.", "Some days are like that.", ...after);
    const took = `You took ${clockTime(seconds)}${hints ? `, with ${counted(hints, "hint")}` : ""}.`;
    const kept =
      best === null
        ? "You had seen the answer, so no time is recorded."
        : `Your time stays ${clockTime(best)}.`;
    return this.say("solved", "Solved!", isReplay ? `${took} ${kept}` : took, ...after);
  }

  /** Replace the message, and whatever the last one drew on the board. */
  say(kind = "", lead = "", ...parts) {
    const status = byId("status");
    const hadFocus = status.contains(document.activeElement);
    status.className = kind;
    status.replaceChildren(...(lead ? [html("b", {}, lead), " ", ...parts] : []));
    status.scrollTop = 0;
    this.view.draw(this.state.position, this.mode);
    this.view.pick();
    if (hadFocus) this.view.moveCursor(this.view.cursor, true);
  }

  /** Read a square out again: a screen reader does so only when the focus moves. */
  speak(spot) {
    byId("spoken").textContent = this.view.cells[spot.index].getAttribute("aria-label");
  }
}
