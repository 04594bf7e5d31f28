"""What a release stored opens in this one: its games go on, and its buttons work."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

import sabacc
from bot.store import database
from bot.store.database import Database
from bot.store.faults import StoreError
from tests.bot.features.campaigns import test_scenes
from tests.bot.features.champions.test_champions import crowned, holders
from tests.bot.features.daily import test_daily
from tests.bot.features.nights.test_night_games import BALLOT
from tests.bot.readings import (
    FORMATS,
    apply,
    position,
    query,
    recorded_games,
    rules_and_events,
    stacks,
    stored,
)
from tests.support import nights
from tests.support.look import best_label, is_final
from tests.support.reading import buttons
from tests.support.world import private, text

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(FORMATS.glob("*.json"))}
FROM_2, FROM_3 = list(RELEASES)[1:], list(RELEASES)[2:]
DAY = 24 * 60 * 60
DMS = {"private": "Leia", "passed step": "Maz", "ladder": "Maz", "daily": "Greedo"}


def named(world, name):
    return next(person for person in world.people if person.name == name)


async def upgrade(world, release, downtime=DAY, edits=""):
    """Start on a release's database, in a server like the one that it knew. `edits` are SQL."""
    posted, channels = RELEASES[release], {}
    for name in posted["places"]:
        if name in DMS:
            channels[name] = named(world, DMS[name]).user.dm_channel
        elif name in ("final", "night table"):
            channels[name] = world.thread()
        else:
            channels[name] = world.channel = world.guild.create_text_channel(name)
    ids = {place["id"]: channels[name].id for name, place in posted["places"].items()}
    ids |= {posted["people"][person.name]: person.id for person in world.people}
    ids[posted["guild"]] = world.guild.id
    if release in FROM_3:
        world.champions_role, world.abroad = (
            world.role("Champion"),
            world.env.create_guild("Abroad"),
        )
        ids |= {posted["role"]: world.champions_role.id, posted["abroad"]: world.abroad.id}
        ids |= {old: named(world, name).user.dm_channel.id for name, old in posted["dms"].items()}
        # A second later, or new ids would match old ones.
        await world.wait(posted["stopped_at"] + 1 - world.now)
    script = re.sub(r"\d{19}", lambda old: str(ids.get(int(old[0]), old[0])), stored(release))

    def restore():
        world.database.unlink()
        with closing(sqlite3.connect(world.database)) as connection:
            connection.executescript(script + edits)

    await world.restart(downtime, meanwhile=restore)
    await world.wait(2)

    async def visit(name):
        """Go to a channel, and return a way to press the buttons that the release posted there."""
        world.channel, place = channels[name], posted["places"][name]
        posted_ids = place["buttons"] | place.get("menus", {})
        # A roll stands for the old message.
        if name in DMS:
            message = (await named(world, DMS[name]).user.slash("sabacc roll")).response
        else:
            message = (await world.slash(world.people[-1], "roll")).response
        return lambda who, label, values=None: world.press_id(
            who, posted_ids[best_label(posted_ids, label)], message, values
        )

    return visit


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("saved_again", [False, True])
def test_every_saved_game_loads_and_plays_out_as_it_did(release, saved_again):
    games = recorded_games(release)
    saves = [json.loads(save) for (save,) in query(release, "SELECT game FROM tables") if save]
    assert saves == [game["save"] for game in games[: len(saves)]]
    for line, recorded in enumerate(games, 1):
        game = sabacc.loads(json.dumps(recorded["save"]))
        if saved_again:
            game = sabacc.loads(sabacc.dumps(game))
        assert position(game) == recorded["start"], f"line {line}"
        for step, after in recorded["steps"]:
            apply(game, step)
            assert stacks(game) == after, f"line {line}, at {step}"
        assert position(game) == recorded["end"], f"line {line}"


@pytest.mark.parametrize("release", RELEASES)
async def test_house_rules_and_events_read_as_they_did(release, tmp_path):
    recorded = json.loads((FORMATS / release / "read.json").read_bytes())
    read = await rules_and_events(release, tmp_path)
    assert read["events"] == recorded["events"]
    for owner, rules in recorded["rules"].items():
        assert read["rules"][owner].items() >= rules.items(), owner  # There may be new options.


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
async def test_every_match_goes_on_from_its_old_buttons(world, release):
    visit = await upgrade(world, release)
    for name, place in RELEASES[release]["places"].items():
        if name.startswith("match"):
            press = await visit(name)
            player = named(world, place["awaited"][0])
            saved = world.saved()
            label, custom_id = next(iter(place["buttons"].items()))
            answer = await press(player, label)
            assert world.saved() != saved if "|move|" in custom_id else private(answer), name
            await world.slash(player, "table")
            await world.play_out()
            assert "Final standings" in text(world.table)


