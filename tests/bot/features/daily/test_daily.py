"""The daily deal, from the invitation to the board."""

import asyncio
import random

import discord
import pytest

from bot.cli import main
from bot.features.daily import deal, dealer, queries
from bot.screens import ids
from bot.store.faults import StoreError
from sabacc import droid
from sabacc.cast import CAST
from tests.support import reading, saved
from tests.support.reading import buttons, text
from tests.support.world import private

DAY = 24 * 60 * 60
NO_POSTING = discord.Permissions(
    view_channel=True, read_message_history=True, embed_links=True, use_application_commands=True
).value


@pytest.fixture(autouse=True)
async def early_in_the_day(world):
    await world.wait(DAY - world.now % DAY + 60)


def today(world):
    return deal.day_of(world.now)


def newest(world, person):
    return world.dms(person)[-1]


def tables(world, person):
    return saved.tables(world.sql, "channel_id = ?", person.user.dm_channel.id)


def dealt(world, person):
    """What the newest table has dealt to each seat, at the start of each hand."""
    events = saved.events(world.sql, tables(world, person)[-1])
    return {(e.deal, e.to): e.cards for e in events if e.kind == "dealt" and not e.before}


async def press(world, person, label, message=None):
    return await world.press(person.user, label, message or newest(world, person))


async def forge(world, person, *parts):
    """In their DM."""
    channel, message = person.user.dm_channel, newest(world, person)
    return await world.press_id(person.user, ids.make(*parts), message, channel=channel)


async def press_twice(world, person, label, message):
    click = person.user, buttons(message)[label], message
    await asyncio.gather(*(world.press_id(*click, channel=person.user.dm_channel) for _ in "12"))


async def begin(world, person):
    """Returns the invitation."""
    await world.slash(person, "daily")
    invitation = newest(world, person)
    await press(world, person, "Deal")
    return invitation


async def play(world, person, until=lambda message: False, choose=None):
    """Fold, or else check or stand, unless `choose` picks from a view."""
    while (table := tables(world, person)[-1]).live and not until(newest(world, person)):
        if table.resumes_at:
            await press(world, person, "Next hand")
        elif choose:
            await choose(table.match.view(0))
        else:
            await move(world, person, table.match.default_move(0))


async def move(world, person, chosen):
    table = tables(world, person)[-1]
    if chosen.amount is None:
        await forge(world, person, "move", table.id, 0, table.seats[0].prompt, chosen.key)
    else:
        await person.user.slash("sabacc bet", amount=str(chosen.amount))
    assert tables(world, person)[-1].version > table.version


def between_hands(message):
    return "next-hand" in reading.actions(message)


async def play_a_day(world, person):
    """Returns the result."""
    await begin(world, person)
    await play(world, person)
    return newest(world, person)


def give_score(world, person, credits=120):
    world.sql("INSERT INTO daily_tries VALUES (?, ?, 110, ?)", person.id, today(world), credits)


async def mute(world):
    """Everyone but the bot."""
    await world.edit_role(world.guild.default_role, permissions=NO_POSTING)
    world.env.backend.add_member_role(
        world.guild.id, world.env.bot.user.id, world.role("Dealer", send_messages=True).id
    )
    await world.env.settle()


async def share_here(world, person, channel=None):
    return await world.press(
        person, "Share", (await world.slash(person, "daily", channel)).response
    )


# The deal.


async def test_everyone_gets_the_same_cards_and_the_same_play_meets_the_same_replies(world):
    han, lando, leia = world.people[:3]
    await play_a_day(world, han)
    await world.restart(3600, clean=False)
    await play_a_day(world, lando)
    [first], [second] = tables(world, han), tables(world, lando)
    assert saved.events(world.sql, first) == saved.events(world.sql, second)
    assert first.match.view().deal == 3

    chance = random.Random(3)

    async def at_random(view):
        can_call = view.offers[0].cost < view.seats[0].stack - 20  # and still last three hands
        avoid = "bet", "raise", "fold" if can_call else "call"
        await world.move_on(leia.user, newest(world, leia), chance, avoid)

    await begin(world, leia)
    await play(world, leia, choose=at_random)
    [third] = tables(world, leia)
    assert saved.events(world.sql, third) != saved.events(world.sql, first)
    shared = dealt(world, leia).keys() & dealt(world, han).keys()
    assert (3, 0) in shared
    assert all(dealt(world, leia)[seat] == dealt(world, han)[seat] for seat in shared)
    assert [seat.persona for seat in third.seats] == [seat.persona for seat in first.seats]


