"""The games in the real reasoning-gym."""

import pickle

import pytest

import fastzip
from fastzip.games import NAMES

reasoning_gym = pytest.importorskip("reasoning_gym")
register = pytest.importorskip("fastzip.gym").register


def test_registering_twice_does_no_harm():
    assert register() == register() == [f"fastzip_{game}" for game in NAMES]


@pytest.mark.parametrize("game", NAMES)
def test_a_dataset_is_seeded_and_scores_from_its_entries_alone(game):
    register()
    name = f"fastzip_{game}"
    dataset = reasoning_gym.create_dataset(name, size=3, seed=1)
    items = list(dataset)
    assert items == list(pickle.loads(pickle.dumps(dataset)))
    assert len({item["question"] for item in items}) == 3
    score = reasoning_gym.get_score_answer_fn(name)
    for index, item in enumerate(items):
        assert (item["metadata"]["source_dataset"], item["metadata"]["source_index"]) == (
            name,
            index,
        )
        assert [score(each, item) for each in (item["answer"], None, "no idea")] == [1, 0, 0]


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("sizes", [2, pytest.param(9, marks=pytest.mark.soak)])
def test_every_stage_of_a_curriculum_generates(game, sizes):
    register()
    curriculum = reasoning_gym.factory.create_curriculum(f"fastzip_{game}")
    for size in range(min(sizes, len(curriculum.attributes["board_size"].levels))):
        for rank, level in enumerate(curriculum.attributes["level"].levels):
            curriculum.set_attr_level("board_size", size)
            curriculum.set_attr_level("level", rank)
            config = vars(curriculum.generate_configuration({"seed": 1, "size": 1}))
            (item,) = reasoning_gym.create_dataset(f"fastzip_{game}", **config)
            assert fastzip.grade(fastzip.parse(item["metadata"]["record"])).level == level
