import json
from pathlib import Path
from random import Random

import pytest

import fastzip
from fastzip.games import NAMES
from tests.helpers import support

Validator = pytest.importorskip("jsonschema").Draft202012Validator


@pytest.fixture
def validator(cli):
    schema = json.loads(cli("schema").out)
    Validator.check_schema(schema)
    return Validator(schema)


def test_what_fastzip_writes_fits_the_schema(validator):
    records = [next(fastzip.read(path)) for path in Path(__file__).parent.glob("stored/*.jsonl")]
    random = Random(1)
    for game in NAMES:
        records += [fastzip.Record(support(game).random_puzzle(random)) for _ in range(8)]
    for record in records:
        validator.validate(record.to_dict())
    validator.validate(records[0].to_dict(public=True))


@pytest.mark.parametrize(
    "change",
    [{"wals": []}, {"rows": 0}, {"game": "stars"}, {"numbers": [[0, 0]]}, {"date": "today"}],
)
def test_the_schema_refuses_what_fastzip_refuses(validator, change):
    data = fastzip.generate("zip", size=4, seed=1).to_dict() | change
    assert not validator.is_valid(data)
    with pytest.raises(fastzip.InvalidInput):
        fastzip.Record.from_dict(data)
