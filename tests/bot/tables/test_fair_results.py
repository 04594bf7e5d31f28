"""A result cannot be dodged, farmed or bought."""

import re

import pytest

from tests.bot.features.standings.test_records import board, ranked
from tests.bot.features.tournaments.test_tournament import invited, podiums, sit, start
from tests.support import look
from tests.support.reading import text
from tests.support.world import private

NEWCOMER = 25  # the μ of someone who has not been rated
PLACES = "SELECT name, place FROM results JOIN players USING (guild_id, variant, user_id)"
OPEN = {"open_table": True}


def recorded(world):
    """The place in each person's record."""
    return dict(world.sql(PLACES))


def rated(world):
    return dict(world.sql(f"{PLACES} WHERE rated"))


def skill(world, person):
    rows = world.sql("SELECT mu FROM players WHERE user_id = ?", person.id)
    return rows[0][0] if rows else NEWCOMER


async def give_a_hand_to(world, winner):
    """Everyone else folds."""
    hand = look.hand_number(world.table)
    while look.hand_number(world.table) == hand:
        if world.on_turn is winner:
            await world.slash(winner, "bet", amount="5")
        else:
            await world.fold()


@pytest.mark.parametrize("rules", [{"preset": "galaxys-edge"}, {"variant": "traditional"}])
@pytest.mark.parametrize("hands", [0, 1])
async def test_a_table_that_is_ended_early_accounts_for_every_credit(world, rules, hands):
    await world.deal(2, **rules)
    bought_in = 2 * world.game.options.credits
    for _ in range(hands):
        await world.finish_hand()
    await world.slash(world.han, "host end")
    assert sum(look.credits(world.table).values()) == bought_in
    assert look.is_final(world.table) == bool(hands)


async def end(world):
    await world.slash(world.han, "host end")


async def kick(world):
    await world.slash(world.han, "host kick", player=world.lando)


async def pause_and_replace(world):
    await world.slash(world.han, "host pause")
    await world.wait(15 * 60 + 1)
    await world.slash(world.leia, "start")


async def delete_the_channel(world):
    world.delete_channel()
    await world.wait(1)


async def leave(world):
    await world.slash(world.han, "leave")


@pytest.mark.parametrize("escape", [end, kick, pause_and_replace, leave])
async def test_a_host_who_is_behind_cannot_dodge_the_loss(world, escape):
    await world.deal(2)
    await give_a_hand_to(world, world.lando)
    await escape(world)
    assert recorded(world) == {"Lando": 1, "Han": 2}
    assert skill(world, world.lando) > NEWCOMER > skill(world, world.han)


async def test_an_early_end_shows_the_standings_in_order_with_no_medal_for_last(world):
    await world.deal(2)
    await give_a_hand_to(world, world.lando)
    await end(world)
    assert list(look.places(world.table).items()) == [("Lando", 1), ("Han", 2)]
    assert "host has ended" in text(world.table)
    assert "🥈" not in text(world.table) + await board(world) + await board(world, period="tonight")


@pytest.mark.parametrize("grab", [end, kick, pause_and_replace])
async def test_a_host_who_is_ahead_gains_nothing_by_stopping(world, grab):
    await world.deal(2)
    await give_a_hand_to(world, world.han)
    await grab(world)
    assert "Han" not in rated(world)
    assert skill(world, world.han) == NEWCOMER
    assert "Han" not in await board(world, period="month") + await board(world, period="tonight")
    assert "Not rated · 1 win in 1 match" in private(await world.slash(world.han, "stats"))
    assert "in 1 match" in private(await world.slash(world.lando, "stats"))
    [standings] = (m for m in world.public() if m.embeds and look.is_final(m))
    assert "**Han** cut it short" in text(standings)


@pytest.mark.parametrize("leader", ["han", "lando"])
async def test_a_match_whose_channel_is_deleted_is_in_the_stats_and_not_rated(world, leader):
    await world.deal(2)
    await give_a_hand_to(world, getattr(world, leader))
    await delete_the_channel(world)
    assert len(recorded(world)) == 2
    assert not rated(world)
    assert skill(world, world.han) == skill(world, world.lando) == NEWCOMER


