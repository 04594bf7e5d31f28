"""What holds for every screen of whole matches."""

from gettext import NullTranslations

import pytest

from bot.screens import ids
from bot.screens.screen import Menu
from bot.tables.screens.panel import panel
from bot.tables.screens.table import table_screen
from sabacc.sentences import ENGLISH, Reader
from tests.support.screens import GAMES, moments, seated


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


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_a_panel_on_turn_seldom_has_to_give_up_its_picture(variant, preset):
    seen = [m for seed in range(3) for m in moments(seated(variant, preset, 4), seed)]
    pictured = [bool(m.on_turn.embeds[0].image) for m in seen if m.phase != "tokens"]
    assert sum(pictured) > 0.8 * len(pictured)


class Wordy(NullTranslations):
    def gettext(self, message):
        return f"{message} {'and so on ' * 9}"


def test_a_screen_is_fitted_to_a_phone_in_its_readers_language():
    draft, wordy = seated("spike", None, 2), Reader(Wordy())
    next(moments(draft, 0))
    table, game = draft.table, draft.table.match
    view = game.view(game.waiting_on[0])
    assert panel(table, view).embeds[0].image
    assert not panel(table, view, wordy).embeds[0].image
    text = table_screen(table, game.view).embeds[0].text
    assert "dealer" in ENGLISH.word(text)
    assert "dealer" not in wordy.word(text)
