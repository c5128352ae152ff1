"""Fuzzes every parser and puzzle constructor with atheris. Only InvalidInput may come out.

Arguments go to libFuzzer. The first byte of an input chooses the target and the game.
"""

import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["fastzip"]):
    import fastzip

    # A game's parts load when first used, which would be too late to instrument them.
    for module in pkgutil.walk_packages(fastzip.__path__, "fastzip."):
        if not module.name.startswith(("fastzip.cli", "fastzip.gym", "fastzip.__")):
            import_module(module.name)
    from tests.hostile import feed, samples

CORPUS = Path("build/fuzz")


def main() -> None:
    CORPUS.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(samples()):
        (CORPUS / f"sample-{number}").write_bytes(sample)
    flags = ["-max_len=3000", "-timeout=10", "-rss_limit_mb=2000", "-artifact_prefix=build/"]
    with tempfile.TemporaryDirectory() as folder:
        atheris.Setup(
            [sys.argv[0], *flags, *sys.argv[1:], str(CORPUS)], lambda data: feed(data, Path(folder))
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
