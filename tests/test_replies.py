"""Answers dressed as language models dress them."""

import json

import pytest

import fastzip
from fastzip.games import NAMES, load_game

WRAPPINGS = [
    lambda text: "$$\\boxed{\\text{" + text.replace("\n", "} \\\\ \\text{") + "}}$$",
    lambda text: "<answer>**" + text.replace("\n", "**\n**") + "**</answer>",
    lambda text: "<answer>" + text.replace("\n", "<br>") + "</answer>",
    lambda text: "<answer>" + text.replace("\n", "\\n") + "</answer>",
    lambda text: "<answer>" + text.replace("\n", "; ").replace(" ", "\u202f") + "</answer>",
    lambda text: f"&lt;answer&gt;{text}&lt;/answer&gt;",
    lambda text: f"<|begin_of_box|>{text}<|end_of_box|>",
    lambda text: "- " + text.replace("\n", "\n- "),
    lambda text: "> " + text.replace("\n", "\n> "),
    lambda text: "\n".join(f"{n}. {line}" for n, line in enumerate(text.split("\n"), 1)),
    lambda text: f"The answer is: {text}.",
    lambda text: json.dumps({"Final_Answer": text, "solution": "by elimination"}),
    lambda text: [{"role": "user", "content": "?"}, {"role": "assistant", "content": text}],
    lambda text: {"role": "assistant", "content": [{"type": "text", "text": text}]},
]


def written(record, answer):
    return load_game(record.puzzle.game).tasks.write_answer(record.puzzle, answer)


@pytest.mark.parametrize("game", NAMES)
def test_wrapping_changes_no_score(game):
    record, other = (fastzip.generate(game, level="easy", seed=seed) for seed in (1, 2))
    for answer, is_right in ((record.answer, True), (other.answer, False)):
        text = written(record, answer)
        plain = fastzip.score(record, text)
        assert (plain == 1) == is_right
        assert [fastzip.score(record, wrap(text)) for wrap in WRAPPINGS] == [plain] * len(WRAPPINGS)


@pytest.mark.parametrize("game", ["zip", "tracks", "stars"])
@pytest.mark.parametrize(
    ("square", "gap"),
    [
        ("r{r}c{c}", " $\\rightarrow$ "),
        ("r{r}c{c}", " => "),
        ("r{r}c{c}", " to "),
        ("r{r}c{c}", "\n\n"),
        ("r_{r}c_{c}", ",\\; "),
        ("({r}, {c})", ", "),
        ("Row {r}, Column {c}", "\n"),
        ("**Step {n}:** r{r}c{c}", "\n"),
        ("- Row {r}: r{r}c{c} (region A)", "\n"),
    ],
)
def test_squares_are_read_however_they_are_listed(game, square, gap):
    record = fastzip.generate(game, level="easy", seed=1)
    names = [square.format(r=r + 1, c=c + 1, n=n) for n, (r, c) in enumerate(record.answer, 1)]
    assert fastzip.score(record, f"<answer>{gap.join(names)}</answer>") == 1
    assert fastzip.score(record, f"<answer>{gap.join(names[:-1])}</answer>") < 1


def test_logic_matches_in_nested_bullets():
    record = fastzip.generate("logic", level="easy", seed=1)
    assert fastzip.score(record, written(record, record.answer).replace(" | ", "\n  - ")) == 1


def test_the_command_reads_a_chat_and_refuses_a_list_of_samples(cli, tmp_path):
    record = fastzip.generate("zip", level="easy", seed=1)
    (tmp_path / "puzzles.jsonl").write_text(json.dumps(record.to_dict()))
    right = f"<answer>\n{written(record, record.answer)}\n</answer>"

    def scored(reply):
        return cli("score puzzles.jsonl -", stdin=json.dumps({"completion": reply}))

    assert "100%" in scored([{"role": "assistant", "content": right}]).out
    assert "several replies" in scored([right, "I give up"]).err


@pytest.mark.parametrize("game", NAMES)
def test_a_reply_that_is_cut_off_earns_no_more_than_the_whole(game):
    record = fastzip.generate(game, level="easy", seed=1)
    for text in (written(record, record.answer), fastzip.render(record, record.answer)):
        whole = fastzip.score(record, text)
        for cut in range(0, len(text), 3):
            assert 0 <= fastzip.score(record, text[:cut]) <= whole
            assert 0 <= fastzip.score(record, text[cut:]) <= whole
