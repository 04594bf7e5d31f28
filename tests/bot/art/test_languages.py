"""The longest words that each place in a picture can have, in every language."""

from dataclasses import replace
from functools import cache
from itertools import combinations, islice, product
from typing import get_args

import pytest

import bot.art
from bot import locales
from bot.art import font
from bot.art.legends import legend
from bot.art.sprites import WIDTHS, lying, sprite
from bot.features.ladder.screens import route_page
from bot.features.ladder.steps import STEPS
from bot.features.nights.feats import Feat
from bot.screens.picture import (
    Back,
    Centre,
    Gallery,
    Hand,
    Player,
    Showdown,
    ShownHand,
    TablePicture,
    Triumph,
)
from bot.screens.text import dotted
from bot.tables.screens import pictures
from bot.tables.screens.cast import droid_page
from sabacc import VARIANTS, Event
from sabacc.cards import Die
from sabacc.events import Chips
from sabacc.kessel.hands import KesselWorth
from sabacc.kessel.tokens import TOKENS
from sabacc.sentences import ENGLISH, Reader, Sentence
from sabacc.turns import LastAction
from sabacc.view import Phase, Status
from sabacc.words import capitalised, laid_out
from tests.bot.art.test_art import HELD, IN_EMBEDS, OTHER, PEOPLE, SETS
from tests.bot.features.nights.test_recap import fullest_nights, image, night_of, shown
from tests.support.legibility import LetteringCheck
from tests.support.pseudo import Pseudo
from tests.support.screens import moments, seated

CREDITS = 100_000


@pytest.fixture(params=locales.LANGUAGES)
def reader(request):
    return locales.reader(request.param)


@pytest.fixture
def lettering(monkeypatch):
    return LetteringCheck(monkeypatch)


@pytest.fixture
def widest(reader, lettering):
    """Of some texts, all of which must have their glyphs. `parts` may split one into words."""

    def widest(texts, parts=lambda words: [words]):
        worded = sorted({reader.word(text) for text in texts})
        for words in worded:
            lettering.check_glyphs(words)
        return max(worded, key=lambda words: max(font.width(part, 22) for part in parts(words)))

    return widest


@cache
def games():
    """A table of each game, and its first player's view."""
    tables = (next(islice(moments(seated(key, None, 2), 1), 3, None)).state for key in VARIANTS)
    return [(table, table.match.view(0)) for table in tables]


def first_player(table, view, **seat):
    view = replace(view, seats=(view.seats[0]._replace(**seat), *view.seats[1:]))
    return pictures.of_table(table, view, "").players[0]


@cache
def doings():
    """A player for each task, status and move."""
    found = set()
    for table, view in games():
        for phase in get_args(Phase):
            found.add(first_player(table, replace(view, phase=phase, waiting_on=(0,))))
        view = replace(view, waiting_on=())
        for status in get_args(Status):
            found.add(first_player(table, view, in_hand=False, status={status}))
        for key in view.wording.ACTIONS:
            kind, _, how = key.partition(":")
            for side, token in product((0, 1), TOKENS if kind == "token" else [None]):
                last = LastAction(kind, how, CREDITS, False, OTHER, side, token)
                found.add(first_player(table, view, in_hand=True, last=last))
    return found


@cache
def notes():
    """Those of any game come first."""
    table, view = games()[0]
    found = []
    for fact in {"timeouts": 2}, {"timeouts": 1}, {"hints": True}:
        seats = [replace(seat, **fact) for seat in table.seats]
        found.append(first_player(replace(table, seats=seats), view).note)
    statuses = "all-in", "embargoed", "immune"
    return found + [first_player(table, view, status={status}).note for status in statuses]


def outcomes():
    won, showdown = shown(0), Event("showdown")
    hands = [replace(won, net=net) for net in (None, 0, CREDITS, -CREDITS)]
    hands += [replace(won, chips=Chips(*chips, 10)) for chips in ((3, 0, 0), (0, 10, 0), (0, 0, 0))]
    parts = Event("out", 0), Event("pay", amount=CREDITS, seats=(0,))
    return [
        *(pictures.outcome(hand, showdown) for hand in hands),
        *(pictures.outcome(won, replace(showdown, parts=(part,))) for part in parts),
    ]


