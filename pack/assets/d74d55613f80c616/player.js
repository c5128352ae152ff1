// One puzzle being played: its position, undo, clock, hints and ending.

import { Clock } from "./clock.js";
import { clockTime } from "./dates.js";
import { button, buttons, html, setUsable } from "./dom.js";
import { Explanation, spokenPlaces } from "./explanation.js";
import { frame } from "./frame.js";
import { listen } from "./input.js";
import { introduce, settingsOf } from "./intro.js";
import { Layout } from "./layout.js";
import { MODES } from "./modes.js";
import { causeOf } from "./network.js";
import { loadProgress, recordEnding, saveProgress } from "./progress.js";
import { Rules } from "./rules.js";
import { View } from "./view.js";
import { say, sayN } from "./words.js";

const MOST_UNDOS = 200;
// A reply within this many milliseconds needs no word of waiting.
const PROMPT = 250;
const isClue = (note) => /^\d+\. /.test(note);

export class Player {
  /**
   * It adds itself to `parent`, and knows nothing else of the page but `host`:
   *
   *   keeper          where progress and settings are kept, as store.js keeps them
   *   reopen()        loads the puzzle again
   *   isGuest         on someone else's page, where it opens nothing and hears only its own keys
   *   about           is stored with the progress
   *   offers(state)   ends an ending's message
   *   onEnding()      follows an ending or a new start
   *   warn(text)      tells of a problem that outlasts a move
   */
  constructor(parent, { boards, referee }, host) {
    Object.assign(this, { boards, referee, host, parts: frame(this), key: boards[0].key });
    const { root, intro } = this.parts;
    const { signal } = (this.closing = new AbortController());
    const seen = `seen:${boards[0].game}`;
    root.classList.toggle("with-clues", boards[0].notes.some(isClue));
    parent.append(root);
    this.clock = new Clock((seconds) => this.addTime(seconds), signal);
    this.dress(true);
    listen(this, signal);
    host.keeper.watch?.(this.key, () => this.followOtherTab(), signal);
    intro.addEventListener("close", () => {
      host.keeper.choose(seen, true);
      this.view.moveCursor(this.view.cursor, true);
    });
    const isNew = !this.state.undos.length && !this.state.first;
    if (isNew && !host.isGuest && !host.keeper.setting(seen)) this.about();
  }

  close() {
    this.closing.abort();
    this.parts.root.remove();
  }

  get finished() {
    return this.state.ending !== null;
  }

  get started() {
    return !this.finished && this.snapshot() !== JSON.stringify(this.mode.empty());
  }

  snapshot() {
    return JSON.stringify(this.state.position);
  }

  /** Draw the board as the settings have it. */
  dress(isNew = false) {
    const { boards, parts } = this;
    const settings = (this.settings = settingsOf(this.host, boards[0]));
    const board = boards.find(({ symbols }) => symbols === settings.symbols) ?? boards[0];
    Object.assign(this, { board, layout: new Layout(board), rules: new Rules(board) });
    this.mode = new MODES[board.mode](board, this.layout, this.rules);
    this.mode.crossesAutomatically = this.mode.offersCrosses && settings.crosses;
    const tallied = settings.counts ? this.mode.balancedLines(this.rules) : [];
    this.view = new View(parts.board, board, this.layout, tallied);
    parts.zoom.hidden = !this.view.isCrowded;
    parts.zoom.setAttribute("aria-pressed", Boolean(settings.zoom));
    if (settings.zoom && this.view.isCrowded) this.view.enlarge();
    introduce(this);
    this.restore(isNew ? undefined : this.state);
  }

  restore(state = { ...loadProgress(this.key, this.host.keeper), about: this.host.about }) {
    this.state = state;
    const wasDropped = this.finished && !state.position;
    state.position ??= this.mode.empty();
    this.mode.tidy(state.position);
    this.view.moveCursor(this.layout.byMark.get(state.cursor) ?? this.view.cursor);
    this.describe();
    this.review();
    if (wasDropped) this.redrawAnswer();
  }

  /** Another tab has played on, or has dropped what this one still holds. */
  followOtherTab() {
    const stored = this.host.keeper.load(this.key);
    if (!stored) this.save();
    else if (JSON.stringify(stored.position) !== this.snapshot()) this.restore();
    else this.state.seconds = stored.seconds;
  }

