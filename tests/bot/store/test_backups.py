"""Daily backups, restoring one, and a database that is damaged."""

import asyncio
import errno
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import sabacc
from bot.cli import main
from bot.operate import health
from bot.store import backups
from bot.store.database import Database
from bot.store.faults import StoreError
from tests.bot.readings import stored
from tests.bot.store.test_formats import RELEASES
from tests.support import look, nights
from tests.support.loopback.waiting import eventually
from tests.support.reading import buttons, text
from tests.support.world import private

DAY = 24 * 60 * 60


def dailies(world):
    return sorted(world.database.with_name("test-backups").glob("test-daily-*"))


def copies_with(world, trace):
    files = world.database.with_name("test-backups").iterdir()
    return [file for file in files if trace.encode() in file.read_bytes()]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return {line for line in db.iterdump() if '"meta"' not in line}


async def finish(world):
    await nights.as_host(world, "Last call", host=world.person("Referee", manage_messages=True))
    await nights.play_all(world)


async def restore(world, *file):
    def run():
        assert main(["restore", *file]) == 0

    await world.restart(meanwhile=run)
    await world.wait(1)


def blank(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")


def damage(path, table):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


async def test_a_copy_is_made_each_day_and_a_forgotten_user_ages_out_of_the_seven(world):
    world.database.chmod(0o640)
    await world.deal(2, variant="coruscant-shift")
    await world.play_out()
    await world.wait(2 * DAY)
    await world.restart()
    await world.wait(30)
    assert len(dailies(world)) == 2
    asked = await world.slash(world.lando, "forget")
    assert "7 days old" in private(await world.press(world.lando, "Forget me", asked.response))
    await world.wait(6 * DAY)
    assert b"Lando" in dailies(world)[0].read_bytes()
    await world.wait(DAY)
    assert len(dailies(world)) == 7
    for copy in dailies(world):
        assert copy.stat().st_mode & 0o777 == 0o640
        assert b"Lando" not in copy.read_bytes()
        assert dump(copy) == dump(world.database)


async def test_a_bot_that_runs_once_a_week_keeps_its_last_seven_copies(world):
    made = []
    for _ in range(9):
        await world.restart(8 * DAY)
        await world.wait(15 * 60)
        made.append(dailies(world)[-1])
    assert dailies(world) == made[-7:]


async def test_a_setting_names_another_folder(world, monkeypatch):
    monkeypatch.setenv("SABACC_BACKUPS", "far/away")
    await world.restart()
    await world.wait(61)
    assert len(list((world.database.parent / "far/away").iterdir())) == 1
    assert not dailies(world)


async def test_a_full_disk_costs_a_backup_and_no_game(world, monkeypatch, caplog):
    await world.wait(7 * DAY)
    kept = dailies(world)
    with monkeypatch.context() as patch:
        patch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2**20))
        await world.wait(DAY)
        await world.deal(2, variant="coruscant-shift")
        await world.play_out()
    assert dailies(world) == kept
    assert "SABACC_BACKUPS" in caplog.text
    await world.wait(3600)
    assert dailies(world)[:-1] == kept[1:]


async def test_a_damaged_database_pushes_out_no_backup_and_is_restored(world, caplog):
    await world.wait(7 * DAY)
    kept = dailies(world)
    damage(world.database, "characters")
    await world.wait(DAY)
    assert dailies(world) == kept
    assert f"`sabacc-bot restore` puts back the newest backup: {kept[-1]}" in caplog.text
    await restore(world)
    assert world.sql("PRAGMA integrity_check") == [("ok",)]


async def test_health_fails_and_stays_failed_once_a_page_is_found_damaged(world, caplog):
    await world.deal(2)
    await world.restart(meanwhile=lambda: damage(world.database, "events"))
    assert "nothing has changed" in private(await world.press(world.lando, "Check"))
    await world.slash(world.han, "dms")  # Other writes still work.
    pulse = asyncio.create_task(health.beat(world.env.bot, world.database))
    assert await eventually(Path(f"{world.database}.health").exists)
    assert main(["health"]) == 1
    pulse.cancel()
    assert "sabacc-bot restore" in caplog.text


