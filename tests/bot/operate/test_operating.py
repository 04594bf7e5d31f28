import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

from bot import locales
from bot.cli import main
from bot.operate import health
from bot.store.database import Database
from bot.store.faults import StoreError
from tests.support import look
from tests.support.loopback.waiting import eventually
from tests.support.world import private

ROOT = Path(__file__).parents[3]


def sqlite_file(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


@pytest.mark.parametrize(
    ("spoil", "fix"),
    [
        (lambda path: sqlite_file(path, "PRAGMA user_version = 999"), "Upgrade"),
        (lambda path: sqlite_file(path, "CREATE TABLE recipes (name)"), "another program's"),
        (lambda path: path.write_text("not a database, " * 20), "Restore a backup"),
        (lambda path: path.mkdir(), "SABACC_DATABASE"),
    ],
)
def test_a_database_that_is_not_ours_to_use_is_refused_and_left_alone(spoil, fix, capsys):
    path = Path("sabacc.db")
    spoil(path)
    before = path.is_file() and path.read_bytes()
    with pytest.raises(StoreError, match=fix):
        asyncio.run(Database(path).open())
    assert main(["check"]) == 78
    assert fix in capsys.readouterr().out
    assert (path.is_file() and path.read_bytes()) == before


async def test_a_second_process_cannot_use_the_database(world):
    script = (
        "import asyncio, pathlib; from bot.store.database import Database;"
        f"asyncio.run(Database(pathlib.Path({str(world.database)!r})).open())"
    )
    second = await asyncio.to_thread(
        subprocess.run, [sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT
    )
    assert "Another sabacc-bot is using" in second.stderr


@pytest.mark.parametrize(
    ("fault", "status", "verdict"),
    [
        (None, 0, "accepted. Invite the bot"),
        (discord.LoginFailure(), 78, "rejected"),
        (ConnectionError(), 78, "Check the network"),
    ],
)
def test_check_tries_the_token(fault, status, verdict, monkeypatch, capsys):
    async def login(client, token):
        if fault:
            raise fault
        client._application = SimpleNamespace(id=1, privacy_policy_url=None)

    monkeypatch.setattr("discord.Client.login", login)
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    assert main(["check"]) == status
    said = capsys.readouterr().out
    assert verdict in said
    assert ("lacks a privacy policy" in said) == (fault is None)
    assert not Path("sabacc.db").exists()


def test_check_finds_a_pillow_that_cannot_make_a_picture(monkeypatch, capsys):
    monkeypatch.delattr("PIL.Image.core.jpeg_encoder")
    assert main(["check"]) == 78
    assert "Pictures: FAILED. A table cannot be drawn: encoder jpeg" in capsys.readouterr().out


def test_check_finds_a_catalogue_that_cannot_be_read(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    (tmp_path / "it.po").write_text('msgid "Città"', "utf-16")
    assert main(["check"]) == 78
    said = capsys.readouterr().out
    assert "Pictures: a table was drawn" in said
    assert "Languages: FAILED. it.po cannot be read" in said


async def test_a_backup_of_a_running_bot_restores_the_game_as_it_was(world, capsys, monkeypatch):
    await world.deal(2)
    await world.press(world.lando, "Check")
    check = look.button_id(world.table, "Check")
    assert main(["backup", "copy.db"]) == 0
    assert main(["backup", "copy.db"]) == 78
    assert "Choose another name" in capsys.readouterr().err
    await world.slash(world.han, "bet", amount="5")

    shutil.copy("copy.db", "restored.db")
    monkeypatch.setenv("SABACC_DATABASE", "restored.db")
    world.database = Path("restored.db")
    await world.restart()

    await world.press_id(world.han, check)
    assert world.kinds(world.lando)[-1] == world.kinds(world.han)[-1] == "check"
    assert world.current
    await world.play_out()
    assert look.is_final(world.table)


async def test_health_follows_the_running_bot(world):
    assert main(["health"]) == 1
    pulse = asyncio.create_task(health.beat(world.env.bot, world.database))
    while main(["health"]):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    os.utime(f"{world.database}.health", (0, 0))
    assert main(["health"]) == 1
    pulse.cancel()
    await world.gateway("disconnect")
    assert not world.env.bot.services.healthy


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out.startswith("sabacc-bot 0.")


async def test_a_server_has_a_limit_of_tables(world, monkeypatch):
    monkeypatch.setattr("bot.tables.registry.MOST_TABLES", 1)
    await world.lobby()
    assert "1 table open" in private(await world.slash(world.leia, "start", world.thread()))


async def test_a_flood_of_clicks_is_refused_for_its_sender_alone(world, monkeypatch):
    monkeypatch.setattr("bot.chat.throttle.CLICKS_A_SECOND", 0.001)
    monkeypatch.setattr("bot.chat.throttle.BURST", 5)
    await world.deal(2)
    answers = [private(await world.press(world.leia, "Rules")) for _ in range(7)]
    assert "How to play" in answers[0]
    assert "Easy on the buttons" in answers[-1]
    await world.play_out()
    assert look.is_final(world.table)


async def test_an_idle_bot_is_healthy_again_once_its_disk_is(world):
    database = world.env.bot.services.database
    await database.read("PRAGMA query_only = ON")
    await world.slash(world.han, "start")
    assert not world.env.bot.services.healthy
    await database.read("PRAGMA query_only = OFF")
    pulse = asyncio.create_task(health.beat(world.env.bot, world.database))
    assert await eventually(lambda: main(["health"]) == 0)
    pulse.cancel()


@pytest.mark.parametrize("words", [["--demo"], ["simulate", "--g", "5"]])
def test_flags_are_not_abbreviated(words, capsys):
    with pytest.raises(SystemExit):
        main(words)
    assert "sabacc-bot" in capsys.readouterr().err
