"""Events as they are stored."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sabacc.saves.events import dumps_event, loads_event
from tests.sabacc.english import english
from tests.sabacc.random_play import EVERY_PRESET
from tests.sabacc.test_every_variant import some_steps

RELEASE = Path(__file__).parents[1] / "bot" / "formats" / "1.sql"
OLD_SHOWDOWN = (
    '{"kind":"showdown","text":"{1} wins.","title":"Showdown","details":["Decided by luck."],'
    '"hands":[{"seat":1,"cards":["sylop:0"],"worth":"total 0","outcome":"even","won":true,'
    '"merit":[4,5]}]}'
)


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_an_event_comes_back_whole_and_is_stored_without_its_words(key, preset):
    for event in {event for step in some_steps(key, preset) for event in step.events}:
        body = dumps_event(event)
        assert loads_event(body) == event
        assert event.is_post == bool(event.title)
        assert not any(words in body for words in (event.text, *english(event.details)))


def test_the_events_of_format_1_read_as_they_did():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(RELEASE.read_text("utf-8"))
        rows = [row[2:] for row in connection.execute("SELECT * FROM events")]
    assert len(rows) == 86
    for post, body in [*rows, (1, OLD_SHOWDOWN)]:
        old, event = json.loads(body), loads_event(body)
        now = {
            "kind": event.kind,
            "text": event.text,
            "to": event.to,
            "title": english(event.title),
            "details": list(english(event.details)),
            "cards": [card.code for card in event.cards],
            "shifted": list(event.shifted),
        }
        dice, hands = old.pop("dice", []), old.pop("hands", [])
        assert {key: value for key, value in now.items() if value or value == 0} == old
        assert [(d.face, d.kind) for d in event.dice] == [
            (die["face"], die.get("kind", "d6")) for die in dice
        ]
        assert [
            (h.seat, english(h.worth), english(h.outcome), h.won, list(h.merit))
            for h in event.hands
        ] == [(h["seat"], h["worth"], h["outcome"], h["won"], h["merit"]) for h in hands]
        assert event.is_post == post
        assert loads_event(dumps_event(event)) == event


def test_a_row_of_format_2_is_worded_when_it_is_read():
    body = '{"format":2,"kind":"raise","seat":0,"amount":1200,"all_in":true,"variant":"spike"}'
    assert loads_event(body).text == "{0} raises to 1,200 and is all in."


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"format":2,"kind":"fold","mood":1}', "damaged at mood"),
        ('{"format":2,"kind":"sulk"}', "damaged at kind"),
        ('{"format":2,"kind":"shift","parts":[3]}', "damaged at parts.0"),
        ('{"kind":"fold","text":"Folds.","mood":1}', "damaged at mood"),
        ('{"kind":"fold"}', "damaged"),
        ('{"format":99,"kind":"fold"}', "format 99"),
    ],
)
def test_a_row_that_cannot_be_read_whole_is_refused(body, message):
    with pytest.raises(ValueError, match=message):
        loads_event(body)
