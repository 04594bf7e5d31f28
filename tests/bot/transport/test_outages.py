"""Discord fails, or refuses, for a long time."""

from types import SimpleNamespace

import discord
import pytest

from bot.screens import images
from bot.screens.screen import Colour, Embed, Screen
from bot.tables.registry import Registry
from bot.tasks import Tasks
from bot.transport.faces import Faces
from bot.transport.pictures import Pictures
from sabacc.cards import Die
from sabacc.sentences import ENGLISH
from tests.bot.features.tournaments.test_tournament import bracket, concede, podiums, sit, start
from tests.support import look
from tests.support.reading import embeds, text
from tests.support.world import private

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


def outage(world):
    world.fail("*", "/*", 503, times=None)


async def recover(world):
    world.mend()
    await world.wait(2 * MINUTE)


def unanswerable(world):
    """Clicks made in an outage could not be answered, and that is no fault of the bot's."""
    for interaction in world.unanswered():
        del world.env.backend.interactions[interaction.id]


@pytest.mark.parametrize("turn_seconds", [15, 90, 1800])
async def test_no_clock_runs_in_an_hours_outage_and_the_turn_starts_afresh(world, turn_seconds):
    await world.deal(2, turn_seconds=turn_seconds)
    outage(world)
    await world.wait(HOUR)
    assert not world.env.bot.services.healthy
    world.mend()
    for _ in range(120):
        await world.wait(1)
        if look.deadline(world.table) > world.now:
            break
    assert "timeout" not in world.kinds()
    assert world.current
    assert look.deadline(world.table) >= world.now + turn_seconds - 2
    assert world.env.bot.services.healthy


async def test_a_turn_that_lost_most_of_its_time_to_an_outage_starts_afresh(world):
    await world.deal(2)
    outage(world)
    await world.wait(55)
    world.mend()
    mended_at = world.now
    await world.wait(25)
    assert look.deadline(world.table) >= mended_at + 90


async def test_clicks_during_a_hiccup_do_not_lengthen_the_wait_for_the_next_try(world):
    await world.deal(2)
    await world.restart()  # so that no click's token can edit the table
    player = world.on_turn
    world.fail("*", "/channels/*", 503, times=None)
    await world.slash(player, "bet", amount="check")
    for _ in range(5):
        await world.slash(player, "hand")
    world.mend()
    await world.wait(15)  # The simulator has waited out the first two tries, which took 4 s.
    assert world.current


async def test_droids_stop_at_a_table_that_cannot_be_shown(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "6")
    await world.restart()
    await world.deal(1, droids=5)
    outage(world)
    await world.wait(HOUR)
    assert world.kinds().count("check") + world.kinds().count("bet") == 1
    await recover(world)
    assert len(world.kinds()) > 11
    assert world.current


async def test_an_ending_is_posted_however_long_the_outage(world):
    await world.deal(2)
    outage(world)
    await world.slash(world.lando, "leave")
    await world.wait(5 * HOUR)
    await recover(world)
    unanswerable(world)
    assert look.is_final(world.table)
    assert [post.kind for post in world.posts] == ["walkover"]
    assert not list(world.env.bot.services[Registry])


@pytest.mark.parametrize("restart", [False, True])
async def test_a_newer_table_costs_an_old_one_neither_its_ending_nor_its_posts(world, restart):
    await world.deal(2)
    old = world.table.id
    await world.chat(5)
    outage(world)
    await world.slash(world.lando, "leave")
    await world.wait(HOUR)
    await world.slash(world.leia, "start")
    await (world.restart(meanwhile=world.mend) if restart else recover(world))
    unanswerable(world)
    ending = next(filter(embeds, world.public()))
    [lobby] = filter(look.is_lobby, world.public())
    assert ending.id == old and look.is_final(ending)
    assert look.host(lobby) == "Leia"
    assert [post.kind for post in world.posts] == ["walkover"]