@cache
def headings():
    """Each with its game's name, which a panel leaves out."""
    return {
        (table.rules.kind.title, dotted(late.title, late.stage))
        for table, view in games()
        for phase in (view.phase, *(["wait"] if view.unit == "credit" else ["tokens", "imposter"]))
        for deal in (0, 20)
        for late in [replace(view, phase=phase, deal=deal, deals=20)]
    }


def showdown_headings():
    """With each set of the tokens that change the ranking."""
    table, view = next(game for game in games() if game[1].unit == "chip")
    in_force = "major-fraud", "cook-the-books", "prime-sabacc"
    for sylop, count in product(("markdown", "sylop-six"), (2, 4)):
        for keys in combinations((sylop, *in_force), count):
            parts = tuple(Event("in-force", how=key, tokens=(key,)) for key in keys)
            showdown = Event("showdown", deal=20, parts=parts)
            showdown.wording = view.wording
            yield pictures.of_showdown(table, showdown).heading


@cache
def worths(partly_locked=False):
    found = {view.wording.NO_WORTH for _, view in games()}
    for _, view in games():
        kind, numbers = view.wording.WORTH, [6] if view.unit == "chip" else [0, -20]
        keys = ["unrolled", "unrolled-pair"] if view.unit == "chip" else ["total"]
        for key, number, off in product([*kind.NAMES, *keys], numbers, (0, 20)):
            worth = kind(view.variant, key, number, off, 4)
            kept = 1 if partly_locked else len(HELD)
            found.add(replace(view.hand, cards=HELD, rank=worth, kept=kept).worth)
    return {capitalised(worth) for worth in found}


def test_a_seat_has_room_for_every_move_and_note(reader, lettering, widest):
    tokens = {reader.word(p.short_action): p for p in doings() if p.short_action}
    move = Player(PEOPLE[0], 0, action=widest(p.action for p in doings() if not p.short_action))
    for stack, player in (0, move), (12, tokens[widest(tokens)]), (1_000, move), (8_000_000, move):
        players = tuple(player._replace(stack=stack, note=note) for note in notes())
        lettering.examine(TablePicture("", players, 6, Centre()), reader=reader)
    own = (Player(PEOPLE[0], 0, widest(notes())),) * 2
    lettering.examine(TablePicture("", own, 2, Centre(), Hand((), "")), reader=reader)
    assert not lettering.faults


def test_a_stack_of_a_thousand_leaves_room_for_a_note(reader):
    drawn = [
        bot.art.jpeg(TablePicture("", (Player(PEOPLE[0], 1_000, note),) * 2, 2, Centre()), reader)
        for note in ("", *notes()[:3])
    ]
    assert len(set(drawn)) == len(drawn)


@pytest.mark.parametrize("seats", [2, 8])
def test_a_table_has_room_for_its_heading_and_its_middle(seats, reader, lettering, widest):
    table, view = games()[0]
    view = replace(view, pot=CREDITS, sabacc_pot=CREDITS, risen_ante=CREDITS)
    target = replace(view, dice=(Die("-10", "gold"), Die("circle", "silver")), piles=view.piles[:1])
    names = [token.name for token in TOKENS.values()]
    tokens = widest(names), laid_out("{}: 6", TOKENS["prime-sabacc"].name)
    centres = [pictures.of_table(table, each, "").centre for each in (view, target)]
    players = tuple(Player(person, 100) for person in PEOPLE[:seats])
    public = widest(dotted(*heading) for heading in headings())
    own = widest(heading for _, heading in headings())
    for centre in *centres, Centre((Back("sand"), None) * 2, tokens=tokens):
        picture = TablePicture(public, players, seats, centre)
        lettering.examine(picture, reader=reader)
    shifted = picture._replace(heading=own, hand=Hand(HELD[:2], "", shifted=True))
    lettering.examine(shifted, reader=reader)
    assert not lettering.faults


