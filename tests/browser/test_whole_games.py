"""Every game from a wrong start to its end: by each hand, at each size, static and served."""

import pytest

from fastzip.games import NAMES, load_game
from fastzip.model.marks import square_mark, squares_of
from tests.browser.phone import corners

SIZES = [(375, 553), (390, 720), (1280, 800)]


def go_wrong(phone, record):
    game, puzzle = load_game(record.puzzle.game), record.puzzle
    controls, truth = game.drawing.controls(puzzle), game.answer_marks(puzzle, record.answer)
    open_marks = [mark for mark in truth if mark not in game.rules.given_marks(puzzle)]
    if controls.mode == "squares":
        phone.tap(next(mark for mark in open_marks if truth[mark] != controls.first))
        return
    wrong = [squares_of(mark) for mark in open_marks if "-" in mark and not truth[mark]]
    before = record.answer[:1]
    while not (off := [link for link in wrong if before[-1] in link]):
        before = record.answer[: len(before) + 1]
    (astray,) = set(off[0]) - {before[-1]}
    phone.drag([*corners(before), square_mark(astray)])


@pytest.mark.soak
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("hand", ["touch", "keyboard"])
@pytest.mark.parametrize("game", NAMES)
def test_a_mistake_is_pointed_out_and_the_game_can_be_won(
    phone, address, dailies, game, hand, size
):
    record = dailies[game].record
    phone.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.open(address, f"#/{dailies[game].id}").sees("[role=gridcell]")
    phone.page.evaluate("document.querySelector('.with-clues')?.scrollIntoView(false)")
    go_wrong(phone, record)
    phone.hints()
    assert phone.sees("#status.wrong", "A mistake")
    phone.press("#undo")
    getattr(phone, f"solve_by_{hand}")(record)
    assert phone.sees("#status.solved")