async def test_a_full_disk_is_not_called_mended_by_a_small_write(world, caplog):
    database = world.env.bot.services.database
    await database.read("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError):
        await database.remember("large", "x" * 100_000)
    await database.remember("small", "x")
    await database.probe()
    assert not world.env.bot.services.healthy
    assert "Free some space" in caplog.text


@pytest.mark.parametrize(
    "lose", [Path.unlink, blank, *(partial(Path.write_bytes, data=data) for data in (b"", b"S"))]
)
async def test_a_database_that_is_lost_stops_the_bot_and_names_the_backup(world, lose, capsys):
    await world.deal(2, turn_seconds=600)
    await world.wait(61)
    await world.env.bot.services.database.close()
    lose(world.database)
    with pytest.raises(StoreError, match=dailies(world)[-1].name):
        await Database(world.database).open()
    assert await asyncio.to_thread(main, ["check"]) == 78
    report = capsys.readouterr().out
    assert "Database: FAILED" in report
    assert dailies(world)[-1].name in report.replace("\n", "")
    await restore(world)
    await world.play_out()
    assert look.is_final(world.table)


def test_a_disk_that_is_full_at_the_start_gives_a_status_that_is_tried_again(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("pathlib.Path.touch", full)
    monkeypatch.setattr("bot.cli.serve", lambda s: asyncio.run(Database(s.database).open()))
    assert main(["--back-off"]) == 75


async def test_restore_refuses_a_running_bot_and_a_bad_file_and_keeps_what_it_replaces(
    world, capsys
):
    await world.wait(61)
    await world.deal(2)
    assert main(["restore"]) == 78
    assert "Stop it" in capsys.readouterr().err
    await world.env.bot.services.database.close()
    before = dump(world.database)
    cut = dailies(world)[0].read_bytes()[:20_000]
    for name, content in (("empty.db", b""), ("notes.db", b"no database " * 30), ("cut.db", cut)):
        world.database.with_name(name).write_bytes(content)
    for name in ("missing.db", "empty.db", "notes.db", "cut.db", str(world.database)):
        assert main(["restore", name]) == 78
        assert "Nothing has changed" in capsys.readouterr().err
    assert dump(world.database) == before
    await restore(world)
    assert not world.saved()
    [kept] = backups.set_aside(world.database)
    assert dump(kept) == before
    await restore(world, str(kept))
    assert world.record.phase == "playing"


@pytest.mark.parametrize("release", RELEASES)
async def test_a_backup_of_each_released_format_restores_whole(release, tmp_path):
    async def upgraded(path):
        database = Database(path)
        await database.open()
        await database.close()
        return dump(path)

    path = tmp_path / "sabacc.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(stored(release))
    assert main(["backup", "old.db"]) == 0
    whole = await upgraded(path)
    daily = backups.make_daily(path, backups.usual_folder(path), 0)
    for backup in ("old.db", str(daily)):
        path.write_bytes(b"")
        assert main(["restore", backup]) == 0
        assert await upgraded(path) == whole


@pytest.mark.parametrize("variant", sabacc.VARIANTS)
async def test_a_restore_keeps_the_hands_and_shuffles_what_was_not_dealt(world, variant):
    await world.deal(2, variant=variant)
    before = world.game
    assert main(["backup", "copy.db"]) == 0
    await restore(world, "copy.db")
    after = world.game
    assert [after.view(seat) for seat in (0, 1)] == [before.view(seat) for seat in (0, 1)]
    assert after.state.chance.key != before.state.chance.key
    for old, new in zip(before.state.decks, after.state.decks, strict=True):
        assert sorted(map(repr, old.draw)) == sorted(map(repr, new.draw))
        assert old.draw != new.draw or not old.draw


async def test_a_restored_table_is_shown_once_at_the_foot_and_overwrites_no_post(world):
    await world.deal(2)
    assert main(["backup", "copy.db"]) == 0
    await world.fold(world.lando)
    posts = [(m.id, text(m)) for m in world.public() if not buttons(m)]
    await restore(world, "copy.db")
    *old, table = world.public()
    assert [(message.id, text(message)) for message in old] == posts
    assert look.hand_number(table) == 1
    await world.restart()
    assert world.public()[-1].id == table.id
    await world.play_out()
    assert look.is_final(world.table)


async def test_a_restore_in_mid_night_leaves_one_of_each_message(world):
    await world.admin("timezone", zone="London")
    await nights.seat(world, world.people[:3], weekly=True)
    assert main(["backup", "copy.db"]) == 0
    await world.wait(5)
    await finish(world)
    await restore(world, "copy.db")
    assert not nights.recaps(world)
    await finish(world)
    cards = [list(buttons(m))[:1] for m in world.public() if "🌙" in text(m)]
    assert cards == [[], ["Season so far"], ["Going"]]
    await nights.press(world, [world.han], "Going")
    assert "Going: 1" in text(nights.live(world))


async def test_forget_makes_no_move_wait_for_a_reader_and_empties_the_log_after_it(world):
    await world.deal(2, variant="coruscant-shift")
    await world.play_out()
    database, waits = world.env.bot.services.database, []
    with backups.read_only(world.database) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        await database._connection.set_trace_callback(waits.append)
        await world.forget(world.lando)
    assert waits[waits.index("PRAGMA wal_checkpoint(TRUNCATE)") - 1] == "PRAGMA busy_timeout = 0"
    await world.wait(31)
    for file in world.database.parent.glob("test.db*"):
        assert b"Lando" not in file.read_bytes()


async def test_forget_rewrites_a_few_matches_at_a_time_until_none_is_left(world, monkeypatch):
    monkeypatch.setattr("bot.tables.queries._REWRITTEN_TOGETHER", 2)
    for _ in range(5):
        await world.lobby(2)
        await world.slash(world.han, "host end")
    await world.forget(world.lando)
    assert str(world.lando.id) not in world.dump()


async def test_after_a_long_downtime_no_copy_with_a_forgotten_user_outlives_its_week(world):
    await world.wait(3 * DAY)
    await world.forget(world.lando)
    await world.restart(downtime=10 * DAY)
    await world.wait(15 * 60)
    assert len(dailies(world)) == 1


async def test_restore_takes_the_newest_true_date_and_leads_past_damaged_ones(world, capsys):
    await world.wait(3 * DAY)
    await world.env.bot.services.database.close()
    good, *damaged = dailies(world)
    good.with_name("test-daily-29990101-000000.db").write_bytes(good.read_bytes())
    for copy in damaged:
        damage(copy, "events")
    named = []
    while main(["restore", *named]):
        named = capsys.readouterr().err.split()[-1:]
    assert f"Restored {good}" in capsys.readouterr().out
    await world.restart()


async def test_a_night_that_was_held_after_the_backup_keeps_its_recap(world):
    await nights.plan(world, "in 1 hour")
    await nights.press(world, world.people[:3], "Going")
    assert main(["backup", "copy.db"]) == 0
    await world.wait(3601)
    await nights.press(world, world.people[:3], "Sit down")
    await world.wait(31)
    await nights.deal(world)
    await finish(world)
    await world.wait(3 * 3600)
    told = nights.notices(world)
    await restore(world, "copy.db")
    assert len(nights.recaps(world)) == 1
    assert nights.notices(world) == told
    assert "restored from a backup" in text(nights.live(world))


@pytest.mark.parametrize("label", ["Going", "Join"])
async def test_what_began_after_the_backup_loses_its_buttons_at_a_click(world, label):
    assert main(["backup", "copy.db"]) == 0
    await (nights.plan(world, "in 3 days") if label == "Going" else world.lobby())
    await restore(world, "copy.db")
    assert "no record" in private(await world.press(world.leia, label))
    assert not any(map(buttons, world.public()))


async def test_check_finds_a_table_that_is_missing(world, capsys):
    world.sql("DROP TABLE characters")
    await asyncio.to_thread(main, ["check"])
    assert "tables are missing" in capsys.readouterr().out


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
async def test_health_fails_when_the_file_is_lost_while_the_bot_runs(world, lose, caplog):
    await world.wait(61)
    lose(world.database)
    pulse = asyncio.create_task(health.beat(world.env.bot, world.database))
    assert await eventually(Path(f"{world.database}.health").exists)
    assert main(["health"]) == 1
    pulse.cancel()
    assert "deleted or emptied" in caplog.text
    assert f"puts back the newest backup: {dailies(world)[-1]}" in caplog.text


async def test_a_backup_from_mid_night_that_is_restored_next_day_keeps_the_recap(world):
    await nights.seat(world, world.people[:3])
    assert main(["backup", "copy.db"]) == 0
    await finish(world)
    [recap] = nights.recaps(world)
    await world.wait(DAY / 2)
    await restore(world, "copy.db")
    await world.wait(20 * 60)
    assert [message.id for message in nights.recaps(world)] == [recap.id]
    assert any("restored from a backup" in text(message) for message in world.public())
    assert not nights.in_play(world)


async def test_a_backup_into_a_new_folder_is_a_dated_file_in_it(world):
    assert main(["backup", "nightly/"]) == 0
    [copy] = world.database.with_name("nightly").iterdir()
    assert dump(copy) == dump(world.database)


@pytest.mark.parametrize("database_is_lost", [False, True])
async def test_a_restore_brings_back_nobody_who_was_forgotten_since(world, database_is_lost):
    await world.deal(3, turn_seconds=600)
    await world.slash(world.lando, "dms", enabled=True)
    await world.wait(61)
    await world.forget(world.lando)
    if database_is_lost:
        await world.env.bot.services.database.close()
        world.database.unlink()
    await restore(world)
    await world.wait(10)
    assert str(world.lando.id) not in world.dump()
    assert "Lando" not in world.dump() + text(world.table)
    await world.play_out()
    assert look.is_final(world.table)


async def test_forgetting_one_just_after_a_restore_brings_back_no_other(world, monkeypatch):
    await world.slash(world.lando, "dms", enabled=True)
    await world.wait(61)
    await world.forget(world.lando)
    with monkeypatch.context() as not_yet_ready:
        not_yet_ready.delattr("bot.features.privacy.feature.PrivacyFeature.on_ready")
        await restore(world)
        await world.forget(world.leia)
    await world.restart()
    assert str(world.lando.id) not in world.dump()


async def test_whoever_came_back_after_being_forgotten_is_not_forgotten_again(world):
    await world.wait(61)
    await world.forget(world.lando)
    await world.slash(world.lando, "dms", enabled=True)
    await world.restart()
    assert main(["backup", "copy.db"]) == 0
    await restore(world, "copy.db")
    assert world.sql("SELECT user_id FROM users") == [(world.lando.id,)]


@pytest.mark.parametrize("disk_is_full", [False, True])
async def test_a_week_after_forget_nothing_among_the_backups_names_the_user(
    world, monkeypatch, disk_is_full
):
    await world.lobby(2)
    await world.wait(61)
    await world.forget(world.lando)
    assert len(copies_with(world, str(world.lando.id))) == 2  # the backup, and the list
    if disk_is_full:
        monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2**20))
    await world.wait(7 * DAY + 3600)
    assert not copies_with(world, str(world.lando.id))


