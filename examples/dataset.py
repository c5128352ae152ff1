"""A training set, a test set that shares no answer with it, and a verifier for a model's output.

python examples/dataset.py [FOLDER]
"""

import sys
from pathlib import Path

import numpy as np

import fastzip


def reward(puzzle: fastzip.Record, output: object) -> float:
    """1 for a solution, judged by the rules alone; 0 for anything else, however malformed."""
    try:
        return float(fastzip.check(puzzle, output).solved)
    except fastzip.InvalidInput:
        return 0.0


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    train, test = folder / "train.jsonl", folder / "test.jsonl"
    fastzip.write(fastzip.generate_many("zip", 5000, seed="train", size=6, walls=4), train)
    held_out = fastzip.generate_many(
        "zip", 500, seed="test", size=6, walls=4, exclude=fastzip.read(train), exclude_by="answer"
    )
    fastzip.write(held_out, test)

    for path in (train, test):
        if not (report := fastzip.publish.verify(path, distinct=True)).ok:
            sys.exit(str(report.findings))
        np.savez_compressed(path.with_suffix(".npz"), **fastzip.to_numpy(fastzip.read(path)))
        print(f"{path}: {report.checked} puzzles verified")

    record = next(fastzip.read(test))
    outputs = [record.answer, record.answer[:-1], "I give up"]
    print("Rewards:", [reward(record, output) for output in outputs])


# Workers import this file on Windows and macOS, so the work must wait behind this test.
if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "dataset"))
