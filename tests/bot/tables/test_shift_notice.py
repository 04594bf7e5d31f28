"""A shift cannot be missed: the panel says that it happened, and what the hand was."""

import pytest

from bot.tables.screens import pictures
from sabacc.sentences import ENGLISH
from tests.support import look
from tests.support.reading import text
from tests.support.screens import GAMES, moments, seated
from tests.support.world import private


def held(world, person):
    cards = world.game.view(world.seated.index(person)).hand.cards
    return f"You held {', '.join(card.label for card in cards)}."


@pytest.mark.parametrize("drawn", [True, False])
async def test_every_panel_tells_of_a_shift_until_its_player_moves(world, dice, drawn):
    await world.admin("pictures", enabled=drawn)
    await world.deal(3, {"betting": False})
    before = {person: held(world, person) for person in world.seated}
    dice += [4, 4]
    for _ in range(3):
        await world.press(world.on_turn, "Stand")
    for person, was in before.items():
        [panel] = world.panels(person)
        assert f"**Shift!** {was}" in (panel.content if drawn else text(panel))
        assert held(world, person) != was
    assert "You held" not in text(world.table)

    mover = world.on_turn
    await world.press(mover, "Stand")
    await world.restart(clean=False)
    for person, was in before.items():
        assert (was in text(await world.hand(person))) == (person is not mover)


async def test_a_shift_on_the_last_roll_is_told_beside_the_showdown_and_not_after(
    world, dice, monkeypatch
):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "1.5")
    await world.restart()
    await world.deal(2, {"betting": False})
    was = held(world, world.han)
    dice += [1, 2, 1, 2, 6, 6]
    for _ in range(6):
        await world.press(world.on_turn, "Stand")
    assert was in text(world.ephemerals(world.han)[-1])
    await world.wait(20)
    assert look.hand_number(world.table) == 2
    assert "You held" not in text(world.panels(world.han)[-1])

    page = (await world.press(world.han, "Last showdown", await world.more(world.han))).response
    assert look.showdown_words(1) in text(page) and "Shift!" in page.content
    forged = await world.press_id(world.leia, f"s1|showdown|{world.record.id}")
    assert "no seat" in private(forged)


@pytest.mark.parametrize(("hands", "seconds"), [(1, 90), (2, 3600)])
async def test_so_is_one_that_ends_a_match_or_a_slow_tables_hand(world, dice, hands, seconds):
    await world.deal(2, {"betting": False, "hands": hands}, turn_seconds=seconds)
    was = held(world, world.han)
    dice += [1, 2, 1, 2, 6, 6]
    for _ in range(6):
        await world.press(world.on_turn, "Stand")
    seen = world.ephemerals(world.han) if hands == 1 else world.dms(world.han)
    assert was in text(seen[-1])


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_in_every_game_what_a_hand_was_goes_to_its_owner_alone(variant, preset):
    told = 0
    for seed in range(8):
        for moment in moments(seated(variant, preset, 4), seed, None):
            for event in (event for event in moment.news if event.before):
                assert event.to == event.seat is not None
                if event.to not in moment.state.match.waiting_on:  # whose move may come first
                    assert event.before == moment.state.match.view(event.to).hand.cards
                    told += 1
            view = moment.state.match.view(moment.state.match.waiting_on[0])
            says = "You held" in ENGLISH.word(moment.on_turn.content)
            assert says == pictures.is_shifted(moment.state, view)
            assert says == moment.on_turn.images[0].picture.hand.shifted
    # No token of Kessel's tabletop set replaces a hand.
    assert told or (variant, preset) == ("kessel", "tabletop")
