import pytest

from tests.support import look
from tests.support.look import CARD
from tests.support.reading import buttons, offered, text
from tests.support.world import private


async def at_the_cards(world, players=2):
    await world.deal(players, {"betting": False})
    return world.on_turn


def shows_a_hand(answer):
    return any(m and m.ephemeral and look.is_hand(m) for m in (answer.response, *answer.followups))


@pytest.mark.parametrize("label", ["Stand", "Draw"])
async def test_a_doubled_click_is_one_move(world, label):
    player = await at_the_cards(world, 3)
    button = look.button_id(world.table, label)
    await world.press_id(player, button)
    saved = world.saved()

    answer = await world.press_id(player, button)

    assert "out of date" in private(answer)
    assert shows_a_hand(answer)
    assert world.saved() == saved


async def test_a_doubled_click_is_refused_when_the_same_player_is_asked_again(world):
    await world.deal(2)
    await world.press(world.lando, "Check")
    check = look.button_id(world.table, "Check")
    await world.press_id(world.han, check)
    assert world.on_turn is world.han
    assert "out of date" in private(await world.press_id(world.han, check))


async def test_a_new_panel_replaces_the_old_and_only_one_copy_moves(world):
    player = await at_the_cards(world)
    saved = world.saved()
    copies = [look.button_id(await world.hand(player), "Draw") for _ in range(3)]
    assert len(world.panels(player)) == 1
    assert world.saved() == saved

    for draw in copies:
        await world.press_id(player, draw, world.panels(player)[0])

    assert len(world.game.view(0).hand.cards) == 3


async def test_a_reopened_panel_has_the_same_card_waiting(world):
    player = await at_the_cards(world)
    await world.press(player, "Draw")
    [first] = world.panels(player)
    again = await world.hand(player)
    assert text(again) == text(first)
    assert look.marked(again, "new")
    assert offered(again) | offered(world.table) == {"discard", "keep"}


async def test_the_table_never_shows_hidden_cards_or_private_moves(world):
    player = await at_the_cards(world)
    await world.press(player, "Draw")
    top = world.game.state.piles.discard[-1]
    assert CARD.findall(text(world.table)) == [top.label]
    assert not offered(world.table)
    assert not CARD.search(" ".join(buttons(world.table)))


async def test_a_panel_follows_the_game_by_itself(world):
    await at_the_cards(world)
    assert not offered(await world.hand(world.lando))
    await world.press(world.han, "Stand")
    [panel] = world.panels(world.lando)
    await world.press(world.lando, "Stand", panel)
    assert world.kinds(world.lando) == ["stand"]
    assert world.current


async def test_a_hand_can_be_played_from_the_dm(world):
    await at_the_cards(world)
    user = world.han.user
    [dm] = world.dms(world.han)
    assert world.channel.mention in text(dm)
    panel = (await user.click(dm, label="Play")).response
    drawn = await world.press(user, "Draw", panel)
    await world.press(user, "Keep all", drawn.response)
    await world.wait(6)

    [dm] = world.dms(world.han)
    assert len(look.cards(dm)) == 3
    assert world.on_turn is world.lando
    assert shows_a_hand(await user.slash("sabacc hand"))
    await world.lando.user.slash("sabacc stand")
    assert world.kinds(world.lando) == ["stand"]
    assert world.current


async def test_dms_can_be_turned_off_and_on(world):
    assert "off" in private(await world.slash(world.han, "dms"))
    await world.deal(2)
    assert not world.dms(world.han)
    await world.slash(world.han, "dms", enabled=True)
    await world.fold()
    assert len(world.dms(world.han)) == 1


async def test_dms_closed_in_mid_hand_hold_nothing_up(world):
    player = await at_the_cards(world)
    world.fail("*", f"/channels/{player.user.dm_channel.id}/*", 403, 50278, times=None)
    await world.press(player, "Draw")
    await world.press(player, "Keep all", world.panels(player)[0])
    assert world.on_turn is world.lando
    assert len(look.cards(await world.hand(player))) == 3


async def test_moves_out_of_turn_and_by_spectators_are_refused(world):
    await at_the_cards(world)
    saved = world.saved()
    assert "waiting for **Han**" in private(await world.press(world.lando, "Stand"))
    assert "waiting for **Han**" in private(await world.slash(world.lando, "draw"))
    for label in ("Stand", "My hand"):
        answer = private(await world.press(world.leia, label))
        assert "no seat" in answer
        assert not CARD.search(answer)
    assert "You can't fold now" in private(await world.slash(world.han, "fold"))
    assert world.saved() == saved


async def test_everyone_is_asked_once_in_a_betting_round(world):
    await world.deal(4)
    asked = []
    while "check" in offered(world.table):
        asked.append(world.on_turn.name)
        await world.press(world.on_turn, "Check")
    assert asked == ["Lando", "Leia", "Chewie", "Han"]


async def test_a_bet_takes_two_clicks_and_wins_when_the_rest_fold(world):
    await world.deal(4)
    panel = (await world.press(world.lando, "Bet")).response
    await world.press(world.lando, "Bet 4", panel)
    for name in ("Leia", "Chewie", "Han"):
        assert world.on_turn.name == name
        assert look.button(world.table, "Call 4")
        await world.press(world.on_turn, "Fold")
    assert "Lando is the last one in and takes the pot: 4 credits" in world.posts[0].text


