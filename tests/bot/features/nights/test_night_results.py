"""Nobody gains on a night by being forgotten, by removing a rival or by stopping early."""

from datetime import UTC, datetime

import pytest

from tests.bot.features.gatherings.test_schedule import pings
from tests.bot.features.nights.test_night import finish
from tests.bot.features.standings.test_seasons import board, short_night
from tests.bot.features.tournaments import test_tournament as tournaments
from tests.bot.tables.test_fair_results import give_a_hand_to, rated, recorded
from tests.support import look, nights
from tests.support.nights import as_host, live, notices, press, recaps, scores
from tests.support.reading import buttons, menus, text
from tests.support.world import private

DAY = 24 * 60 * 60


async def win(world, winner):
    """The others walk out of the match after one hand."""
    [thread] = nights.in_play(world)
    await world.finish_hand(thread)
    for person in nights.seated(world, thread):
        if person is not winner:
            await world.slash(person, "leave", thread)
    await nights.play_all(world)  # against any droid


@pytest.mark.parametrize("in_the_match", [False, True])
async def test_a_guest_who_is_forgotten_and_sits_down_again_has_the_same_score(world, in_the_match):
    [thread] = await nights.seat(world, world.people[:2])
    await (world.finish_hand(thread) if in_the_match else win(world, world.han))
    for _ in range(2):
        await world.forget(world.lando)
        await nights.play_all(world)
        await world.slash(world.lando, "help")
        await world.restart()
        assert scores(live(world)) == {"Han": 12, "A stranger": -12}
        await press(world, [world.lando], "Sit down")
        assert scores(live(world)) == {"Han": 12, "Lando": -12}
    await world.forget(world.lando)
    await as_host(world, "Last call")
    assert "It had 2 players" in text(live(world))
    assert str(world.lando.id) not in world.dump()


@pytest.mark.parametrize("where", ["thread", "channel"])
async def test_a_kick_is_for_the_night_and_wins_its_host_no_title(world, where):
    await nights.seat(world, world.people[:3])
    await win(world, world.han)
    await press(world, world.people[1:3], "Sit down")
    await world.wait(31)
    await nights.deal(world)
    [thread] = nights.in_play(world)
    await world.slash(
        world.han, "host kick", thread if where == "thread" else None, player=world.lando
    )
    assert world.tables()[-1].seat_of(world.lando.id) is None
    await world.forget(world.lando)
    assert "You were removed" in private(await press(world, [world.lando], "Sit down"))
    page = (await as_host(world)).response
    await world.pick(world.han, page, *menus(page), str(world.lando.id))
    assert "You are in" in private(await press(world, [world.lando], "Sit down"))
    for person in world.people[1:3]:
        await world.slash(person, "leave")
    await world.slash(world.leia, "leave", thread)
    await as_host(world, "Last call")
    await nights.play_all(world)
    assert next(iter(scores(recaps(world)[0]))) == "Han"
    assert "There is no champion. **Han** stopped play early or removed" in text(recaps(world)[0])


async def test_the_recap_says_why_one_of_two_who_are_level_has_no_title(world):
    await nights.seat(world, world.people[:2])
    for winner, loser in ((world.han, world.lando), (world.lando, world.han)):
        await win(world, winner)
        await press(world, [loser], "Sit down")
        if winner is world.han:
            await world.wait(31)
            await nights.deal(world)
    await as_host(world, "Last call")
    assert "**Lando** takes the title. **Han** stopped play early" in text(recaps(world)[0])


async def test_last_call_tells_a_latecomer_who_was_waiting(world):
    await nights.seat(world, world.people[:2])
    await press(world, [world.leia], "Sit down")
    await as_host(world, "Last call")
    assert "no more matches" in notices(world)[-1]
    assert pings(world)[-1] == {world.leia.id}


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_match_moves_from_a_locked_thread(world, while_down):
    [thread] = await nights.seat(world, world.people[:2])
    hand = world.tables()[-1].match.view(0).hand

    def lock():
        world.lock(thread)
        world.fail("*", f"/channels/{thread.id}/*", 403, 160005, times=None)

    await world.restart(meanwhile=lock) if while_down else lock()
    await world.wait(20)
    moved = world.threads[-1]
    assert moved.id != thread.id
    assert world.tables()[-1].match.view(0).hand == hand
    assert "⚠️" not in text(live(world))
    await world.play_out(channel=moved)
    await as_host(world, "Last call")
    assert "1 played" in text(recaps(world)[0])


