import re

from tests.support import look
from tests.support.reading import actions, text
from tests.support.world import private

OPEN = {"open_table": True, "credits": 20}


def nets(world):
    assert look.is_final(world.table)
    return look.credits(world.table)


async def play_hand(world):
    deal = world.game.view().deal
    await world.play_out(until=lambda: world.game.view().deal > deal or not world.awaited())


async def go_all_in(world):
    """Until someone is out of credits, and return who."""
    while "rebuy" not in actions(world.table):
        person = world.on_turn
        if look.button(more := await world.more(person), "All in"):
            await world.press_costly(person, "All in", more)
            continue
        panel = await world.hand(person)
        label = next(start for start in ("All in", "Call", "Stand") if look.button(panel, start))
        costly = look.is_all_in(look.button(panel, label))
        await (world.press_costly if costly else world.press)(person, label, panel)
    return next(p for p in world.people if p.name in look.knocked_out(world.table))


async def test_an_evening_with_a_late_joiner_a_leaver_and_a_rebuy_adds_up(world):
    han, lando, leia, chewie = world.people[:4]
    await world.deal(3, OPEN)
    await world.press(chewie, "Join")
    assert look.joins_next_hand(world.table, "Chewie")
    assert "dealt in at the next hand" in text(await world.hand(chewie))
    await play_hand(world)
    assert world.game.view(3).hand

    await world.press_costly(leia, "Leave")
    took = world.game.view().seats[2].stack
    assert list(look.seat_lines(world.table)) == ["Han", "Lando", "Chewie"]
    await world.restart()
    broke = await go_all_in(world)
    panel = await world.hand(broke)
    assert "out of credits" in text(panel)
    await world.press(broke, "Rebuy", panel)
    await play_hand(world)

    assert "Only the host" in private(await world.press(lando, "Last hand"))
    await world.press_costly(han, "Last hand")
    assert "join" not in actions(world.table)
    await world.play_out()

    stacks = [seat.stack for seat in world.game.view().seats]
    bought = [40 if person is broke else 20 for person in world.people[:4]]
    assert sum(stacks) == 100
    assert nets(world) == {
        person.name: stack - paid
        for person, stack, paid in zip(world.people, stacks, bought, strict=False)
    }
    assert nets(world)["Leia"] == took - 20
    assert list(nets(world).values()) == sorted(nets(world).values(), reverse=True)
    board = text((await world.slash(han, "leaderboard", period="tonight")).response)
    assert f"**{next(iter(nets(world)))}** · 3 · won 1 of 1" in board
    assert len(re.findall(r"won \d of 1", board)) == 4


async def test_a_table_short_of_players_waits_and_a_leaver_gets_their_credits_back(world):
    await world.deal(2, OPEN)
    await world.press_costly(world.lando, "Leave")
    assert look.paused_for(world.table) == "short"
    assert "resume" not in actions(world.table)
    assert "out of credits" in private(
        await world.press_id(
            world.han, look.button_id(world.table, "Join").replace("join", "rebuy")
        )
    )
    await world.press(world.lando, "Join")
    assert [seat.stack + seat.staked for seat in world.game.view().seats] == [21, 19]
    await world.press_costly(world.lando, "Leave")
    await world.wait(30 * 60 + 1)
    assert nets(world) == {"Han": 2, "Lando": -2}


async def test_a_newcomer_plays_the_hand_that_was_promised_before_the_last_was_called(world):
    await world.deal(2, OPEN)
    await world.press(world.leia, "Join")
    await world.press_costly(world.han, "Last hand")
    assert "The next hand is the last" in text(world.table)
    await play_hand(world)
    assert "This is the last hand" in text(world.table)
    assert world.game.view(2).hand
    await world.play_out()
    assert "Leia" in nets(world)


async def test_the_time_limit_calls_the_last_hand(world):
    await world.deal(2, OPEN | {"time_limit": 1})
    assert look.has_time_limit(world.table)
    await world.slash(world.han, "host last-hand", minutes=2)
    await world.wait(61)
    assert "join" in actions(world.table)
    await world.wait(60)
    assert "join" not in actions(world.table)
    await world.play_out()
    assert sum(nets(world).values()) == 0


async def test_the_stakes_rise(world):
    await world.deal(2, {"open_table": True, "rise_every": 1})
    await play_hand(world)
    assert look.counter(world.table, "Pot") == 4


async def test_ending_it_gives_back_the_bets_of_the_unfinished_hand(world):
    await world.deal(2, OPEN)
    await world.slash(world.lando, "fold")
    await world.slash(world.han, "bet", amount="10")
    await world.slash(world.han, "host end")
    assert sorted(nets(world).values()) == [-1, 1]


async def test_an_ordinary_table_has_no_last_hand_or_time_limit(world):
    await world.lobby()
    assert "needs an open table" in private(await world.set_rule("time_limit", 30))
    await world.press(world.han, "Deal")
    assert "open table" in private(await world.slash(world.han, "host last-hand"))
    assert "join" not in actions(world.table)


async def test_the_time_limit_holds_when_everyone_is_away(world):
    await world.deal(2, OPEN | {"time_limit": 30})
    await world.slash(world.lando, "fold")
    await world.wait(30 * 60 + 1)
    assert sum(nets(world).values()) == 0
    assert look.is_final(world.table)


async def test_a_table_closed_in_its_first_hand_shows_the_bets_given_back(world):
    await world.deal(2, OPEN)
    await world.slash(world.lando, "bet", amount="10")
    await world.slash(world.han, "host end")
    assert look.credits(world.table) == {"Han": 20, "Lando": 20}


async def test_the_standings_fit_thirty_visitors_with_awkward_names(world):
    await world.deal(2, {"open_table": True, "ante": 0})
    for number in range(28):
        visitor = world.person(f"{number:_>32}")
        await world.press(visitor, "Join")
        deal = world.game.view().deal
        while world.game.view().deal == deal:
            seat = world.game.waiting_on[0]
            await world.slash(world.people[seat], "fold")
        await world.press_costly(visitor, "Leave")
    assert "30 players" in private(await world.press(world.leia, "Join"))
    await world.slash(world.han, "host end")
    assert "29 players share the match" in text(world.table)


async def test_a_latecomer_whose_only_hand_is_called_off_wins_nothing(world):
    await world.deal(2, {"open_table": True, "sabacc_ante": 5})
    await world.press(world.leia, "Join")
    await world.slash(world.on_turn, "fold")
    await world.slash(world.han, "host end")
    assert look.notes(world.table)["Leia"] == "not dealt in"
    assert sum(nets(world).values()) == 0
