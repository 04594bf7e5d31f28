"""Each way of installing gives a bot that plays a game, from outside the checkout."""

import asyncio
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path

import pytest

from bot import locales
from sabacc import VARIANTS
from sabacc.sentences import Sentence
from tests.support import look, reading
from tests.support.loopback.field import Field
from tests.support.loopback.party import gather
from tests.support.loopback.program import LAUNCHER, Program
from tests.support.loopback.server import TOKEN, Discord
from tests.support.loopback.waiting import eventually

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "1e95e85"
SAY = "import sys, bot.locales as l; print(l.reader(sys.argv[1]).catalogue.gettext('Draw a card'))"


def run(*command, cwd):
    env = os.environ | {"PYTHONPATH": ""}  # which might lead back to the checkout
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip_install(folder, requirement):
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run(folder / "env/bin/pip", "install", requirement, cwd=folder)
    return folder / "env/bin"


def from_a_wheel(folder):
    run("git", "clone", ROOT, "src", cwd=folder)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "./src", cwd=folder)
    shutil.rmtree(folder / "src")
    return pip_install(folder, next(folder.glob("*.whl")))


def from_a_git_url(folder):
    return pip_install(folder, f"git+{ROOT.as_uri()}")


def by_the_dockerfile(folder):
    """Its build stage, with `folder` for the image's root and this Python for the image's."""
    build, image = (ROOT / "Dockerfile").read_text().split("\nFROM ")
    allowed = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M)
    source = folder / "src"
    source.mkdir()
    copy_folder = partial(shutil.copytree, ignore=shutil.ignore_patterns("__pycache__"))
    for step, _, rest in (line.partition(" ") for line in build.splitlines()):
        if step == "COPY":
            *names, target = rest.split()
            assert set(names) <= set(allowed)
            for name in names:
                copy = copy_folder if (ROOT / name).is_dir() else shutil.copy
                copy(ROOT / name, source / target)
        elif step == "RUN":
            line = rest.replace("python ", f"{shlex.quote(sys.executable)} ", 1)
            run("sh", "-c", line.replace(" /opt/", f" {folder}/opt/"), cwd=source)
    shutil.rmtree(source)  # The second stage has only what it copies.
    [kept] = re.findall(r"COPY --from=build /(\S+)", image)
    assert f"PATH=/{kept}/bin" in image
    return folder / kept / "bin"


@pytest.mark.parametrize("install", [from_a_wheel, from_a_git_url, by_the_dockerfile])
async def test_the_installed_bot_plays_a_match_with_pictures_and_a_hard_droid(install, tmp_path):
    scripts = install(tmp_path)
    assert run(scripts / "sabacc-bot", "--version", cwd=tmp_path).startswith("sabacc-bot ")
    where = "import bot, sabacc; print(bot.__file__, sabacc.__file__, sep='\\n')"
    for file in run(scripts / "python", "-c", where, cwd=tmp_path).splitlines():
        assert Path(file).is_relative_to(scripts.parent)
    for language in locales.LANGUAGES:
        said = run(scripts / "python", "-X", "utf8", "-c", SAY, language, cwd=tmp_path)
        assert said.strip() == locales.reader(language).word(Sentence("Draw a card"))
    async with Discord(0, False) as discord, Program(discord, tmp_path) as program:
        [party] = gather(discord, 1, players=2, seed=0)
        program.python = scripts / "python"
        await program.start()
        await party.reach(lambda: party.table)
        lengths = reading.menu_for(party.table, "length")
        await party.click(party.host, party.table, lengths, ["quick"])
        await party.press(party.host, "Add droid")
        page = next(party.messages(party.host))
        await party.click(party.host, page, look.button(page, "Add hard"))
        await party.reach(lambda: party.over or party.table.attachments, patience=120)
        [drawn] = party.table.attachments
        assert drawn["filename"].endswith(".jpg")
        assert drawn["size"] > 10_000
        await party.reach(lambda: party.over, patience=120)
        assert "hard droid" in reading.text(party.table)
        assert look.is_final(party.table)
        assert any(message.attachments for message in party.messages())
        assert discord.avatars.asked
        assert await program.run("check") == 0, program.log
        assert "Traceback" not in program.log