@pytest.mark.parametrize("seated", [False, True])
async def test_a_forgotten_entrant_is_still_someone_to_finish_ahead_of(world, seated):
    [final] = await tournaments.start(world, 6)
    await tournaments.sit(world, final, but=[] if seated else [world.leia])
    await world.forget(world.leia)
    await world.wait(0 if seated else 301)
    await world.play_out(channel=final)
    [(points, level)] = world.sql("SELECT max(points), count(*) FROM placings WHERE place = 1")
    assert points == 7 - level


async def test_a_banned_entrant_is_taken_off_a_tournaments_list(world):
    await tournaments.sign_up(world, 4)
    assert "Only its host" in private(
        await world.slash(world.leia, "host kick", player=world.lando)
    )
    await world.slash(world.han, "host kick", player=world.lando)
    bracket = tournaments.bracket(world)
    assert look.entrants(bracket) == ["Han", "Leia", "Chewie"]
    assert "You were removed" in private(await world.press(world.lando, "Join", bracket))
    await world.press(world.han, "Start", bracket)
    [final] = world.threads
    await tournaments.sit(world, final, but=[world.leia])
    await world.slash(world.han, "host kick", player=world.leia)
    assert "Join" not in buttons(world.table_in(final))


async def test_a_closed_night_and_month_keep_their_places_when_their_winner_is_unranked(world):
    winner = next(iter(scores(await short_night(world, world.people[:3]))))
    await world.wait(32 * DAY)
    pasts = "Sabacc night", "January"
    before = [text(await board(world, past=past)) for past in pasts]
    await world.unrank(winner)
    for past, page in zip(pasts, before, strict=True):
        assert text(await board(world, past=past)) == page.replace(winner, "A stranger")
    assert "stranger" not in text(await board(world, period="season"))


async def test_months_go_by_the_servers_zone(world):
    await world.admin("timezone", zone="New York")  # where it is still 31 December
    assert datetime.fromtimestamp(world.now, UTC).month == 1
    await short_night(world, world.people[:2])
    assert "Han" in text(await board(world, period="month"))
    assert "Han" in text(await board(world, past="December 2025"))
    await world.wait(DAY / 2)
    assert "Han" not in text(await board(world, period="month"))


async def test_a_game_is_obeyed_or_refused_with_the_cause(world):
    await short_night(world, world.people[:2])
    assert "Han" in text(await board(world, period="season", variant="coruscant-shift"))
    assert "Han" not in text(await board(world, period="season", variant="kessel"))
    asked = await world.slash(world.han, "leaderboard", past="Sabacc night", variant="kessel")
    assert "was Coruscant Shift" in private(asked)


async def test_nights_of_one_name_are_told_apart_and_found_by_their_labels(world):
    for people in (world.people[:2], world.people[:3]):
        await nights.seat(world, people)
        await finish(world)
        await world.wait(120)
    offered = await world.han.autocomplete(world.channel, "sabacc leaderboard", "past", "night")
    assert [len(scores(await board(world, past=choice["name"]))) for choice in offered] == [3, 2]
    assert len({thread.name for thread in world.threads}) == 2


@pytest.mark.parametrize("deed", ["host pause", "host end", "host kick"])
async def test_a_host_who_stops_others_play_wins_no_title_by_sitting_down_later(world, deed):
    [thread] = await nights.seat(world, world.people[1:3])
    options = {"player": world.leia} if deed == "host kick" else {}
    assert "cannot win" in private(await world.slash(world.han, deed, thread, **options))
    await world.slash(world.han, "host end", thread)
    await press(world, [world.han], "Sit down")
    await world.wait(31)
    await nights.deal(world)
    await win(world, world.han)
    await finish(world)
    assert "There is no champion. **Han** stopped play early" in text(recaps(world)[0])


