"""Button ids, pressed in a simulated server with the real bot in it.

In an id, a word such as `$match` stands for something there. After tabs come a menu's values, which
are also typed in the form's boxes. Clicks change the server, so it is set up afresh now and then.
"""

import asyncio
import inspect
import logging
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from itertools import cycle
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import pytest

from bot.chat import router
from bot.features.campaigns.sheet_editing import BOXES
from bot.features.campaigns.state import POOLS
from bot.features.daily import deal
from bot.screens import ids
from tests.fuzz.inputs import by_words, examples, setting, split
from tests.support import monkey, nights
from tests.support.clients import TEXT_INPUT, Clients
from tests.support.inspector import Inspector
from tests.support.world import World

LONGEST = 100  # as Discord allows an id, or a menu's value
CLICKS = 300  # in one server
PEOPLE = ("host", "guest", "boss", "stranger")
PLACES = ("match", "kessel", "lobby", "over", "solo", "night", "later", "tournament", "roll")
FORM = {"components": [{"type": TEXT_INPUT, "custom_id": box} for box in (*BOXES, *POOLS)]}
FORM["components"] += [{"type": TEXT_INPUT, "custom_id": box} for box in ("when", "stake")]


class Server:
    def __init__(self, world, patch):
        self.world, self.clients, self.clicks = world, Clients(world, patch), 0
        boss = world.person("Boss", manage_guild=True, manage_messages=True)
        self.people = dict(zip(PEOPLE, (world.han, world.lando, boss, world.leia), strict=True))
        self.places = {}  # each with a control that is posted there

    async def furnish(self):
        world = self.world
        await world.admin("timezone", zone="London")
        await world.slash(world.han, "character")
        for place in PLACES:
            world.channel = world.guild.create_text_channel(place)
            await self._open(place)
            self.places[place] = next(c for c in self.clients.look() if len(c.subject) == 16)

    async def _open(self, place):
        world, host = self.world, self.world.han
        match place:
            case "match" | "kessel" | "over":
                await world.deal(variant="kessel" if place == "kessel" else "coruscant-shift")
                if place == "over":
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

    async def press(self, text):
        who, place, as_form, rest = split(text, PEOPLE, PLACES, (False, True))
        person, control = self.people["host" if place == "solo" else who], self.places[place]
        template, *values = rest.split("\t")
        known = {name: each.subject for name, each in self.places.items()}
        known |= {"me": person.id, "here": control.message.channel_id, "now": int(self.world.now)}
        known["today"] = deal.day_of(self.world.now)
        custom_id = Template(template).safe_substitute(known)[:LONGEST]
        values = [Template(value).safe_substitute(known)[:LONGEST] for value in values[:25]]
        if click := ids.read(custom_id):
            assert ids.make(click.action, click.subject, *click.args) == custom_id
        if not ids.is_ours(custom_id):
            assert click is None
            return
        self.clicks += 1
        before, typed = self._games(), cycle(values or [""])
        form = FORM | {"custom_id": custom_id}
        if not as_form:
            form = (
                await self.clients.press(person, control.message, custom_id, values or None)
            ).modal
        if form:
            await self.clients.fill_in(person, control.message, form, lambda _: next(typed))
        self.world.env.raise_errors()
        assert not self.world.unanswered()
        assert who != "stranger" or place == "solo" or self._games() == before

    def _games(self):
        """Those at which the stranger has no seat."""
        subjects = self.places["match"].subject, self.places["kessel"].subject
        return self.world.sql("SELECT game FROM tables WHERE id IN (?, ?)", *subjects)


class _Raise(logging.Handler):
    """Keeps what the bot logs, since it answers a click that has failed and goes on."""

    def __init__(self):
        super().__init__()
        self.faults = []

    def emit(self, record):
        if record.levelno >= logging.ERROR or monkey.MALFORMED in record.getMessage():
            self.faults.append(
                (record.exc_info or (0, 0))[1] or AssertionError(record.getMessage())
            )