@pytest.mark.parametrize("release", RELEASES)
async def test_all_else_that_it_stored_is_there(world, release):
    han, lando = world.han, world.lando
    visit = await upgrade(world, release)
    assert "1 win in 1 match" in private(await world.slash(han, "stats"))
    month = text((await world.slash(han, "leaderboard", period="month")).response)
    assert "**Han** · 1 · won 1 of 1" in month
    assert "High stakes" in private(await world.admin("show"))
    assert "DMs are on" in private(await world.slash(han, "dms"))

    press = await visit("finished")
    story = await press(han, "History")
    assert "deals hand 1" in private(story)
    assert b"Lando leaves" in world.files(story.followups[-1])[0]
    assert "can host 5 tables" in private(await press(han, "Play again"))  # He hosts them all.
    await press(lando, "Play again")
    assert "Ante **5**" in text(world.table)

    press = await visit("open")
    await world.press(han, "Call it", (await press(han, "Last hand")).response)
    await world.play_out()
    assert "Leia" in text(world.table)

    press = await visit("final")
    await press(lando, "Join")
    await world.play_out()
    await visit("tournament")
    assert "Boonta Eve · Podium" in "".join(map(text, world.public()))

    press = await visit("roll")
    await world.wait(15 * 60)
    late = await press(han, next(iter(RELEASES[release]["places"]["roll"]["buttons"])))
    assert "That roll is settled" in private(late)
    assert "Stamina 2 (0 spent)" in text(late.response)
    assert not buttons(late.response)


@pytest.mark.parametrize("release", RELEASES)
async def test_a_roll_made_just_before_the_upgrade_can_still_be_changed(world, release):
    await upgrade(world, release, downtime=0)
    message = (await world.slash(world.lando, "roll")).response  # Han's own would settle it.
    button = next(iter(RELEASES[release]["places"]["roll"]["buttons"].values()))
    assert "1 spent" in text((await world.press_id(world.han, button, message)).response)


@pytest.mark.parametrize("release", FROM_2)
async def test_a_night_its_season_and_the_next_week_go_on(world, release):
    visit = await upgrade(world, release, downtime=3 * 60)
    await visit("night")
    assert "takes the title" in text(
        (await world.slash(world.han, "leaderboard", past="Season 1")).response
    )
    assert "Europe/London" in private(await world.admin("show"))
    press = await visit("night")
    await world.press(world.han, "Last call", (await press(world.han, "Host")).response)
    await visit("night table")
    await world.slash(world.han, "table")
    await world.play_out()
    await visit("night")
    assert "2 played" in text(nights.recaps(world)[0])
    assert "Every week" in text(nights.live(world))

    press = await visit("planned")
    await press(world.han, "Going")
    assert "Going: 4 of 64" in text(nights.live(world))


# It puts a night's table back to its check-in, with only Chewie there.
BEFORE_THE_DEAL = """
    DELETE FROM events WHERE table_id = '{id}';
    UPDATE tables SET game = NULL, record = json_set(
        json_remove(record, '$.seats[2]', '$.seats[1]'),
        '$.phase', 'lobby', '$.version', 1, '$.events', 0,
        '$.seats[0].deadline', NULL, '$.seats[0].remind_at', NULL, '$.seats[0].dealt', 0
    ) WHERE id = '{id}';
    UPDATE boards SET record = json_set(record, '$.shown', 1, '$.posted', 0, '$.dms', json('{{}}'))
    WHERE table_id = '{id}';
"""


async def test_a_nights_table_that_was_waiting_for_join_seats_everyone_and_deals(world):
    table_id = RELEASES["2"]["places"]["night table"]["buttons"]["My hand"].split("|")[2]
    visit = await upgrade(world, "2", 3 * 60, BEFORE_THE_DEAL.format(id=table_id))
    guests, join = world.people[3:6], f"s1|join|{table_id}"
    await visit("night table")
    thread, old = world.channel, world.public()[-1]
    assert "already have a seat" in private(await world.press_id(guests[1], join, old))
    assert "press Sit down" in private(await world.press_id(world.leia, join, old))
    assert nights.seated(world, thread) == guests
    await nights.deal(world)
    await world.slash(world.han, "table")
    assert world.awaited(thread) == guests
    assert "already have a seat" in private(await world.press_id(guests[2], join, old))
    await visit("night")
    await nights.as_host(world, "Last call")
    await world.play_out(channel=thread)
    assert text(nights.recaps(world)[0]).count("2 played") == 3


@pytest.mark.parametrize("release", FROM_2)
async def test_a_sheet_a_scene_and_tables_in_dms_go_on(world, release):
    visit = await upgrade(world, release)
    assert "Stamina **6** of 6" in private(await world.slash(world.han, "character"))
    await visit("scene")
    await world.slash(world.han, "table")
    assert "the freighter" in text(world.table)
    assert [player.bought for player in world.record.match.state.players] == [100, 100, 300]
    await test_scenes.play_out(world)
    assert "the stake: **the freighter**" in text(world.table)
    await visit("slow")
    await world.slash(world.han, "table")
    await world.play_out()
    await world.leia.user.slash("sabacc table")
    assert buttons(world.dms(world.leia)[-1]) == RELEASES[release]["places"]["private"]["buttons"]
    await test_daily.play(world, world.leia)
    assert is_final(world.dms(world.leia)[-1])