async def test_an_old_tables_posts_go_above_the_lobby_that_ends_an_outage(world):
    await world.deal(2)
    await world.chat(5)
    outage(world)
    await world.slash(world.lando, "leave")
    await world.wait(HOUR)
    world.mend()
    await world.slash(world.leia, "start")
    unanswerable(world)
    *_, post, lobby = world.public()
    assert look.is_post(post) and look.is_lobby(lobby)


async def test_a_tournament_goes_on_within_two_minutes_of_an_outages_end(world):
    threads = await start(world, 4, table_size=3)
    for thread in threads:
        await sit(world, thread)
    outage(world)
    for thread in threads:
        await concede(world, thread)
    await world.wait(HOUR)
    await recover(world)
    unanswerable(world)
    assert all(look.is_final(world.table_in(thread)) for thread in threads)
    [final] = world.threads[2:]
    assert final.mention in text(bracket(world))
    assert look.seat_count(world.table_in(final)) == (0, 2)
    assert not podiums(world)


async def test_a_table_that_is_refused_stops_asks_seldom_and_says_so_on_the_panel(world):
    await world.deal(2, droids=6)
    await world.restart()
    await world.hand(world.han)
    await world.overwrite(send_messages=False)
    sent, told = len(world.requests), len(world.events())
    await world.wait(10 * MINUTE)
    assert len([r for r in world.requests[sent:] if "/channels/" in r.path]) <= 20
    assert len(world.events()) == told
    assert "can't post in this channel" in text(world.panels(world.han)[-1])


@pytest.mark.parametrize("news", ["role", "thread"])
async def test_a_table_catches_up_at_once_when_the_bot_gets_a_role_or_a_thread_opens(world, news):
    world.channel = world.thread()
    await world.deal(2)
    await world.restart()
    world.fail("*", f"/channels/{world.channel.id}/*", 403, 50001, times=None)
    await world.slash(world.lando, "bet", amount="5")
    await world.wait(HOUR)
    world.mend()
    assert not world.current
    await (world.give_bot_a_role() if news == "role" else world.reopen_thread())
    assert world.current


async def test_a_table_that_can_never_be_shown_is_given_up_after_a_week(world):
    await world.deal(2)
    world.fail("*", f"/channels/{world.channel.id}/*", 403, 50001, times=None)
    await world.wait(7 * DAY - HOUR)
    assert world.record.live
    await world.wait(2 * HOUR)
    assert not world.record.live
    assert not list(world.env.bot.services[Registry])
    sent = len(world.requests)
    await world.wait(DAY)
    assert len(world.requests) == sent


async def test_a_private_thread_that_the_bot_is_not_in_says_how_to_let_it_in(world):
    world.channel = world.thread(private=True)
    await world.lobby(2)
    world.fail("*", f"/channels/{world.channel.id}*", 403, 50001, times=None)
    assert "Mention me here" in private(await world.press(world.han, "Deal"))
    assert world.record.phase == "lobby"
    world.mend()
    await world.press(world.han, "Deal")
    assert world.on_turn is world.lando


async def test_a_late_answer_is_not_blamed_on_a_picture_that_took_no_time(world):
    await world.deal(2)
    world.fail("POST", "/interactions/*", 404, 10062, times=3)
    await world.press(world.han, "My hand")
    unanswerable(world)
    world.mend()
    assert (await world.hand(world.han)).attachments


async def test_after_a_slow_upload_misses_the_three_seconds_the_server_rests_from_pictures():
    now, sent = [0], []
    roll = Screen(
        embeds=(Embed("Roll", "1", Colour.QUIET, image=images.of_dice([Die("1", "d6")])),)
    )
    faces = Faces(Tasks(lambda: now[0]))
    pictures = Pictures(1, lambda *_: True, lambda *_: ENGLISH, lambda: now[0], {}, faces)

    async def too_slow(screen):
        now[0] += 3
        raise discord.NotFound(SimpleNamespace(status=404, reason=""), {"code": 10062})

    async def send(screen):
        sent.append(screen.embeds[0].image is not None)

    with pytest.raises(discord.NotFound):
        await pictures.show(roll, too_slow)
    for now[0] in (9 * MINUTE, 11 * MINUTE):
        await pictures.show(roll, send)
    assert sent == [False, True]
