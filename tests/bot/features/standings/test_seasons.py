"""Seasons, titles, net credits and the boards of the past."""

import re
from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.features.tournaments import test_tournament as tournament
from tests.support import nights
from tests.support.nights import live, press, recaps, scores, starts_at
from tests.support.reading import text
from tests.support.world import private

ZONE = ZoneInfo("America/New_York")
_PLACE = re.compile(r"(\d+)\\?\. \**(.+?)\** ·")


async def board(world, **options):
    return (await world.slash(world.han, "leaderboard", **options)).response


async def season(world):
    return scores(await board(world, period="season"))


async def short_night(world, people, **options):
    await nights.seat(world, people, minutes=15, **options)
    await nights.play_all(world)
    await press(world, people, "Go home")
    await world.wait(15 * 60)
    return recaps(world)[-1]


def season_points(standings):
    places = {name: int(at) for at, name in re.findall(_PLACE, text(standings))}
    return Counter({n: 1 + sum(o > at for o in places.values()) for n, at in places.items()})


def next_change_of_clocks(now):
    day = datetime.fromtimestamp(now, ZONE).replace(hour=20) + timedelta(days=12)
    while day.utcoffset() == (day - timedelta(days=1)).utcoffset():
        day += timedelta(days=1)
    return day


@pytest.mark.slow
async def test_three_weekly_nights_of_eleven_across_a_change_of_clocks_make_a_season(world):
    await world.wait(
        (next_change_of_clocks(world.now) - timedelta(days=10)).timestamp() - world.now
    )
    world.people += [world.person("Rey"), world.person("Finn")]
    everyone, late, absent = world.people, world.people[-2:], world.leia
    await world.admin("timezone", zone="New York")
    await nights.plan(world, "friday 8pm", weekly=True, minutes=20)
    starts, expected, champions = [], Counter(), Counter()

    for week in range(3):
        starts.append(datetime.fromtimestamp(starts_at(world), ZONE))
        await press(world, everyone, "Going")
        await world.wait(starts_at(world) - world.now + 1)
        here = [person for person in everyone if person not in late and (week or person != absent)]
        await press(world, here, "Sit down")
        await world.wait(106)
        await nights.deal(world)
        assert len(nights.in_play(world)) == 2
        # From the table of five, since three would wait for company before their next match.
        leaver, *_ = max((nights.seated(world, t) for t in nights.in_play(world)), key=len)
        await press(world, late, "Sit down")
        if week == 1:
            await world.restart(20, clean=False)
        if week == 2:
            await press(world, [leaver], "Go home")
        await nights.play_all(world, week)
        await nights.next_break(world)
        await nights.deal(world)
        await press(world, [*here, *late], "Go home")
        await nights.play_all(world, week)
        await world.wait(20 * 60)

        final = (await world.press(world.han, "All standings", recaps(world)[week])).response
        played = dict(re.findall(r"(\w+)\*\* · \S+ · (\d+) played", text(final)))
        twice = {person.name: "2" for person in here if week != 2 or person != leaver}
        assert played == {person.name: "1" for person in (*here, *late)} | twice
        assert abs(sum(scores(final).values())) <= len(played) / 2  # Each total is rounded.
        expected += season_points(final)
        champions.update(re.findall(r"🥇 1\\\. \*\*(\w+)", text(final)))
        assert await season(world) == expected

    assert {start.strftime("%a %H:%M") for start in starts} == {"Fri 20:00"}
    assert len({start.utcoffset() for start in starts}) == 2
    assert (starts[2].date() - starts[0].date()).days == 14
    asked = (await world.admin("season")).response
    closed = await world.press(world.boss, "Close the season", asked)
    merit = {name: (points, champions[name]) for name, points in expected.items()}
    [title] = re.findall(r".* (?:takes|share) the title", text(closed.response))
    best = {name for name in merit if merit[name] == max(merit.values())}
    assert set(re.findall(r"\*\*(\w+)\*\*", title)) == best
    assert scores(await board(world, past="Season 1")) == expected
    assert not await season(world)
    assert "Going" in text(live(world))