async def test_playing_as_the_hard_droid_makes_par(world):
    await begin(world, world.han)
    [table] = tables(world, world.han)

    async def as_droid(view):
        await move(world, world.han, droid("hard", table.policy.droid_seed(view)).choose(view))

    await play(world, world.han, choose=as_droid)
    [(par, credits)] = world.sql("SELECT par, credits FROM daily_tries")
    assert par == credits != deal.CREDITS
    assert f"**{par} credits** · level with par" in text(newest(world, world.han))


async def test_par_and_rivals_outlast_a_change_to_the_droids(world, monkeypatch):
    await begin(world, world.han)
    monkeypatch.setattr(dealer, "play_for_par", lambda *_: 999)
    monkeypatch.setattr(dealer, "draw_rivals", lambda _: [CAST["quoin"]] * 2)
    await world.restart()
    await begin(world, world.lando)
    [first], [second] = tables(world, world.han), tables(world, world.lando)
    assert first.policy.par == second.policy.par
    assert first.names[1:] == second.names[1:]


async def test_cards_come_from_the_day_and_a_secret_that_is_kept_in_one_place(world, caplog):
    caplog.set_level("DEBUG", "bot")
    await begin(world, world.han)
    [(secret,)] = world.sql("SELECT value FROM meta WHERE key = ?", dealer.SECRET)
    assert len(bytes.fromhex(secret)) == 32
    key = deal.keys_for(secret, today(world)).cards
    assert tables(world, world.han)[0].match.state.chance.key == key
    assert world.dump().count(secret) == world.dump().count(key) == 1
    assert secret not in caplog.text + repr(world.requests)

    days = [deal.keys_for(secret, day) for day in range(60)]
    assert len({keys.cards for keys in [*days, deal.keys_for("another", 0)]}) == 61
    assert {rival.key for keys in days for rival in deal.draw_rivals(keys)} == set(CAST)


async def test_there_is_no_help_until_the_end_and_only_its_player_can_read_its_history(world):
    await begin(world, world.han)
    [table] = tables(world, world.han)
    prompt = table.seats[0].prompt
    assert "Hints are off" in private(await forge(world, world.han, "hint", table.id, 0, prompt))
    await play(world, world.han, between_hands)
    early = await forge(world, world.han, "review", table.id)
    assert not early.response.embeds
    await play(world, world.han)
    assert (await forge(world, world.han, "review", table.id)).response.embeds
    assert "deals hand 1" in private(await press(world, world.han, "History"))
    asked = await world.slash(world.lando, "history", match=table.id)
    assert "no such finished match" in private(asked)
    asked = await world.lando.user.slash("sabacc history", match=table.id)
    assert "no such finished match" in private(asked)


# One try.


async def test_closed_dms_and_another_match_under_way_cost_no_try(world):
    han = world.han
    world.fail("POST", "/users/@me/channels", 403, 50007)
    assert "DM" in private(await world.from_menu(han, "Daily deal"))
    assert not world.dms(han)
    await han.user.slash("sabacc start")
    await press(world, han, "Deal")
    await world.slash(han, "daily")
    invitation = newest(world, han)
    assert "match under way" in private(await press(world, han, "Deal"))
    assert not world.sql("SELECT * FROM daily_tries")
    await han.user.slash("sabacc leave")
    await press(world, han, "Deal", invitation)
    assert tables(world, han)[-1].policy.KIND == "daily"


async def test_a_try_that_is_in_the_way_of_another_match_says_what_it_is(world):
    han = world.han
    await begin(world, han)
    refusal = (await han.user.slash("sabacc start")).response
    await press(world, han, "Back to the match", refusal)
    assert "Daily deal" in text(newest(world, han))
    assert "move" in reading.actions(newest(world, han))


async def test_a_doubled_press_or_a_restart_goes_back_to_the_same_try(world):
    han = world.han
    await world.slash(han, "daily")
    invitation = newest(world, han)
    await press_twice(world, han, "Deal", invitation)
    assert not world.ephemerals(han.user, han.user.dm_channel)
    assert world.sql("SELECT user_id, credits FROM daily_tries") == [(han.id, None)]
    await play(world, han, between_hands)
    showdown = text(newest(world, han))
    await world.restart(60, clean=False)
    await press(world, han, "Deal", invitation)
    assert text(newest(world, han)) == showdown
    await world.slash(han, "daily")
    await press(world, han, "Play on")
    assert text(newest(world, han)) == showdown
    assert len(tables(world, han)) == 1