async def test_a_host_who_removes_a_finalist_from_their_own_table_is_no_champion(world):
    [final] = await tournaments.start(world, 3)
    await world.slash(world.han, "host kick", player=world.lando)
    await tournaments.sit(world, final, but=[world.lando])
    await world.finish_hand(final)
    await world.slash(world.leia, "leave", final)
    assert "removed a rival" in tournaments.podiums(world)[0]
    assert not world.sql("SELECT * FROM placings WHERE title")


async def test_a_kick_is_from_the_gathering_that_they_are_coming_to(world):
    await nights.plan(world, "in 20 hours")
    await press(world, [world.lando], "Can't")
    await tournaments.sign_up(world, 3)
    await world.slash(world.han, "host kick", player=world.lando)
    assert look.entrants(tournaments.bracket(world)) == ["Han", "Leia"]


def season_points(world):
    assert not world.sql("SELECT * FROM placings WHERE title")
    return dict(world.sql("SELECT name, points FROM placings"))


async def put_han_ahead(world, thread):
    channel, world.channel = world.channel, thread
    await give_a_hand_to(world, world.han)
    world.channel = channel


async def two_heats(world):
    """Han's, and the other."""
    threads = await tournaments.start(world, 4, table_size=3, variant="spike")
    for thread in threads:
        await tournaments.sit(world, thread)
    return sorted(threads, key=lambda thread: world.han not in tournaments.invited(world, thread))


async def test_a_leader_who_keeps_their_own_match_paused_all_night_takes_no_title(world):
    await nights.seat(world, world.people[:2], minutes=60, variant="spike")
    await win(world, world.han)
    await press(world, [world.lando], "Sit down")
    await world.wait(31)
    await nights.deal(world)
    [thread] = nights.in_play(world)
    await put_han_ahead(world, thread)
    await world.slash(world.han, "host pause", thread)
    await world.wait(80 * 60)
    assert season_points(world) == {"Han": 1, "Lando": 1}


async def test_a_host_who_kicks_the_rivals_at_another_table_is_no_champion(world):
    ours, theirs = await two_heats(world)
    for person in tournaments.invited(world, theirs):
        await world.slash(world.han, "host kick", player=person)
    await put_han_ahead(world, ours)
    for person in set(tournaments.invited(world, ours)) - {world.han}:
        await world.slash(person, "leave", ours)
    assert "removed a rival" in tournaments.podiums(world)[0]
    assert season_points(world)["Han"]


async def test_a_host_who_ends_their_own_heat_while_ahead_is_no_champion(world):
    ours, theirs = await two_heats(world)
    await put_han_ahead(world, ours)
    await world.slash(world.han, "host end", ours)
    await world.finish_hand(theirs)
    await tournaments.concede(world, theirs)
    final = world.threads[-1]
    await tournaments.sit(world, final)
    await put_han_ahead(world, final)
    [rival] = set(tournaments.invited(world, final)) - {world.han}
    await world.slash(rival, "leave", final)
    assert "cut a match short" in tournaments.podiums(world)[0]
    assert season_points(world)["Han"] == season_points(world)[rival.name]


async def test_a_final_that_its_leader_ends_still_counts_for_the_others(world):
    [final] = await tournaments.start(world, 2, variant="spike")
    await tournaments.sit(world, final)
    await put_han_ahead(world, final)
    await world.slash(world.han, "host end", final)
    assert "cut a match short" in tournaments.podiums(world)[0]
    assert "Did not play" not in text(tournaments.bracket(world))
    assert season_points(world) == {"Han": 1, "Lando": 1}


@pytest.mark.parametrize("deleted", ["its thread, again and again", "its channel"])
async def test_a_final_with_nowhere_left_to_go_is_in_the_stats_and_gives_no_title(world, deleted):
    [final] = await tournaments.start(world, 2, variant="spike")
    await tournaments.sit(world, final)
    await put_han_ahead(world, final)
    for _ in range(1 if deleted == "its channel" else 4):
        world.delete_channel(None if deleted == "its channel" else world.threads[-1])
        await world.wait(20)
    assert recorded(world) == {"Han": 1, "Lando": 2}
    assert not rated(world)
    assert not world.sql("SELECT * FROM placings WHERE title")
