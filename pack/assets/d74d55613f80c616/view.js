// Draws a position over the puzzle's picture, and keeps a grid of labelled cells on top of it.

import { html, styled, svg } from "./dom.js";
import { DIRECTIONS } from "./layout.js";
import { listing, say } from "./words.js";

// A board that is more squares wide than this, labels and all, can be enlarged to so many pixels.
const [CROWDED, LARGE_SQUARE] = [12, 32];
// The room beside the board for its lines' counts, in squares.
const TALLY = 0.62;
const MOST_BOXES = 6;

export class View {
  /** `tallied` are the groups to count marks beside. */
  constructor(element, board, layout, tallied = []) {
    Object.assign(this, { element, board, layout, tallied });
    // The picture is our own SVG, in which users' text is already escaped.
    element.innerHTML = board.svg;
    this.picture = element.firstElementChild;
    this.picture.setAttribute("aria-hidden", "true");
    [this.lit, this.drawn, this.picked] = ["lit", "drawn", "picked"].map((name) =>
      svg("g", { class: name }),
    );
    // The picture's last child has the signs, numbers and borders, which nothing may hide.
    this.picture.lastElementChild.before(stripes(), this.lit, this.drawn, this.picked);
    const box = this.picture.viewBox.baseVal;
    if (tallied.length) for (const side of ["width", "height"]) box[side] += TALLY * board.scale;
    this.isCrowded = box.width > CROWDED * board.scale;
    element.classList.add("board");
    element.classList.remove("large");
    styled(element.parentElement, { "--ratio": box.width / box.height });
    this.cells = layout.spots.map((spot) => this.cellFor(spot));
    element.append(this.grid());
    this.moveCursor(layout.byMark.get(board.start) ?? layout.spots[0]);
  }

  /** Make the squares large. The board then scrolls, under copies of its labels that stay put. */
  enlarge() {
    const { x, y, width, height } = this.picture.viewBox.baseVal;
    const { scale } = this.board;
    const pixels = (units) => `${(units * LARGE_SQUARE) / scale}px`;
    const [first] = this.layout.spots;
    const sizes = { "--wide": pixels(width), "--high": pixels(height) };
    const margins = { "--left": pixels(first.x * scale - x), "--top": pixels(first.y * scale - y) };
    styled(this.element, { ...sizes, ...margins }).classList.add("large");
    const strips = first.x > 1 ? ["left", "top"] : [];
    for (const side of strips)
      this.element.append(html("div", { class: `labels ${side}` }, this.picture.cloneNode(true)));
  }

  /** Scroll an enlarged board to a square. */
  reveal(spot) {
    if (spot && this.element.matches(".large"))
      this.cells[spot.index].scrollIntoView({ block: "nearest", inline: "nearest" });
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
    this.drawn.replaceChildren(...symbols, this.bars(position), ...lines, ...this.tallies(known));
    for (const spot of this.layout.spots) {
      this.cells[spot.index].setAttribute("aria-label", this.label(spot, known, links(spot)));
    }
  }

  label(spot, known, links) {
    const value = spot.mark in this.board.given ? undefined : known[spot.mark];
    const note = value === undefined ? [] : [this.board[value ? "yes" : "no"].name];
    const sides = { up: say("up"), down: say("down"), left: say("left"), right: say("right") };
    const ways = listing(links.map(([name]) => sides[name]));
    return [spot.label, ...note, ...(ways ? [say("joined {ways}", { ways })] : [])].join(", ");
  }

