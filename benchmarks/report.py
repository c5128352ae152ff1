"""Turns a benchmark run into tables, and with --docs into those of the manual and the README."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

Row = dict[str, Any]
# The name of an earlier release as a peer. Its ratios are printed, and stay out of the manual.
RELEASE = "the release"
_SECTIONS = ["Zip", "Tracks", "Stars", "Takuzu", "Logic", "Commands"]


def rows_of(run: dict[str, Any]) -> list[Row]:
    def order(row: Row) -> tuple[int, bool]:
        section, _, work = row["work"].partition(": ")
        return [*_SECTIONS, section].index(section), not work.startswith("count")

    # A job that failed has no row.
    return sorted(results_with("work", run), key=order)


def results_with(key: str, run: dict[str, Any]) -> list[Row]:
    return [job["extra_info"] for job in run["benchmarks"] if key in job["extra_info"]]


def duration(seconds: float) -> str:
    scale, unit = next(
        (s, u) for s, u in ((1, "s"), (1e3, "ms"), (1e6, "µs")) if seconds * s >= 1 or s == 1e6
    )
    return f"{figure(seconds * scale)} {unit}"


def figure(value: float) -> str:
    return f"{float(f'{value:.3g}'):,g}"


def ratio(value: float) -> str:
    return f"{float(f'{value:.2g}'):,g}x"


def markdown(heads: list[str], lines: list[list[str]]) -> str:
    """A table, or nothing if it has no lines."""
    table = [heads, ["---"] * len(heads), *lines] if lines else []
    return "".join(f"| {' | '.join(cells)} |\n" for cells in table)


def peers_of(row: Row) -> list[list[str]]:
    """Each peer's name, time and ratio, the fastest first."""
    return [
        [name, duration(seconds / row["n"]), ratio(seconds / row["seconds"])]
        for name, seconds in sorted(row["peers"].items(), key=lambda peer: peer[1])
        if name != RELEASE
    ]


def each(row: Row) -> str:
    return duration(row["seconds"] / row["n"])


def manual_table(rows: list[Row], previous: list[Row]) -> str:
    before = {row["work"]: row["seconds"] / row["n"] for row in previous}
    heads = ["Work", "Puzzles", "fastzip, each", "Peer", "Peer, each", "Times as fast", "Note"]
    heads += ["Time against the previous run"] * bool(previous)
    lines = []
    for row in rows:
        if row.get("unlisted"):
            continue
        first, *others = peers_of(row) or [[""] * 3]
        lines.append([row["work"], f"{row['n']:,}", each(row), *first, row.get("note") or ""])
        if previous:
            earlier = before.get(row["work"])
            lines[-1].append(
                f"{row['seconds'] / row['n'] / earlier - 1:+.0%}" if earlier else "new"
            )
        lines += [["", "", "", *peer, *[""] * (len(heads) - 6)] for peer in others]
    return markdown(heads, lines)


def headline_table(rows: list[Row]) -> str:
    heads = ["Work, on one core", "fastzip", "Fastest peer", "Its time", "Times as fast"]
    shown = [row for row in rows if row.get("headline") and peers_of(row)]
    return markdown(heads, [[row["headline"], each(row), *peers_of(row)[0]] for row in shown])


def million_table(rows: list[Row]) -> str:
    lines = [
        [f"`{command}`", duration(seconds), f"{peak:.0f} MiB"]
        for row in rows
        for command, seconds, peak in row["commands"]
    ]
    return markdown(["Command", "Wall time", "Peak memory of the largest process"], lines)


def targets_table(rows: list[Row]) -> str:
    """The races against a release, and any other that has a target."""
    lines = []
    for row in rows:
        for name, seconds in row["peers"].items():
            speed, target = seconds / row["seconds"], row["target"]
            if name == RELEASE or target:
                goal = f"{target:g}x{' **missed**' * (speed < target)}" if target else ""
                notes = "; ".join(filter(None, (row.get("note"), row.get("release_note"))))
                theirs = duration(seconds / row["n"])
                lines.append([row["work"], each(row), name, theirs, f"{speed:.2f}x", goal, notes])
    return markdown(["Work", "Each", "Against", "Its time", "Ratio", "Target", "Note"], lines)


def slowest_table(panels: list[Row]) -> str:
    """The map's ten slowest requests, and any that failed."""
    cells = [(panel["panel"], cell) for panel in panels for cell in panel["cells"]]
    cells.sort(key=lambda each: -max(each[1]["seconds"]))
    lines = [
        [f"{title}: {c['size']} {c['level']}", duration(max(c["seconds"])), str(c["failed"])]
        for place, (title, c) in enumerate(cells)
        if place < 10 or c["failed"]
    ]
    return markdown(["Request", "Slowest seed", "Failed"], lines)


