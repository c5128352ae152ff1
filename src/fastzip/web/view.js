// Draws a position over the puzzle's picture, and keeps a grid of labelled cells on top of it.

import { html, svg } from "./dom.js";
import { DIRECTIONS } from "./layout.js";

export class View {
  constructor(element, board, layout) {
    Object.assign(this, { element, board, layout });
    // The picture is our own SVG, in which users' text is already escaped.
    element.innerHTML = board.svg;
    this.picture = element.firstElementChild;
    this.picture.setAttribute("aria-hidden", "true");
    [this.lit, this.drawn, this.picked] = ["lit", "drawn", "picked"].map((name) =>
      svg("g", { class: name }),
    );
    this.picture.lastElementChild.before(this.lit, this.drawn);
    const { width, height } = this.picture.viewBox.baseVal;
    element.classList.add("board");
    element.parentElement.style.setProperty("--ratio", width / height);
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

  draw(position, mode) {
    const known = { ...this.board.given, ...mode.played(position) };
    const automatic = mode.automatic(position);
    const joined = (spot) => this.layout.around(spot).filter(([, , link]) => known[link]);
    const links = this.board.mode === "squares" ? () => [] : joined;
    const symbols = this.layout.spots
      .filter(({ mark }) => mark in position.marks || mark in automatic)
      .map((spot) => this.symbol(spot, known[spot.mark], spot.mark in automatic));
    const lines = {
      squares: () => [],
      links: () => this.track(links),
      trail: () => this.trail(position),
    }[this.board.mode]();
    this.drawn.replaceChildren(...symbols, this.bars(position), ...lines);
    for (const spot of this.layout.spots) {
      this.cells[spot.index].setAttribute("aria-label", this.label(spot, known, links(spot)));
    }
  }

  label(spot, known, links) {
    const value = spot.mark in this.board.given ? undefined : known[spot.mark];
    const note = value === undefined ? [] : [this.board[value ? "yes" : "no"].name];
    const ways = links.length ? [`joined ${links.map(([name]) => name).join(" and ")}`] : [];
    return [spot.label, ...note, ...ways].join(", ");
  }

  symbol(spot, value, isFaint = false) {
    const { scale } = this.board;
    const group = svg("g", { transform: `translate(${spot.x * scale} ${spot.y * scale})` });
    group.classList.toggle("faint", isFaint);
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
    const crosses = this.pairs(position, false).map((pair) => this.bar(pair));
    return line("barred", crosses);
  }

  bar(pair) {
    return `M${this.middle(...pair)}m-4 -4l8 8m0 -8l-8 8`;
  }

  stroke([one, other]) {
    return `M${this.middle(one)}L${this.middle(other)}`;
  }

  trail(position) {
    const points = position.trail.map((mark) => this.middle(this.layout.byMark.get(mark)));
    const pencilled = this.pairs(position, true).map((pair) => this.stroke(pair));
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

  /** Point things out: `areas` of squares, `supposed` and `implied` marks, and outlined marks. */
  pick({ areas = [], faulty = [], supposed = {}, implied = {}, ...outlined } = {}) {
    const ghosts = (kind, marks) => Object.entries(marks).map((each) => this.ghost(kind, ...each));
    this.lit.replaceChildren(
      ...areas.map((marks) => this.area("area", marks)),
      ...faulty.map((marks) => this.area("faulty", marks)),
    );
    this.picked.replaceChildren(
      ...ghosts("implied", implied),
      ...ghosts("supposed", supposed),
      ...Object.entries(outlined).flatMap(([kind, marks]) =>
        marks.flatMap((mark) => this.outline(kind, this.layout.spotsOf(mark))),
      ),
    );
  }

  /** Squares, tinted, with a line round them all. */
  area(kind, marks) {
    const { scale } = this.board;
    const spots = new Set(marks.flatMap((mark) => this.layout.spotsOf(mark)));
    const squares = [...spots].map(
      ({ x, y }) => `M${x * scale} ${y * scale}h${scale}v${scale}h${-scale}z`,
    );
    const sides = [...spots].flatMap((spot) =>
      Object.values(DIRECTIONS)
        .filter((direction) => !spots.has(this.layout.beside(spot, direction)))
        .map(([dx, dy]) => {
          const [x, y] = this.middle(spot, { x: spot.x + dx, y: spot.y + dy });
          return `M${x - (dy * scale) / 2} ${y - (dx * scale) / 2}l${dy * scale} ${dx * scale}`;
        }),
    );
    return svg("g", { class: kind }, svg("path", { d: squares.join("") }), line("edge", sides));
  }

  /** A mark that is not on the board. */
  ghost(kind, mark, value) {
    const spots = this.layout.spotsOf(mark);
    const group = svg("g", { class: kind });
    if (spots.length === 1)
      group.append(...this.outline("box", spots), this.symbol(spots[0], value));
    else if (spots.length)
      group.append(line("link", [value ? this.stroke(spots) : this.bar(spots)]));
    return group;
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
