import random
import re

import discord
import pytest

from tests.bot.transport.test_requests import AWKWARD, assert_all_fit
from tests.support import look
from tests.support.reading import buttons, text
from tests.support.world import private

QUICK = {"variant": "coruscant-shift"}


def bracket(world):
    return list(filter(look.is_bracket, world.public()))[-1]


async def whole_bracket(world):
    page = (await world.press(world.han, "Bracket", bracket(world))).response
    words = [text(page)]
    while "Next" in buttons(page):
        page = (await world.press(world.han, "Next", page)).response
        words.append(text(page))
    return "\n".join(words)


def podiums(world):
    return [text(m) for m in world.public() if "Podium" in text(m)]


def invited(world, thread):
    ids = re.findall(r"<@(\d+)>", world.public(thread)[0].content)
    return [person for person in world.people if str(person.id) in ids]


async def sign_up(world, players, **options):
    world.people += [world.person(f"Pilot {n}") for n in range(len(world.people), players)]
    await world.slash(world.han, "tournament", **QUICK | options)
    for person in world.people[:players]:
        await world.press(person, "Join", bracket(world))


async def start(world, players, **options):
    await sign_up(world, players, **options)
    await world.press(world.han, "Start", bracket(world))
    return world.threads


async def sit(world, thread, but=()):
    for person in invited(world, thread):
        if person not in but:
            await world.press(person, "Join", world.table_in(thread))


async def concede(world, thread):
    """All but the first leave, which ends the match."""
    for person in invited(world, thread)[1:]:
        await world.slash(person, "leave", thread)


def placings(world, thread):
    return look.places(world.table_in(thread))


@pytest.mark.slow
async def test_seventeen_players_with_a_no_show_and_a_restart_between_stages(world):
    threads = await start(world, 17, name="Boonta *Eve*")
    assert [thread.name for thread in threads] == [
        f"Stage 1, table {n} · 1 Jan, 00:00 UTC · Boonta *Eve*" for n in (1, 2, 3)
    ]
    assert [len(invited(world, thread)) for thread in threads] == [6, 6, 5]
    assert all(thread.mention in text(bracket(world)) for thread in threads)
    assert world.public()[-1].id == bracket(world).id
    absent = invited(world, threads[0])[0]
    for thread in threads:
        await sit(world, thread, but=[absent])
    assert look.seat_count(world.table_in(threads[0])) == (5, 6)
    for thread in threads[1:]:  # With this seed, few tie for second, so the final seats them all.
        await world.play_out(2, channel=thread)
    await world.wait(301)

    world.fail("POST", "/channels/*/threads", times=None)  # The final waits for the restart.
    await world.play_out(channel=threads[0])
    assert len(world.threads) == 3
    await world.restart(60, clean=False, meanwhile=world.mend)

    [final] = world.threads[3:]
    assert final.name.startswith("Final")
    best = {name for t in threads for name, place in placings(world, t).items() if place <= 2}
    assert {person.name for person in invited(world, final)} == best
    whole = await world.press(absent, "Bracket", bracket(world))
    assert f"Did not play: {absent.name}" in private(whole)
    assert not podiums(world)
    await sit(world, final)
    await world.play_out(channel=final)

    [podium] = podiums(world)
    assert re.findall(r"\\\. \*\*(.+?)\*\*", podium) == [
        name for name, place in placings(world, final).items() if place <= 3
    ]
    assert "Boonta \\*Eve\\*" in podium
    assert len([message for message in world.public() if message.embeds]) == 2
    assert list(buttons(bracket(world))) == ["Bracket"]
    assert world.sql("SELECT count(*) FROM results") == [(16 + len(best),)]
    await world.restart()
    assert len(podiums(world)) == 1


async def test_two_players_go_straight_to_a_final(world):
    [final] = await start(world, 2)
    assert "kept for players" in private(
        await world.press(world.leia, "Join", world.table_in(final))
    )
    await sit(world, final)
    await world.finish_hand(final)
    await concede(world, final)
    assert "**Han** takes the title" in podiums(world)[0]
    assert list(buttons(world.table_in(final))) == ["History"]


async def test_the_sign_up_refuses_what_makes_no_sense(world):
    await sign_up(world, 1)

    async def refusal(person, label):
        return private(await world.press(person, label, bracket(world)))

    assert "already on the list" in await refusal(world.han, "Join")
    assert "not on the list" in await refusal(world.lando, "Leave")
    assert "needs 2 players" in await refusal(world.han, "Start")
    assert "Only its host" in await refusal(world.lando, "Start")
    assert "Only its host" in await refusal(world.lando, "Cancel")
    assert "already has a tournament" in private(await world.slash(world.lando, "tournament"))
    assert len(world.public()) == 1
    assert "text channel" in private(await world.slash(world.han, "tournament", world.thread()))
    await world.press(world.han, "Leave", bracket(world))
    assert "Players: 0 of 64" in text(bracket(world))


