"""A million 7x7 Zips, made and verified on every core. It runs only when this file is named."""

from benchmarks.test_commands import GENERATE


def test_a_million(race_release, benchmark, build, scaled, tmp_path):
    n, file = scaled(1_000_000), tmp_path / "m.jsonl"

    def job(side):
        commands = [*GENERATE.split(), n, "-o", file], ["verify", file, "--distinct"]
        side.command(*GENERATE.split(), 1)  # writes the bytecode
        used = [side.command(*words, one_core=False) for words in commands]
        if side is build:
            names = f"{GENERATE} {n} -o m.jsonl", "verify m.jsonl --distinct"
            benchmark.extra_info["commands"] = [
                (f"fastzip {name}", each.wall_seconds, each.peak_mib)
                for name, each in zip(names, used, strict=True)
            ]
        size = file.stat().st_size
        file.unlink()
        return sum(each.wall_seconds for each in used), size

    ours, theirs = race_release("Generate and verify 7x7 Zips, wall time", job, n=n, target=3)
    assert theirs in (None, ours)
