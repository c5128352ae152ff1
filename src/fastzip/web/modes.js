// The input modes. Each turns presses, drags and keys into changes to a position:
// { marks: { mark: true or false }, trail: [square marks from the start] }.

class Squares {
  constructor(board, layout) {
    this.board = board;
    this.layout = layout;
  }

  get help() {
    const { first, yes, no } = this.board;
    const [once, twice] = first ? [yes, no] : [no, yes];
    return `Tap a square once for ${once.name}, twice for ${twice.name}, or drag across several.
      Keyboard: arrows move, Space marks, Backspace clears.`;
  }

  empty() {
    return { marks: {}, trail: [] };
  }

  /** Everything that a position states. */
  stated(position) {
    return position.marks;
  }

  /** Take on the marks of a hint or an answer. */
  adopt(position, marks) {
    for (const [mark, value] of Object.entries(marks)) this.set(position, mark, value);
  }

  set(position, mark, value) {
    if (mark in this.board.given) return;
    if (value === undefined) delete position.marks[mark];
    else position.marks[mark] = value;
  }

  cycle(position, spot) {
    const { first } = this.board;
    const now = position.marks[spot.mark];
    this.set(position, spot.mark, now === undefined ? first : now === first ? !first : undefined);
  }

  erase(position, spot) {
    this.set(position, spot.mark, undefined);
  }

  press(position, spot) {
    this.painting = !(spot.mark in position.marks);
    this.cycle(position, spot);
  }

  drag(position, from, to) {
    if (this.painting && !(to.mark in position.marks)) this.cycle(position, to);
  }

  release() {}

  /** An arrow key. Returns the square that the cursor goes to. */
  arrow(position, spot, direction) {
    return this.layout.next(spot, direction);
  }
}

class Links extends Squares {
  get help() {
    const { yes, no } = this.board;
    return `Drag between squares to join them, and again to rub out. Tap a square to note
      ${yes.name} or ${no.name}. Keyboard: arrows move, Shift with an arrow joins, Space notes.`;
  }

  press() {
    this.dragged = false;
    this.joining = undefined;
  }

  drag(position, from, to) {
    const link = this.layout.link(from, to);
    this.dragged = true;
    if (!link || link in this.board.given) return;
    this.joining ??= !position.marks[link];
    if (this.joining || position.marks[link]) this.join(position, link, this.joining);
  }

  release(position, spot) {
    if (!this.dragged) this.cycle(position, spot);
  }

  join(position, link, joined) {
    this.set(position, link, joined || undefined);
    for (const { mark } of joined ? this.layout.spotsOf(link) : []) {
      if (position.marks[mark] === false) this.set(position, mark, undefined);
    }
  }

  erase(position, spot) {
    super.erase(position, spot);
    for (const [, , link] of this.layout.around(spot)) this.set(position, link, undefined);
  }

  arrow(position, spot, direction, shifted) {
    const link = this.layout.link(spot, this.layout.beside(spot, direction));
    if (shifted && link) this.join(position, link, !position.marks[link]);
    return super.arrow(position, spot, direction);
  }
}

class Trail extends Squares {
  get help() {
    return `Drag from the start to draw; tap the trail to back up to there.
      Keyboard: arrows draw, Backspace backs up, Shift with an arrow looks around.`;
  }

  empty() {
    return { marks: {}, trail: [this.board.start] };
  }

  head(position) {
    return this.layout.byMark.get(position.trail.at(-1));
  }

  /** The trail's links first, so that its first wrong turn is the mistake reported. */
  stated(position) {
    const spots = position.trail.map((mark) => this.layout.byMark.get(mark));
    const marks = {};
    spots.slice(1).forEach((spot, i) => (marks[this.layout.link(spots[i], spot)] = true));
    for (const spot of spots.slice(0, -1)) {
      for (const [, , link] of this.layout.around(spot)) marks[link] ??= false;
    }
    for (const [mark, value] of Object.entries(position.marks)) marks[mark] ??= value;
    return marks;
  }

  /** Links away from the trail are pencilled in; it runs on along those that it meets. */
  adopt(position, marks) {
    super.adopt(position, marks);
    const known = { ...this.board.given, ...position.marks };
    const onward = ([, other, link]) => known[link] && !position.trail.includes(other.mark);
    for (let way; (way = this.layout.around(this.head(position)).find(onward)); ) {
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

  drag(position, from, to) {
    this.step(position, to);
  }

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
