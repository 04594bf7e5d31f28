"""The copy that the bot makes of a database before it migrates it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import backups, database
from bot.store.database import Database
from bot.store.faults import StoreError
from tests.bot.readings import stored
from tests.support.world import private

ROOT = Path(__file__).parents[3]
DAY = 24 * 60 * 60


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "games [1].db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {stored('1')}")
    return path


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        rows = {line for line in connection.iterdump() if backups.FROM_BACKUP not in line}
        return connection.execute("PRAGMA user_version").fetchone(), rows


async def start(path):
    opened = Database(path)
    await opened.open()
    await opened.close()


async def test_an_old_database_is_copied_whole_and_privately_before_it_changes(old, caplog):
    caplog.set_level("INFO")
    old.chmod(0o600)
    before = contents(old)
    old.with_name(f"{old.name}.backup-v1.part").write_text("what a crash left")
    await start(old)
    await start(old)
    [backup] = backups.set_aside(old)
    assert contents(backup) == before != contents(old)
    assert backup.stat().st_mode & 0o077 == 0
    assert str(backup) in caplog.text


async def test_a_new_or_current_database_is_not_copied(tmp_path):
    for _ in range(2):
        await start(tmp_path / "new.db")
    assert not list(tmp_path.glob("*backup*"))


async def test_trying_a_failed_upgrade_again_keeps_the_first_copy(old, monkeypatch):
    before, known = contents(old), database.migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*known, "SELECT * FROM nowhere"])
    for _ in range(2):
        with pytest.raises(StoreError):
            await start(old)
    assert contents(f"{old}.backup-v1") == before


def test_with_no_room_for_the_copy_nothing_is_migrated_or_left_behind(old):
    before, room = contents(old), old.stat().st_size // 2
    script = (
        "import asyncio, pathlib, resource; from bot.store.database import Database;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}));"
        f"asyncio.run(Database(pathlib.Path({str(old)!r})).open())"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert "has room for a copy" in ran.stderr
    assert contents(old) == before
    assert not backups.set_aside(old)


async def test_forget_owns_up_to_the_copy_until_it_is_deleted_a_week_later(world):
    async def forget():
        asked = await world.slash(world.han, "forget")
        return private(await world.press(world.han, "Forget me", asked.response))

    backup = backups.before_migrating(world.database, 1)
    operators = world.database.with_name(f"{world.database.stem}-20260101-000000.db")
    backups.copy(world.database, operators)
    for made in (backup, operators):
        os.utime(made, (world.now, world.now))
    await world.restart(6 * DAY)
    await world.wait(61)
    assert "7 days old" in await forget()

    await world.restart(DAY)
    await world.wait(61)
    assert not backups.set_aside(world.database)
    assert operators.exists()
