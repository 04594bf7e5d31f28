"""The pictures: everything draws, can be told apart without colour, and stays small."""

from importlib import import_module
from io import BytesIO
from itertools import combinations
from pkgutil import iter_modules
from typing import get_args

import pytest
from PIL import Image, ImageChops

import bot.art
from benchmarks.pictures import TRADITIONAL, pictures
from bot.art import marks, palette, worded
from bot.art.layout import SIZES
from bot.art.lettering import legend
from bot.art.sprites import BACKS, DICE, sprite
from bot.screens import images
from bot.screens.picture import Back, Line, Picture, Slot
from sabacc import Event
from sabacc.cards import Die
from sabacc.decks import DECKS
from sabacc.events import Shown
from sabacc.kessel.kits import CARDS, D6, D8
from sabacc.sentences import ENGLISH, Reader
from tests.support.pseudo import Proofreader, Pseudo

FACES = {
    **{f"d{sides}": [str(n + 1) for n in range(sides)] for sides in (4, 6, 8, 10, 12)},
    "gold": ["0", "+5", "-5", "+10", "-10"],
    "silver": ["circle", "square", "triangle"],
}
SETS = {
    "signed cards": {card for deck in DECKS.values() for card in deck},
    "kessel": {card for kit in (CARDS, D6, D8) for side in kit.faces.values() for card in side},
    "traditional": set(TRADITIONAL),
    "dice": {Die(face, kind) for kind in DICE for face in FACES[kind]},
    "piles": {None, *map(Back, BACKS)},
}
SLOTS = tuple(map(Slot, DECKS["sabacc"][25:37]))
KINDS = get_args(Picture.__annotations__["kind"])
AWKWARD = {  # and what of each is drawn
    "Han": "Han",
    "W" * 32: "W" * 13 + "…",
    "Žofie Ærø": "Žofie Ærø",
    "Чубакка": "Чубакка",
    "**x** {0} %s": "**x** {0} %s",
    "Lando 🎲": "Lando",
    "Kay\n\u202eVess": "KayVess",
    "🎲" * 32: "",
    "שלום": "",
    "韓 Solo 索羅索羅索羅": "",
    "   ": "",
}


def png(picture):
    return bot.art.png(worded(picture, ENGLISH))


def grey(picture):
    return Image.open(BytesIO(png(picture))).convert("L")


@pytest.mark.parametrize("width", [38, 116])
@pytest.mark.parametrize("name", SETS)
def test_everything_differs_in_greyscale(name, width):
    drawn = {
        thing: sprite(thing, legend(thing, ENGLISH), width).convert("L") for thing in SETS[name]
    }
    for one, other in combinations(drawn, 2):
        clearly_different = sum(ImageChops.difference(drawn[one], drawn[other]).histogram()[48:])
        assert clearly_different >= 8, (one, other)


@pytest.mark.parametrize("kind", KINDS)
def test_marks_change_the_picture(kind):
    first, second = SLOTS[:2]
    lines = [
        (first, second),
        (first._replace(new=True), second),
        (first, second._replace(new=True)),
        (first._replace(caption="Draw"), second),
        (first._replace(caption="Discard"), second),
        (first._replace(caption="A caption far too long for its place"), second),
    ]
    heading = [Line(())] * (kind == "leaderboard")
    drawn = {grey(Picture(kind, (*heading, Line(slots)))).tobytes() for slots in lines}
    assert len(drawn) == len(lines)


def test_a_showdown_shows_who_won():
    outcomes = [(), (0,), (7,), (0, 7)]
    drawn = {
        grey(Picture("showdown", tuple(Line(SLOTS[:3], n in won) for n in range(8)))).tobytes()
        for won in outcomes
    }
    assert len(drawn) == len(outcomes)


def showdown(names, winner):
    cards = tuple(slot.thing for slot in SLOTS[:3])
    hands = tuple(Shown(seat, cards, None, seat == winner, ()) for seat in range(len(names)))
    return images.of_event(Event("showdown", hands=hands), names).picture


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize("hands", [2, 8])
def test_an_awkward_name_is_drawn_in_its_own_place_or_left_out(hands, winner):
    rivals, drawn = ["Leia"] * (hands - 1), {}
    short = grey(showdown(["?", *rivals], winner))
    for name, expected in AWKWARD.items():
        picture = showdown([name, *rivals], winner)
        assert ENGLISH.word(picture.lines[0].name) == expected
        image = grey(picture)
        drawn[expected] = image.tobytes()
        assert len(png(picture)) <= 40_000
        if expected:
            _, top, right, bottom = ImageChops.difference(image, short).getbbox()
            assert bottom - top <= marks.TAG
            assert right <= image.width / 2
    assert len(set(drawn.values())) == len(set(AWKWARD.values()))