async def test_forget_works_though_its_list_cannot_be_read_or_written(world, caplog):
    await world.lobby(2)
    await world.wait(61)
    dailies(world)[0].with_name("test-forgotten.txt").mkdir()
    await world.forget(world.lando)
    assert str(world.lando.id) not in world.dump()
    assert "test-forgotten.txt cannot be written" in caplog.text


@pytest.mark.parametrize("fault", ["a stray line", "a failed read"])
async def test_a_fault_in_the_list_brings_back_nobody(world, monkeypatch, fault):
    await world.slash(world.lando, "dms", enabled=True)
    await world.wait(61)
    await world.forget(world.lando)
    [first] = dailies(world)
    listed = first.with_name("test-forgotten.txt")
    with monkeypatch.context() as patch:
        if fault == "a stray line":
            listed.write_text(listed.read_text() + "\n")
        else:
            patch.setattr(Path, "read_text", Mock(side_effect=OSError(errno.EIO, "I/O error")))
        await world.wait(DAY)
    await restore(world, str(first))
    await world.wait(10)
    assert str(world.lando.id) not in world.dump()


async def test_a_file_that_is_deleted_while_the_bot_runs_loses_no_move(world):
    await world.wait(70)
    await world.deal(2, turn_seconds=600)
    world.database.unlink()
    await world.press(world.lando, "Check")
    pulse = asyncio.create_task(health.beat(world.env.bot, world.database))
    assert await eventually(Path(f"{world.database}.health").exists)
    pulse.cancel()
    assert "nothing has changed" in private(await world.press(world.han, "Check"))
    await restore(world)
    assert world.kinds(world.lando)[-1] == "check"
    await world.play_out()
    assert look.is_final(world.table)
