// Where a board's squares are, and which are neighbours.

import { listing, say } from "./words.js";

export const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const CLOSE = 0.01;
const rowAndColumn = (mark) => /^r(\d+)c(\d+)$/.exec(mark)?.slice(1) ?? [];

export class Layout {
  constructor(board) {
    this.spots = board.spots.map(([mark, x, y, label], index) => ({ mark, x, y, label, index }));
    this.byMark = new Map(this.spots.map((spot) => [spot.mark, spot]));
    this.neighbours = [];
  }

  at(x, y) {
    return this.spots.find((s) => x >= s.x && x < s.x + 1 && y >= s.y && y < s.y + 1);
  }

  /** The nearest square in a direction, across any gap. */
  next(spot, [dx, dy]) {
    const ahead = (other) => (other.x - spot.x) * dx + (other.y - spot.y) * dy;
    const aside = (other) => Math.abs((other.x - spot.x) * dy + (other.y - spot.y) * dx);
    const inLine = this.spots.filter((other) => aside(other) < CLOSE && ahead(other) > CLOSE);
    return inLine.sort((a, b) => ahead(a) - ahead(b))[0];
  }

  /** The square that touches this one in a direction. */
  beside(spot, [dx, dy]) {
    return this.at(spot.x + 0.5 + dx, spot.y + 0.5 + dy);
  }

  /** The mark that joins two squares, if they touch. */
  link(a, b) {
    if (!b || Math.abs(Math.abs(a.x - b.x) + Math.abs(a.y - b.y) - 1) > CLOSE) return null;
    return a.index < b.index ? `${a.mark}-${b.mark}` : `${b.mark}-${a.mark}`;
  }

  /** Each neighbour of a square: [direction's name, neighbour, link]. */
  around(spot) {
    this.neighbours[spot.index] ??= Object.entries(DIRECTIONS).flatMap(([name, direction]) => {
      const other = this.beside(spot, direction);
      return other ? [[name, other, this.link(spot, other)]] : [];
    });
    return this.neighbours[spot.index];
  }

  /** The square of a square's mark, or the two of a link's. */
  spotsOf(mark) {
    const names = this.byMark.has(mark) ? [mark] : mark.split("-");
    const spots = names.map((name) => this.byMark.get(name));
    return spots.includes(undefined) ? [] : spots;
  }

  /** A mark's place in words: a row and a column, or two items. */
  placeOf = (mark) => {
    const [one, other] = this.spotsOf(mark).map((spot) => {
      const [row, column] = rowAndColumn(spot.mark);
      return row ? say("row {row} column {column}", { row, column }) : spot.label;
    });
    return other ? say("{one} to {other}", { one, other }) : one;
  };

  /** An area's place in words. */
  areaName = (marks) => {
    const [row, column] = rowAndColumn(marks[0]);
    const isWhole = (part) =>
      this.spots.every(({ mark }) => marks.includes(mark) === new RegExp(part).test(mark));
    if (isWhole(`^r${row}c`)) return say("row {row}", { row });
    if (isWhole(`c${column}$`)) return say("column {column}", { column });
    return listing(marks.map(this.placeOf));
  };

  /** The squares under a pointer's path, each touching the last, so a quick drag skips none. */
  crossed(from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 8);
    const spots = [];
    let { y } = from;
    for (let i = 1; i <= steps; i++) {
      const x = from.x + ((to.x - from.x) * i) / steps;
      const nextY = from.y + ((to.y - from.y) * i) / steps;
      for (const spot of [this.at(x, y), this.at(x, nextY)]) {
        if (spot && spot !== spots.at(-1)) spots.push(spot);
      }
      y = nextY;
    }
    return spots;
  }
}
