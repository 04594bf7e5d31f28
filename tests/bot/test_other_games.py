"""Galaxy's Edge, Coruscant Shift and Traditional Sabacc at a Discord table."""

import re

import pytest

from tests.bot.world import buttons, menus, private, text


@pytest.mark.parametrize(
    "options",
    [{"preset": "galaxys-edge"}, {"variant": "coruscant-shift"}, {"variant": "traditional"}],
)
async def test_a_whole_match_with_a_restart(world, options):
    await world.deal(3, **options)
    await world.play_out(until=lambda: "Hand 2" in text(world.table))
    await world.restart(clean=False)
    await world.play_out()
    assert "Final standings" in text(world.table)
    assert sum(map(int, re.findall(r"(\d+) credit", text(world.table)))) == 300
    assert any(post.title.startswith("Showdown") and post.image for post in world.posts)


async def test_a_gain_from_the_table_shows_the_new_card(world):
    await world.deal(2, preset="galaxys-edge")
    assert "Pot **4** · Sabacc pot **2**" in text(world.table)
    await world.press(world.lando, "Gain")
    [panel] = world.panels(world.lando)
    assert all(card.label in text(panel) for card in world.game.view(1).hand.cards)
    assert world.on_turn is world.han


async def test_discarding_before_a_gain_can_be_typed(world):
    await world.deal(2, preset="galaxys-edge")
    card = world.game.view(1).hand.cards[0]
    await world.slash(world.lando, "discard", card=card.label)
    assert f"Lando discards {card.label}.\n> Lando draws" in text(world.table)


async def test_one_players_selection_never_makes_anothers_stale(world):
    await world.deal(3, variant="coruscant-shift")
    assert world.awaited() == world.seated
    prompt = "Lock 1 to 5 cards"
    opened = [menus(await world.hand(person))[prompt]["custom_id"] for person in world.seated]

    await world.press_id(world.leia, opened[2], world.panels(world.leia)[0], ["0", "3"])
    assert "locked" not in text(world.table)
    assert "out of date" in private(await world.press_id(world.leia, opened[2], values=["1"]))
    await world.slash(world.lando, "leave")
    await world.press_id(world.han, opened[0], world.panels(world.han)[0], ["4"])

    assert "1 locked" in text(world.table)
    assert "2 locked" in text(world.table)
    assert text(world.panels(world.leia)[0]).count("(locked)") == 2


async def test_idle_players_all_have_their_selection_made_together(world):
    await world.deal(2, variant="coruscant-shift")
    await world.wait(16)
    assert len(world.public()[-1].mentions) == 2
    await world.wait(75)
    assert "Check" in buttons(world.table)


async def test_a_protected_card_is_shown_to_everyone(world):
    await world.deal(2, {"betting": False}, variant="traditional")
    card = world.game.view(1).hand.cards[0]
    panel = (await world.press(world.lando, "Stand and protect…")).response
    await world.pick(world.lando, panel, "Stand and protect", "0")
    assert f"holds {card.label}" in text(world.table)
    assert f"**{card.label}** (protected)" in text(panel)
