"""What holds for every screen of whole matches."""

from dataclasses import replace
from itertools import islice, product

import pytest

from bot import art, locales
from bot.screens import ids
from bot.screens.screen import Menu, digest
from bot.tables.screens.panel import panel
from bot.tables.screens.table import table_screen
from sabacc import VARIANTS, IllegalMove
from sabacc.cards import Die
from sabacc.chance import Chance
from sabacc.decks import SYLOP
from sabacc.sentences import ENGLISH
from tests.sabacc.insides import redealt
from tests.support.reading import as_message, text
from tests.support.screens import GAMES, moments, seated
from tests.support.world import NAMES

READERS = [locales.reader(language) for language in locales.LANGUAGES]


def gives_up(button):
    click = ids.read(button.id)
    return bool({"fold", "junk", "check-fold"} & set(click.args))


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_giving_up_a_hand_has_one_place_which_no_other_button_takes(variant, preset):
    costly, harmless = set(), set()
    for seed in range(3):
        for moment in moments(seated(variant, preset, 4), seed):
            for screen in filter(None, (moment.table, moment.on_turn, moment.waiting)):
                for up, row in enumerate(reversed(screen.rows)):
                    for along, button in enumerate(() if isinstance(row, Menu) else row):
                        (costly if gives_up(button) else harmless).add((up, along))
    assert costly == (set() if variant.startswith("kessel") else {(0, 2)})
    assert not costly & harmless


def sent(table, viewer):
    """The words, the picture's bytes and the alt text of what a seat or a spectator is shown."""
    view = table.match.view
    screen = table_screen(table, view) if viewer is None else panel(table, view(viewer))
    images = screen.images.values()
    pictures = [(art.jpeg(image.picture, ENGLISH), ENGLISH.word(image.alt)) for image in images]
    # A label is shortened by its length, which must not give a card away in any language.
    labels = [button.label for row in screen.rows if not isinstance(row, Menu) for button in row]
    worded = [reader.word(label) for reader in READERS for label in labels]
    return pictures, digest(screen, ENGLISH), worded


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_a_picture_and_its_alt_text_do_not_change_with_the_cards_hidden_from_them(variant, preset):
    luck, pictures, noticed = Chance("pictures"), set(), 0
    for seed, seats in enumerate((2, 4, VARIANTS[variant].seats[-1])):
        for moment in islice(moments(seated(variant, preset, seats), seed, None), 0, 90, 3):
            table = moment.state
            for viewer in None, table.match.waiting_on[0], luck.roll(seats) - 1:
                twin = replace(table, game=redealt(table.match, viewer, luck))
                shown = sent(table, viewer)
                assert sent(twin, viewer) == shown, (seed, viewer)
                pictures.update(shown[0])
            other = (viewer + 1) % seats
            noticed += sent(twin, other)[0] != sent(table, other)[0]
    assert len(pictures) > 50
    assert noticed > 10, "the owner of a changed hand would not have seen it either"


def variations(view, number):
    """The view with one public fact changed, of the table or of a seat."""
    seat, card = view.seats[number], SYLOP if view.pot is not None else None
    seats = [
        seat._replace(stack=seat.stack + 1),
        seat._replace(staked=seat.staked + 1),
        seat._replace(cards=seat.cards and seat.cards + 1),
        seat._replace(known=(*seat.known, card)) if card else seat._replace(known=(), last=None),
        seat._replace(tokens=seat.tokens and seat.tokens + 1),
        seat._replace(locked=seat.locked + 1 if card else 0),
        seat._replace(last=None),
        *(seat._replace(status=seat.status ^ {s}) for s in ("dealer", "all-in", "immune")),
    ]
    for other in seats:
        yield replace(view, seats=(*view.seats[:number], other, *view.seats[number + 1 :]))
    yield replace(view, pot=view.pot and view.pot + 1)
    yield replace(view, sabacc_pot=view.sabacc_pot + 1)
    yield replace(view, risen_ante=view.risen_ante + 1)
    yield replace(view, deal=view.deal + 1)
    yield replace(view, round=view.round + 1)
    yield replace(view, piles=tuple(replace(p, face_up=p.face_up and ()) for p in view.piles))
    if view.variant != "coruscant-shift":  # whose dice and target change together
        yield replace(view, dice=(Die("1"), Die("6")))


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_whatever_changes_the_picture_changes_the_text_view(variant, preset):
    changed = 0
    for moment in islice(moments(seated(variant, preset, 4), 0, None), 0, 80, 4):
        table, mover = moment.state, moment.state.match.waiting_on[0]
        for viewer in None, mover:
            view = table.match.view(viewer)
            was, *others = (
                (table_screen(table, lambda _, v=v: v) if viewer is None else panel(table, v))
                for v in (view, *variations(view, (mover + 1) % 4))
            )
            image = was.images[0]
            assert "<t:" not in ENGLISH.word(image.alt)
            for other in (other for other in others if other.images[0].picture != image.picture):
                assert ENGLISH.word(other.images[0].alt) != ENGLISH.word(image.alt)
                assert words(other.without_pictures()) != words(was.without_pictures())
                changed += 1
    assert changed > 100


def words(screen):
    return text(as_message(screen))


def test_a_name_that_the_font_cannot_draw_gives_way_to_the_username():
    names = "Žofie 🎲", "韓 Solo", "لاندو", "W" * 31 + "1", "W" * 31 + "2"
    draft = seated("spike", None, 5, names)
    draft.table.seats[2].username = ""  # as in a released format
    players = next(moments(draft, 0)).table.images[0].picture.players
    drawn = [ENGLISH.word(player.person.name) for player in players]
    assert drawn == ["Žofie", "@player_2", "Seat 3", "W" * 11 + "…", "W" * 7 + "… (2)"]
    assert [seat.username for seat in draft.table.seats] == ["", "player_2", "", "", ""]


def test_a_player_sits_at_the_foot_of_their_panel_with_the_others_in_order():
    for moment in islice(moments(seated("spike", None, 5), 0), 5):
        [me] = moment.state.match.waiting_on
        for screen, first in (moment.table, 0), (moment.on_turn, me):
            seats = [player.person.seat for player in screen.images[0].picture.players]
            assert seats == [(first + n) % 5 for n in range(5)]


@pytest.mark.parametrize("variant", ["kessel", "kessel-d8"])
def test_a_label_without_its_deck_can_be_typed_unless_both_decks_offer_that_card(variant):
    read, unclear = 0, 0
    for moment in islice(moments(seated(variant, None, 4), 0), 40):
        view = moment.state.match.view(moment.state.match.waiting_on[0])
        for offer, reader in product((o for o in view.offers if o.card), READERS):
            typed = reader.word(offer.short_words)
            try:
                move = VARIANTS[variant].notation.read("play", typed, view, NAMES, reader, reader)
            except IllegalMove:
                assert sum(reader.word(o.short_words) == typed for o in view.offers) == 2
                unclear += 1
            else:
                assert move.key == offer.key
                read += 1
    assert read > unclear
