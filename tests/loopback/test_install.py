"""Each way of installing gives a bot that plays a game, from outside the checkout."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.loopback.party import gather
from tests.loopback.program import Program
from tests.loopback.server import Discord

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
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
    for step, _, rest in (line.partition(" ") for line in build.splitlines()):
        if step == "COPY":
            *names, target = rest.split()
            assert set(names) <= set(allowed)
            for name in names:
                copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
                copy(ROOT / name, source / target)
        elif step == "RUN":
            line = rest.replace("python ", f"{shlex.quote(sys.executable)} ", 1)
            run("sh", "-c", line.replace(" /opt/", f" {folder}/opt/"), cwd=source)
    shutil.rmtree(source)  # The second stage has only what it copies.
    [kept] = re.findall(r"COPY --from=build /(\S+)", image)
    assert f"PATH=/{kept}/bin" in image
    return folder / kept / "bin"


@pytest.mark.parametrize("install", [from_a_wheel, from_a_git_url, by_the_dockerfile])
async def test_the_installed_bot_plays_a_match_with_pictures(install, tmp_path):
    scripts = install(tmp_path)
    assert run(scripts / "sabacc-bot", "--version", cwd=tmp_path).startswith("sabacc-bot ")
    async with Discord(0, False) as discord, Program(discord, tmp_path) as program:
        [party] = gather(discord, 1, players=2, seed=0)
        program.python = scripts / "python"
        await program.start()
        await party.reach(lambda: party.over, patience=120)
        assert "Final standings" in party.table.embeds[0]["title"]
        assert any(message.attachments for message in party.messages())
        assert "Traceback" not in program.log
