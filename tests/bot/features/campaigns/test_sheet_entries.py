"""However a sheet is typed, it reads as the clean form does, or the slip is named."""

import random
from copy import deepcopy

import pytest

from bot.features.campaigns.sheet_editing import BOXES, adjust, boxes, edit
from bot.features.campaigns.state import CHARACTER, Character
from sabacc.sentences import ENGLISH, Reader
from tests.support.pseudo import Pseudo


def read(box, typed):
    sheet = Character("Dash")
    slips = edit(sheet, boxes(sheet, ENGLISH) | {box: typed}, ENGLISH)
    return str(slips[box]) if slips else boxes(sheet, ENGLISH)[box]


SAME = {
    ("attributes", "Strength d4\nQuick wits d10"): (
        "Strength: D4; Quick  wits = d 10.",
        "- d4 Strength\r\n\r\n- d10 Quick wits\n",
        "1. Strength (d4)\n2. Quick wits (10)",
        "Ｓｔｒｅｎｇｔｈ ｄ４，Quick wits - 2d10",
        "Attributes: Strength d4, Quick wits d10",
        "**Stats**\n- Strength d4\n- Quick wits d10",
        "Strength 4, Quick wits d١٠, Strength d4",
    ),
    ("skills", "R2 repair +1 die\nFlying +2 dice -1 step"): (
        "R2 repair +1d, Flying +2D -1 steps",
        "R2 repair: one extra die; Flying (−1 step and 2 dice)",
        "Skills: R2 repair: +1 die; Flying: +2 dice, -1 step",
        "+1 die R2 repair\nFlying+2 dice - 1 step",
    ),
    ("traits", "Lucky\nOld soldier"): (
        "Traits:\nLucky\nOld soldier",
        "• Lucky\n• Old  soldier",
        "Lucky,,Old soldier,\u200b",
    ),
    ("pools", "Stamina 6, Health 12"): (
        "health: 12 stamina: six",
        "Stamina 6/6, Health 12 of 12",
        "6 Stamina and 12 HP.",
        "STAMINA=６ / Health=12",
    ),
}


@pytest.mark.parametrize(("box", "clean"), SAME)
def test_other_ways_of_writing_it_read_the_same(box, clean):
    for typed in (clean, *SAME[box, clean]):
        assert read(box, typed) == clean


@pytest.mark.parametrize(
    ("box", "typed", "cause"),
    [
        ("attributes", "Strength", "needs a die"),
        ("attributes", "Strength d20", "needs a die"),
        ("attributes", "d6", "needs a name"),
        ("attributes", "Strength d4 Wits d6", "more than one die"),
        ("attributes", "Strength 4 Wits 6", "more than one die"),
        ("attributes", "Wits d4, WITS d6", "twice"),
        ("attributes", "x" * 33 + " d4", "32 characters"),
        ("skills", "Slicing +1", "dice or steps"),
        ("skills", "Slicing 1.5 dice", "dice or steps"),
        ("skills", "Slicing +5 dice", "0 to 4 dice"),
        ("skills", "Slicing -1 die", "0 to 4 dice"),
        ("skills", "Flying +5 steps", "-4 to +4"),
        ("skills", "Slicing +1 die Flying +1 step", "two skills"),
        ("traits", "x" * 1201, "1,200 characters"),
        ("pools", "6, 10", "Name each"),
        ("pools", "Stamina 101", "0 to 100"),
        ("pools", "Stamina -1", "negative"),
        ("pools", "Stamina 3.5", "fraction"),
    ],
)
def test_a_slip_is_named(box, typed, cause):
    assert cause in read(box, typed)


@pytest.mark.parametrize(
    ("typed", "left", "full"),
    [("", 5, 10), ("0", 0, 10), ("+ 2", 7, 10), ("+9", 10, 10), ("-9", 0, 10), ("3 of 12", 3, 12)],
)
def test_a_pool_is_set_or_changed_within_its_bounds(typed, left, full):
    sheet = Character("Dash")
    adjust(sheet, {"stamina": "5", "health": ""}, 0)
    assert not adjust(sheet, {"stamina": typed, "health": ""}, 1)
    assert (sheet.pools["stamina"].left, sheet.pools["stamina"].full) == (left, full)


def test_whatever_was_read_is_saved_and_survives_an_edit_that_changes_nothing():
    pieces = ("Wits", "x", "d4", "6", "+1 die", "two steps", "-", ".", "1.", "(", ")", ",", ":")
    pieces += (" ", " ", " ", "\n", "*", "\0", "\u200b", "İ", "Health", "d", "{0}")
    luck, kept = random.Random(0), 0
    for _ in range(3000):
        sheet = Character("Dash")
        typed = {box: "".join(luck.choices(pieces, k=luck.randint(1, 6))) for box in BOXES}
        for slip in edit(sheet, typed, ENGLISH).values():
            assert str(slip)
        again = CHARACTER.loads(CHARACTER.dumps(sheet))
        edit(again, boxes(again, ENGLISH), ENGLISH)
        assert again == sheet, typed
        kept += len(sheet.attributes) + len(sheet.skills)
    assert kept > 100


@pytest.mark.parametrize(
    ("box", "typed"),
    [
        *(
            ("attributes", typed)
            for typed in ("Brawn d8+2", "Brawn +2 d8", "Brawn d8 - 1", "Brawn d8+d6")
        ),
        *(("skills", typed) for typed in ("Pistols 3D+1", "Pistols +1 die +2")),
    ],
)
def test_a_modifier_never_joins_the_name(box, typed):
    assert "has a modifier" in read(box, typed)


@pytest.mark.parametrize(
    ("box", "typed", "meant"),
    [
        ("skills", "Slicing minus 1 step", "Slicing -1 step"),
        ("skills", "Slicing +1 die, plus 1 step", "Slicing +1 die +1 step"),
        ("skills", "Slicing: +1 die / +1 step", "Slicing +1 die +1 step"),
        ("skills", "Slicing 1 step down", "more than a name"),
        ("attributes", "Core stats (3) \N{EM DASH} Agility d8", "Agility d8"),
        ("attributes", "Mental Attributes: Wits d8", "Wits d8"),
        ("attributes", "ATTRIBUTES Agility d8", "Agility d8"),
        ("attributes", "Physical: Agility d8", "both sides of a colon"),
        ("skills", "Combat skills: Pistols +1 die", "Pistols +1 die"),
        ("skills", "People skills: +1 die", "People skills +1 die"),
        ("traits", "Edges: Lucky", "Lucky"),
        ("traits", "Traits: - Edges: Lucky", "Lucky"),
        ("skills", "+1 die Slicing, +1 step and", "needs a name"),
        ("pools", "Pools:\n- Stamina 6\n- Health 9", "Stamina 6, Health 9"),
        ("attributes", "Brawn+2 d8", "has a modifier"),
        ("attributes", "Brawn d8+STR", "more than a name"),
    ],
)
def test_no_stray_word_joins_a_name(box, typed, meant):
    found = read(box, typed)
    assert found == meant if found[0] != "*" else meant in found


def test_a_form_that_opened_in_another_language_reads_back():
    sheet, reader = Character("Dash"), Reader(Pseudo())
    typed = {"attributes": "Wits d4", "skills": "Slicing +2 dice -1 step, Flying +1 die"}
    assert not edit(sheet, boxes(sheet, ENGLISH) | typed | {"pools": "Stamina 6"}, ENGLISH)
    before, opened = deepcopy(sheet), boxes(sheet, reader)
    assert "Stamina" not in opened["pools"] and "dice" not in opened["skills"]
    assert not edit(sheet, opened, reader)
    assert sheet == before
