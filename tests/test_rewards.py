"""Only a right final answer earns 1: not a thought, a denial or a draft that was taken back."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

import fastzip
from fastzip import score
from fastzip.games import NAMES, load_game
from tests.test_scoring import forms, lines, mutated

REPLIES = Path(__file__).parent / "replies"
TAGS = [
    *((f"<{tag}>", f"</{tag}>") for tag in ("think", "THINKING", "reasoning", "scratchpad")),
    *((f"<{tag}>", f"</{tag}>") for tag in ("seed:think", "analysis", "inner_monologue")),
    ('<thought kind="long">', "</thought >"),
    ("<think><think><reflection>Hm.</reflection>", "</think>"),
    ("<think>I am in <think> tags. <think>Hm.</think>", "</think>"),
    ("&lt;think&gt;", "&lt;/think&gt;"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<start_working_out>", "<end_working_out>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|channel>thought\n", "<channel|>"),
    ('<details type="reasoning" done="true">', "</details>"),
    ("Thinking...\n", "...done thinking.\n"),
]
ENDINGS = [
    "{}",
    "<answer>\n{}\n</answer>",
    "Final answer:\n{}",
    "Endgültige Antwort:\n{}",
    "La respuesta final es:\n{}",
    "```\n{}\n```",
]


def part(kind, text, key="text"):
    return {"type": kind, key: text}


def assistant(content, **more):
    return {"role": "assistant", "content": content, **more}


def thought_then_said(thought, said):
    for start, end in TAGS:
        yield f"{start}{thought}\n{end}\n{said}"
    yield from (f"{thought}</think>\n{said}", f"{said}\n<think>{thought}</think>")
    yield f"<think>No.</think>{thought}</think>\n{said}"
    yield assistant(said, reasoning_content=thought)
    yield assistant([part("thinking", thought, "thinking"), part("text", said)])
    yield assistant([part("text", said), part("reasoning", thought)])
    yield {"choices": [{"index": 0, "message": assistant(said, reasoning=thought)}]}
    yield {"role": "model", "parts": [{"text": said}, {"text": thought, "thought": True}]}
    yield {"output": [part("reasoning", [{"text": thought}], "content"), assistant(said)]}
    yield [{"from": "human", "value": thought}, {"from": "gpt", "value": said}]
    yield json.dumps({"answer": said, "chain_of_thought": [thought, thought]})
    yield json.dumps({"notes": thought, "final_answer": said})


@cache
def made(game, seed=1, **options):
    return fastzip.generate(game, level="easy", seed=seed, **options)


def written(record, answer=None):
    return load_game(record.puzzle.game).tasks.write_answer(record.puzzle, answer or record.answer)


def spoilt(record, chance):
    while True:
        wrong = mutated(load_game(record.puzzle.game), record.answer, chance)
        if score(record, fastzip.render(record, wrong)) < 1:
            return wrong


@pytest.mark.parametrize(
    "record", list(fastzip.read(REPLIES / "expected.jsonl")), ids=lambda record: record.meta["file"]
)
def test_replies_in_the_shapes_that_models_write(record):
    reply = (REPLIES / record.meta["file"]).read_text(encoding="utf-8")
    assert (score(record, reply) == 1) == record.meta["solved"]


@pytest.mark.parametrize("name", NAMES)
def test_a_thought_changes_no_score(name):
    record, chance = made(name), random.Random(1)
    right, wrong = written(record), written(record, spoilt(record, chance))
    for thought, said in ((right, wrong), (wrong, right), (right, "Sorry.")):
        thought = chance.choice(ENDINGS).format(thought)
        for place, reply in enumerate(thought_then_said(thought, said)):
            assert score(record, reply) == score(record, said), place
    for start, _ in TAGS:
        assert score(record, f"{start}<answer>{right}</answer>") == 0, start
    assert score(record, json.dumps({"reasoning": right})[:-2]) == 0
    assert score(record, assistant(None, reasoning_content=right)) == 0
    assert score(record, f"<think>{'Hm. ' * 50_000}{right}") == 0


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(4))
def test_no_wrapping_of_a_wrong_final_answer_scores_one(name, seed):
    record, game, chance = made(name, seed), load_game(name), random.Random(seed)
    rights = list(forms(game, record.puzzle, record.answer))
    for _ in range(15):
        wrong = chance.choice(list(forms(game, record.puzzle, spoilt(record, chance))))
        draft = chance.choice(ENDINGS).format(chance.choice(rights))
        final = chance.choice(ENDINGS[1:5]).format(wrong)
        for reply in (
            chance.choice(list(thought_then_said(draft, final))),
            f"{draft}\n\nOn second thought:\n\n{final}",
            f"{draft}\n\nActually:\n\n{written(record, spoilt(record, chance))}",
            f"{draft}\n\nNo, that is wrong.\n\n{wrong}",
        ):
            assert score(record, reply) < 1, reply


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "wrapping",
    [
        "{}\n\nI give up.",
        "Maybe\n{}\n\nSorry, I can't solve it.",
        "{}\n\nIch gebe auf.",
        "{}\n\n<answer>unsolvable</answer>",
        "{}\n\n<answer>",
        "```\n{}\n```\nFinal answer: there is none.",
        "<answer>{}</answer>\nNo, that's wrong.",
        "The answer is not:\n{}",
        "Wrong answer:\n{}",
        "None of these is true:\n{}",
        "<answer>~~{}~~</answer>",
        "<plan>{}</plan> Who knows?",
        "Draft:\n{}\nSorry, I could not find a valid solution.",
        "Try\n{}\n\nThat breaks a rule, so there is no solution.",
        "{}\n\nI don't know.",
        "## Thinking\n{}\n\n## Final\nunknown",
        "<!-- {} -->",
        "<!-- <answer>{}</answer> -->",
        "<!-- {}",
        "Ruled out:\n{}",
    ],
)
def test_an_answer_that_is_taken_back_scores_nothing(name, wrapping):
    assert score(made(name), wrapping.format(written(made(name)))) == 0


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "wrapping",
    [
        "{}\n\nThis is my final answer.",
        "{}\n\nThe solution is unique, and I cannot find another.",
        "I'm not sure, but:\n{}",
        "{}\n\nI could not find another solution, and I don't know of one.",
        "## Final grid\n{}",
        "I can't solve it by logic alone, so I guess:\n{}",
        "I will use <answer></answer> tags.\n\nFinal answer:\n{}",
        "<answer>{}</answer>\nThat is my final answer. If this is wrong, tell me.",
        "<solution>\n{}\n</solution>",
        "<answer>{}</answer><solution>By elimination.</solution>",
        "{}\n\nSo the final answer is correct.",
        "It is not:\nr1c1 r1c2\nFinal answer:\n{}",
    ],
)
def test_words_round_a_right_answer_cost_nothing(name, wrapping):
    assert score(made(name), wrapping.format(written(made(name)))) == 1


@pytest.mark.parametrize(
    "row",
    [
        "{} is not at the {}, with the {}",
        "{} isn’t at the {} with the {}",
        "{} was neither at the {} nor with the {}",
        "{} never went to the {} with the {}",
        "{} ≠ {} ≠ {}",
        "{} is far from the {} and the {}",
        "{} is wrongly matched to {} and {}",
        "{} != {}, {}",
        "{} \\neq {}, {}",
        "~~{} | {} | {}~~",
        "{} | {} | {} | false",
        "{} war nicht bei {} mit {}",
        "{} hatte kein {} und kein {}",
        "{} no estaba en {} con {}",
        "{}: ni {} ni {}",
        "{}\n- not {}\n- not {}",
        '{{"who": "{}", "not_at": "{}", "with": "{}"}}',
    ],
)
def test_a_denial_matches_nothing(row):
    record = made("logic", size=(3, 4))
    rows = [row.format(*line.split(" | ")) for line in written(record).split("\n")]
    text = f"[{', '.join(rows)}]" if row.startswith("{{") else "\n".join(rows)
    assert score(record, f"<answer>{text}</answer>") <= 0.2


def test_a_table_is_denied_by_its_headings():
    record = made("logic", size=(3, 4))
    rows = written(record).split("\n")
    assert score(record, "\n".join(["who | not at | not with", *rows])) == 0
    assert score(record, "\n".join(["No | who | at | with", *(f"- | {row}" for row in rows)])) == 1
    assert (
        score(record, " ".join("{} was at {} with {}.".format(*r.split(" | ")) for r in rows)) == 1
    )


@pytest.mark.parametrize("name", ["zip", "tracks", "stars"])
@pytest.mark.parametrize("choice", ["Either {} or {}", "Option A: {}\n\nOption B: {}"])
def test_a_choice_of_answers_scores_as_its_worst(name, choice):
    record = made(name)
    right, wrong = written(record), written(record, spoilt(record, random.Random(1)))
    assert score(record, choice.format(wrong, right)) < 1
    assert score(record, choice.format(right, wrong)) < 1


def test_a_name_is_no_denial():
    items = {"Yes or no": ["Not Me", "Nie"], "place": ["No Man's Land", "Sin"]}
    categories = [{"name": name, "items": each} for name, each in items.items()]
    puzzle = fastzip.Logic(
        categories=categories, clues=[{"kind": "same", "items": [[0, 0], [1, 1]]}]
    )
    assert score(puzzle, "Yes or no: Not Me, Sin\nYes or no: Nie, No Man's Land") == 1
    assert score(puzzle, json.dumps({"Not Me": "Sin", "Nie": "No Man's Land"})) == 1


def test_denied_squares_hold_no_star():
    record = made("stars")
    for lead in ("The stars are not at", "No stars at", "Keine Sterne auf", "No hay estrellas en"):
        assert score(record, f"{lead} {written(record)}") == 0
    assert score(record, json.dumps({"empty": record.answer})) == 0


SQUARES = [
    ("({r}, {c})", " -> ", "{}"),
    ("[{r},{c}]", ", ", "[{}]"),
    ("{r},{c}", " ", "{}"),
    ("{r}, {c}", "\n", "{}"),
    ("Row {r}: Column {c}", "\n", "{}"),
    ("**Row {r}** → col {c}", "\n", "{}"),
    ("column {c}, row {r}", "; ", "{}"),
    ("Zeile {r}, Spalte {c}", "\n", "{}"),
    ("- Fila {r}: columna {c}", "\n", "{}"),
    ("| {r} | {c} |", "\n", "| Row | Column |\n|---|---|\n{}"),
    ('{{"col": {c}, "row": {r}}}', ", ", "[{}]"),
    ('{{"r": {r}, "c": {c}, "step": {n}}}', ",\n", '{{"squares": [{}]}}'),
    ('"k{n}": [{r}, {c}]', ", ", "{{{}}}"),
    ('{{"row": "{r}", "col": "{c}"}}', "\n", "{}"),
    ('{{"region": "A", "cell": [{r}, {c}]}}', ", ", "[{}]"),
    ("Next at ({r}, {c}).", "\n", "{}"),
    ("Region {n}: ({r}, {c})", "\n", "{}"),
    ("Row {r}: Column {c} (purple)", "\n", "{}"),
]


@pytest.mark.parametrize("name", ["zip", "stars"])
@pytest.mark.parametrize(("square", "gap", "whole"), SQUARES)
@pytest.mark.parametrize("first", [0, 1])
def test_squares_count_from_one_unless_there_is_a_zero(name, square, gap, whole, first):
    record = made(name)
    for answer in (record.answer, spoilt(record, random.Random(1))):
        names = (square.format(r=r + first, c=c + first, n=n) for n, (r, c) in enumerate(answer))
        reply = f"<answer>{whole.format(gap.join(names))}</answer>"
        assert (score(record, reply) == 1) == (answer == record.answer)
        assert score(record, reply, strict=True) == 0


def test_a_square_far_off_the_board_is_wrong():
    record = made("stars")
    for far in ([99, 0], [100, 2], [-1, 0]):
        assert score(record, json.dumps([far, far])) == 0
        assert score(record, json.dumps([*record.answer, far])) < 1


def test_two_stars_by_row_or_by_region():
    record = made("stars", stars=2)
    rows, regions = {}, {}
    for r, c in record.answer:
        rows.setdefault(r + 1, []).append(c + 1)
        regions.setdefault(chr(65 + record.puzzle.regions[r][c]), []).append((r + 1, c + 1))
    for form in (
        "Row {}: Columns {} and {}",
        "Zeile {}: Spalte {}, Spalte {}",
        "Fila {}: col {}, {}",
        "- **Row {}**: {}, {}",
    ):
        assert score(record, "\n".join(form.format(r, *cols) for r, cols in rows.items())) == 1
    assert score(record, json.dumps(regions)) == 1
    tally = "".join(f"\nRow {r}: 2" for r in rows)
    assert score(record, f"{written(record)}\n\nStars in each:{tally}") == 1
    assert score(record, "\n".join(f"{k}: {a}, {b}" for k, (a, b) in regions.items())) == 1


def tables(rows):
    def barred(rows):
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)

    yield "\n".join(" ".join(cell or "." for cell in row) for row in rows)
    for corner, first in (("", 1), ("r\\c", 0)):
        head = [[corner, *range(first, first + len(rows))], ["-"] * (len(rows) + 1)]
        yield barred(head + [[n, *row] for n, row in enumerate(rows, first)])


@pytest.mark.parametrize(
    ("name", "symbols"),
    [
        *(("stars", each) for each in ["⬜👑", "-♛", "es", "xQ", ("", "★"), ("empty", "queen")]),
        ("stars", ("·", "**Q**")),
        *(("takuzu", each) for each in ["01", "SM", ("☀️", "🌙"), ("Sun", "Moon")]),
    ],
)
def test_grids_in_symbols_and_under_numbered_headers(name, symbols):
    record = made(name)
    side = range(record.puzzle.rows)
    marks = load_game(name).answer_marks(record.puzzle, record.answer)
    rows = [[symbols[marks[f"r{r + 1}c{c + 1}"]] for c in side] for r in side]
    for right, wrong in zip(tables(rows), tables(rows[1:] + rows[:1]), strict=True):
        assert score(record, wrong) < score(record, right) == 1, right


def test_a_trail_under_numbered_headers():
    record = made("zip")
    side = range(record.puzzle.rows)
    rows = [[str(record.answer.index((r, c)) + 1) for c in side] for r in side]
    assert {score(record, f"<answer>{each}</answer>") for each in tables(rows)} == {1}


def test_a_logic_table_may_be_transposed():
    record = made("logic")
    for answer in (record.answer, spoilt(record, random.Random(1))):
        rows = [line.split(" | ") for line in written(record, answer).split("\n")]
        columns = list(zip(*rows, strict=True))
        nested = {"solution": {"header": ["a", "b", "c"], "rows": rows}}
        for reply in ("\n".join(map(" | ".join, columns)), *map(json.dumps, (columns, nested))):
            assert (score(record, reply) == 1) == (answer == record.answer)


@pytest.mark.parametrize("name", NAMES)
def test_strict_takes_only_what_was_asked(name):
    record = made(name)
    right, wrong = written(record), written(record, spoilt(record, random.Random(1)))
    tagged = f"<answer>\n{right}\n</answer>"
    for reply in (tagged, f"<think><answer>{wrong}</answer></think>So:\r\n{tagged}\n<|im_end|>"):
        assert score(record, reply, strict=True) == 1
    for reply in (
        *(right, tagged[:-3], f"{tagged} Or not.", tagged * 2, f"<think>{tagged}"),
        *(f"<answer>{each}</answer>" for each in (wrong, record.answer, f"Surely {right}")),
    ):
        assert score(record, reply, strict=True) == 0


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", ["de", "es"])
def test_a_translated_prompt_asks_for_the_same_form_and_is_no_answer(name, language):
    english, prompt = (fastzip.prompt(made(name), language=each) for each in (None, language))
    assert prompt.partition("<answer>")[2] == english.partition("<answer>")[2]
    assert score(made(name), prompt) < 0.2


@pytest.fixture
def three(cli):
    records = [made("stars", seed) for seed in range(3)]
    fastzip.write(records, "puzzles")
    return [(fastzip.fingerprint(each), f"<answer>{written(each)}</answer>") for each in records]


@pytest.mark.parametrize(
    "line",
    [
        *(lambda id, text, k=key: {k: id, "reply": text} for key in ("fingerprint", "ID", "tag")),
        lambda id, text: {"metadata": {"puzzleId": id}, "messages": [assistant(text)]},
        lambda id, text: {"custom_id": f"run-{id}-0", "result": {"message": assistant(text)}},
        lambda id, text: {
            "id": "batch_req_1",
            "custom_id": id,
            "response": {"body": {"choices": [{"message": assistant(text, reasoning="r1c1")}]}},
        },
    ],
)
def test_replies_in_another_order_are_paired_by_their_ids(cli, three, line):
    run = cli("score puzzles - --json --strict", stdin=lines(line(*each) for each in three[::-1]))
    assert (run.code, run.objects[-1]["solved"]) == (0, 3)


def test_replies_are_never_paired_by_position_against_their_labels(cli, three):
    for labels in (
        [{"custom_id": f"request-{n}"} for n in range(3)],
        [{"index": n} for n in (2, 1, 0)],
        [{}, {"id": three[0][0]}, {"id": three[2][0]}],
    ):
        assert (
            cli("score puzzles -", stdin=lines({**each, "reply": ""} for each in labels)).code == 2
        )


def test_an_unread_reply_counts_for_its_own_puzzle_and_apart_from_a_wrong_one(cli, three):
    texts = ["x" * 2**20 + three[2][1], three[0][1], three[0][1]]
    given = lines({"reply": t, "id": id} for t, (id, _) in zip(texts, three[::-1], strict=True))
    rows = cli("score puzzles - -o -", stdin=given).objects
    assert [row["id"] for row in rows] == [id for id, _ in three[::-1]]
    assert [(row["read"], row["score"] == 1) for row in rows] == [(0, 0), (1, 0), (1, 1)]
