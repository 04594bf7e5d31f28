"""The pictures: everything can be read, can be told apart without colour, and stays small."""

from importlib import import_module
from io import BytesIO
from itertools import combinations
from pkgutil import iter_modules

import pytest
from PIL import Image, ImageChops

import bot.art
from benchmarks.pictures import noisy_faces
from bot import locales
from bot.art import font
from bot.art.faces import face
from bot.art.legends import legend
from bot.art.sprites import BACKS, DICE, WIDTHS, lying, sprite
from bot.features.help.screens import menu
from bot.screens.picture import (
    Back,
    Centre,
    Hand,
    Person,
    Player,
    Roll,
    Showdown,
    ShownHand,
    TablePicture,
)
from bot.tables.droids import seat_droids
from bot.tables.screens.cast import droid_page, rivals_page
from sabacc import VARIANTS
from sabacc.cards import Die
from sabacc.cast import CAST
from sabacc.decks import DECKS
from sabacc.kessel.kits import CARDS, D6, D8
from sabacc.sentences import ENGLISH, Reader
from sabacc.traditional.hands import DECK as TRADITIONAL
from tests.support.legibility import LetteringCheck
from tests.support.pseudo import Proofreader, Pseudo
from tests.support.screens import AWKWARD_NAMES, GAMES, moments, seated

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
HELD = tuple(DECKS["sabacc"][25:37])
OTHER = DECKS["sabacc"][0]
AVATARS = noisy_faces()
PEOPLE = [Person("W" * 12, seat, seat + 1) for seat in range(8)]
PLAYER = Player(PEOPLE[0], 99, cards=(Back("sabacc"),) * 2)
CENTRE = Centre((Back("sabacc"), OTHER), pot="Pot 4")
IN_EMBEDS = (
    Roll((Die("4"),) * 2, shift=True),
    Roll(tuple(Die(str(face), "d12") for face in range(1, 13))),
    menu(in_server=True).images[0].picture,
)


def table(players=(PLAYER,) * 4, centre=CENTRE, hand=None):
    return TablePicture("Hand 1 of 4", tuple(players), len(players), centre, hand)


def showdown(*hands, won=(0,)):
    shown = (ShownHand(PEOPLE[n], h, "Total +3", "up 9", n in won) for n, h in enumerate(hands))
    return Showdown("Showdown", tuple(shown))


def grey(picture, faces=()):
    return bot.art.draw(picture, ENGLISH, faces).image.convert("L")


def clearly_differ(one, other):
    return one.size != other.size or sum(ImageChops.difference(one, other).histogram()[48:]) >= 8


def all_differ(pictures):
    return all(clearly_differ(*pair) for pair in combinations(map(grey, pictures), 2))


@pytest.mark.parametrize("width", [WIDTHS[0], WIDTHS[-1]])
@pytest.mark.parametrize("name", SETS)
def test_everything_differs_in_greyscale(name, width):
    drawn = {
        thing: sprite(thing, legend(thing, ENGLISH), width).convert("L") for thing in SETS[name]
    }
    for one, other in combinations(drawn, 2):
        assert clearly_differ(drawn[one], drawn[other]), (one, other)