@pytest.mark.parametrize("way_out", ["button", "leave", "host end", "damage"])
async def test_a_try_that_ends_early_has_no_score_and_no_second(world, way_out):
    han = world.han
    invitation = await begin(world, han)
    await play(world, han, between_hands)
    [table] = tables(world, han)
    if way_out == "button":
        await press(world, han, "End match")
        assert "no score" in text(newest(world, han))
        await press(world, han, "End it")
    elif way_out == "damage":
        await world.restart(meanwhile=lambda: world.sql("UPDATE tables SET game = '{}'"))
    else:
        await han.user.slash(f"sabacc {way_out}")
    assert "ended early" in private(await press(world, han, "Deal", invitation))
    refused = await forge(world, han, "daily-share", str(today(world)), world.channel.id)
    assert "no score" in private(refused)
    assert world.sql("SELECT id, live FROM tables") == [(table.id, 0)]
    assert not world.sql("SELECT * FROM daily_streaks")
    assert not world.public()


async def test_no_other_button_deals_the_cards_again(world):
    han, day = world.han, today(world)
    await play_a_day(world, han)
    [table] = tables(world, han)
    for other_day in day - 1, day, day + 1:
        await forge(world, han, "daily-deal", str(other_day), 0)
    await forge(world, han, "daily-drop", table.id, 0)
    await forge(world, han, "daily-resume", table.id)
    assert "next deal is at" in private(await press(world, han, "Next deal"))
    assert len(tables(world, han)) == 1
    await forge(world, han, "again", table.id)
    for other in tables(world, han)[1:]:
        await forge(world, han, "deal", other.id)
    assert [t.match.state.duplicate for t in tables(world, han)].count(True) == 1


async def test_a_restored_backup_keeps_its_scores_and_deals_new_cards(world):
    han, lando, leia = world.people[:3]
    give_score(world, leia)
    await begin(world, lando)
    seen = dealt(world, lando)
    await world.restart(meanwhile=lambda: main(["backup", "copy.db"]))
    await begin(world, han)
    assert dealt(world, han) == seen
    await world.restart(meanwhile=lambda: main(["restore", "copy.db"]))
    await world.wait(1)
    assert "called off" in text(newest(world, lando))
    for person in han, lando:
        await begin(world, person)
        assert tables(world, person)[-1].live
    assert dealt(world, han) == dealt(world, lando) != seen
    assert "120 credits" in private(await world.slash(leia, "daily"))


# From day to day.


async def test_a_streak_survives_restarts_and_ends_with_a_missed_day(world):
    han = world.han
    result = await play_a_day(world, han)
    assert "Streak: 1 day · best 1" in text(result)
    assert f"<t:{deal.end_of(today(world))}:t>" in text(result)
    await world.restart(60, clean=False)
    assert "Streak: 1 day" in private(await world.slash(han, "daily"))
    cards = dealt(world, han)
    await world.restart(DAY, clean=False)
    await press(world, han, "Next deal", result)
    assert "Streak: 1 day" in text(newest(world, han))
    await press(world, han, "Deal")
    await play(world, han)
    assert dealt(world, han) != cards
    assert "Streak: 2 days · best 2" in text(newest(world, han))
    await press(world, han, "Share")
    assert "2 days in a row" in text(world.public()[-1])
    await world.wait(2 * DAY)
    assert "Streak: 1 day · best 2" in text(await play_a_day(world, han))


async def test_a_try_left_overnight_counts_for_its_own_day_or_is_given_up(world):
    han, lando, first_day = world.han, world.lando, today(world)
    for person in han, lando:
        await begin(world, person)
    await world.wait(DAY)
    await world.slash(han, "daily")
    await press(world, han, "Play on")
    await play(world, han)
    assert "Today's deal is waiting" in text(newest(world, han))
    await press(world, han, "Share")
    assert world.sql("SELECT day FROM daily_shares") == [(first_day,)]
    assert "Streak: 2 days" in text(await play_a_day(world, han))

    await world.slash(lando, "daily")
    await press(world, lando, "Give it up")
    [invitation] = [m for m in world.dms(lando)[-2:] if "Deal" in buttons(m)]
    await press(world, lando, "Deal", invitation)
    assert dealt(world, lando).items() <= dealt(world, han).items()
    assert [table.policy.day for table in tables(world, lando)] == [first_day, first_day + 1]


