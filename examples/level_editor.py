"""A level editor's back end: judge a designer's draft, mend it, and say how hard it is.

python examples/level_editor.py [FILE]
"""

import sys

import fastzip

DRAFT = """
1 . . . .
. . . . .
. . 2 . .
. . . . .
. . . . 3
"""


def review(puzzle: fastzip.Puzzle) -> str:
    """What the editor shows after each edit. A draft can be slow, so every search has a limit."""
    verdict = fastzip.solve(puzzle, timeout=2)
    if verdict.status == "none":
        return f"No answer: {verdict.reason or 'no simple reason'}"
    lines = []
    if verdict.status == "multiple":
        lines.append(f"Two answers differ at {', '.join(verdict.differences)}.")
        mended = fastzip.repair(puzzle, keep=verdict.answers[0], seed=1, timeout=2)
        lines += mended.changes
        puzzle = mended.record.puzzle
    grade = fastzip.grade(puzzle, timeout=2)
    lines += [fastzip.render(puzzle), f"Unique, and {grade.level}."]
    lines += [f"A first hint: {step.message}" for step in grade.steps[:1]]
    return "\n".join(lines)


if __name__ == "__main__":
    try:
        draft = next(fastzip.read(sys.argv[1])).puzzle if sys.argv[1:] else fastzip.parse(DRAFT)
        print(review(draft))
    except fastzip.PuzzleError as error:
        sys.exit(str(error))