@asynccontextmanager
async def _pressing():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)  # away from any .env
        patch.setenv("SABACC_DATABASE", str(Path(folder, "fuzz.db")))
        patch.setenv("SABACC_DROID_PAUSE", "0")
        patch.setattr("tests.support.world.POLL", 0.001)
        patch.setattr("bot.tables.house_rules.USUAL_LENGTH", "custom")
        patch.setattr("bot.transport.follow_ups.A_MINUTE", 10**6)
        monkey._make_repeatable(patch, seed=0)
        inspector, log = Inspector(patch, proofreading=False), _Raise()
        patch.setattr(logging.getLogger(), "handlers", [log])
        world = inspector.world = World(Path(folder, "fuzz.db"))
        await world.open()
        try:
            server = Server(world, patch)
            await server.furnish()

            async def press(text):
                await server.press(text)
                if log.faults:
                    raise log.faults.pop()
                inspector.check()
                return server.clicks

            yield press
        finally:
            await world.close()


_LOOP, _OPEN = asyncio.Runner(), AsyncExitStack()


@cache
def _press():
    return _LOOP.run(_OPEN.enter_async_context(_pressing()))


def check(text):
    if _LOOP.run(_press()(text)) >= CLICKS:
        close()


def close():
    _press.cache_clear()
    _LOOP.run(_OPEN.aclose())


_ARGUMENTS = {
    **dict.fromkeys(("owner", "user_id"), "$me"),
    **dict.fromkeys(("asked_in", "channel_id"), "$here"),
    **dict.fromkeys(("day", "played"), "$today"),
    **dict(variant="spike", at="$now", zone="London", scope="all", sure="", prompt="1", key="bet"),
}
_SUBJECTS = dict(table_id=("over", "solo"), night_id=("night", "later"), roll_id=("roll",))
_SUBJECTS |= dict(gathering_id=("later", "tournament"), tournament_id=("tournament",))


def seeds():
    """Every action, with arguments guessed from the names of its handler's."""
    found = []
    for action, (handler, at_table) in router._ACTIONS.items():
        names = list(inspect.signature(handler).parameters)[1:]
        places = ("match", "lobby") if at_table else _SUBJECTS.get(names[0], ())
        args = [_ARGUMENTS.get(name, "0") for name in names[not at_table and bool(places) :]]
        for place in places or ("roll",):
            custom_id = ids.make(action, *([f"${place}"] if places else []), *args)
            found.append(f"{setting(0, PLACES.index(place), 0)}{custom_id}\t1")
    return found


_WORDS = [
    *(f"${name}" for name in (*PLACES, "me", "here", "now", "today")),
    *router._ACTIONS,
    *("tomorrow 8pm", "2026-01", "spike:han-solo", "Europe/London"),
    *filter(
        lambda word: len(word) < 20 and " " not in word,
        examples("bot/**/buttons.py", "bot/**/buttons/*.py", "bot/tables/house_rules.py"),
    ),
    *(key for variant in monkey.VARIANTS.values() for key in variant.options.model_fields),
    *(
        key
        for variant in monkey.VARIANTS.values()
        for key in (variant.key, *variant.wording.OFFERS)
    ),
]
_within = by_words(0, _WORDS)


def mutate(text, chance):
    """Changes who presses, or one argument or value."""
    head, (custom_id, *values) = text[:3], text[3:].split("\t")
    parts = custom_id.split("|")
    if chance.random() < 0.3:
        head = setting(chance.randrange(len(PEOPLE))) + head[1:2] + chance.choice("0001")
    changed, first = (parts, min(2, len(parts))) if chance.random() < 0.7 else (values, 0)
    at = chance.randint(first, max(first, len(changed) - (chance.random() < 0.9)))
    old = "".join(changed[at : at + 1])
    changed[at : at + 1] = [chance.choice([_within(old, chance), _within("", chance).strip()])]
    return head + "\t".join(["|".join(parts), *values])
