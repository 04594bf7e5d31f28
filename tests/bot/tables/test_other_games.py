"""Galaxy's Edge, Coruscant Shift and Traditional Sabacc at a Discord table."""

import pytest

from tests.support import look
from tests.support.reading import menus, offered, text
from tests.support.world import private


@pytest.mark.parametrize(
    "options",
    [{"preset": "galaxys-edge"}, {"variant": "coruscant-shift"}, {"variant": "traditional"}],
)
async def test_a_whole_match_with_a_restart(world, options):
    await world.deal(3, **options)
    await world.play_out(until=lambda: world.game.view().deal == 2)
    await world.restart(clean=False)
    await world.play_out()
    assert look.is_final(world.table)
    assert sum(look.credits(world.table).values()) == 300
    assert any(post.kind == "showdown" and post.pictured for post in world.posts)


async def test_a_gain_from_the_table_shows_the_new_card(world):
    await world.deal(2, preset="galaxys-edge")
    assert [look.counter(world.table, name) for name in ("Pot", "Sabacc pot")] == [4, 2]
    await world.press(world.lando, "Gain")
    [panel] = world.panels(world.lando)
    assert all(card.label in text(panel) for card in world.game.view(1).hand.cards)
    assert world.on_turn is world.han


async def test_discarding_before_a_gain_can_be_typed(world):
    await world.deal(2, preset="galaxys-edge")
    card = world.game.view(1).hand.cards[0]
    await world.slash(world.lando, "discard", card=card.label)
    assert world.kinds(world.lando) == ["discard", "draw"]
    assert world.events(world.lando)[0].cards == (card,)
    assert world.current


async def test_one_players_selection_never_makes_anothers_stale(world):
    await world.deal(3, variant="coruscant-shift")
    assert world.awaited() == world.seated
    prompt = "Lock 1 to 5 cards…"
    opened = [menus(await world.hand(person))[prompt]["custom_id"] for person in world.seated]

    await world.press_id(world.leia, opened[2], world.panels(world.leia)[0], ["0", "3"])
    assert not look.locked(world.table, "Leia")
    assert "out of date" in private(await world.press_id(world.leia, opened[2], values=["1"]))
    await world.slash(world.lando, "leave")
    await world.press_id(world.han, opened[0], world.panels(world.han)[0], ["4"])

    assert [look.locked(world.table, name) for name in ("Han", "Leia")] == [1, 2]
    assert len(look.marked(world.panels(world.leia)[0], "locked")) == 2


async def test_idle_players_all_have_their_selection_made_together(world):
    await world.deal(2, variant="coruscant-shift")
    await world.wait(16)
    assert len(world.reminders[-1].mentions) == 2
    await world.wait(75)
    assert "check" in offered(world.table)


async def test_a_protected_card_is_shown_to_everyone(world):
    await world.deal(2, {"betting": False}, variant="traditional")
    card = world.game.view(1).hand.cards[0]
    panel = (await world.press(world.lando, "Stand and protect")).response
    await world.pick(world.lando, panel, "Stand and protect…", "0")
    assert card.label in look.seat_lines(world.table)["Lando"]
    assert card.label in look.seat_lines(await world.hand(world.han))["Lando"]
    assert look.marked(panel, "protected") == [card.label]

    await world.press(world.han, "Stand")
    await world.press(world.lando, "Play on")
    assert look.known_cards(world.table, "Lando") == [card.label]
    assert card.label in look.seat_lines(await world.more(world.han))["Lando"]
