"""Kessel at a Discord table, by buttons alone."""

import pytest

from sabacc.kessel import tokens
from tests.bot.world import buttons, menus, private, text

STAND_ON = "Stand for the rest of the round"


def picking_a_die(world):
    return "to pick the Imposter's value" in text(world.table)


async def deal_with(world, *keys, players=2):
    await world.deal(players, {"tokens": "choose", "chips": 8}, variant="kessel")
    for person in world.seated:
        await world.pick(person, await world.hand(person), "Choose 3 shift tokens", *keys)
    first = world.on_turn
    return first, world.seated[(world.seated.index(first) + 1) % players]


@pytest.mark.parametrize(
    ("variant", "preset"), [("kessel", "tabletop"), ("kessel", "outlaws"), ("kessel-d8", None)]
)
async def test_a_whole_game_with_a_restart_while_a_die_is_picked(world, variant, preset):
    options = {"preset": preset} if preset else {}
    await world.deal(4, {"chips": 10}, variant=variant, **options)
    await world.play_out(until=lambda: picking_a_die(world))
    picks = [label for label in buttons(world.table) if label.startswith("Pick")]
    assert len(picks) == 2
    assert "Imposter" in world.posts[-1].description
    player = world.on_turn

    await world.restart(downtime=5, clean=False)

    await world.press(player, picks[1])
    await world.play_out()
    assert "Final standings" in text(world.table)
    assert text(world.table).count("out in round") == 3


async def test_a_whole_game_with_six_sided_dice_and_a_restart_in_mid_re_roll(world):
    await world.deal(3, variant="kessel-d6")
    await world.play_out(until=lambda: "to discard" in text(world.table))
    assert world.posts[0].title == "Abilities"
    await world.restart(clean=False)
    await world.play_out()
    assert "Final standings" in text(world.table)


async def test_an_idle_player_has_the_imposter_die_picked_for_them(world):
    await world.deal(4, {"chips": 10}, variant="kessel")
    await world.play_out(until=lambda: picking_a_die(world))
    player = world.on_turn
    await world.wait(91)
    assert f"{player.name} runs out of time.\n> {player.name} makes the Imposter" in text(
        world.table
    )


async def test_tokens_are_chosen_at_once_and_in_private(world):
    await world.deal(3, preset="outlaws")
    await world.press(world.han, "Choose shift tokens")
    [first], second = world.panels(world.han), await world.hand(world.lando)
    options = menus(first)["Choose 3 shift tokens"]["options"]
    assert len(options) == 16
    assert all(option["description"] for option in options)

    await world.pick(world.lando, second, "Choose 3 shift tokens", "refund", "embargo", "markdown")
    await world.pick(world.han, first, "Choose 3 shift tokens", "refund", "immunity", "markdown")
    await world.wait(91)

    assert "Round 1" in text(world.table)
    assert "Embargo: The next player must stand." in text(await world.hand(world.lando))
    public = "".join(text(message) + str(buttons(message)) for message in world.public())
    assert not [token.name for token in tokens.TOKENS.values() if token.name in public]


async def test_a_token_is_aimed_from_a_list_and_posted(world):
    player, victim = await deal_with(world, "target-tariff", "markdown", "refund")
    panel = await world.hand(player)
    [target] = menus(panel)["Play Target Tariff on"]["options"]
    assert target["label"] == victim.name
    await world.pick(player, panel, "Play Target Tariff on", target["value"])

    assert f"**{victim.name}** is taxed 2 chips" in world.posts[-1].description
    assert "Play Markdown" not in buttons(world.panels(player)[0])


async def test_the_table_shows_the_effects_in_force(world):
    player, _ = await deal_with(world, "target-tariff", "markdown", "refund")
    await world.press(player, "Play Markdown", await world.hand(player))
    assert "Markdown: Sylops are worth 0" in text(world.table)


async def test_a_narrow_screen_keeps_a_count_with_what_it_counts(world):
    await deal_with(world, "target-tariff", "markdown", "refund")
    assert world.table.embeds[0].description.count("3\xa0tokens") == 2


async def test_drawing_and_keeping_take_two_clicks_and_the_showdown_does_the_sums(world):
    await world.deal(2, {"tokens": "off", "chips": 8}, variant="kessel")
    player = world.on_turn
    await world.press(player, "Draw Sand")
    [panel] = world.panels(player)
    await world.press(player, next(iter(buttons(panel))), panel)
    assert world.on_turn is not player
    assert "7 chips (1 in)" in text(world.table)
    await world.play_out(until=lambda: "Round 2" in text(world.table))
    assert world.posts[-1].description.count("taxed\xa0→") == 2


async def test_a_content_player_can_stand_for_the_round_and_take_it_back(world):
    first, second = await deal_with(world, "target-tariff", "markdown", "refund")
    table = text(world.table)
    await world.press(second, STAND_ON, await world.hand(second))
    assert text(world.table) == table

    await world.press(first, "Stand")
    assert world.on_turn is first
    await world.press(second, "Ask me each turn", world.panels(second)[0])
    await world.press(first, "Stand")
    assert world.on_turn is second


@pytest.mark.parametrize(
    ("token", "lapses"), [("Markdown", True), ("Exhaustion on", True), ("General Tariff", False)]
)
async def test_a_standing_order_lapses_if_the_hand_or_the_ranking_changes(world, token, lapses):
    first, second = await deal_with(world, "general-tariff", "markdown", "exhaustion")
    await world.press(second, STAND_ON, await world.hand(second))
    panel, label = await world.hand(first), f"Play {token}"
    if label in menus(panel):
        await world.pick(first, panel, label, str(world.seated.index(second)))
    else:
        await world.press(first, label, panel)
    await world.press(first, "Stand")
    assert world.on_turn is (second if lapses else first)


async def test_a_player_with_no_chips_and_no_tokens_is_stood_for(world):
    await world.deal(2, {"tokens": "off", "chips": 1}, variant="kessel")
    first = world.on_turn
    await world.slash(first, "draw", pile="draw blood")
    await world.slash(first, "discard", card="new")
    second = world.on_turn
    await world.press(second, "Stand")
    assert world.on_turn is second
    assert f"{first.name} stands" in text(world.table)


async def test_a_bare_draw_asks_which_pile(world):
    await world.deal(2, variant="kessel")
    assert "Draw Sand, Draw Blood" in private(await world.slash(world.on_turn, "draw"))


async def test_a_preset_of_another_game_is_refused(world):
    answer = await world.slash(world.han, "start", variant="spike", preset="outlaws")
    assert "not a preset of Corellian Spike" in private(answer)
    assert not world.saved()
