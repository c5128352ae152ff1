// The input modes. Each turns presses, drags and keys into changes to a position:
// { marks: { mark: true or false }, trail: [square marks from the start] }.

import { say } from "./words.js";

class Squares {
  /** Whether the squares that the marks rule out show crosses. They are not in the position. */
  crossesAutomatically = false;

  constructor(board, layout, rules) {
    Object.assign(this, { board, layout, rules });
  }

  /** Whether "no" is only a note, as a cross is, and not a part of the answer. */
  get offersCrosses() {
    return this.board.mode === "squares" && this.board.needs.yes === this.board.needs.all;
  }

  /** The groups that need so many of each value, beside which a player may like counts. */
  balancedLines({ constraints }) {
    const isBalanced = ({ limits = [] }) => limits.filter(({ least }) => least).length === 2;
    return constraints.filter(isBalanced).flatMap(({ groups }) => groups);
  }

  /** Whether as much is played as an answer takes. */
  isFull(played) {
    const values = Object.values(played);
    const { yes, all } = this.board.needs;
    return (yes === all ? values.filter(Boolean) : values).length >= all;
  }

  empty() {
    return { marks: {}, trail: [] };
  }

  /** The crosses that the player did not have to make. */
  automatic(position) {
    return this.crossesAutomatically ? this.rules.ruledOut(position.marks) : {};
  }

  /** Everything that a position states, the player's own marks first. */
  stated(position) {
    return { ...position.marks, ...this.automatic(position) };
  }

  /** What the rules judge. */
  played(position) {
    return this.stated(position);
  }

  /** All that the board shows: the player's marks first, then what follows at a glance. */
  shown(position) {
    const stated = this.stated(position);
    const all = {
      ...stated,
      ...this.rules.known(stated),
      ...this.rules.ruledOut(stated),
      ...stated,
    };
    const isOnBoard = ([mark]) => this.layout.spotsOf(mark).length;
    return Object.fromEntries(Object.entries(all).filter(isOnBoard));
  }

  /** Those of a step's marks that a hint makes for the player. */
  moveOf(marks) {
    return marks;
  }

  /** Take on the marks of a hint or an answer. */
  adopt(position, marks) {
    for (const [mark, value] of Object.entries(marks)) this.set(position, mark, value);
  }

  /** Drop the marks that would not be drawn. */
  tidy() {}

  set(position, mark, value) {
    if (mark in this.board.given) return;
    if (value === undefined) delete position.marks[mark];
    else position.marks[mark] = value;
  }

  cycle(position, spot) {
    const { first } = this.board;
    const now = position.marks[spot.mark] ?? this.automatic(position)[spot.mark];
    this.set(position, spot.mark, now === undefined ? first : now === first ? !first : undefined);
  }

  type(position, spot, value) {
    this.set(position, spot.mark, value);
  }

  erase(position, spot) {
    this.set(position, spot.mark, undefined);
  }

  /** A stroke is a tap until it reaches a second square. */
  press(position, spot) {
    this.dragged = false;
    this.painting = (position.marks[spot.mark] ?? this.board.first) === this.board.first;
  }

  /** From a note on to another it erases notes, and otherwise it makes them. */
  drag(position, from, to) {
    const { first, needs } = this.board;
    const areBothAnswers = needs.yes < needs.all;
    const isNote = ({ mark }) =>
      areBothAnswers ? mark in position.marks : position.marks[mark] === first;
    if (!this.dragged) this.erasing = isNote(from) && isNote(to);
    this.dragged = true;
    for (const spot of [from, to]) {
      if (this.erasing && isNote(spot)) this.set(position, spot.mark, undefined);
      else if (!this.erasing && this.painting && !(spot.mark in position.marks))
        this.set(position, spot.mark, first);
    }
  }

  release(position, spot) {
    if (!this.dragged) this.cycle(position, spot);
  }

  /** The square from which a stroke goes on that begins off the board. */
  entrance() {}

  /** Where the keyboard's cursor belongs after a change, if not where it is. */
  head() {}

  /** An arrow key. Returns the square that the cursor goes to. */
  arrow(position, spot, direction) {
    return this.layout.next(spot, direction);
  }
}

class Links extends Squares {
  /** How many sides of a square the track leaves by. */
  ways(position, spot) {
    const isLaid = ([, , link]) => position.marks[link] || this.board.given[link];
    const exits = this.board.exits.filter(([mark]) => mark === spot.mark);
    return this.layout.around(spot).filter(isLaid).length + exits.length;
  }

  tidy(position) {
    const { marks } = position;
    for (const spot of this.layout.spots) if (this.ways(position, spot)) delete marks[spot.mark];
    for (const spot of this.layout.spots.filter(({ mark }) => marks[mark] === false)) {
      for (const [, , link] of this.layout.around(spot)) delete marks[link];
    }
    // A note that a square holds track is no part of the answer, and must not fail one.
    const notes = this.layout.spots.filter(({ mark }) => marks[mark]);
    const laid = Object.fromEntries(Object.entries(marks).filter(([mark]) => mark.includes("-")));
    if (notes.length && this.rules.judge(laid).solved)
      for (const { mark } of notes) delete marks[mark];
  }