@pytest.mark.slow
@pytest.mark.parametrize("release", FROM_3)
async def test_a_nights_usual_setup_its_vote_its_season_and_its_champion_are_kept(world, release):
    visit = await upgrade(world, release, downtime=60)
    kay, hondo = world.people[4:6]
    assert re.search(r"Seasons close\*\* · .*3 nights", private(await world.admin("show")))
    press = await visit("night")
    assert "Kay" in private(await press(hondo, "All standings"))
    await press(hondo, "Go home")
    await world.press(world.han, "Last call", (await press(world.han, "Host")).response)
    press = await visit("night table")
    assert private(await press(kay, "Lock cards"))
    await world.slash(kay, "table")
    assert crowned(world.table) == {"Chewie"}
    await world.play_out()
    await visit("night")
    assert "Harvest Day" in text(nights.recaps(world)[0])
    assert "Life Day" in text(nights.live(world))
    [(night,)] = world.sql("SELECT id FROM contests WHERE name = 'Harvest Day'")
    champions = world.sql("SELECT name FROM placings WHERE place = 1 AND contest_id = ?", night)
    assert holders(world, world.champions_role) == {name for (name,) in champions} != set()

    press = await visit("planned")
    await press(kay, BALLOT, ["kessel"])
    assert "Kessel Sabacc **2**" in text(nights.live(world))  # Chewie's is the other.


@pytest.mark.parametrize("release", FROM_3)
async def test_a_ladder_keeps_its_passes_and_reviews_and_its_match_goes_on(world, release):
    visit, maz = await upgrade(world, release), named(world, "Maz")
    press = await visit("passed step")
    table_id = RELEASES[release]["places"]["passed step"]["buttons"]["Review"].split("|")[2]
    [(kept,)] = query(release, f"SELECT count(*) FROM decisions WHERE table_id = '{table_id}'")
    assert f"Your {kept} decisions" in text((await press(maz.user, "Review")).response)
    await press(maz.user, "Ladder")
    assert any("1 of 9 passed" in text(message) for message in world.dms(maz))
    press, before = await visit("ladder"), world.saved()
    await press(maz.user, "Check")
    assert world.saved() != before
    await maz.user.slash("sabacc table")
    await test_daily.play(world, maz)
    assert "step 2, **The Leaky Airlock**" in text(world.dms(maz)[-1])


@pytest.mark.parametrize("release", FROM_3)
async def test_a_daily_deal_goes_on_with_the_days_cards_and_joins_its_board(world, release):
    visit, greedo = await upgrade(world, release, downtime=60), named(world, "Greedo")
    press, before = await visit("daily"), world.saved()
    await press(greedo.user, "Check")
    assert world.saved() != before
    await greedo.user.slash("sabacc table")
    await test_daily.play(world, greedo)
    press = await visit("shared")
    await test_daily.share_here(world, greedo)
    board = private(await press(greedo, "Board"))
    # Both played alike, one before the upgrade and one across it.
    [(credits, par)] = query(release, "SELECT credits, par FROM daily_shares")
    for name in "Lando", "Greedo":
        assert f"**{name}** · {credits} ({credits - par:+})" in board
    await press(kay := named(world, "Kay"), "Play today's deal")
    await test_daily.press(world, kay, "Deal")
    first_hand = test_daily.dealt(world, kay)
    assert first_hand and first_hand.items() <= test_daily.dealt(world, greedo).items()


@pytest.mark.parametrize("release", FROM_3)
async def test_a_users_language_and_a_servers_are_kept(world, release):
    await upgrade(world, release)
    menu = (await world.slash(named(world, "Jabba"), "help")).response
    assert "Spielen" in buttons(menu)
    channel, han = (
        world.abroad.create_text_channel("cartes"),
        world.abroad.add_member(world.han.user),
    )
    await world.env.settle()
    await world.slash(han, "start", channel)
    assert "Rejoindre" in buttons(world.table_in(channel))


async def test_a_migration_is_applied_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    path, known = tmp_path / "old.db", database.migrations()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(stored(next(iter(RELEASES))))
    # It rebuilds a table that others hang from, as SQLite's manual says to.
    good = (
        "CREATE TABLE later AS SELECT count(*) FROM events;"
        "CREATE TABLE rebuilt AS SELECT * FROM tables; DROP TABLE tables;"
        "ALTER TABLE rebuilt RENAME TO tables"
    )

    async def start(script):
        monkeypatch.setattr(database, "migrations", lambda: [*known, script])
        opened = Database(path)
        await opened.open()
        try:
            return await opened.read("SELECT * FROM later EXCEPT SELECT count(*) FROM events")
        finally:
            await opened.close()

    with pytest.raises(StoreError):
        await start(f"{good}; SELECT * FROM nowhere")
    assert await start(good) == await start(good) == []
