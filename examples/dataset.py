"""From nothing to train and test Parquet files, and a scored run. It needs the extra `parquet`.

python examples/dataset.py [FOLDER]
"""

import sys
from pathlib import Path
from statistics import fmean

import fastzip

GAMES = ("zip", "tracks", "stars", "takuzu", "logic")


def ask(prompt: str) -> str:
    """Call your model here. This one only repeats the prompt's example."""
    return prompt[prompt.rindex("<answer>") :]


def split(seed: str, each: int, **apart: object) -> list[fastzip.Record]:
    batches = (fastzip.generate_many(game, each, seed=seed, **apart) for game in GAMES)
    return [record for batch in batches for record in batch]


def main(folder: Path) -> None:
    train = split("train", 100)
    test = split("test", 20, exclude=train)
    (folder / "data").mkdir(parents=True, exist_ok=True)
    fastzip.to_parquet(train, folder / "data/train-00000-of-00001.parquet", trace=True)
    fastzip.to_parquet(test, folder / "data/test-00000-of-00001.parquet", trace=True)

    scores = [fastzip.score(record, ask(fastzip.prompt(record))) for record in test]
    print(f"Solved {scores.count(1)} of {len(test)}; mean score {fmean(scores):.2f}")


# Workers import this file on Windows and macOS, so the work must wait behind this test.
if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "dataset"))