async def test_a_second_press_of_start_starts_nothing(world):
    await sign_up(world, 2)
    start_id = buttons(bracket(world))["Start"]
    await world.press(world.han, "Start", bracket(world))
    assert "already started" in private(await world.press_id(world.han, start_id, bracket(world)))
    assert len(world.threads) == 1


async def test_when_nobody_comes_it_still_ends(world):
    threads = await start(world, 7)
    await world.press(invited(world, threads[1])[0], "Join", world.table_in(threads[1]))
    await world.wait(301)
    assert "no champion" in podiums(world)[0]  # Turning up is not enough.
    assert len(world.threads) == 2


@pytest.mark.parametrize("comes", ["before", "after", "never"])
async def test_a_table_does_not_wait_for_players_who_have_withdrawn(world, comes):
    [final] = await start(world, 2)
    if comes == "before":
        await sit(world, final, but=[world.lando])
    await world.slash(world.lando, "leave")
    if comes == "after":
        await sit(world, final, but=[world.lando])
    if comes == "never":
        await world.slash(world.han, "leave")
    await world.wait(1)
    assert "Too few came" in text(world.public(final)[-1])
    assert "no champion" in podiums(world)[0]


async def test_a_finalist_who_joins_and_then_leaves_has_withdrawn(world):
    [final] = await start(world, 3)
    await sit(world, final, but=[world.leia])
    assert "withdrawn" in private(await world.slash(world.lando, "leave", final))
    await world.press(world.leia, "Join", world.table_in(final))
    [table] = world.tables()
    assert (table.phase, table.names) == ("playing", ["Han", "Leia"])


@pytest.mark.parametrize("how", ["leave", "forget", "kick"])
async def test_if_no_more_are_left_than_go_through_no_match_is_dealt(world, how):
    threads = await start(world, 6, table_size=3)
    [heat] = (thread for thread in threads if world.han not in invited(world, thread))
    gone = invited(world, heat)[0]
    await sit(world, heat, but=[gone])
    if how == "leave":
        await world.slash(gone, "leave")
    elif how == "kick":
        await world.slash(world.han, "host kick", player=gone)
    else:
        await world.forget(gone)
    await world.wait(1)
    [table] = (table for table in world.tables() if table.channel_id == heat.id)
    assert table.reason == "walkover"


async def test_a_lobby_that_expects_nobody_more_shows_no_countdown(world):
    [final] = await start(world, 2)
    await world.wait(200)
    await world.slash(world.lando, "leave")
    before = len(world.requests)
    await world.press(world.han, "Join", world.table_in(final))
    shown = str([request.json for request in world.requests[before:]])
    assert "Here: 1 of 1" in shown
    assert "without the rest" not in shown


async def test_a_table_where_everyone_falls_asleep_counts_as_it_stood(world):
    [final] = await start(world, 3, variant="kessel")
    await sit(world, final)
    await world.finish_hand(final)
    for _ in range(12):
        await world.wait(91)
    assert "the title" in podiums(world)[0]


async def test_a_tie_for_the_last_place_takes_both_through_but_never_a_whole_table(world):
    threads = await start(world, 8, table_size=4)
    for thread in threads:
        await sit(world, thread)
    await world.slash(invited(world, threads[0])[0], "leave", threads[0])
    for thread in threads:  # Ended before a bet, those who are left are level.
        await world.slash(world.han, "host end", thread)
    assert sum(len(invited(world, thread)) for thread in world.threads[2:]) == 3 + 2
    assert (await whole_bracket(world)).count("A cut of the cards") == 1


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_match_goes_on_in_a_new_thread_when_its_own_is_deleted(world, while_down):
    [final] = await start(world, 2, variant="spike")
    await sit(world, final)
    await world.play_turn(random.Random(0), final)
    before = world.game.view(0)
    if while_down:
        await world.restart(meanwhile=lambda: world.delete_channel(final))
    else:
        world.delete_channel(final)
    await world.wait(20)
    [moved] = world.threads
    assert "goes on here" in world.public(moved)[0].content
    assert moved.mention in text(bracket(world))
    assert world.game.view(0) == before
    await world.play_out(channel=moved)
    assert "deals hand 1" in private(await world.slash(world.han, "history"))
    assert len(await world.han.autocomplete(world.channel, "sabacc history", "match", "")) == 1
    assert len(podiums(world)) == 1