async def test_what_the_first_release_left_in_play_goes_on_from_its_own_messages(tmp_path):
    old = pip_install(tmp_path, f"git+{ROOT.as_uri()}@{FIRST_RELEASE}")
    async with Discord(0, False) as discord, Program(discord, tmp_path) as program:
        parties = gather(discord, len(VARIANTS), 2, [{"variant": key} for key in VARIANTS], seed=0)
        [field] = gather(discord, 1, 4, [{"variant": "coruscant-shift", "table_size": 3}], 0, Field)

        def button(party, action):
            """By its id, since the old messages do not look as today's do."""
            shown = ((m, c) for m in party.messages() for c in reading.controls(m))
            return next(((m, c) for m, c in shown if reading.action(c) == action), None)

        async def press(party, name, action):
            await eventually(lambda: button(party, action), 10)
            assert await party.click(name, *button(party, action))

        async def move(party, posted):
            before = program.sql("SELECT count(*) FROM events")
            for name in party.people:  # One of them is on turn.
                assert await party.click(name, *posted)
            assert program.sql("SELECT count(*) FROM events") > before

        program.python = old / "python"
        await program.start()
        for party in parties:
            await party.slash(party.host, "start", **party.options)
            await press(party, "Lando", "join")
            await press(party, party.host, "deal")
        await field.slash(field.host, "tournament", **field.options)
        for name in field.people:
            await press(field, name, "enter")
        await press(field, field.host, "begin")
        await eventually(lambda: len(field.heats) == 2, 10)
        for name in field.heats[0].people:
            await press(field.heats[0], name, "join")
        playing = [*parties, field.heats[0]]
        for party in playing:
            await eventually(lambda party=party: button(party, "hand"), 10)
            if first := button(party, "move"):
                await move(party, first)
        await program.stop(signal.SIGTERM)
        posted = {party: deepcopy(found) for party in playing if (found := button(party, "move"))}
        assert posted  # The others' moves are picked in private.
        hands = {party: deepcopy(button(party, "hand")) for party in playing}
        assert program.sql("PRAGMA user_version") == [(1,)]

        program.python = None
        await program.start()
        for party in posted:
            await move(party, posted[party])
        for party in playing:
            assert await party.click(party.host, *hands[party])
            await eventually(lambda party=party: party.panel(party.host), 10)
            assert party.panel(party.host)
        async with asyncio.timeout(300):
            await asyncio.gather(*(p.play(lambda p=p: p.over) for p in (*parties, field)))
        assert all(look.is_final(party.table) for party in parties)
        assert program.sql("SELECT count(*) FROM tables WHERE live") == [(0,)]
        assert program.sql("SELECT count(*) FROM placings") == [(4,)]
        assert "Traceback" not in program.log


async def make_run(folder, env, until):
    make = await asyncio.create_subprocess_exec(
        *("make", "run", f"PYTHON={sys.executable}"),
        cwd=folder,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    try:
        said = b""
        async with asyncio.timeout(600):
            while until not in said:
                line = await make.stdout.readline()
                assert line, said.decode()
                said += line
    finally:
        with suppress(ProcessLookupError):
            os.killpg(make.pid, signal.SIGKILL)
        await make.wait()
    return bool(list(folder.glob(".venv/lib/*/site-packages/simcord")))


async def test_make_run_installs_the_demo_only_when_there_is_no_token(tmp_path):
    run("git", "clone", ROOT, "src", cwd=tmp_path)
    source = tmp_path / "src"
    env = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "MAKE"))}
    env |= {"PYTHONPATH": str(tmp_path), "BROWSER": "true"}
    async with Discord(0, False) as discord:
        (tmp_path / "sitecustomize.py").write_text(
            "import runpy, sys\n"
            "if any(word.endswith('/sabacc-bot') for word in sys.orig_argv):\n"
            f"    runpy.run_path({str(LAUNCHER)!r})['point_at']({discord.port})\n"
        )
        gather(discord, 1)
        (source / ".env").write_text(f"DISCORD_TOKEN={TOKEN}", "utf-16")
        assert not await make_run(source, env, until=b"Ready, in 1 server")
    (tmp_path / "sitecustomize.py").unlink()
    shutil.copy(source / ".env.example", source / ".env")
    assert await make_run(source, env, until=b"http://127.0.0.1")