async def test_a_try_finished_days_late_shows_no_streak_that_has_lapsed(world):
    await begin(world, world.han)
    await world.wait(2 * DAY)
    await play(world, world.han)
    assert "par" in text(newest(world, world.han))
    assert "Streak" not in text(newest(world, world.han))
    assert "Streak: 1 day" in text(await play_a_day(world, world.han))


async def test_nobody_is_called_back_and_only_streaks_outlast_a_month(world):
    await play_a_day(world, world.han)
    await press(world, world.han, "Share")
    await begin(world, world.lando)
    await play(world, world.lando, between_hands)
    before = [[message.id for message in world.dms(person)] for person in world.people[:2]]
    for _ in range(2):
        await world.restart(16 * DAY)
        await world.wait(DAY / 2)
    assert [[message.id for message in world.dms(person)] for person in world.people[:2]] == before
    for name in "daily_deals", "daily_tries", "daily_shares":
        assert not world.sql(f"SELECT * FROM {name}")
    assert world.sql("SELECT user_id, best FROM daily_streaks") == [(world.han.id, 1)]


async def test_forgetting_deletes_tries_streaks_and_shares(world):
    han = world.han
    await play_a_day(world, han)
    await press(world, han, "Share")
    await world.wait(DAY)
    await begin(world, han)
    await world.forget(han)
    assert str(han.id) not in world.dump()
    assert "Han" not in world.dump()


async def test_being_forgotten_gives_no_second_try_at_the_same_cards(world):
    han = world.han
    await begin(world, han)
    await world.forget(han)
    assert "You have had today's try" in private(await world.slash(han, "daily"))
    await forge(world, han, "daily-deal", str(today(world)), 0)
    assert not tables(world, han)
    assert str(han.id) not in world.dump()
    await world.wait(DAY)
    await begin(world, han)
    assert len(tables(world, han)) == 1


@pytest.mark.parametrize("way_to_play", [begin, play_a_day])
async def test_nor_does_a_restart_after_being_forgotten(world, way_to_play):
    han, lando = world.han, world.lando
    await begin(world, lando)
    await world.wait(DAY)
    await lando.user.slash("sabacc leave")  # Today his DM has the end of another day's try.
    await way_to_play(world, han)
    await world.forget(han)
    assert str(han.id) not in world.dump()
    await world.restart(clean=False)
    await world.slash(han, "daily")
    assert "You have had today's try" in private(await press(world, han, "Deal"))
    assert not tables(world, han)
    await begin(world, lando)
    assert tables(world, lando)[-1].live


# Sharing.


@pytest.mark.parametrize("got_through", [False, True])
async def test_a_share_that_a_crash_interrupts_is_posted_once(world, monkeypatch, got_through):
    async def crash(*_):
        raise StoreError("the database is closed")

    give_score(world, world.han)
    with monkeypatch.context() as patch:
        patch.setattr(queries, "note_posted" if got_through else "streak_of", crash)
        share = ids.make("daily-share", str(today(world)), world.channel.id)
        await world.chat()
        await world.press_id(world.han, share, world.public()[0])
    assert len(world.public()) == 1 + got_through
    for _ in range(2):
        await world.restart(600, clean=False)
        [_chat, post] = world.public()
        assert "120 credits" in text(post)
    assert world.sql("SELECT name, post_in FROM daily_shares") == [("Han", None)]


async def test_a_share_is_posted_once_with_only_totals_and_leads_others_in(world):
    han, lando = world.han, world.lando
    result = await play_a_day(world, han)
    assert not world.public()
    await press_twice(world, han, "Share", result)
    await world.restart(clean=False)
    await press(world, han, "Share", result)
    [post] = world.public()
    [(par, credits)] = world.sql("SELECT par, credits FROM daily_tries")
    side = "above" if credits > par else "below"
    score = f"**Han**\n**{credits} credits** · {abs(credits - par)} {side} par ({par})"
    assert post.embeds[0].description.replace("\xa0", " ") == score
    assert not (post.content or post.attachments or post.embeds[0].fields or post.mentions)
    assert "Share" not in buttons((await world.slash(han, "daily")).response)

    assert "Han" in private(await world.press(lando, "Board", post))
    await world.press(lando, "Play today's deal", post)
    assert "Deal" in buttons(newest(world, lando))
    assert reading.contents(world.public()[0]) == reading.contents(post)