  describe() {
    const { heading, level, notes, story } = this.board;
    this.parts.heading.textContent = heading.replace(/(\d)x(\d+)$/, "$1×$2");
    this.parts.level.textContent = level;
    const lines = notes.map((note, i) =>
      html("li", {}, isClue(note) ? this.tickable(note, i) : note),
    );
    if (story) lines[0].append(" ", html("b", {}, story.question));
    this.parts.notes.replaceChildren(...lines);
    // Whoever has begun has read the story, and needs the clues.
    const firstClue = this.started && lines[notes.findIndex(isClue)];
    if (firstClue) this.parts.reading.scrollTop = firstClue.offsetTop - lines[0].offsetTop;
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

  about() {
    this.parts.intro.showModal();
  }

  zoom() {
    this.host.keeper.choose(`zoom:${this.board.game}`, !this.settings.zoom);
    this.dress();
  }

  save() {
    this.state.cursor = this.view.cursor.mark;
    if (saveProgress(this.key, this.state, this.host.keeper) || this.hasWarned) return;
    this.hasWarned = true;
    this.host.warn(
      say("This browser's storage is full or blocked, so progress will be lost when you leave."),
    );
  }

  /** Save, and tell the page what has happened. */
  report(what, more = {}) {
    this.save();
    const { seconds, hints } = this.state;
    const detail = { key: this.key, seconds, hints, ...more };
    const options = { detail, bubbles: true, composed: true };
    this.parts.root.dispatchEvent(new CustomEvent(`fastzip-${what}`, options));
  }

  /** Whether a dialog, the page's or its own, is over the board. */
  get isCovered() {
    return Boolean(this.parts.root.getRootNode().querySelector("dialog[open]"));
  }

  addTime(seconds) {
    const isLeft = this.host.isGuest && !this.parts.root.matches(":focus-within");
    if (this.finished || this.isCovered || isLeft) return;
    this.state.seconds += seconds;
    this.parts.timer.textContent = clockTime(this.state.seconds);
    if (document.hasFocus()) this.save();
  }

  /** The changes until the next call are one move to undo. */
  beginMove() {
    this.moveBegun = false;
  }

  change(action) {
    if (this.finished) return undefined;
    const { state } = this;
    const before = this.snapshot();
    const result = action(state.position);
    this.mode.tidy(state.position);
    if (this.snapshot() !== before) {
      if (!this.moveBegun) state.undos = [...state.undos, before].slice(-MOST_UNDOS);
      this.moveBegun = this.hasMoved = true;
      this.clock.tick();
      this.reportMove();
      this.review();
    }
    return result;
  }

  reportMove() {
    this.report("move", { marks: this.mode.played(this.state.position) });
  }

  /** Judge the position, and show it with its ending or its broken rules. */
  review() {
    const played = this.mode.played(this.state.position);
    const { solved, faults } = this.rules.judge(played);
    if (solved && !this.finished) return this.end("solved");
    this.refresh();
    if (this.finished) return this.announceEnding();
    const isDue = this.settings.faults || this.mode.isFull(played);
    if (!faults.length || !isDue)
      return this.tell("idle", "", !this.started && this.mode.invitation);
    const wrong = [...new Set(faults.flatMap(({ marks }) => marks))];
    const areas = faults.map(({ area }) => area).filter((area) => area.length);
    const messages = [...new Set(faults.map(({ message }) => message))].join(" ");
    this.tell(
      "wrong broken",
      say("Not allowed."),
      messages,
      spokenPlaces(this.layout, wrong, areas),
    );
    return this.view.pick({ faulty: [[...areas.flat(), ...wrong]], wrong });
  }

  refresh() {
    const { position, undos, ending, seconds } = this.state;
    const { root, board, timer, clear, undo, hint, show } = this.parts;
    this.view.moveCursor(
      this.mode.head(position) ?? this.view.cursor,
      board.matches(":focus-within"),
    );
    root.classList.toggle("finished", this.finished);
    root.classList.toggle("solved", ending === "solved");
    timer.textContent = clockTime(seconds);
    clear.lastChild.textContent = this.finished ? say("Play again") : say("Clear");
    setUsable(undo, undos.length > 0 && ending !== "solved");
    for (const node of [hint, show]) setUsable(node, !this.finished);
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

  /** The referee's reply; or null if it failed, is awaited already, or the player has moved on. */
  async ask(what, again) {
    if (this.awaited?.what === what) return null;
    const mine = (this.awaited = { what });
    const isCurrent = () => !this.closing.signal.aborted && this.awaited === mine;
    const waiting = setTimeout(() => {
      if (!isCurrent()) return;
      this.tell("waiting", say("Waiting…"), !this.finished && buttons(this.declineButton()));
      this.awaited = mine;
    }, PROMPT);
    try {
      const reply = await this.referee[what](this, this.mode.shown(this.state.position));
      return isCurrent() ? reply : null;
    } catch (error) {
      if (isCurrent()) this.explainFailure(error, again);
      return null;
    } finally {
      clearTimeout(waiting);
      if (isCurrent()) this.awaited = null;
    }
  }

  explainFailure(error, again) {
    const remedy =
      error.status === 409
        ? [button(say("Load the new one"), this.host.reopen)]
        : [say("Your moves are kept."), " ", button(say("Try again"), again)];
    this.tell("wrong", causeOf(error), ...remedy);
  }

  async hint() {
    const reply = await this.ask("hint", () => this.hint());
    if (!reply || this.finished) return;
    const { mistake, way = [] } = reply;
    const [before, last] = [structuredClone(this.state.position), way.at(-1)];
    // Asking again about the same board is not another hint.
    if ((mistake || last) && this.hinted !== this.snapshot()) this.state.hints += 1;
    this.hinted = this.snapshot();
    // With no step left, a trail has only the dots of earlier hints to follow.
    const marks = this.mode.moveOf(last?.marks ?? {});
    this.report("hint", { mistake, marks });
    if (mistake) {
      const place = spokenPlaces(this.layout, [mistake]);
      this.tell("wrong", say("A mistake."), say("Look again at the striped place."), place);
      this.view.pick({ faulty: [[mistake]], wrong: [mistake] });
      return;
    }
    this.beginMove();
    this.change((position) => this.mode.adopt(position, marks));
    if (!last || this.finished) return;
    const explanation = new Explanation(this, way, before, this.state.position);
    this.tell("hint", say("Hint."), ...explanation.parts);
    explanation.turn();
  }

  declineButton() {
    return button(say("Keep playing"), () => this.review(), { id: "decline" });
  }

  /** The answer is a button in another place, so that a double tap cannot give it. */
  confirm(lead, question, label, action) {
    const decline = this.declineButton();
    this.tell("", lead, question, buttons(decline, button(label, action, { id: "confirm" })));
    decline.focus({ preventScroll: true });
  }

  show() {
    const [question, label] = [say("No time will be recorded."), say("Show the answer")];
    this.confirm(say("Give up?"), question, label, () => this.giveUp());
  }

  async giveUp() {
    const reply = await this.ask("show", () => this.giveUp());
    if (!reply || this.finished) return;
    this.state.undos.push(this.snapshot());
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
    if (ending === "solved") this.report("solve", { isFirst: !this.state.isReplay });
    else this.reportMove();
    this.review();
    if (ending === "solved") this.view.celebrate(this.state.position);
    this.host.onEnding?.();
  }

  announceEnding() {
    const { ending, seconds, hints, best, isReplay, position } = this.state;
    const endings = Object.entries(this.board.story?.endings ?? {});
    const culprit = endings.find(([mark]) => position.marks[mark])?.[1];
    const after = [culprit, ...(this.host.offers?.(this.state) ?? [])];
    const spaced = (...parts) => parts.filter(Boolean).flatMap((part) => [part, " "]);
    if (ending === "shown")
      return this.tell(
        "",
        say("Here it is."),
        ...spaced(say("Some days are like that."), ...after),
      );
    const time = clockTime(seconds);
    const took = hints
      ? sayN("You took {time}, with {n} hint.", "You took {time}, with {n} hints.", hints, { time })
      : say("You took {time}.", { time });
    const kept =
      best === null
        ? say("You had seen the answer, so no time is recorded.")
        : say("Your time stays {time}.", { time: clockTime(best) });
    return this.tell("solved", say("Solved!"), ...spaced(took, isReplay && kept, ...after));
  }

  /** Replace the message and what it drew on the board. A reply that was awaited is now too late. */
  tell(kind, lead, ...parts) {
    const { status } = this.parts;
    const hadFocus = status.matches(":focus-within");
    this.awaited = null;
    status.className = kind;
    status.replaceChildren(...(lead ? [html("b", {}, lead), " "] : []), ...parts.filter(Boolean));
    status.scrollTop = 0;
    this.view.draw(this.state.position, this.mode);
    this.view.pick();
    if (hadFocus) this.view.moveCursor(this.view.cursor, true);
  }

  /** Read a square out again: a screen reader does so only when the focus moves. */
  speak(spot) {
    this.parts.spoken.textContent = this.view.cells[spot.index].getAttribute("aria-label");
  }
}
