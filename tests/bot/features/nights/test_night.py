"""The night itself: seats, points and the recap."""

import asyncio
import re
from collections import Counter

import pytest

from bot.common.names import User
from bot.features.gatherings.registry import Gatherings
from bot.features.nights import scoring
from bot.tables.registry import Registry
from sabacc.sentences import ENGLISH
from tests.bot.transport.test_requests import AWKWARD, assert_all_fit
from tests.support import look, nights
from tests.support.nights import breaks, in_play, live, press, recaps, scores, seated
from tests.support.reading import buttons, is_drawn, text
from tests.support.world import private


async def finish(world):
    await nights.as_host(world, "Last call", host=world.person("Referee", manage_messages=True))
    await nights.play_all(world)


async def test_a_night_seats_its_guests_scores_them_and_ends_with_a_recap(world):
    people = world.people[:4]
    await nights.plan(world, minutes=20)
    assert "I'll ping you" in private(await press(world, people, "Sit down"))
    await world.wait(31)
    [thread] = breaks(world)
    assert (thread.name, seated(world, thread)) == (
        "Table 1 · 1 Jan, 00:00 UTC · Sabacc night",
        people,
    )
    assert thread.mention in text(live(world))
    await nights.deal(world)
    await nights.play_all(world)
    placed = look.places(world.table_in(thread))
    assert scores(live(world)) == scoring.points(placed)

    await press(world, people, "Go home")
    await world.wait(20 * 60)
    [recap] = recaps(world)
    assert scores(recap) == scoring.points(placed)
    assert f"**{min(placed, key=placed.get)}** takes the title" in text(recap)
    events = [e for t in world.tables() for e in world.events_of(t)]
    best = min((hand for e in events for hand in e.hands), key=lambda hand: hand.merit)
    pot = max(p.amount for e in events for p in e.parts if p.kind == "pay" and len(p.seats) == 1)
    assert f"{world.tables()[0].seats[best.seat].name} · {ENGLISH.word(best.worth)}" in text(recap)
    assert f"· {pot} credits" in text(recap)
    assert is_drawn(recap)
    assert not buttons(live(world))
    await world.restart()
    assert len(recaps(world)) == 1


async def test_walking_out_of_a_match_is_last_place_and_gives_the_others_nothing_unplayed(world):
    [thread] = await nights.seat(world, world.people[:3])
    for person in (world.lando, world.leia):
        await world.slash(person, "leave", thread)
    assert scores(live(world)) == {"Lando": -6, "Leia": -6}
    assert "Sitting out\nLando · Leia" in text(live(world))


async def test_a_host_who_is_ahead_cannot_take_the_title_by_ending_the_night(world):
    people = world.people[:3] = [world.person(name, manage_messages=True) for name in "XYZ"]
    await nights.seat(world, people)
    await nights.play_all(world)
    leader = next(p for p in people if p.name == next(iter(scores(live(world)))))
    await nights.as_host(world, "Last call", host=leader)
    assert "no champion" in text(recaps(world)[0])
    assert world.sql("SELECT sum(title), count(*) FROM placings") == [(0, 3)]


async def test_a_night_with_matches_cannot_be_cancelled_by_an_older_button(world):
    await nights.plan(world, "in 5 minutes")
    asked = await nights.as_host(world, "Cancel")
    await world.wait(301)
    await press(world, world.people[:2], "Sit down")
    await world.wait(31)
    assert "under way" in private(await world.press(world.han, "Call it off", asked.response))
    assert breaks(world)


async def test_the_last_matches_are_dealt_in_time_and_overtime_ends_them(world):
    [thread] = await nights.seat(world, world.people[:3], minutes=15)
    sit = buttons(live(world))["Sit down"]
    await world.finish_hand(thread)
    await world.slash(world.han, "host pause", thread)
    await world.wait(15 * 60)
    assert "The finale has been dealt" in private(
        await world.press_id(world.people[3], sit, live(world))
    )
    assert not recaps(world)
    await world.wait(15 * 60)
    assert "The night is over" in text(world.table_in(thread))
    assert len(recaps(world)) == 1


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_deleted_thread_is_replaced(world, dealt):
    [thread] = await nights.seat(world, world.people[:2])
    if not dealt:
        await nights.play_all(world)
        await nights.next_break(world)
    world.delete_channel(thread)
    await world.wait(31)
    [other] = in_play(world)
    assert seated(world, other) == world.people[:2]
    await nights.deal(world)
    await finish(world)
    assert f"{2 - dealt} played" in text(recaps(world)[0])


