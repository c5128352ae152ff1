"""A million 7x7 Zips, made and verified on every core. It runs only when this file is named."""

from benchmarks.test_commands import GENERATE


def test_a_million(benchmark, build, scaled, tmp_path):
    def run(command):
        words = [tmp_path / word if word == "m.jsonl" else word for word in command.split()]
        used = build.command(*words, one_core=False)
        return f"fastzip {command}", used.wall_seconds, used.peak_mib

    commands = f"{GENERATE} {scaled(1_000_000)} -o m.jsonl", "verify m.jsonl --distinct"
    build.command(*GENERATE.split(), 1)  # writes the bytecode
    benchmark.extra_info["commands"] = benchmark.pedantic(lambda: [*map(run, commands)], rounds=1)
    (tmp_path / "m.jsonl").unlink()
