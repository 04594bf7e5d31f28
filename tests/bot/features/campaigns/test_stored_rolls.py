"""A roll stores what it took from a sheet as facts. Format 2 stored it as words."""

import json

import pytest

from bot.features.campaigns.screens.roll import roll_screen
from bot.features.campaigns.state import ROLL, Attribute, Skill, Trait
from sabacc.sentences import ENGLISH
from tests.bot.readings import query

SHEET = {
    "character": "Dash",
    "trait": "Lucky",
    "pools": {"stamina": {"left": 6, "full": 6}, "health": {"left": 9, "full": 9}},
    "risks": "stamina",
    "pays": "stamina",
    "spent": {"stamina": 0, "health": 0},
    "lost": 0,
}


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("Quick wits d10", Attribute("Quick wits", 10)),
        ("Slicing +1 die", Skill("Slicing", 1, 0)),
        ("Idling +0 dice", Skill("Idling", 0, 0)),
        ("Flying +2 steps", Skill("Flying", 0, 2)),
        ("Throwing a d6 +2 dice -1 step", Skill("Throwing a d6", 2, -1)),
    ],
)
def test_words_that_a_release_stored_become_facts_and_are_shown_the_same(words, facts):
    [(record,)] = query("2", "SELECT record FROM rolls")
    roll = ROLL.read(json.loads(record) | {"sheet": SHEET | {"uses": [words]}})
    assert roll.sheet.uses == (facts, Trait("Lucky"))
    assert f"\n{words} · Lucky\n" in ENGLISH.word(roll_screen(roll).embeds[0].text)
    assert words not in ROLL.dumps(roll)
    assert ROLL.loads(ROLL.dumps(roll)).sheet == roll.sheet