@pytest.mark.parametrize(("people", "note"), [(1, "takes two people"), (2, None)])
async def test_the_standings_name_a_rule_only_if_it_made_a_difference(world, people, note):
    await world.deal(people, variant="coruscant-shift", droids=1)
    await world.play_out()
    assert note in text(world.table) if note else "stats" not in text(world.table)


@pytest.mark.parametrize("way", [end, kick, leave])
async def test_a_match_with_no_hand_played_out_counts_for_nobody(world, way):
    await world.deal(2)
    await way(world)
    assert world.over
    assert not world.sql("SELECT * FROM players")
    assert "No hand was played out" in text(world.table)


async def test_kicking_the_leader_of_three_takes_nothing_from_them(world):
    await world.deal(3)
    await give_a_hand_to(world, world.lando)
    await kick(world)
    await world.slash(world.leia, "leave")
    assert look.winner(world.table) == "Han"
    assert recorded(world)["Lando"] == 1
    assert skill(world, world.lando) > NEWCOMER >= skill(world, world.han)


async def test_a_kick_in_the_first_hand_buys_no_win_later(world):
    await world.deal(3)
    await kick(world)
    await give_a_hand_to(world, world.han)
    await world.slash(world.leia, "leave")
    assert rated(world) == {"Leia": 2}


@pytest.mark.parametrize("ending", ["host end", "host last-hand", "leave"])
@pytest.mark.parametrize("kicked", [False, True])
async def test_an_open_table_deserted_in_its_first_hand_counts_for_nobody(world, kicked, ending):
    await world.deal(2, OPEN)
    await (kick(world) if kicked else world.slash(world.lando, "leave"))
    await world.slash(world.han, ending)
    assert world.over
    assert not recorded(world)


async def test_leaving_an_open_table_after_its_only_showdown_dodges_nothing(world):
    await world.deal(2, OPEN)
    for _ in range(2):
        await world.slash(world.on_turn, "bet", amount="all")
    await world.play_out(until=lambda: not world.game.waiting_on)
    assert world.game.view().deal == 1
    await world.slash(world.lando, "leave")
    await leave(world)
    assert sorted(recorded(world).values()) == [1, 2]


async def test_a_kick_at_an_open_table_cannot_turn_a_lead_into_a_loss(world):
    await world.deal(2, OPEN)
    await give_a_hand_to(world, world.lando)
    if world.on_turn is world.han:
        await world.press(world.han, "Check")
    await world.slash(world.lando, "bet", amount="50")
    await kick(world)
    await end(world)
    assert recorded(world)["Lando"] == 1


async def test_a_host_cannot_win_by_pausing_until_the_leader_gives_up(world):
    await world.deal(2)
    await give_a_hand_to(world, world.lando)
    await world.slash(world.han, "host pause")
    await world.wait(15 * 60 + 1)
    await world.slash(world.lando, "leave")
    assert "Han" not in rated(world)


@pytest.mark.parametrize(("turn", "pause"), [(90, 0), (24 * 60 * 60, 60 * 60)])
async def test_leaving_in_a_short_break_costs_the_host_nothing(world, turn, pause):
    await world.deal(2, turn_seconds=turn)
    await give_a_hand_to(world, world.han)
    await world.slash(world.han, "host pause")
    await world.wait(pause)
    await world.slash(world.lando, "leave")
    assert recorded(world) == {"Han": 1, "Lando": 2}


async def test_leaving_just_before_the_only_showdown_does_not_void_the_match(world):
    def leaving_ends_it():
        game = world.game
        return any(event.kind == "showdown" for event in game.leave(game.waiting_on[0]))

    await world.deal(3, {"hands": 1})
    await world.play_out(until=leaving_ends_it)
    leaver = world.on_turn
    await world.slash(leaver, "leave")
    assert recorded(world)[leaver.name] == 3


async def test_nobody_can_kick_themselves_to_keep_a_lead(world):
    await world.deal(3)
    assert "/sabacc leave" in private(await world.slash(world.han, "host kick", player=world.han))
    assert world.record.seat_of(world.han.id) == 0


async def test_whoever_leaves_first_finishes_last_even_if_only_droids_remain(world):
    await world.deal(2, {"stand_in": "easy"})
    await give_a_hand_to(world, world.han)
    await leave(world)
    await world.slash(world.lando, "leave")
    assert skill(world, world.lando) > NEWCOMER > skill(world, world.han)


