"""Kessel at a Discord table, by buttons alone."""

import pytest

from sabacc.kessel import tokens
from sabacc.sentences import ENGLISH
from tests.support import look
from tests.support.reading import buttons, menus, moves, offered, text, token_menu
from tests.support.world import private

CHOOSE = "Choose 3 shift tokens…"
STAND_ON = "Stand all round"


def picking_a_die(world):
    return "die" in offered(world.table)


async def deal_with(world, *keys, players=2):
    await world.deal(players, {"tokens": "choose", "chips": 8}, variant="kessel")
    for person in world.seated:
        await world.pick(person, await world.hand(person), CHOOSE, *keys)
    first = world.on_turn
    return first, world.seated[(world.seated.index(first) + 1) % players]


@pytest.mark.parametrize(
    ("variant", "preset"), [("kessel", "tabletop"), ("kessel", "outlaws"), ("kessel-d8", None)]
)
async def test_a_whole_game_with_a_restart_while_a_die_is_picked(world, variant, preset):
    options = {"preset": preset} if preset else {}
    await world.deal(4, {"chips": 10}, variant=variant, **options)
    await world.play_out(until=lambda: picking_a_die(world))
    assert look.task(world.table) == "pick a die"
    picks = [move["label"] for move in moves(world.table)]
    assert len(picks) == 2
    assert "Imposter" in world.posts[-1].text
    player = world.on_turn

    await world.restart(downtime=5, clean=False)

    await world.press(player, picks[1])
    await world.play_out()
    assert look.is_final(world.table)
    assert sum("out in round" in note for note in look.notes(world.table).values()) == 3


async def test_a_whole_game_with_six_sided_dice_and_a_restart_in_mid_re_roll(world):
    await world.deal(3, variant="kessel-d6")
    await world.play_out(until=lambda: world.game.view().phase == "discard")
    await world.wait(16)  # Until then, the table waits for the end of the turn.
    assert look.task(world.table) == "discard"
    assert world.posts[0].kind == "declare"
    await world.restart(clean=False)
    await world.play_out()
    assert look.is_final(world.table)


async def test_an_idle_player_has_the_imposter_die_picked_for_them(world):
    await world.deal(4, {"chips": 10}, variant="kessel")
    await world.play_out(until=lambda: picking_a_die(world))
    player = world.on_turn
    await world.wait(91)
    kinds = world.kinds(player)
    assert kinds[kinds.index("timeout") + 1] == "pick"
    assert world.current


async def test_tokens_are_chosen_at_once_and_in_private(world):
    await world.deal(3, preset="outlaws")
    await world.press(world.han, "Choose shift tokens")
    [first], second = world.panels(world.han), await world.hand(world.lando)
    options = menus(first)[CHOOSE]["options"]
    assert len(options) == 16
    assert all(option["description"] for option in options)

    await world.pick(world.lando, second, CHOOSE, "refund", "embargo", "markdown")
    await world.pick(world.han, first, CHOOSE, "refund", "immunity", "markdown")
    await world.wait(91)

    assert look.round_number(world.table) == 1
    assert "Embargo: The next player must stand." in text(await world.more(world.lando))
    public = "".join(text(message) + str(buttons(message)) for message in world.public())
    names = (ENGLISH.word(token.name) for token in tokens.TOKENS.values())
    assert not [name for name in names if name in public]


async def test_a_token_is_aimed_from_a_list_and_posted(world):
    player, victim = await deal_with(world, "target-tariff", "markdown", "refund")
    panel = await world.hand(player)
    [target] = [item for item in token_menu(panel)["options"] if "Tariff" in item["label"]]
    assert target["label"] == f"Play Target Tariff on {victim.name} (8 chips)"
    assert target["description"] == ENGLISH.word(tokens.TOKENS["target-tariff"].text)
    assert "token" in offered(panel)
    table = world.table
    await world.pick(player, panel, token_menu(panel)["placeholder"], target["value"])

    assert world.public()[-2].id == world.table.id == table.id
    assert f"{victim.name} is taxed 2 chips" in world.posts[-1].text
    [panel] = world.panels(player)
    assert "stand" in offered(panel)
    assert "token" not in offered(panel)