  /** Past the end of each line, how many of each symbol it holds. */
  tallies(known) {
    const { scale } = this.board;
    return this.tallied.flatMap(({ marks }) => {
      const [before, last] = marks.slice(-2).map((mark) => this.layout.byMark.get(mark));
      const [x, y] = [
        last.x + 0.5 + (last.x - before.x) * 0.88,
        last.y + 0.5 + (last.y - before.y) * 0.9,
      ];
      return [false, true].map((value) => {
        const count = marks.filter((mark) => known[mark] === value).length;
        const symbol = this.symbol({ x: -0.95, y: -0.5 }, value);
        const kind = ["tally", "tally met", "tally over"][1 + Math.sign(count - marks.length / 2)];
        const transform = `translate(${x * scale} ${(y + (value ? 0.16 : -0.16)) * scale}) scale(.36)`;
        return svg("g", { class: kind, transform }, symbol, svg("text", { x: 5, y: 13 }, count));
      });
    });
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

  /** The trail changes colour from its start to its end, over squares that it tints. */
  trail(position) {
    const spots = position.trail.map((mark) => this.layout.byMark.get(mark));
    const graded = (node, i) =>
      styled(node, { "--along": `${(100 * i) / this.layout.spots.length}%` });
    const tints = spots.map((spot, i) =>
      graded(svg("path", { class: "passed", d: this.square(spot) }), i),
    );
    const pieces = spots.map((to, i) =>
      graded(line("trail", [this.stroke([spots[i - 1] ?? to, to])]), i),
    );
    const pencilled = this.pairs(position, true).map((pair) => this.stroke(pair));
    const [cx, cy] = this.middle(spots.at(-1));
    const isStart = spots.length === 1;
    const head = svg("circle", { class: isStart ? "start" : "head", cx, cy, r: isStart ? 21 : 13 });
    return [...tints, line("pencil", pencilled), ...pieces, graded(head, spots.length - 1)];
  }

  square({ x, y }) {
    const { scale } = this.board;
    return `M${x * scale} ${y * scale}h${scale}v${scale}h${-scale}z`;
  }

  /** A wave along the trail or across the board, and confetti. The style sheet moves them. */
  celebrate({ trail }) {
    const { spots } = this.layout;
    const turnOf = (spot) =>
      trail.length
        ? trail.indexOf(spot.mark) / spots.length
        : (spot.x + spot.y) / 2 / spots.at(-1).y;
    const wave = spots.map((spot) =>
      styled(svg("path", { class: "wave", d: this.square(spot) }), { "--turn": turnOf(spot) }),
    );
    this.picked.append(...wave);
    const scraps = Array.from({ length: 36 }, (_, i) =>
      styled(html("i"), { "--x": Math.random(), "--y": Math.random(), "--along": `${i * 3}%` }),
    );
    const confetti = html("div", { class: "confetti" }, ...scraps);
    this.element.append(confetti);
    setTimeout(() => confetti.remove(), 2500);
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

  /** Point things out: `areas` of squares, `supposed` and `implied` [mark, value]s, and outlines. */
  pick({ areas = [], faulty = [], supposed = [], implied = [], ...outlined } = {}) {
    const ghosts = (kind, marks) => marks.map((each) => this.ghost(kind, ...each));
    const { found = [] } = outlined;
    this.reveal(this.layout.spotsOf(found[0] ?? "")[0]);
    // Many boxes side by side would be a pattern, so one line goes round them all.
    const isBlock = found.length > MOST_BOXES;
    const shown = new Set([...areas.flat(), ...found]);
    const others = this.layout.spots.filter(({ mark }) => areas.length && !shown.has(mark));
    this.lit.replaceChildren(
      svg("path", { class: "veil", d: others.map((spot) => this.square(spot)).join("") }),
      ...areas.map((marks) => this.area("area", marks)),
      ...faulty.map((marks) => this.area("faulty", marks)),
    );
    this.picked.replaceChildren(
      ...ghosts("implied", implied),
      ...ghosts("supposed", supposed),
      ...(isBlock ? [this.area("block", found)] : []),
      ...Object.entries(isBlock ? { ...outlined, found: [] } : outlined).flatMap(([kind, marks]) =>
        marks.flatMap((mark) => this.outline(kind, this.layout.spotsOf(mark))),
      ),
    );
  }

  /** Squares, tinted, with a line round them all. */
  area(kind, marks) {
    const { scale } = this.board;
    const spots = new Set(marks.flatMap((mark) => this.layout.spotsOf(mark)));
    const squares = [...spots].map((spot) => this.square(spot));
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

function stripes() {
  const size = {
    width: 9,
    height: 9,
    patternUnits: "userSpaceOnUse",
    patternTransform: "rotate(45)",
  };
  return svg("pattern", { id: "stripes", ...size }, svg("rect", { width: 3.5, height: 9 }));
}

const line = (kind, pieces) => svg("path", { class: `line ${kind}`, d: pieces.join("") });
