"""A gathering's record holds no English, once it has been upgraded."""

import json

import pytest

from bot.features.nights.state import NIGHT
from bot.features.tournaments.state import TOURNAMENT
from sabacc.sentences import ENGLISH
from tests.bot.readings import query


@pytest.mark.parametrize(
    ("release", "form", "table", "name", "kept"),
    [
        ("1", TOURNAMENT, "tournaments", "Sabacc tournament", ""),
        ("2", TOURNAMENT, "tournaments", "Sabacc tournament", ""),
        ("2", NIGHT, "nights", "Sabacc night", ""),
        ("2", NIGHT, "nights", "Sabacc tournament", "Sabacc tournament"),
    ],
)
def test_the_upgrade_empties_the_usual_name_and_keeps_any_other(release, form, table, name, kept):
    [(record,), *_] = query(release, f"SELECT record FROM {table}")
    gathering = form.read(json.loads(record) | {"name": name})
    assert gathering.name == kept
    assert ENGLISH.word(gathering.called) == name