async def test_without_leave_to_open_threads_it_says_so_and_goes_on_once_mended(world):
    await nights.plan(world)
    await press(world, world.people[:2], "Sit down")
    await world.overwrite(create_public_threads=False)
    await world.wait(31)
    assert "Create Public Threads" in text(live(world))
    await world.overwrite()
    assert seated(world, *breaks(world)) == world.people[:2]
    assert "⚠️" not in text(live(world))


async def test_a_night_that_never_gets_its_threads_still_ends(world):
    await nights.plan(world, minutes=15)
    await press(world, world.people[:2], "Sit down")
    await world.overwrite(create_public_threads=False)
    for _ in range(3):
        await world.wait(11 * 60)
    assert "The night is over" in text(live(world))
    assert world.sql("SELECT done FROM nights") == [(1,)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("moment", "writes"), [*(("deal", n) for n in range(6)), *(("ending", n) for n in range(5))]
)
async def test_a_crash_at_any_write_loses_and_doubles_nothing(world, moment, writes):
    def sent(words):
        """By nonce, since Discord drops a repeat and the simulator does not."""
        bodies = (r.json or {} for r in world.requests if r.path.endswith("/messages"))
        return Counter(body["nonce"] for body in bodies if words in str(body))

    await world.admin("timezone", zone="UTC")
    await world.admin("pictures", enabled=False)
    await nights.plan(world, minutes=15, weekly=True)
    await press(world, world.people[:2], "Sit down")

    async def crash_during(seconds):
        world.fail_writes(writes)
        await world.wait(seconds)
        await world.restart(clean=False, meanwhile=world.mend)

    await (crash_during if moment == "deal" else world.wait)(31)
    assert len(world.threads) == 1
    await nights.deal(world)
    await nights.play_all(world)
    await press(world, world.people[:2], "Go home")
    last_call = int(re.search(r"finale at <t:(\d+)", text(live(world)))[1])
    await (crash_during if moment == "ending" else world.wait)(last_call - world.now + 2)
    assert list(sent("Recap").values()) in ([1], [2])  # once in each run, at most
    assert world.sql("SELECT count(*) FROM placings") == [(2,)]
    assert world.sql("SELECT done FROM nights ORDER BY done") == [(0,), (1,)]
    assert len(sent("Going")) == 1


async def test_a_first_message_whose_id_was_lost_is_found_after_a_second_crash(world):
    def break_the_channel():
        world.mend()
        world.fail("*", "/channels/*", 503, times=None)

    world.fail_writes(1)
    await nights.plan(world)
    first = live(world)
    await world.restart(clean=False, meanwhile=break_the_channel)
    await world.wait(30)
    await world.press(world.leia, "Sit down", first)
    await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(1)
    assert [message.id for message in world.public()] == [first.id]
    assert "Leia" in text(live(world))


async def test_a_forgotten_guest_leaves_no_trace_and_the_others_keep_their_points(world):
    await nights.seat(world, world.people[:3])
    await nights.play_all(world)
    before = scores(live(world))
    await world.forget(world.lando)
    await finish(world)
    before["A stranger"] = before.pop("Lando")
    assert scores(recaps(world)[0]) == before
    await world.forget(world.leia)
    for person in (world.lando, world.leia):
        assert str(person.id) not in world.dump()
        assert person.name not in world.dump()
    assert sorted(world.sql("SELECT name FROM placings")) == [("",), ("",), ("Han",)]
    assert "A stranger" not in world.dump()
    standings = await world.slash(world.han, "leaderboard", past="Sabacc night")
    assert text(standings.response).count("A stranger") >= 2


async def test_the_night_follows_the_chat_and_answers_the_usual_commands(world):
    [thread] = await nights.seat(world, world.people[:2])
    assert thread.mention in private(await world.slash(world.han, "hand"))
    await world.chat(15)
    await press(world, [world.leia], "Sit down")
    assert world.public()[-1].id == live(world).id
    await world.chat(1)
    await world.slash(world.leia, "table")
    assert world.public()[-1].id == live(world).id
    assert "Good night" in private(await world.slash(world.leia, "leave"))
    assert "already has a night" in private(await nights.plan(world))
    assert sum("Sit down" in buttons(message) for message in world.public()) == 1


