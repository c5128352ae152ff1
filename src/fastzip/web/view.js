// Draws a position over the puzzle's picture, and keeps a grid of labelled cells on top of it.

import { html, svg } from "./dom.js";

export class View {
  constructor(element, board, layout) {
    Object.assign(this, { element, board, layout });
    // The picture is our own SVG, in which users' text is already escaped.
    element.innerHTML = board.svg;
    this.picture = element.firstElementChild;
    this.picture.setAttribute("aria-hidden", "true");
    this.drawn = svg("g");
    this.picked = svg("g");
    this.picture.lastElementChild.before(this.drawn);
    this.picture.append(this.picked);
    this.cells = layout.spots.map((spot) => this.cellFor(spot));
    element.append(this.grid());
    this.moveCursor(layout.byMark.get(board.start) ?? layout.spots[0]);
  }

  cellFor(spot) {
    const { x, y, width, height } = this.picture.viewBox.baseVal;
    const { scale } = this.board;
    const cell = html("div", { role: "gridcell", tabindex: -1, "data-mark": spot.mark });
    cell.style.left = `${(100 * (spot.x * scale - x)) / width}%`;
    cell.style.top = `${(100 * (spot.y * scale - y)) / height}%`;
    cell.style.width = `${(100 * scale) / width}%`;
    cell.style.height = `${(100 * scale) / height}%`;
    cell.addEventListener("focus", () => this.moveCursor(spot));
    return cell;
  }

  grid() {
    const rows = new Map();
    for (const spot of [...this.layout.spots].sort((a, b) => a.y - b.y || a.x - b.x)) {
      if (!rows.has(spot.y)) rows.set(spot.y, html("div", { role: "row" }));
      rows.get(spot.y).append(this.cells[spot.index]);
    }
    const about = { role: "grid", "aria-label": this.board.heading, "aria-describedby": "help" };
    return html("div", about, ...rows.values());
  }

  moveCursor(spot, focus = false) {
    if (this.cursor) this.cells[this.cursor.index].tabIndex = -1;
    this.cursor = spot;
    this.cells[spot.index].tabIndex = 0;
    if (focus) this.cells[spot.index].focus({ preventScroll: true });
  }

  /** A pointer event's place, in squares. */
  pointOf(event) {
    const point = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = point.matrixTransform(this.picture.getScreenCTM().inverse());
    return { x: x / this.board.scale, y: y / this.board.scale };
  }

  /** The middle of a square, or of the edge between two, in the picture's units. */
  middle(...spots) {
    const mean = (axis) => spots.reduce((sum, spot) => sum + spot[axis] + 0.5, 0) / spots.length;
    return [mean("x") * this.board.scale, mean("y") * this.board.scale];
  }

  draw(position, stated) {
    const known = { ...this.board.given, ...stated };
    const joined = (spot) => this.layout.around(spot).filter(([, , link]) => known[link]);
    const links = this.board.mode === "squares" ? () => [] : joined;
    const symbols = this.layout.spots
      .filter((spot) => spot.mark in position.marks && !links(spot).length)
      .map((spot) => this.symbol(spot, position.marks[spot.mark]));
    const lines = {
      squares: () => [],
      links: () => this.track(links),
      trail: () => this.trail(position),
    }[this.board.mode]();
    this.drawn.replaceChildren(...symbols, this.bars(position), ...lines);
    for (const spot of this.layout.spots) {
      this.cells[spot.index].setAttribute("aria-label", this.label(spot, position, links(spot)));
    }
  }

  label(spot, position, links) {
    const value = position.marks[spot.mark];
    const note = value === undefined ? [] : [this.board[value ? "yes" : "no"].name];
    const ways = links.length ? [`joined ${links.map(([name]) => name).join(" and ")}`] : [];
    return [spot.label, ...note, ...ways].join(", ");
  }

  symbol(spot, value) {
    const { scale } = this.board;
    const group = svg("g", { transform: `translate(${spot.x * scale} ${spot.y * scale})` });
    group.innerHTML = this.board[value ? "yes" : "no"].svg;
    return group;
  }

  /** The pairs of squares whose link a position holds as `value`, away from its trail. */
  pairs(position, value) {
    const passed = new Set(position.trail.slice(0, -1));
    return Object.keys(position.marks)
      .filter((mark) => position.marks[mark] === value)
      .map((mark) => this.layout.spotsOf(mark))
      .filter((spots) => spots.length === 2 && !spots.some((spot) => passed.has(spot.mark)));
  }

  bars(position) {
    const crosses = this.pairs(position, false)
      .filter((pair) => !pair.some((spot) => position.marks[spot.mark] === false))
      .map((pair) => `M${this.middle(...pair)}m-4 -4l8 8m0 -8l-8 8`);
    return line("barred", crosses);
  }

  trail(position) {
    const points = position.trail.map((mark) => this.middle(this.layout.byMark.get(mark)));
    const pencilled = this.pairs(position, true).map(
      ([a, b]) => `M${this.middle(a)}L${this.middle(b)}`,
    );
    const [cx, cy] = points.at(-1);
    return [
      line("pencil", pencilled),
      line("trail", [`M${points[0]}L${points.join(" ")}`]),
      svg("circle", { class: "head", cx, cy, r: 14 }),
    ];
  }

  /** Track from edge to edge of each square that the picture has not filled already. */
  track(links) {
    const pieces = this.layout.spots.flatMap((spot) => {
      const ways = links(spot);
      if (ways.every(([, , link]) => link in this.board.given) && this.isGiven(spot)) return [];
      const outside = this.board.exits
        .filter(([mark]) => mark === spot.mark)
        .map(([, right, down]) => ({ x: spot.x + right, y: spot.y + down }));
      const towards = [...ways.map(([, other]) => other), ...outside];
      const edges = towards.map((other) => this.middle(spot, other));
      const centre = this.middle(spot);
      if (edges.length === 2) return [`M${edges[0]}Q${centre} ${edges[1]}`];
      return edges.map((edge) => `M${edge}L${centre}`);
    });
    return ["sleepers", "rails", "bed"].map((kind) => line(kind, pieces));
  }

  isGiven(spot) {
    return this.layout.around(spot).every(([, , link]) => link in this.board.given);
  }

  /** Outline marks by kind: { found, reason, wrong }. */
  pick(kinds = {}, message = "") {
    const outlines = Object.entries(kinds).flatMap(([kind, marks]) =>
      marks.flatMap((mark) => this.outline(kind, this.layout.spotsOf(mark))),
    );
    // A hint names squares such as r2c3, so those squares show their names.
    const words = new Set(message.split(/\W+/));
    const names = this.layout.spots
      .filter((spot) => words.has(spot.mark))
      .map((spot) => {
        const [x, y] = this.middle(spot);
        return svg("text", { class: "ruler", x: x - 21, y: y - 12 }, spot.mark);
      });
    this.picked.replaceChildren(...outlines, ...names);
  }

  outline(kind, spots) {
    if (!spots.length) return [];
    const [x, y] = this.middle(...spots);
    const half = spots.length === 1 ? 21 : 10;
    const box = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
    return [svg("rect", { class: kind, ...box, rx: spots.length === 1 ? 7 : half })];
  }
}

const line = (kind, pieces) => svg("path", { class: `line ${kind}`, d: pieces.join("") });