async def test_nights_and_tournaments_of_any_game_add_up_to_a_season_with_a_champion(world):
    assert "no champion yet" in private(await world.admin("season"))
    expected = season_points(await short_night(world, world.people[:3], name="Boonta *Eve*"))
    await tournament.sign_up(world, 2, variant="spike")
    await world.press(world.han, "Start", tournament.bracket(world))
    await tournament.sit(world, world.threads[-1])
    await nights.play_all(world)
    places = tournament.placings(world, world.threads[-1])
    expected += Counter({name: 3 - place for name, place in places.items()})
    assert await season(world) == expected

    asked = (await world.admin("season")).response
    close = await world.press(world.boss, "Close the season", asked)
    assert not close.response.ephemeral
    assert "closed already" in private(await world.press(world.boss, "Close the season", asked))
    [name] = re.findall(r"\*\*(\w+)\*\* takes the title", text(close.response))
    assert expected[name] == max(expected.values())
    champion = next(person for person in world.people if person.name == name)
    stats = private(await world.slash(champion, "stats"))
    assert "👑 Season 1" in stats
    assert re.search("1 (night|tournament)", stats)

    assert not await season(world)
    await world.restart(100 * 24 * 60 * 60)
    await world.wait(12 * 60)
    assert not world.sql("SELECT * FROM nights")
    assert scores(await board(world, past="season 1")) == expected
    before = text(await board(world, past="season 1"))
    await world.unrank(name)
    assert text(await board(world, past="season 1")) == before.replace(name, "A stranger")


async def test_a_past_night_or_month_is_picked_from_a_list_or_typed(world):
    recap = await short_night(world, world.people[:2], name="Boonta *Eve*")
    month = f"{datetime.fromtimestamp(world.now - 15 * 60, ZoneInfo('UTC')):%B %Y}"
    await world.restart(40 * 24 * 60 * 60)
    await short_night(world, world.people[2:4], name="Boonta Day")
    [choice] = await world.han.autocomplete(world.channel, "sabacc leaderboard", "past", "eve")
    for past in (choice["value"], choice["name"], "boonta eve"):
        assert scores(await board(world, past=past)) == scores(recap)
    assert "Boonta \\*Eve\\*" in text(await board(world, past="eve"))
    then = text(await board(world, past=month))
    assert ("Han" in then, "Leia" in then) == (True, False)
    assert "More than one" in text(await board(world, past="boonta"))
    assert "No night" in text(await board(world, past="Life Day"))

    elsewhere = world.env.create_guild("Elsewhere")
    channel, visitor = elsewhere.create_text_channel("x"), elsewhere.add_member(world.han.user)
    await world.env.settle()
    asked = await world.slash(visitor, "leaderboard", channel, past=choice["value"])
    assert "No night" in private(asked)


async def test_a_tournament_in_which_no_hand_was_played_gives_no_title(world):
    [final] = await tournament.start(world, 2)
    await tournament.sit(world, final)
    await tournament.concede(world, final)
    assert not await season(world)


async def test_net_credits_add_up_over_rated_matches_alone(world):
    expected = Counter()
    for seed in range(2):
        await world.deal(variant="coruscant-shift")
        await world.play_out(seed)
        start = dict(world.game.options)["credits"]
        expected.update({n: s.stack - start for n, s in enumerate(world.game.view().seats)})
    await world.deal(1, variant="coruscant-shift", droids=1)
    await world.play_out()
    assert expected[0] == -expected[1] != 0
    for seat, person in enumerate(world.people[:2]):
        stats = (await world.slash(person, "stats")).response
        assert f"{expected[seat]:+}**" not in text(stats)
        nets = private(await world.press(person, "Net credits", stats))
        assert f"Coruscant Shift · **{expected[seat]:+}**" in nets
