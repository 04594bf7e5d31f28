"""A table's record holds no English, once it has been upgraded."""

import json

import pytest

from bot.common.names import FORGOTTEN
from bot.tables.stored import TABLE
from sabacc.sentences import ENGLISH
from tests.bot.readings import query


def released_scene():
    records = (json.loads(record) for (record,) in query("2", "SELECT record FROM tables"))
    return next(record for record in records if record["scene"])


@pytest.mark.parametrize(
    ("user_id", "forgetting", "name"),
    [(None, [], FORGOTTEN), (7, [7], FORGOTTEN), (7, [], "A stranger")],
)
def test_the_upgrade_empties_a_forgotten_name_and_keeps_a_nickname(user_id, forgetting, name):
    record = released_scene() | {"forgetting": forgetting}
    record["seats"][0].update(user_id=user_id, name="A stranger")
    assert TABLE.read(record).seats[0].name == name


def test_the_upgrade_empties_the_name_of_a_forgotten_host():
    record = released_scene() | {"host_id": 0}
    record["scene"]["host_name"] = "A stranger"
    table = TABLE.read(record)
    assert table.policy.host_name == FORGOTTEN
    assert ENGLISH.word(table.host_name) == "A stranger"


async def test_a_best_hand_is_stored_as_facts(world):
    await world.deal(2)
    await world.play_out()
    hand = next(seat.best_hand for seat in world.record.seats if seat.best_hand)
    assert hand.cards
    assert ENGLISH.word(hand.worth) not in TABLE.dumps(world.record)