async def test_a_missing_thread_permission_is_named_at_once(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    world.channel = world.guild.create_text_channel("bare", overwrites=denied)
    assert "Create Public Threads" in private(await world.slash(world.han, "tournament"))
    assert not world.sql("SELECT * FROM tournaments")


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_thread_permission_lost_later_holds_it_up_until_it_is_back(world, by_button):
    world.fail("POST", "/channels/*/threads", 403, 50013, times=None)
    assert not await start(world, 7)
    await world.wait(900)
    assert "Create Public Threads" in text(bracket(world))
    assert len([r for r in world.requests if r.path.endswith("/threads")]) <= 2
    world.mend()
    if by_button:
        await world.press(world.lando, "Try again", bracket(world))
    else:
        await world.touch_channel()
    assert len(world.threads) == 2
    assert list(buttons(bracket(world))) == ["Cancel"]


async def test_cancelling_closes_every_table(world):
    threads = await start(world, 7)
    await sit(world, threads[0])
    asked = await world.press(world.han, "Cancel", bracket(world))
    assert world.sql("SELECT sum(live) FROM tables") == [(2,)]
    await world.press(world.han, "Call it off", asked.response)
    assert world.sql("SELECT sum(live) FROM tables") == [(0,)]
    assert "called off" in text(bracket(world))
    assert not podiums(world)
    await world.slash(world.lando, "tournament")
    assert "Players: 0" in text(bracket(world))


@pytest.mark.parametrize("writes", range(1, 9))
async def test_a_crash_after_any_write_of_a_stage_loses_and_doubles_nothing(world, writes):
    await sign_up(world, 4, table_size=3)
    world.fail_writes(after=writes)
    await world.press(world.han, "Start", bracket(world))
    await world.restart(clean=False, meanwhile=world.mend)
    assert len(world.threads) == 2
    for thread in world.threads:
        await world.press(invited(world, thread)[0], "Join", world.table_in(thread))
    world.fail_writes(after=writes)
    await world.wait(301)
    await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(301)
    assert len(world.threads) == 3
    await world.wait(301)
    assert len(podiums(world)) == 1


async def test_a_deleted_bracket_comes_back_and_a_deleted_channel_ends_it(world):
    [final] = await start(world, 2)
    world.env.backend.delete_message(world.channel.id, bracket(world).id)
    await world.restart()
    assert final.mention in text(bracket(world))
    world.delete_channel()
    await world.wait(1)
    assert world.sql("SELECT done FROM tournaments") == [(1,)]
    assert world.sql("SELECT live FROM tables") == [(0,)]


async def test_a_forgotten_sign_up_lapses(world):
    await sign_up(world, 1)
    await world.wait(15 * 24 * 60 * 60)
    assert "called off" in text(bracket(world))


async def test_a_player_who_is_forgotten_leaves_no_trace(world):
    threads = await start(world, 7)
    for thread in threads:
        await sit(world, thread)
    await world.forget(world.han)
    assert "Han" not in text(bracket(world))
    assert not re.search(rf"\bHan\b(?! Solo)|{world.han.id}", world.dump())


async def test_sixty_four_awkward_names_fit_through_every_stage(world):
    world.people[:] = [world.person(AWKWARD[n % 8][:30] + f"{n:02}") for n in range(65)]
    world.han = world.people[0]
    await sign_up(world, 64, name="*" * 50, table_size=3)
    assert "full" in private(await world.press(world.people[64], "Join", bracket(world)))
    await world.press(world.han, "Start", bracket(world))
    done = 0
    while threads := world.threads[done:]:
        done += len(threads)
        for thread in threads:
            await world.press(invited(world, thread)[0], "Join", world.table_in(thread))
        await world.wait(301)
    assert done == 22 + 8 + 3 + 1
    assert "no champion" in podiums(world)[0]
    assert_all_fit(world)


async def test_no_table_opens_where_its_players_could_not_see_it(world):
    first, second = await start(world, 4, table_size=3)
    for thread in (first, second):
        await sit(world, thread)
    await concede(world, first)
    world.fail("POST", "/channels/*/threads", times=None)
    await concede(world, second)
    await world.wait(20 * 60)
    assert "could not set up" in text(bracket(world))

    world.mend()
    await world.overwrite(send_messages_in_threads=False)
    await world.wait(20 * 60)
    assert "Send Messages in Threads" in text(bracket(world))
    await world.overwrite()
    assert look.seat_count(world.table_in(world.threads[-1])) == (0, 2)


async def test_whoever_is_knocked_out_keeps_their_place_if_they_leave(world):
    await world.lobby(1, {"chips": 1}, variant="kessel")
    await world.admin("save", name="Short")
    thread, _ = await start(world, 12, variant="kessel", rules="Short")
    await sit(world, thread)
    await world.play_out(5, channel=thread, until=lambda: look.knocked_out(world.table_in(thread)))
    out = [p for p in invited(world, thread) if p.name in look.knocked_out(world.table_in(thread))]
    assert len(out) > 3
    for person in out:
        await world.slash(person, "leave", thread)
    await world.play_out(channel=thread)
    through = re.search("✅.*", text(bracket(world)))[0]
    assert {name for name, at in placings(world, thread).items() if at <= 3} >= set(
        re.findall(r"\*\*(.+?)\*\*", through)
    )
    assert any(person.name in through for person in out)


async def test_a_forgotten_host_hands_over_and_a_forgotten_winner_takes_no_title(world):
    threads = await start(world, 4, table_size=3)
    ours, theirs = sorted(threads, key=lambda thread: world.han not in invited(world, thread))
    for thread in threads:
        await sit(world, thread)
    await world.finish_hand(theirs)
    await concede(world, ours)
    await world.forget(world.han)
    assert "hosted by Lando" in text(bracket(world))
    assert "paused" in private(await world.slash(world.lando, "host pause", theirs))
    await world.wait(16 * 60)
    assert "kept for a tournament" in private(await world.slash(world.people[8], "start", theirs))
    await concede(world, theirs)
    assert f"**{invited(world, theirs)[0].name}** takes the title" in podiums(world)[0]


async def test_a_sign_up_with_nobody_to_host_it_is_called_off(world):
    await sign_up(world, 0)
    await world.forget(world.han)
    assert "called off" in text(bracket(world))


@pytest.mark.parametrize("dealt", [False, True])
async def test_no_clock_decides_a_table_that_cannot_be_shown(world, dealt):
    [final] = await start(world, 2, variant="spike")
    await sit(world, final, but=[] if dealt else [world.han, world.lando])
    for method in ("POST", "PATCH"):
        world.fail(method, f"/channels/{final.id}/*", 403, 50013, times=None)
    world.fail("PATCH", "/webhooks/*", 403, 50013, times=None)
    await (world.wait(91) if dealt else world.press_id(world.han, *join_unseen(world, final)))
    await world.wait(60 * 60)
    assert not podiums(world)
    assert "its clock has stopped" in text(bracket(world))

    world.mend()
    await world.press(world.han, "Try again", bracket(world))
    assert list(buttons(bracket(world))) == ["Cancel"]
    await world.wait(60 * 60)
    assert len(podiums(world)) == 1


def join_unseen(world, thread):
    """A press of Join whose own answer fails too."""
    world.fail("POST", "/interactions/*", 400, 50035)
    lobby = world.table_in(thread)
    return look.button_id(lobby, "Join"), lobby, None, thread


async def test_nobody_is_pinged_to_a_table_that_cannot_open(world, monkeypatch):
    threads = await start(world, 4, table_size=3)
    for thread in threads:
        await sit(world, thread)
    monkeypatch.setattr("bot.tables.registry.MOST_TABLES", 0)
    for thread in threads:
        await concede(world, thread)
    await world.touch_channel()
    assert "tables open" in text(bracket(world))
    assert not world.public(world.threads[-1])


async def test_a_tournament_whose_end_cannot_be_posted_is_still_put_away(world):
    await sign_up(world, 1)
    for method in ("POST", "PATCH"):
        world.fail(method, "/channels/*", 403, 50013, times=None)
    await world.wait(15 * 24 * 60 * 60)
    assert world.sql("SELECT done FROM tournaments") == [(1,)]


async def test_a_short_outage_does_not_call_off_a_long_stage(world):
    [final] = await start(world, 2, variant="spike")
    await sit(world, final)
    for _ in range(3):
        await world.slash(world.han, "host pause", final)
        await world.wait(5 * 24 * 60 * 60)
        await world.slash(world.han, "host resume", final)
    for method in ("POST", "PATCH"):
        world.fail(method, f"/channels/{final.id}/messages*", times=None)
    await world.slash(world.han, "host pause", final)
    await world.wait(60)
    assert "its clock has stopped" in text(bracket(world))
    assert world.sql("SELECT live FROM tables") == [(1,)]


async def test_a_tournament_that_could_not_be_saved_never_appears(world):
    world.fail_writes(after=0)
    assert "nothing has changed" in private(await world.slash(world.han, "tournament"))
    world.mend()
    await world.touch_channel()
    assert not world.public()
    assert not world.sql("SELECT * FROM tournaments")


async def test_a_bracket_whose_place_could_not_be_saved_is_not_doubled(world):
    await sign_up(world, 2)
    world.fail_writes(after=3)
    await world.press(world.han, "Start", bracket(world))
    world.mend()
    await world.wait(100)
    await world.restart()
    assert len([message for message in world.public() if "🏆" in text(message)]) == 1