def test_a_named_showdown_shows_who_won():
    names = ["W" * 32] * 8
    assert len({png(showdown(names, winner)) for winner in (None, 0, 7)}) == 3


@pytest.mark.parametrize("kind", ["held", "panel"])
@pytest.mark.parametrize("count", range(1, 13))
def test_a_panel_loses_no_card_of_the_hand(kind, count):
    beside = [Line((Slot(SLOTS[0].thing, "Discard"),) * 2)] * (kind == "panel")

    def with_a_gap(at):
        slots = tuple(Slot(None) if n == at else slot for n, slot in enumerate(SLOTS[:count]))
        return Picture(kind, (Line(slots), *beside))

    whole = with_a_gap(None)
    for at in (0, count - 1):
        box = ImageChops.difference(grey(with_a_gap(at)), grey(whole)).getbbox()
        assert box and box[2] - box[0] >= 36 and box[3] - box[1] >= 50
    assert len(png(whole)) <= 40_000
    assert grey(whole).height <= grey(whole).width * (1 / 3 if count <= 6 else 1 / 2)


@pytest.mark.parametrize("count", [2, 6])
def test_a_panel_shows_what_lies_beside_the_hand(count):
    one, other = (Slot(slot.thing, "Discard") for slot in SLOTS[-2:])
    dice = Slot(Die("+5", "gold")), Slot(Die("circle", "silver"))
    besides = [(), (one,), (other,), (one, other), (other, one), dice]
    drawn = {grey(Picture("panel", (Line(SLOTS[:count]), Line(b)))).tobytes() for b in besides}
    assert len(drawn) == len(besides)


@pytest.mark.parametrize("name", SETS)
def test_no_painter_writes_english_by_itself(name, monkeypatch):
    proofreader = Proofreader(monkeypatch)
    for thing in SETS[name]:
        sprite.__wrapped__(thing, legend(thing, Reader(proofreader.catalogue)), 116)
    assert proofreader.checked == {"picture"}
    proofreader.assert_no_english()


@pytest.mark.parametrize("kind", KINDS)
def test_each_language_has_its_own_picture(kind):
    lines = Line((Slot(None, new=True),), True, "Han", 1), Line((Slot(None),), True, "Leia")
    picture = Picture(kind, lines)
    assert png(picture) != bot.art.png(worded(picture, Reader(Pseudo())))


def test_a_shift_is_not_plain_dice():
    doubles = (Line((Slot(Die("4")),) * 2),)
    assert png(Picture("shift", doubles)) != png(Picture("dice", doubles))


@pytest.mark.parametrize("hands", [1, 2, 4, 5, 8])
@pytest.mark.parametrize("count", range(1, 13))
def test_the_last_card_is_never_lost(hands, count):
    def ending_with(last):
        lines = *[Line(SLOTS[:3])] * (hands - 1), Line((*SLOTS[: count - 1], last))
        return grey(Picture("hand" if hands == 1 else "showdown", lines))

    box = ImageChops.difference(ending_with(Slot(None)), ending_with(SLOTS[0])).getbbox()
    assert box and box[2] - box[0] >= 36 and box[3] - box[1] >= 50


@pytest.mark.parametrize("kind", KINDS)
def test_a_line_may_be_empty(kind):
    assert png(Picture(kind, (Line(()),)))


@pytest.mark.parametrize("name", pictures())
def test_pictures_are_small(name):
    picture = pictures()[name]
    image = grey(picture)
    assert len(png(picture)) <= 40_000
    assert image.height <= image.width * (1 / 3 if picture.kind == "piles" else 1.1)


def test_only_the_corners_are_transparent():
    assert palette.CLEAR < 256
    alpha = Image.open(BytesIO(png(pictures()["hand, 12 cards"]))).convert("RGBA").getchannel("A")
    assert alpha.getpixel((0, 0)) == 0
    assert alpha.crop((8, 8, alpha.width - 8, alpha.height - 8)).getextrema() == (255, 255)


def test_every_sprite_fits_in_the_cache_at_once():
    assert sum(map(len, SETS.values())) * len(SIZES) <= sprite.cache_info().maxsize


def test_every_cache_is_bounded():
    modules = [import_module(f"bot.art.{found.name}") for found in iter_modules(bot.art.__path__)]
    caches = {
        value
        for module in (bot.art, *modules)
        for value in vars(module).values()
        if hasattr(value, "cache_info")
    }
    assert {bot.art.png, sprite} <= caches
    assert all(cache.cache_info().maxsize is not None for cache in caches)
