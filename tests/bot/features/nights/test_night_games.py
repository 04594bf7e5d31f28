"""A night's game: rotating it, and voting for it."""

from dataclasses import replace

from bot.features.gatherings import schedule
from bot.features.nights import evening, games
from bot.features.nights.setup import Lineup, Setup
from bot.features.nights.state import Guest, Sitting
from bot.tables.house_rules import usual_rules
from tests.bot.features.gatherings.test_schedule import weekly
from tests.bot.features.nights.test_night_editing import (
    EVERY,
    THIS,
    pick,
    rename,
    skip_week,
    type_rule,
)
from tests.support import nights
from tests.support.nights import as_host, live, notices, plan, press, starts_at
from tests.support.reading import text
from tests.support.world import private

BALLOT = "Going? Vote for the game"


def rotating(rules, people=8, **setup):
    chosen = Setup(host_id=1, host_name="Han", rules=rules, minutes=90, lineup=Lineup("match"))
    night = evening.new_night((1, 1), replace(chosen, **setup), schedule.new(0, 0, None, None), 0)
    night.entrants = [Guest(n + 1, f"Guest {n}", plan="break") for n in range(people)]
    return night


def deal(night, players, played=True):
    for player, guest in enumerate(night.entrants):
        guest.intend("play" if player in players else "break")
    game = games.next_game(night, len(players))
    over = dict(table_id="", number=1, since=0, places={}, played=played)
    night.sittings.append(Sitting(players=list(players), game=game, **over))
    return night.rules_for(night.sittings[-1]).variant


def test_a_table_takes_the_games_in_order_but_for_one_that_cannot_seat_it():
    night = rotating(usual_rules("coruscant-shift"))
    assert games.table_size(night) == 8
    assert deal(night, range(4), played=False) == "coruscant-shift"
    dealt = [deal(night, range(people)) for people in (4, 5, 3, 7, 7, 6)]
    assert dealt == ["coruscant-shift", "spike", "kessel", "spike", "kessel", "coruscant-shift"]
    assert games.table_size(rotating(night.rules, lineup=Lineup(), table_size=8)) == 6
    assert games.table_size(rotating(night.rules, table_size=4)) == 4


def test_tables_that_are_out_of_step_each_meet_every_game():
    night = rotating(usual_rules(), lineup=Lineup("match", ("kessel",)))
    dealt = [deal(night, table) for _ in range(2) for table in (range(4), range(4, 8))]
    assert dealt == ["spike", "spike", "kessel", "kessel"]


def test_the_tables_options_carry_over_and_the_own_game_keeps_its_rules():
    rules = usual_rules().setting("ante", 7).setting("turn_seconds", 30).setting("length", "quick")
    night = rotating(rules)
    assert night.rules_of("") == rules
    other = night.rules_of("coruscant-shift")
    assert other == replace(usual_rules("coruscant-shift"), table=rules.table)
    assert rotating(rules.setting("hands", 2)).rules_of("kessel").table.length == "standard"


async def test_a_night_of_mixed_games_counts_for_the_season_and_for_no_one_game(world):
    await world.lobby(1, {"variant": "coruscant-shift", "hands": 1})
    await world.admin("save", name="Short")
    await nights.seat(world, world.people[:2], games="match", rules="Short")
    assert "Mixed games" in text(live(world))
    await nights.play_all(world)
    [thread] = await nights.next_break(world)
    await nights.deal(world)
    await as_host(world, "Last call")
    await world.finish_hand(thread)
    await world.slash(world.lando, "leave", thread)
    await world.slash(world.han, "leave", thread)
    await world.wait(60)
    assert [t.rules.variant for t in world.tables()[1:]] == ["coruscant-shift", "spike"]
    assert world.sql("SELECT variant FROM contests") == [("",)]
    [recap] = nights.recaps(world)
    assert "Mixed games" in private(await world.press(world.han, "All standings", recap))
    assert "Lando" in private(await world.press(world.han, "Season so far", recap))
    [(past,)] = world.sql("SELECT 'contest:' || id FROM contests")
    one_game = await world.slash(world.han, "leaderboard", past=past, variant="spike")
    assert "was Mixed games" in private(one_game)