@pytest.mark.slow
async def test_64_awkward_names_fit_every_message_and_the_65th_is_told_why(world, monkeypatch):
    world.people = [world.person(f"{n:02}{(AWKWARD[0] * 32)[:30]}") for n in range(65)]
    await nights.plan(world, "in 1 hour", name="*_" * 25)
    assert "takes 64" in private(await press(world, world.people, "Going"))
    await world.wait(3601)
    assert "takes 64" in private(await press(world, world.people, "Sit down"))
    for _ in range(2):
        await nights.deal(world)
        await world.wait(53)
    await nights.deal(world)
    assert len(in_play(world)) == 11
    await nights.as_host(world, "Last call")
    monkeypatch.setattr(
        "bot.features.gatherings.fixtures.was_played", lambda _: True
    )  # so that all 64 place
    for thread in in_play(world):
        for person in seated(world, thread)[1:]:
            await world.slash(person, "leave", thread)
    await world.press(world.han, "All standings", recaps(world)[0])
    assert_all_fit(world)


async def test_walking_out_wins_no_title_and_no_season_points(world):
    [thread] = await nights.seat(world, world.people[:3])
    for person in (world.lando, world.leia):
        await world.slash(person, "leave", thread)
    await finish(world)
    assert "no champion" in text(recaps(world)[0])
    assert not world.sql("SELECT * FROM placings")


@pytest.mark.parametrize("people", [2, 3])
async def test_a_droid_takes_the_place_of_a_guest_who_steps_out_before_the_deal(world, people):
    await nights.open_tables(world, world.people[:people])
    assert "Good night" in private(await world.slash(world.lando, "leave"))
    await nights.deal(world)
    [table] = world.tables()
    assert (table.phase, len(table.seats)) == ("playing", 3)


async def test_leaving_from_the_channel_says_where_to_give_up_the_match(world):
    [thread] = await nights.seat(world, world.people[:2])
    assert thread.mention in private(await world.slash(world.han, "leave"))


async def goes_home(world, person):
    await press(world, [person], "Go home")


async def sits_out(world, person):
    await world.press(person, "Sit out", world.table_in(*breaks(world)))


async def is_removed(world, person):
    await world.slash(world.han, "host kick", player=person)


async def is_forgotten(world, person):
    await world.forget(person)


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("leaves", [goes_home, sits_out, is_removed, is_forgotten])
async def test_a_table_that_expects_nobody_does_not_hold_up_the_night(world, leaves, people):
    guests = world.people[1 : 1 + people]
    [thread] = await nights.open_tables(world, guests)
    for guest in guests:
        await leaves(world, guest)
    await world.wait(1)
    assert "Everyone has left" in text(world.table_in(thread))
    await nights.as_host(world, "Last call")
    assert not buttons(live(world))


@pytest.mark.parametrize("kicked", [False, True])
async def test_a_guest_who_goes_as_their_table_opens_is_not_waited_for(world, monkeypatch, kicked):
    services, open_table, going = world.env.bot.services, Registry.open, []
    host, guest = User(world.han.id, "Han"), User(world.lando.id, "Lando")

    async def open_slowly(registry, table):
        [night] = services[Gatherings]
        goes = night.kick(host, guest.id) if kicked else night.withdraw(guest)
        going.append(asyncio.create_task(goes))
        for _ in range(20):  # Turns at the database, in which their going could be saved.
            await services.database.recall("nothing")
        return await open_table(registry, table)

    await nights.plan(world)
    await press(world, [world.lando], "Sit down")
    monkeypatch.setattr(Registry, "open", open_slowly)
    await world.wait(31)
    await world.wait(1)
    assert [task.result() for task in going] == [None]
    assert [table.live for table in world.tables()] == [False]


async def test_a_table_that_expects_nobody_greets_nobody(world):
    await nights.plan(world)
    await press(world, [world.lando], "Sit down")
    world.fail("POST", f"/channels/{world.channel.id}/threads", 503, times=1)
    await world.wait(30.2)
    await press(world, [world.lando], "Go home")
    await world.wait(60)
    [thread] = world.threads
    [only] = world.public(thread)
    assert "Everyone has left" in text(only)
