"""A simulated server with the real bot in it, and a place for each kind of button."""

import logging
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import pytest

from bot.features.campaigns.sheet_editing import BOXES
from bot.features.campaigns.state import POOLS
from bot.features.daily import deal
from bot.tables.lobby import new_id
from bot.tables.registry import Registry
from tests.support import monkey, nights
from tests.support.clients import TEXT_INPUT, Clients
from tests.support.inspector import Inspector
from tests.support.world import World

PEOPLE = ("awaited", "host", "boss", "stranger")
PLACES = ("match", "kessel", "lobby", "over", "solo", "night", "later", "tournament", "roll")
WORDS = (*PLACES, "me", "here", "now", "today", "seat", "prompt", "offer")
_BOXES = *BOXES, *POOLS, "when", "stake", "purse"


class _Log(logging.Handler):
    """The bot logs a click that fails, and goes on."""

    def __init__(self):
        super().__init__()
        self.faults = []

    def emit(self, record):
        if record.levelno >= logging.ERROR or monkey.MALFORMED in record.getMessage():
            _, error, _ = record.exc_info or (None, None, None)
            self.faults.append(error or AssertionError(record.getMessage()))


class Server:
    def __init__(self, world, patch, inspector):
        self.world, self.inspector, self.log = world, inspector, _Log()
        self.clients = Clients(world, patch)
        patch.setattr(logging.getLogger(), "handlers", [self.log])
        self.boss = world.person("Boss", manage_guild=True, manage_messages=True)
        self.places = {}  # each with a control that is posted there

    async def furnish(self):
        world = self.world
        await world.admin("timezone", zone="London")
        await world.slash(world.han, "character")
        for place in PLACES:
            world.channel = world.guild.create_text_channel(place)
            await self._open(place)
            here = world.han.user.dm_channel if place == "solo" else world.channel
            new = (c for c in self.clients.look() if c.message.channel_id == here.id)
            self.places[place] = next(c for c in new if len(c.subject) == len(new_id()))

    async def _open(self, place):
        world, host = self.world, self.world.han
        match place:
            case "match" | "kessel":
                await world.deal(variant="traditional" if place == "match" else place)
            case "over":
                await world.deal(variant="traditional")
                await world.play_out(avoid=("check", "bet"))
            case "lobby":
                await world.lobby(droids=1)
            case "solo":
                await host.user.slash("sabacc start", variant="spike")
            case "night" | "later":
                await nights.plan(world, "now" if place == "night" else "friday 8pm", weekly=True)
            case "tournament":
                await world.slash(host, "tournament")
            case "roll":
                await world.slash(host, "roll", trait=True)

    def stages(self):
        """It changes when anything is opened, dealt or ended, or somebody comes or goes."""
        return self.world.sql(
            "SELECT id, live + (game IS NULL) FROM tables"
            " UNION SELECT table_id, user_id FROM members"
            " UNION SELECT id, done FROM nights UNION SELECT id, done FROM tournaments"
        )

    def games(self):
        """Those in the server, at which the stranger has no seat."""
        subjects = self.places["match"].subject, self.places["kessel"].subject
        return self.world.sql("SELECT game FROM tables WHERE id IN (?, ?)", *subjects)

    def visit(self, who, place):
        """The person, and a function that replaces each of the `WORDS` that has a `$` before it."""
        world, control = self.world, self.places[place]
        others = {"boss": self.boss, "stranger": world.leia}
        person = world.han if place == "solo" else others.get(who, world.han)
        words = {name: each.subject for name, each in self.places.items()}
        session = world.env.bot.services[Registry].find(control.subject)
        if session and session.table.game and session.table.game.waiting_on:
            table, seat = session.table, session.table.game.waiting_on[0]
            words.update(seat=seat, prompt=table.seats[seat].prompt)
            words.update(offer=table.game.offers(seat)[0].key)
            if who == "awaited" and table.seats[seat].user_id == world.lando.id:
                person = world.lando
        words.update(me=person.id, here=control.message.channel_id)
        words.update(now=int(world.now), today=deal.day_of(world.now))
        return person, lambda text: Template(text).safe_substitute(words)

    async def press(self, person, place, custom_id, values, as_form):
        """The values are a menu's, and are also typed in the boxes of any form."""
        message, typed = self.places[place].message, cycle(values or [""])
        boxes = [{"type": TEXT_INPUT, "custom_id": box} for box in _BOXES]
        form = {"custom_id": custom_id, "components": boxes}
        if not as_form:
            form = (await self.clients.press(person, message, custom_id, values or None)).modal
        if form:
            await self.clients.fill_in(person, message, form, lambda _: next(typed))
        if self.log.faults:
            raise self.log.faults.pop()
        self.world.env.raise_errors()
        self.inspector.check()
        assert not self.world.unanswered()


@asynccontextmanager
async def furnished():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)  # away from any .env
        patch.setenv("SABACC_DATABASE", str(Path(folder, "fuzz.db")))
        patch.setenv("SABACC_DROID_PAUSE", "0")
        patch.setattr("tests.support.world.POLL", 0.001)
        patch.setattr("bot.tables.house_rules.USUAL_LENGTH", "custom")
        patch.setattr("bot.transport.follow_ups.A_MINUTE", 10**6)
        monkey._make_repeatable(patch, seed=0)
        inspector = Inspector(patch, proofreading=False)
        world = inspector.world = World(Path(folder, "fuzz.db"))
        await world.open()
        try:
            server = Server(world, patch, inspector)
            await server.furnish()
            yield server
        finally:
            await world.close()