async def hold(world):
    """The next night, up to its first table. Returns that table's game."""
    await world.wait(starts_at(world) - world.now + 1)
    await press(world, [world.han], "Sit down")
    await world.wait(nights.SHORTEST_WAIT + 1)
    dealt = world.tables()[-1].rules.variant
    await as_host(world, "Last call")
    await world.slash(world.han, "leave", world.threads[-1])
    await world.wait(60)
    return dealt


async def test_a_weekly_rotation_moves_on_only_when_its_game_has_been_dealt(world):
    assert "Only a weekly night" in private(await plan(world, games="week"))
    await weekly(world, games="week")
    await pick(world, EVERY, "Game", "The other games", "kessel-d6", "traditional")
    assert await hold(world) == "coruscant-shift"
    await skip_week(world)
    assert "Kessel Dice (d6) for 90" in text(live(world))
    await pick(world, THIS, "Game", "Change the game", "spike:han-solo")
    assert [await hold(world), await hold(world)] == ["spike", "kessel-d6"]
    assert "Traditional Sabacc for 90" in text(live(world))


async def test_this_weeks_house_rules_are_those_of_the_game_whose_turn_it_is(world):
    await weekly(world, games="week")
    await hold(world)
    await rename(world, THIS, "Life Day")
    assert "each week: Coruscant Shift, Corellian Spike" in text(live(world))
    await type_rule(world, THIS, "Common rules", "ante", "7")
    assert "Ante **7**" in text(live(world))
    assert await hold(world) == "spike"
    assert world.tables()[-1].rules.values()["ante"] == 7
    assert "Kessel Sabacc for 90" in text(live(world))
    assert "each week: Coruscant Shift, Corellian Spike" in text(live(world))


async def test_removing_a_voter_does_not_change_the_game_of_a_night_under_way(world):
    await plan(world, "in 10 minutes", games="vote")
    await press(world, [world.lando], "Going")
    await world.pick(world.lando, live(world), BALLOT, "kessel")
    await world.wait(601)
    await world.slash(world.han, "host kick", player=world.lando)
    await world.wait(3)
    assert "Kessel Sabacc" in text(live(world))


async def test_those_going_have_one_vote_each_and_the_start_names_the_winner(world):
    async def vote(person, game):
        return await world.pick(person, live(world), BALLOT, game)

    han, lando, leia, chewie = world.people[:4]
    await plan(world, "in 10 minutes", games="vote")
    assert "Only those who are going" in private(await vote(han, "spike"))
    await press(world, world.people[:4], "Going")
    for person in han, han, lando:
        await vote(person, "spike")
    await vote(leia, "kessel")
    await vote(chewie, "coruscant-shift")
    assert "Shift **1** · Corellian Spike **2** · Kessel Sabacc **1**" in text(live(world))
    await press(world, [lando], "Can't")
    assert "Only those who are going" in private(await vote(lando, "spike"))
    await vote(chewie, "kessel")
    await world.restart()
    assert "Shift **0** · Corellian Spike **1** · Kessel Sabacc **2**" in text(live(world))
    assert "Han · Leia · Chewie" in text(live(world))
    assert "Can't\nLando" in text(live(world))
    ballot = f"s1|vote|{world.sql('SELECT id FROM nights')[0][0]}"
    assert "not up for" in private(await world.press_id(han, ballot, live(world), ["traditional"]))
    await world.wait(601)
    assert "is starting: Kessel Sabacc" in notices(world)[-1]
    assert "vote closed" in private(await world.press_id(leia, ballot, live(world), ["spike"]))
    await press(world, [han], "Sit down")
    await world.wait(120)
    assert world.tables()[-1].rules.variant == "kessel"


def test_a_tie_or_no_votes_goes_to_the_first_listed():
    night = rotating(usual_rules("traditional"), lineup=Lineup("vote"))
    assert games.in_play(night) == ["traditional"]
    night.entrants[0].vote, night.entrants[1].vote = "coruscant-shift", "kessel"
    assert games.in_play(night) == ["kessel"]
