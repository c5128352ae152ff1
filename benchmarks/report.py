"""Turns a benchmark run into a table, and with --docs into the table and plot of the manual."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

Row = dict[str, Any]
_TABLE = re.compile(r"(<!-- table -->\n).*(<!-- end of table -->)", re.DOTALL)


def rows_of(run: dict[str, Any]) -> list[Row]:
    rows = [benchmark["extra_info"] for benchmark in run["benchmarks"]]
    # Zip, the flagship, first.
    return sorted(rows, key=lambda row: not row["work"].startswith("Zip"))


def duration(seconds: float) -> str:
    scale, unit = next(
        (s, u) for s, u in ((1, "s"), (1e3, "ms"), (1e6, "µs")) if seconds * s >= 1 or s == 1e6
    )
    return f"{figure(seconds * scale)} {unit}"


def figure(value: float) -> str:
    return f"{float(f'{value:.3g}'):,g}"


def ratio(value: float) -> str:
    return f"{figure(value)}x" if value >= 0.5 else f"1/{figure(1 / value)}"


def table(rows: list[Row], previous: list[Row]) -> str:
    before = {(row["work"], row["peer"]): row["seconds"] for row in previous}
    heads = ["Work", "fastzip, each", "Peer", "Peer, each", "Speed ratio", "Target", "Note"]
    heads += ["Time against the previous run"] * bool(previous)
    lines = [heads, ["---"] * len(heads)]
    for row in rows:
        cells = [row["work"], duration(row["seconds"] / row["n"]), *_against_peer(row)]
        cells.append(row.get("note") or "")
        if previous:
            earlier = before.get((row["work"], row["peer"]))
            cells.append(f"{row['seconds'] / earlier - 1:+.0%}" if earlier else "new")
        lines.append(cells)
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def _against_peer(row: Row) -> list[str]:
    if not row["peer_seconds"]:
        return [""] * 4
    speed, target = row["peer_seconds"] / row["seconds"], row["target"]
    goal = "" if target is None else ratio(target) + " **missed**" * (speed < target)
    return [row["peer"], duration(row["peer_seconds"] / row["n"]), ratio(speed), goal]


def plot(rows: list[Row], path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    curves: dict[str, dict[int, float]] = {"fastzip": {}}
    for row in (row for row in rows if row.get("side")):
        curves["fastzip"][row["side"]] = row["seconds"] / row["n"]
        if row["peer_seconds"]:
            curves.setdefault(row["peer"], {})[row["side"]] = row["peer_seconds"] / row["n"]
    picture = Figure(figsize=(7, 4), layout="constrained")
    axes = picture.subplots()
    for (name, points), marker in zip(curves.items(), "os^D", strict=False):
        axes.semilogy(*zip(*sorted(points.items()), strict=True), marker=marker, label=name)
    axes.set(title="Proving a minimal Zip unique", xlabel="side", ylabel="CPU seconds a puzzle")
    axes.set_xticks(sorted(curves["fastzip"]))
    axes.grid(alpha=0.3)
    axes.legend()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "fastzip"}):
        picture.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the file that --benchmark-json wrote")
    parser.add_argument("--previous", type=Path, help="an earlier run to compare with")
    parser.add_argument("--docs", type=Path, help="the folder of performance.md")
    arguments = parser.parse_args()
    run = json.loads(arguments.run.read_text())
    earlier = arguments.previous
    previous = rows_of(json.loads(earlier.read_text())) if earlier and earlier.exists() else []
    machine = run["machine_info"]
    text = (
        f"Measured on {machine['cpu']['count']} cores of {machine['cpu']['brand_raw']}, "
        f"{machine['system']}, Python {machine['python_version']}.\n\n"
    ) + table(rows_of(run), previous)
    print(text)
    if arguments.docs:
        page = arguments.docs / "performance.md"
        page.write_text(_TABLE.sub(lambda found: found[1] + text + found[2], page.read_text()))
        plot(rows_of(run), arguments.docs / "performance.svg")


if __name__ == "__main__":
    main()
