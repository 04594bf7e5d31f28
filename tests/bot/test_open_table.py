import re

from tests.bot.world import buttons, private, text

OPEN = {"open_table": True, "credits": 20}


def nets(world):
    found = re.findall(r"\\\. \*\*(\w+)\*\* · ([-+]?\d+) credit", text(world.table))
    return {name: int(net) for name, net in found}


async def play_hand(world):
    deal = world.game.view().deal
    await world.play_out(until=lambda: world.game.view().deal > deal or not world.awaited())


async def go_all_in(world):
    """Until someone is out of credits, and return who."""
    while "Rebuy" not in buttons(world.table):
        person = world.on_turn
        panel = await world.hand(person)
        moves = [m for verb in ("All in", "Call", "Stand") for m in buttons(panel) if verb in m]
        await world.press(person, moves[0], panel)
    return next(p for p in world.people if f"~~{p.name}~~" in text(world.table))


async def test_an_evening_with_a_late_joiner_a_leaver_and_a_rebuy_adds_up(world):
    han, lando, leia, chewie = world.people[:4]
    await world.deal(3, OPEN)
    await world.press(chewie, "Join")
    assert re.search(r"Chewie.*next hand", text(world.table))
    assert "no cards" in text(await world.hand(chewie))
    await play_hand(world)
    assert world.game.view(3).hand

    await world.press(leia, "Leave")
    took = world.game.view().seats[2].stack
    assert "**Leia**" not in text(world.table)
    await world.restart()
    broke = await go_all_in(world)
    panel = await world.hand(broke)
    assert "out of credits" in text(panel)
    await world.press(broke, "Rebuy", panel)
    await play_hand(world)

    assert "Only the host" in private(await world.press(lando, "Last hand"))
    await world.press(han, "Last hand")
    assert "Join" not in buttons(world.table)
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
    assert f"**{next(iter(nets(world)))}** · 1 win in 1 match" in board
    assert board.count("in 1 match") == 4


async def test_a_table_short_of_players_waits_and_a_leaver_gets_their_credits_back(world):
    await world.deal(2, OPEN)
    await world.press(world.lando, "Leave")
    assert "someone to join or rebuy" in text(world.table)
    assert "Resume" not in buttons(world.table)
    assert "out of credits" in private(
        await world.press_id(world.han, buttons(world.table)["Join"].replace("join", "rebuy"))
    )
    await world.press(world.lando, "Join")
    assert [seat.stack + seat.staked for seat in world.game.view().seats] == [21, 19]
    await world.press(world.lando, "Leave")
    await world.wait(30 * 60 + 1)
    assert nets(world) == {"Han": 2, "Lando": -2}


async def test_the_time_limit_calls_the_last_hand(world):
    await world.deal(2, OPEN | {"time_limit": 1})
    assert "🔔" in text(world.table)
    await world.slash(world.han, "host last-hand", minutes=2)
    await world.wait(61)
    assert "Join" in buttons(world.table)
    await world.wait(60)
    assert "Join" not in buttons(world.table)
    await world.play_out()
    assert sum(nets(world).values()) == 0


async def test_the_stakes_rise(world):
    await world.deal(2, {"open_table": True, "rise_every": 1})
    await play_hand(world)
    assert "Pot **4**" in text(world.table)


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
    assert "Join" not in buttons(world.table)


async def test_the_time_limit_holds_when_everyone_is_away(world):
    await world.deal(2, OPEN | {"time_limit": 30})
    await world.slash(world.lando, "fold")
    await world.wait(30 * 60 + 1)
    assert sum(nets(world).values()) == 0
    assert "Final standings" in text(world.table)


async def test_a_table_closed_in_its_first_hand_shows_the_bets_given_back(world):
    await world.deal(2, OPEN)
    await world.slash(world.lando, "bet", amount="10")
    await world.slash(world.han, "host end")
    assert text(world.table).count("20 credits") == 2


async def test_the_standings_fit_thirty_visitors_with_awkward_names(world):
    await world.deal(2, {"open_table": True, "ante": 0})
    for number in range(28):
        visitor = world.person(f"{number:_>32}")
        await world.press(visitor, "Join")
        deal = world.game.view().deal
        while world.game.view().deal == deal:
            seat = world.game.waiting_on[0]
            await world.slash(world.people[seat], "fold")
        await world.press(visitor, "Leave")
    assert "30 players" in private(await world.press(world.leia, "Join"))
    await world.slash(world.han, "host end")
    assert "29 players share the match" in text(world.table)


async def test_a_latecomer_whose_only_hand_is_called_off_wins_nothing(world):
    await world.deal(2, {"open_table": True, "sabacc_ante": 5})
    await world.press(world.leia, "Join")
    await world.slash(world.on_turn, "fold")
    await world.slash(world.han, "host end")
    assert "**Leia** · not dealt in" in text(world.table)
    assert sum(nets(world).values()) == 0