async def test_a_loser_who_asks_to_be_forgotten_leaves_the_winner_their_rating(world):
    await world.deal(2)
    await give_a_hand_to(world, world.han)
    await world.forget(world.lando)
    assert recorded(world) == {"Han": 1}
    assert skill(world, world.han) > NEWCOMER
    assert not re.search(f"Lando|{world.lando.id}", world.dump())


async def test_forgetting_buys_no_fresh_stack_and_finishes_with_the_table(world):
    await world.deal(3, OPEN)
    await give_a_hand_to(world, world.han)
    asked = (await world.slash(world.lando, "forget")).response
    assert "until it ends" in text((await world.press(world.lando, "Forget me", asked)).response)
    assert "Lando" not in world.dump()
    await world.restart(clean=False)
    await world.press(world.lando, "Join")
    assert len(world.record.seats) == 3
    await end(world)
    nets = look.credits(world.table)
    assert nets["A stranger"] < 0 == sum(nets.values())
    assert not re.search(f"Lando|{world.lando.id}", world.dump())


async def test_forgetting_does_not_undo_a_kick(world):
    await world.lobby(3)
    await kick(world)
    await world.forget(world.lando)
    assert "removed you" in private(await world.press(world.lando, "Join"))
    await end(world)
    assert str(world.lando.id) not in world.dump()


async def test_a_night_is_ordered_by_places_not_by_who_played_least(world):
    for first_out, second_out in [(world.leia, world.lando)] * 2:
        await world.deal(3)
        await give_a_hand_to(world, world.han)
        await world.slash(first_out, "leave")
        await world.slash(second_out, "leave")
    await world.slash(world.han, "start")
    await world.press(world.people[3], "Join")
    await world.press(world.han, "Deal")
    await give_a_hand_to(world, world.han)
    await world.slash(world.people[3], "leave")
    for period in "tonight", "month":
        shown = await board(world, period=period)
        assert ranked(shown) == ["Han", "Lando", "Chewie", "Leia"]
        assert "🥈" in shown
        assert "🥉" not in shown  # Chewie beat nobody.


async def test_dealing_a_tournament_table_early_names_who_would_be_out(world):
    [final] = await start(world, 4)
    absent = [person for person in invited(world, final) if person is not world.han][:2]
    await sit(world, final, but=absent)
    asked = (await world.press(world.han, "Deal", world.table_in(final))).response
    assert asked.ephemeral
    assert set(re.findall(r"<@(\d+)>", asked.content)) == {str(person.id) for person in absent}
    assert look.is_lobby(world.table_in(final))
    await world.press(world.han, "Deal without them", asked)
    assert len(look.seat_lines(world.table_in(final))) == 2


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_final_that_is_ended_unplayed_has_no_champion(world, dealt):
    [final] = await start(world, 5)
    await sit(world, final, but=[] if dealt else [world.leia])
    await world.slash(world.han, "host end", final)
    [podium] = podiums(world)
    assert "no champion" in podium
    assert "🥇" not in podium


@pytest.mark.parametrize("grab", [end, kick])
async def test_a_host_cannot_take_the_title_by_cutting_the_final_short(world, grab):
    [final] = await start(world, 2, variant="spike")
    await sit(world, final)
    bracket, world.channel = world.channel, final
    await give_a_hand_to(world, world.han)
    await grab(world)
    world.channel = bracket
    assert "no champion" in podiums(world)[0]


@pytest.mark.parametrize("stand_in", ["none", "easy"])
async def test_everyone_is_told_of_a_kick_and_so_is_the_player(world, stand_in):
    await world.deal(3, {"stand_in": stand_in})
    await world.hand(world.lando)
    told = (await world.slash(world.han, "host kick", player=world.lando)).response
    assert not told.ephemeral
    assert f"<@{world.lando.id}> was removed" in told.content
    assert "removed you" in text(world.ephemerals(world.lando)[-1])
    assert "left" not in text(world.table)
    [event] = (event for event in world.events(world.lando) if event.kind == "leave")
    assert "is removed" in event.text
    await world.play_out()
    assert "removed" in look.notes(world.table)["Lando"]


async def test_the_table_says_who_hosts_when_the_host_leaves(world):
    await world.deal(3)
    await leave(world)
    assert "**Lando** is now the host" in "".join(map(text, world.public()))