def rewrite(page: Path, name: str, text: str) -> None:
    """Put the text between a page's two marker comments. No text leaves the page as it is."""
    block = re.compile(f"(<!-- {name} -->\n).*(<!-- end of {name} -->)", re.DOTALL)
    written, found = block.subn(lambda ends: ends[1] + text + ends[2], page.read_text("utf-8"))
    if not found:
        raise SystemExit(f"{page} has no <!-- {name} --> block")
    if text:
        page.write_text(written, "utf-8")


def plot(rows: list[Row], path: Path) -> None:
    curves: dict[str, dict[int, float]] = {"fastzip": {}}
    for row in (row for row in rows if row.get("side")):
        curves["fastzip"][row["side"]] = row["seconds"] / row["n"]
        for name, seconds in row["peers"].items():
            curves.setdefault(name, {})[row["side"]] = seconds / row["n"]
    picture = Figure(figsize=(7, 4), layout="constrained")
    axes = picture.subplots()
    for (name, points), marker in zip(curves.items(), "os^D", strict=False):
        axes.semilogy(*zip(*sorted(points.items()), strict=True), marker=marker, label=name)
    axes.set(xlabel="side", ylabel="CPU seconds a puzzle")
    axes.set_title("Reading a minimal Zip and proving it unique")
    axes.set_xticks(sorted(curves["fastzip"]))
    axes.grid(alpha=0.3)
    axes.legend()
    save(picture, path)


def draw_map(panels: list[Row], path: Path) -> None:
    """Each request's slowest seed, in milliseconds. A cross counts the seeds that failed."""
    picture = Figure(figsize=(11, 8.5), layout="constrained")
    places = picture.subplots(4, 3).flatten()
    for axes in places[len(panels) :]:
        axes.set_axis_off()
    shades = LogNorm(0.1, 3000)
    for axes, panel in zip(places, panels, strict=False):
        cells = panel["cells"]
        sizes, levels = (list(dict.fromkeys(c[key] for c in cells)) for key in ("size", "level"))
        grid = [[0.0] * len(levels) for _ in sizes]
        for cell in cells:
            y, x = sizes.index(cell["size"]), levels.index(cell["level"])
            grid[y][x] = slowest = 1000 * max(cell["seconds"])
            label = f"{float(f'{slowest:.2g}'):,g}" + f" ×{cell['failed']}" * bool(cell["failed"])
            ink = "white" if slowest > 80 else "black"
            axes.text(x, y, label, ha="center", va="center", size=8, color=ink)
        axes.pcolor(range(len(levels)), range(len(sizes)), grid, norm=shades, cmap="Blues")
        axes.invert_yaxis()
        axes.set_xticks(range(len(levels)), levels)
        axes.set_yticks(range(len(sizes)), sizes)
        axes.tick_params(length=0, labelsize=8)
        axes.set_title(panel["panel"], size=10)
    seeds = len(panels[0]["cells"][0]["seconds"])
    picture.suptitle(f"CPU milliseconds to generate a puzzle: the slowest of {seeds} seeds")
    save(picture, path)


def save(picture: Figure, path: Path) -> None:
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "fastzip"}):
        picture.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the file that --benchmark-json wrote")
    parser.add_argument("--previous", type=Path, help="an earlier run to compare with")
    parser.add_argument("--docs", type=Path, help="the manual's folder, beside README.md")
    arguments = parser.parse_args()
    run = json.loads(arguments.run.read_text())
    earlier = arguments.previous
    previous = rows_of(json.loads(earlier.read_text())) if earlier and earlier.exists() else []
    machine = run["machine_info"]
    rows = rows_of(run)
    heading = (
        f"Measured on {machine['cpu']['count']} cores of {machine['cpu']['brand_raw']}, "
        f"{machine['system']}, Python {machine['python_version']}.\n\n"
    )
    million, panels = million_table(results_with("commands", run)), results_with("panel", run)
    tables = manual_table(rows, previous), million, targets_table(rows), slowest_table(panels)
    print(heading + "\n".join(filter(None, tables)))
    if arguments.docs:
        page, table = arguments.docs / "performance.md", manual_table(rows, [])
        rewrite(page, "table", table and heading + table)
        rewrite(page, "million", million)
        rewrite(arguments.docs.parent / "README.md", "speed", headline_table(rows))
        if any(row.get("side") for row in rows):
            plot(rows, arguments.docs / "performance.svg")
        if panels:
            draw_map(panels, arguments.docs / "map.svg")


if __name__ == "__main__":
    main()