async def test_unequal_all_ins_and_a_fold_pay_side_pots(world):
    await world.deal(4, {"ante": 10})
    for _ in range(3):
        await world.fold()
    await world.slash(world.on_turn, "bet", amount="10")
    await world.slash(world.on_turn, "bet", amount="call")
    for _ in range(2):
        await world.fold()
    await world.play_out(until=lambda: world.game.view().deal == 3, avoid=("fold", "bet"))
    await world.fold()
    for _ in range(3):
        await world.slash(world.on_turn, "bet", amount="all in")
    await world.play_out(until=lambda: world.posts[-1].title == look.showdown_words(3))

    assert "the main pot" in world.posts[-1].text
    assert "side pot" in world.posts[-1].text
    assert sum(seat.stack + seat.staked for seat in world.game.view().seats) == 400


@pytest.mark.parametrize(
    ("typed", "bet"),
    [("25", 25), (" 25 ", 25), ("1,000", 1000), ("25 credits", 25), ("All in", 1999)],
)
@pytest.mark.parametrize("how", ["command", "form"])
async def test_a_typed_bet(world, typed, bet, how):
    await world.deal(2, {"credits": "2,000"})
    if how == "command":
        await world.slash(world.lando, "bet", amount=typed)
    else:
        form = await world.press(world.lando, "Other amount", await world.more(world.lando))
        await world.type_in(world.lando, form, typed)
    assert look.last_move(world.table, "Lando") == f"bet {bet}"


@pytest.mark.parametrize("typed", ["7", "12", "call"])
async def test_a_call_is_typed_as_its_cost_or_as_the_bet_it_matches(world, typed):
    await world.deal(2)
    await world.slash(world.lando, "bet", amount="5")
    await world.slash(world.han, "bet", amount="12")
    await world.slash(world.lando, "bet", amount=typed)
    assert look.last_move(world.table, "Lando") == "call 7"


async def test_a_command_in_a_dm_never_guesses_between_tables(world):
    await world.deal(2)
    thread = world.thread()
    await world.slash(world.han, "start", thread)
    saved = world.saved()
    assert thread.mention in private(await world.han.user.slash("sabacc leave"))
    assert world.saved() == saved


async def test_a_crash_sends_no_hand_twice(world):
    await world.deal(2)
    await world.restart(clean=False)
    assert len(world.dms(world.han)) == 1


async def test_any_other_bet_is_told_the_range(world):
    await world.deal(2)
    saved = world.saved()
    for typed in ("lots", "2.5", "1,5", "-5", "0", "100", "1e1", "2 5", "9" * 5000, "@everyone"):
        assert "from 1 to 99" in private(await world.slash(world.lando, "bet", amount=typed))
    assert world.saved() == saved


async def test_a_form_opened_before_a_restart_still_works(world):
    await world.deal(2)
    form = await world.press(world.lando, "Other amount", await world.more(world.lando))
    await world.restart()
    await world.type_in(world.lando, form, "7")
    assert look.button(world.table, "Call 7")


async def test_autocomplete_offers_the_askers_own_moves(world):
    async def suggested(person, command, option, typed=""):
        choices = await person.autocomplete(world.channel, f"sabacc {command}", option, typed)
        return [choice["value"] for choice in choices]

    await world.deal(2)
    assert await suggested(world.lando, "bet", "amount") == [
        "Check",
        "Bet 1",
        "Bet 2",
        "All in (99)",
    ]
    assert await suggested(world.lando, "bet", "amount", "37") == ["Bet 37"]
    await world.slash(world.lando, "bet", amount="Bet 37")
    await world.slash(world.han, "bet", amount="Call 37")
    await world.slash(world.han, "draw", pile=(await suggested(world.han, "draw", "pile", "t"))[0])
    assert len(await suggested(world.han, "discard", "card")) == 3
    assert await suggested(world.lando, "discard", "card") == []
    assert await suggested(world.leia, "discard", "card") == []


async def test_a_card_can_be_discarded_by_its_value(world):
    player = await at_the_cards(world)
    await world.slash(player, "draw")
    card = world.game.view(0).hand.cards[-1]
    assert "Which do you mean" in private(await world.slash(player, "discard", card="11"))
    await world.slash(player, "discard", card=f"{card.value:+}".replace("-", "\u2212"))
    assert world.game.state.piles.discard[-1].value == card.value


async def test_the_table_can_be_brought_down(world):
    await world.deal(2)
    await world.leia.send(world.channel, "chatter")
    await world.slash(world.leia, "table")
    assert [look.is_table(message) for message in world.public()] == [False, True]
    await world.press(world.on_turn, "Check")
    assert look.last_move(world.table, "Lando") == "check"


async def test_a_failed_send_is_made_good(world):
    await at_the_cards(world)
    await world.press(world.han, "Stand")
    world.fail("POST", f"/channels/{world.channel.id}/messages", 503)
    await world.press(world.lando, "Stand")
    await world.wait(2)
    assert len(world.posts) == 1
    assert look.round_number(world.table) == 2