async def test_the_tabletop_write_up_can_be_played_to_the_letter(world):
    rules = {"tokens": "choose", "token_pool": "six", "general_tariff": "everyone"}
    await world.lobby(2, rules, variant="kessel")
    lobby = text(world.table).replace("\xa0", " ")
    assert "Token pool **The tabletop six**" in lobby
    assert "General Tariff taxes **Its own player too**" in lobby
    await world.set_rule("chips", 8)  # A lobby lists only three rules.
    await world.press(world.han, "Deal")
    for person in world.seated:
        panel = await world.hand(person)
        keys = {item["label"]: item["value"] for item in menus(panel)[CHOOSE]["options"]}
        assert len(keys) == 6
        picks = (keys[name] for name in ("General Tariff", "Free Draw", "Sylop Six"))
        await world.pick(person, panel, CHOOSE, *picks)

    await world.restart(clean=False)
    await world.play_token(world.on_turn, "Play General Tariff")

    assert "its own player too" in world.posts[-1].text
    await world.press(world.on_turn, "Stand", await world.hand(world.on_turn))
    assert [look.chips(world.table, person.name) for person in world.seated] == [(7, 0), (7, 0)]
    await world.play_out()
    assert look.is_final(world.table)


async def test_a_token_that_leaves_only_a_stand_is_on_the_table_at_once(world):
    await world.deal(2, {"tokens": "choose", "chips": 1}, variant="kessel")
    for person in world.seated:
        await world.pick(person, await world.hand(person), CHOOSE, "refund", "embargo", "markdown")
    player = world.on_turn
    await world.press(player, "Draw")  # with their only chip
    await world.press(player, moves(world.panels(player)[0])[0]["label"], world.panels(player)[0])
    await world.press(other := world.on_turn, "Stand")
    await world.restart()  # Now no click's token can edit the table.
    await world.play_token(player, "Play Markdown")
    assert world.on_turn == other
    assert world.current


async def test_the_table_shows_the_effects_in_force(world):
    player, _ = await deal_with(world, "target-tariff", "markdown", "refund")
    await world.play_token(player, "Play Markdown")
    assert "Markdown: Sylops are worth 0" in text(world.panels(player)[0])
    await world.press(player, "Stand", world.panels(player)[0])
    assert "Markdown: Sylops are worth 0" in text(world.table)


async def test_a_narrow_screen_keeps_a_count_with_what_it_counts(world):
    await world.admin("pictures", enabled=False)
    player, _ = await deal_with(world, "target-tariff", "markdown", "refund")
    for message in (world.table, await world.hand(player)):
        assert message.embeds[0].description.count("3\xa0tokens") == 2
        assert message.embeds[0].description.count("8\xa0chips") == 2


async def test_drawing_and_keeping_take_two_clicks_and_the_showdown_does_the_sums(world):
    await world.deal(2, {"tokens": "off", "chips": 8}, variant="kessel")
    player = world.on_turn
    await world.press(player, "Draw Sand")
    [panel] = world.panels(player)
    await world.press(player, next(iter(buttons(panel))), panel)
    assert world.on_turn is not player
    assert look.chips(world.table, player.name) == (7, 1)
    await world.play_out(until=lambda: look.round_number(world.table) == 2)
    [showdown] = [event for event in world.events() if event.kind == "showdown"]
    sums = [f"→ {seat.stack} chip" for seat in world.game.view().seats]
    lines = [line for line in world.posts[-1].text.splitlines() if "→" in line]
    assert len(lines) == 2
    assert any(hand.chips.taxed for hand in showdown.hands)
    for hand, line in zip(showdown.hands, lines, strict=True):
        assert sums[hand.seat] in line
        assert (f"{hand.chips.taxed} taxed →" in line) is bool(hand.chips.taxed)


async def test_a_content_player_can_stand_for_the_round_and_take_it_back(world):
    first, second = await deal_with(world, "target-tariff", "markdown", "refund")
    table = text(world.table)
    await world.press(second, STAND_ON, await world.hand(second))
    assert text(world.table) == table

    await world.press(first, "Stand")
    assert world.on_turn is first
    assert look.orders(world.panels(second)[0]) == [STAND_ON]
    await world.press(second, STAND_ON, world.panels(second)[0])
    assert not look.orders(world.panels(second)[0])
    await world.press(first, "Stand")
    assert world.on_turn is second


@pytest.mark.parametrize(
    ("token", "lapses"), [("Markdown", True), ("Exhaustion on", True), ("General Tariff", False)]
)
async def test_a_standing_order_lapses_if_the_hand_or_the_ranking_changes(world, token, lapses):
    first, second = await deal_with(world, "general-tariff", "markdown", "exhaustion")
    await world.press(second, STAND_ON, await world.hand(second))
    await world.play_token(first, f"Play {token}")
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
    assert world.kinds(first)[-1] == "stand"
    assert look.last_move(world.table, first.name) == "stand"


async def test_a_bare_draw_asks_which_pile(world):
    await world.deal(2, variant="kessel")
    assert "Draw Sand or Draw Blood" in private(await world.slash(world.on_turn, "draw"))


async def test_a_preset_of_another_game_is_refused(world):
    answer = await world.slash(world.han, "start", variant="spike", preset="outlaws")
    assert "not a preset of Corellian Spike" in private(answer)
    assert not world.saved()