@pytest.mark.parametrize("name", ["signed cards", "kessel", "traditional", "dice"])
def test_the_lettering_on_a_card_can_be_read_at_every_width(name, monkeypatch):
    lettering = LetteringCheck(monkeypatch)
    for thing in SETS[name]:
        for width in WIDTHS:
            sprite(thing, legend(thing, ENGLISH), width)
    assert lettering.seen > 100
    assert not lettering.faults


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_the_pictures_of_a_match_can_be_read_and_keep_their_size(variant, preset, monkeypatch):
    lettering, most = LetteringCheck(monkeypatch), VARIANTS[variant].seats[-1]
    for seats in range(2, most + 1):
        played = list(moments(seated(variant, preset, seats, AWKWARD_NAMES), seats, None))
        sample = played[:: max(len(played) // 8, 1)]
        for screens in [m.table for m in sample], [m.on_turn for m in sample]:
            sizes = {lettering.examine(s.images[0].picture, AVATARS).size for s in screens}
            assert len(sizes) == 1
        rest = [m.waiting for m in sample if m.waiting] + [s for m in played for _, s in m.posts]
        for image in (image for screen in rest for image in screen.images.values()):
            lettering.examine(image.picture, AVATARS)
        # The languages take turns. `test_languages.py` has the longest words of each.
        reader = locales.reader(locales.LANGUAGES[-seats % len(locales.LANGUAGES)])
        for screen in sample[-1].table, sample[-1].on_turn, rest[-1]:
            for image in screen.images.values():
                lettering.examine(image.picture, AVATARS, reader=reader)
    assert lettering.seen > 1000
    assert not lettering.faults


def test_the_fullest_pictures_can_be_read_and_are_small(monkeypatch):
    lettering = LetteringCheck(monkeypatch)
    tokens = "Sylop Six", "Major Fraud", "Cook the Books", "Prime Sabacc: 6"
    rich = CENTRE._replace(dice=(Die("3"),) * 2, pot="Pot 80,000", notes=("Sabacc pot 8,000",) * 2)
    target = rich._replace(dice=(Die("-10", "gold"), Die("circle", "silver")), target="Target")
    busy = PLAYER._replace(stack=10_000, note="away", action="Raises to 10,000", dealer=True)
    players = (
        busy._replace(cards=(*[Back("sabacc")] * 6, *HELD[:6])),
        busy._replace(person=PEOPLE[1]._replace(crowned=True), staked=12, tokens=3, dealer=False),
    )
    pictures = [
        table((players * 4)[:seats], centre, hand)
        for seats in (4, 6, 8)
        for centre in (
            rich,
            target._replace(piles=rich.piles[:1]),
            Centre(CENTRE.piles * 2, tokens=tokens),
        )
        for hand in (None, Hand(HELD, "Total +10 (on target, 2 in suit)", 11, 3, shifted=True))
    ]
    pictures += [
        Hand(HELD[:n], "A pair, once the Imposter is rolled", shifted=True) for n in (2, 12)
    ]
    pictures += [showdown(*[HELD[:n]] * 8, won=won) for n in (2, 8) for won in ((0,), range(8))]
    for picture in pictures:
        assert lettering.examine(picture, AVATARS).height <= 700
        assert len(bot.art.jpeg(picture, ENGLISH, AVATARS)) <= 60_000
    for picture in IN_EMBEDS:
        lettering.examine(picture, smallest=font.SMALLEST_IN_EMBED)
    assert not lettering.faults


def test_every_fact_about_a_seat_shows_without_colour():
    changes = [
        {},
        {"person": PEOPLE[0]._replace(name="Leia")},
        {"person": PEOPLE[0]._replace(droid=True)},
        {"person": PEOPLE[0]._replace(crowned=True)},
        {"stack": 98},
        {"note": "away"},
        {"action": "Calls 5"},
        {"action": "Calls 5", "state": "on turn"},
        {"state": "idle"},
        {"cards": (Back("sabacc"),) * 3},
        {"cards": (Back("sabacc"), OTHER)},
        {"locked": 1},
        {"dealer": True},
        {"staked": 2},
        {"tokens": 1},
        {"tokens": 2},
        {"counts_wins": True},
        {"cards": HELD[:6]},
        {"cards": (Back("sabacc"), *HELD[:6])},
    ]
    assert all_differ(table([PLAYER, PLAYER._replace(**change)]) for change in changes)


@pytest.mark.parametrize("on_table", [True, False])
def test_every_fact_about_a_hand_shows_without_colour(on_table):
    plain = Hand(HELD[:4], "Total +3")
    changes = [
        {},
        {"worth": "Total -3"},
        {"fresh": 0},
        {"fresh": 1},
        {"locked": 1},
        {"shifted": True},
    ]
    hands = [plain._replace(**change) for change in changes]
    assert all_differ(table(hand=hand) if on_table else hand for hand in hands)


def test_an_avatar_takes_the_place_of_its_owners_initial_alone():
    players = [PLAYER._replace(person=person) for person in PEOPLE[:4]]
    for picture in table(players), showdown(*[HELD[:2]] * 4):
        left, top, right, bottom = ImageChops.difference(
            grey(picture), grey(picture, AVATARS[1:2])
        ).getbbox()
        assert 25 <= right - left == bottom - top <= 60


def test_a_showdown_shows_who_won():
    assert all_differ(showdown(*[HELD[:3]] * 8, won=won) for won in [(), (0,), (7,), (0, 7)])


@pytest.mark.parametrize("count", range(1, 13))
def test_no_card_of_a_hand_is_lost(count):
    pictures = [
        lambda cards: Hand(cards, ""),
        *(lambda cards, n=n: table((PLAYER,) * n, hand=Hand(cards, "")) for n in (4, 8)),
        *(lambda cards, n=n: showdown(*[HELD[:3]] * n, cards) for n in (0, 1, 4, 7)),
    ]
    for picture in pictures:
        whole = grey(picture(HELD[:count]))
        for cards in (OTHER, *HELD[1:count]), (*HELD[: count - 1], OTHER):
            left, top, right, bottom = ImageChops.difference(grey(picture(cards)), whole).getbbox()
            assert right - left >= 20 and bottom - top >= 30, "its numeral and its suit"


@pytest.mark.parametrize("name", SETS)
def test_no_painter_writes_english_by_itself(name, monkeypatch):
    proofreader = Proofreader(monkeypatch)
    for thing in SETS[name]:
        sprite(thing, legend(thing, Reader(proofreader.catalogue)), WIDTHS[0])
    assert proofreader.checked == {"picture"}
    proofreader.assert_no_english()


def test_each_language_has_its_own_picture():
    picture = Hand(HELD[:2], "", shifted=True)
    english = bot.art.jpeg(picture, ENGLISH)
    assert english != bot.art.jpeg(picture, Reader(Pseudo()))
    assert Image.open(BytesIO(english)).format == "JPEG"


def test_every_cache_is_bounded():
    modules = [import_module(f"bot.art.{found.name}") for found in iter_modules(bot.art.__path__)]
    caches = {
        value
        for module in (bot.art, *modules)
        for value in vars(module).values()
        if hasattr(value, "cache_info")
    }
    assert {bot.art._kept_jpeg, lying} <= caches
    assert all(cache.cache_info().maxsize is not None for cache in caches)


@pytest.mark.parametrize("width", [36, 120])
def test_every_droid_has_a_portrait_that_differs_in_greyscale(width):
    droids = (Person("", 0, droid=True, persona=key) for key in ("", *CAST))
    drawn = [face(None, droid, {}, width).convert("L") for droid in droids]
    for one, other in combinations(drawn, 2):
        assert sum(ImageChops.difference(one, other).histogram()[48:]) > width * width / 5


@pytest.mark.parametrize("count", [1, 3, 4, 7])
def test_the_galleries_of_the_cast_can_be_read(count, monkeypatch):
    lettering, lobby = LetteringCheck(monkeypatch), seated("spike", None, 1).table
    seat_droids(lobby, list(CAST.values())[-count:])
    for page in droid_page(lobby), rivals_page(lobby):
        lettering.examine(page.images[0].picture, ())
    assert lettering.seen >= 3 * (len(CAST) + count)
    assert not lettering.faults