def test_there_is_room_for_every_hands_worth(reader, lettering, widest):
    players = (Player(PEOPLE[0], 100),) * 2
    for count in 2, 3, 4:
        held = worths(partly_locked=count == 4)  # Coruscant Shift deals at least four.
        for worth in {widest(held), widest(held, lambda words: words.split(" "))}:
            lettering.examine(Hand(HELD[:count], worth, shifted=True), reader=reader)
            picture = TablePicture("", players, 2, Centre(), Hand(HELD[:count], worth))
            lettering.examine(picture, reader=reader)
    assert not lettering.faults


def test_a_showdown_has_room_for_every_worth_and_outcome(reader, lettering, widest):
    ranks = (KesselWorth("kessel", key, 6) for key in KesselWorth.NAMES)
    picking = (replace(shown(0), rank=rank, picked=(6, 6)).worth for rank in ranks)
    worth, outcome = widest([*worths(), *picking]), widest(outcomes())
    heading = widest(showdown_headings())
    hands = tuple(ShownHand(p, HELD[:5], worth, outcome, p.seat == 0) for p in PEOPLE)
    for seats in 3, 8:
        assert lettering.examine(Showdown(heading, hands[:seats]), reader=reader).height <= 700
    assert not lettering.faults


def test_the_words_on_cards_and_banners_can_be_read(reader, lettering):
    lying.cache_clear()  # Lettering is checked as it is drawn.
    worded = {legend(thing, reader): thing for things in SETS.values() for thing in things}
    for words, thing in worded.items():
        sprite(thing, words, WIDTHS[0])
    for picture in IN_EMBEDS:
        lettering.examine(picture, smallest=font.SMALLEST_IN_EMBED, reader=reader)
    assert lettering.seen > 50
    assert not lettering.faults


def test_the_droids_and_the_ladder_can_be_read(reader, lettering, widest):
    profiles = droid_page(seated("spike", None, 1).table).images[0].picture.profiles
    route = route_page(list(STEPS)[:3]).images[0].picture
    name = widest(cantina.name for cantina in route.cantinas)
    drawn = [Gallery(profiles), *(Gallery(profiles[n : n + 3]) for n in (0, 3, 6)), route]
    drawn += (
        route.cantinas[0]._replace(name=name),
        Triumph(Sentence("Top of the ladder"), PEOPLE[0], ()),
    )
    for picture in drawn:
        lettering.examine(picture, reader=reader)
    assert not lettering.faults


@cache
def recaps():
    """The fullest, and every story in each unit, with the longest name of a game."""
    nights = [*islice(fullest_nights(), 3)]
    for unit, game in ("credit", "traditional"), ("chip", "kessel-d8"):
        feats = [Feat(kind, 1, game, 120, unit) for kind in ("pot", "shift", "streak")]
        nights.append(night_of([-12, 12], [12, -12], [12, -12], records=feats))
        nights[-1].sittings[0].game = game
    return [image(night).picture for night in nights]


def test_a_recap_can_be_read(reader, lettering):
    for picture in recaps():
        lettering.examine(picture, reader=reader)
    assert not lettering.faults


def test_what_is_cached_for_one_language_is_not_shown_in_another():
    named = next(card for card in SETS["traditional"] if legend(card, ENGLISH).name)
    plain = TablePicture("", (Player(PEOPLE[0], 1),) * 2, 2, Centre())
    dealer = Player(PEOPLE[0], 1, dealer=True)
    for picture in plain._replace(hand=Hand((named,), "")), plain._replace(players=(dealer,) * 2):
        assert bot.art.jpeg(picture, ENGLISH) != bot.art.jpeg(picture, Reader(Pseudo()))


def test_accents_and_tails_touch_nothing(lettering):
    words = "ÉÑ Çg ÄÃ ¿ß’ «ÊÁ»"
    people = [person._replace(name="ÉÑ Çg") for person in PEOPLE]
    players = tuple(Player(person, 1_000, "Ég", words, cards=HELD[:2]) for person in people)
    centre = Centre((Back("sabacc"), OTHER), pot="Pot 4", notes=(words,), tokens=(words,))
    hands = tuple(ShownHand(person, HELD[:5], words, "Ég", person.seat == 0) for person in people)
    lettering.examine(Showdown(words, hands[:3]))
    for hand in None, Hand(HELD[:2], "Écart"), Hand(HELD[:5], words):
        lettering.examine(TablePicture(words, players, 8, centre, hand))
    assert not lettering.faults
