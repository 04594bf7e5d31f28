import itertools
import logging
import os
import random

import pytest

from sabacc.chance import Chance
from tests.support.pseudo import Proofreader
from tests.support.world import World

# Set it to have the bot speak a pseudo-language, and a test fail if any English gets out.
PSEUDO = bool(os.environ.get("SABACC_PSEUDO"))


@pytest.fixture(autouse=True)
def no_real_settings(tmp_path, monkeypatch):
    """A developer's own token and database must never reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name == "DISCORD_TOKEN" or name.startswith("SABACC_"):
            monkeypatch.delenv(name)


@pytest.fixture
def seeded(monkeypatch):
    """Tables deal from numbered seeds, and seats are drawn from one, so that a failure repeats."""
    random.seed(1)
    seeds, from_seed = itertools.count(), Chance.from_seed
    monkeypatch.setattr(
        Chance, "from_seed", lambda seed: from_seed(next(seeds) if seed is None else seed)
    )


@pytest.fixture
def dice(monkeypatch):
    faces = []
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_: faces.pop(0))
    return faces


@pytest.fixture
async def world(tmp_path, monkeypatch, caplog, seeded):
    monkeypatch.setenv("SABACC_DATABASE", str(tmp_path / "test.db"))
    monkeypatch.setenv("SABACC_DROID_PAUSE", "0")
    # One deal each, and Kessel to the last chip, unless a test chooses a length.
    monkeypatch.setattr("bot.tables.house_rules.USUAL_LENGTH", "custom")
    # Simulated time stands still while a test plays, so no rate could be kept to.
    monkeypatch.setattr("bot.transport.budget.BURST", 10**6)
    monkeypatch.setattr("bot.transport.budget.A_SECOND", 10**6)
    monkeypatch.setattr("bot.crowd.WITHIN", 0)
    monkeypatch.setattr("bot.transport.follow_ups.A_MINUTE", 10**6)
    monkeypatch.setattr("bot.features.settings.messages.inboxes.OPENED_AT_ONCE", 10**6)
    proofreader = Proofreader(monkeypatch, undo=True) if PSEUDO else None
    world = World(tmp_path / "test.db")
    await world.open()
    yield world
    await world.close()
    world.env.raise_errors()
    assert not world.unanswered()
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    if proofreader:
        proofreader.assert_no_english()