  entrance({ x, y }) {
    const isNear = ([mark, right, down]) => {
      const spot = this.layout.byMark.get(mark);
      return Math.hypot(spot.x + 0.5 + right - x, spot.y + 0.5 + down - y) < 0.8;
    };
    return this.layout.byMark.get(this.board.exits.find(isNear)?.[0]);
  }

  press(position, spot) {
    this.dragged = false;
    this.painting = position.marks[spot.mark] === false;
    this.path = [spot];
    this.lifted = [];
    this.before = JSON.stringify(position.marks);
  }

  drag(position, from, to) {
    super.drag(position, from, to);
    const link = this.layout.link(from, to);
    const isBack = to === this.path.at(-2);
    if (isBack) this.path.pop();
    else this.path.push(to);
    if (this.painting || !link || link in this.board.given) return;
    if (!position.marks[link]) this.lay(position, from, link);
    else if (isBack || this.ways(position, from) === 1) {
      this.set(position, link, undefined);
      if (!isBack) this.lifted.push(link);
    }
  }

  lay(position, from, link) {
    // A stroke that runs the whole length of a loose piece and on meant to extend it.
    const restored = this.ways(position, from) || this.lifted.includes(link) ? [] : this.lifted;
    for (const each of [...restored, link]) this.set(position, each, true);
    this.lifted = [];
  }

  release(position, spot) {
    const isIdle = !this.painting && this.before === JSON.stringify(position.marks);
    const link = isIdle && this.path.length === 2 && this.layout.link(...this.path);
    if (link) this.set(position, link, undefined);
    super.release(position, spot);
  }

  erase(position, spot) {
    super.erase(position, spot);
    for (const [, , link] of this.layout.around(spot)) this.set(position, link, undefined);
  }

  arrow(position, spot, direction, shifted) {
    const link = this.layout.link(spot, this.layout.beside(spot, direction));
    if (shifted && link) this.set(position, link, !position.marks[link] || undefined);
    return super.arrow(position, spot, direction);
  }
}

class Trail extends Squares {
  get invitation() {
    return say("Start at 1, and drag through every square.");
  }

  empty() {
    return { marks: {}, trail: [this.board.start] };
  }

  head(position) {
    return this.layout.byMark.get(position.trail.at(-1));
  }

  /** The trail alone: a hint's dots are not drawn until the trail runs over them. */
  played(position) {
    const spots = position.trail.map((mark) => this.layout.byMark.get(mark));
    return Object.fromEntries(
      spots.slice(1).map((to, i) => [this.layout.link(spots[i], to), true]),
    );
  }

  /** The trail's links first, so that its first wrong turn is the mistake reported. */
  stated(position) {
    const marks = this.played(position);
    for (const passed of position.trail.slice(0, -1)) {
      for (const [, , link] of this.layout.around(this.layout.byMark.get(passed)))
        marks[link] ??= false;
    }
    for (const [mark, value] of Object.entries(position.marks)) marks[mark] ??= value;
    return marks;
  }

  moveOf(marks) {
    return Object.fromEntries(Object.entries(marks).filter(([, isJoined]) => isJoined));
  }

  /** Links away from the trail are pencilled in; it runs on along those that it meets. */
  adopt(position, marks) {
    super.adopt(position, marks);
    const onward = ([, other, link]) =>
      position.marks[link] && !position.trail.includes(other.mark);
    for (let way; (way = this.layout.around(this.head(position)).find(onward));) {
      position.trail.push(way[1].mark);
    }
  }

  /** Move the head to a square that touches it, forwards or back. */
  step(position, spot) {
    const link = this.layout.link(this.head(position), spot);
    if (!link || this.board.given[link] === false) return false;
    if (spot.mark === position.trail.at(-2)) position.trail.pop();
    else if (position.trail.includes(spot.mark)) return false;
    else position.trail.push(spot.mark);
    return true;
  }

  press(position, spot) {
    const index = position.trail.indexOf(spot.mark);
    const head = this.head(position);
    if (index >= 0) position.trail.length = index + 1;
    else if (head.x === spot.x || head.y === spot.y) {
      const centre = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });
      const ahead = this.layout.crossed(centre(head), centre(spot)).slice(1);
      ahead.every((next) => !position.trail.includes(next.mark) && this.step(position, next));
    }
  }

  cycle(position, spot) {
    this.press(position, spot);
  }

  type() {}

  drag(position, from, to) {
    this.step(position, to);
  }

  release() {}

  erase(position) {
    if (position.trail.length > 1) position.trail.pop();
    return this.head(position);
  }

  arrow(position, spot, direction, shifted) {
    if (shifted) return super.arrow(position, spot, direction);
    this.step(position, this.layout.beside(this.head(position), direction));
    return this.head(position);
  }
}

export const MODES = { squares: Squares, links: Links, trail: Trail };