async def test_each_server_has_its_own_board_of_those_who_shared_there(world):
    elsewhere = world.env.create_guild("Elsewhere")
    channel, abroad = elsewhere.create_text_channel("cards"), elsewhere.add_member(world.han.user)
    await world.env.settle()
    loud = world.person("@everyone **[x](http://a.bc)")
    for person, credits in (world.han, 90), (world.lando, 130), (loud, 90), (world.leia, 200):
        give_score(world, person, credits)
    for person in world.han, world.lando, loud:
        board = private(await share_here(world, person))
    assert "1\\. **Lando** · 130 (+20)" in board
    assert "2\\. **Han** · 90 (-20)" in board
    assert "Your place: 2 of 3" in board
    assert "Leia" not in board
    assert "\\*\\*\\[x\\]" in text(world.public()[-1])
    assert "@everyone" not in board + world.public()[-1].embeds[0].description
    assert "Your place: 1 of 1" in private(await share_here(world, abroad, channel))
    assert (len(world.public()), len(world.public(channel))) == (3, 1)


@pytest.mark.parametrize("change", ["left", "muted", "hidden", "unlisted", "deleted", "private"])
async def test_a_share_from_a_dm_goes_only_where_its_player_may_post(world, change):
    han, channel = world.han, world.channel
    await world.slash(han, "daily")
    give_score(world, han)
    if change == "left":
        world.guild.remove_member(han)
    elif change == "muted":
        await mute(world)
    elif change == "hidden":
        await world.make_private(world.lando)
    elif change == "unlisted":
        await world.admin("channel", channel=world.guild.create_text_channel("games"))
    elif change == "deleted":
        world.delete_channel()
    else:
        channel = world.thread(private=True)
    await world.env.settle()
    before = len(world.requests)
    refusal = private(await forge(world, han, "daily-share", str(today(world)), channel.id))
    assert "can't share that there" in refusal or "only in" in refusal
    assert not [r for r in world.requests[before:] if f"{channel.id}/messages" in r.path]
    assert not world.sql("SELECT * FROM daily_shares")


async def test_a_share_in_a_server_heeds_its_list_of_channels_and_who_may_post(world):
    give_score(world, world.han)
    offer = (await world.slash(world.han, "daily")).response
    await mute(world)
    assert "can't post" in private(await world.press(world.han, "Share", offer))
    await world.admin("channel", channel=world.guild.create_text_channel("games"))
    assert "only in" in private(await world.press(world.han, "Share", offer))
    assert not world.public()


async def test_a_share_that_fails_can_be_tried_again_and_can_go_to_a_thread(world):
    han, thread = world.han, world.thread()
    await world.slash(han, "daily", thread)
    give_score(world, han)
    offer = (await press(world, han, "Deal")).response
    world.fail("POST", f"/channels/{thread.id}/messages", 503)
    assert "again" in private(await world.press(han.user, "Share", offer))
    assert not world.sql("SELECT * FROM daily_shares")
    await world.press(han.user, "Share", offer)
    [post] = world.public(thread)
    assert "120 credits" in text(post)


async def test_an_admin_can_unrank_someone_off_the_board_for_good(world):
    await world.slash(world.han, "start")
    await world.press(world.lando, "Join")
    await world.press(world.han, "Deal")
    await world.finish_hand()
    await world.slash(world.han, "host end")
    give_score(world, world.han)
    await share_here(world, world.han)
    post = world.public()[-1]
    await world.unrank("Han")
    again = ids.make("daily-share", str(today(world)), world.channel.id)
    await world.press_id(world.han, again, post)
    assert "Nobody is on" in private(await world.press(world.lando, "Board", post))
    assert world.public()[-1].id == post.id


async def test_a_long_board_has_pages_and_bad_ids_are_refused(world):
    give_score(world, world.han, 0)
    for user in range(1, 25):
        row = world.guild.id, today(world), user, f"Pilot {user}", 100 + user
        world.sql("INSERT INTO daily_shares VALUES (?, ?, ?, ?, ?, 110, 1, NULL, NULL)", *row)
    page = (await share_here(world, world.han)).response
    assert "Your place: 25 of 25" in text(page)
    for _ in range(3):
        page = (await world.press(world.han, "Next", page)).response
    assert "25\\. **Han**" in text(page)
    for parts in ("daily-board", "9" * 14), ("daily-share", "1", "x"), ("daily-deal", "1", "-1"):
        answer = await world.press_id(world.han, ids.make(*parts), world.public()[-1])
        assert "out of date" in private(answer) or "no score" in private(answer)
