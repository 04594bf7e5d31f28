"""A seeded monkey: people who play, press anything and type anything, while things go wrong.

It reads controls off messages and commands off the tree, so a new one is tried with no change here.
Only `tour`, `errands`, `_push`, `_role_play`, `finish` and what they call name any.
"""

import asyncio
import itertools
import logging
import random
import sqlite3
from collections import Counter, deque
from functools import partial

import aiosqlite
import discord
import pytest

from bot.chat import router
from bot.features.campaigns.policy import scene_of
from bot.features.gatherings import schedule
from bot.features.gatherings.registry import Gatherings
from bot.locales import LANGUAGES, SOURCE_LANGUAGE, language_for
from bot.screens import ids
from bot.tables.registry import Registry
from bot.tables.screens.table import table_screen
from bot.transport import payloads
from sabacc import VARIANTS, new_game
from sabacc.betting.state import Match
from sabacc.chance import Chance
from tests.support import reading, saved, schema
from tests.support.clients import Clients
from tests.support.inspector import Inspector
from tests.support.pseudo import Proofreader
from tests.support.world import World

MINUTE, HOUR, DAY = 60, 3600, 86400
STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER = 3, 4, 5, 6, 7, 8, 10  # kinds of option
MALFORMED = "code 50035"  # Discord's answer to a message that breaks its limits

PLAIN = ("1", "2", "3", "5", "10", "20", "60", "call", "check", "all in", "+4", "Friday")
TIMES = ("now", "in 10 minutes", "in 20 minutes", "tomorrow 8pm UTC")
ODD = (
    *("0", "-1", " 7 ", "１２", "²", "1e3", "1,000", "2.5", "nan", "9" * 30, "9" * 5000, "−3"),
    *("@everyone", "<@1>", "**`||_", "[a](b)", "{0}", "{9}{x}", "%s%n", "a|b|c", "\\", "a\nb"),
    *("'; DROP TABLE tables; --", "\0", "\u200b", "\u202eabc", "İß", "🎲" * 6000, "*" * 6000),
)
REQUESTS = (
    ("*", "/[ciw]*"),  # All but logging in: a bot that cannot do that exits.
    ("*", "/channels/*"),
    ("POST", "/channels/*/messages"),
    ("PATCH", "/channels/*"),
    ("DELETE", "*"),
    ("POST", "*/threads"),
    ("POST", "/users/@me/channels"),
    ("POST", "/interactions/*"),
    ("*", "/webhooks/*"),
)
FAILURES = ((500, 0), (503, 0), (429, 0), (403, 50013), (403, 50001))
PERMISSIONS = ("send_messages", "embed_links", "attach_files", "create_public_threads")


async def run(seed, steps, folder, pseudo=False, languages=(), errands=False, tournament=False):
    """Let one loose on a new server, and check what it leaves. Odd seeds have the pauses on.

    With `pseudo`, the bot speaks a pseudo-language, and the monkey first tours every feature.
    With `languages`, it makes that tour in those, and changes between them. Else it is English.
    With `errands`, it first goes to the buttons that luck seldom brings up.
    With `tournament`, it first starts one, which luck seldom does.
    """
    with pytest.MonkeyPatch.context() as patch:
        folder.mkdir()
        patch.setenv("SABACC_DATABASE", str(folder / "monkey.db"))
        patch.setenv("SABACC_DROID_PAUSE", "1.5" if seed % 2 else "0")
        patch.setattr("tests.support.world.POLL", 0.001)  # It has no thread to wait for.
        _make_repeatable(patch, seed)
        proofreader = Proofreader(patch) if pseudo else None
        inspector = Inspector(patch, proofreading=bool(languages))
        world = inspector.world = World(folder / "monkey.db")
        await world.open()
        monkey = Monkey(world, seed, patch, proofreader, inspector, languages)
        logging.getLogger().addHandler(monkey.log)
        try:
            if languages:
                await monkey.set_locales()
            if pseudo or languages:
                await monkey.tour()
            if errands:
                await monkey.errands()
            if tournament:
                await monkey.start_tournament()
            await monkey.roam(steps)
            await monkey.finish()
            if schema.SCHEMA:
                schema.check_schema(world.requests)
        except Exception as error:
            last = "\n".join(monkey.steps[-25:])
            error.add_note(f"Seed {seed}, of {steps} steps. The last were:\n{last}")
            raise
        finally:
            logging.getLogger().removeHandler(monkey.log)
            await world.close()
        return monkey


def _make_repeatable(patch, seed):
    """Take out all that the seed would not decide: the system's chance, real time and threads."""
    luck, from_seed = random.Random(f"bot {seed}"), Chance.from_seed

    async def inline(work, *args, **kwargs):
        await asyncio.sleep(0)
        return work(*args, **kwargs)

    async def in_order(_, work, *args, **kwargs):
        try:
            return work(*args, **kwargs)
        finally:
            await asyncio.sleep(0)

    patch.setattr(
        Chance, "from_seed", lambda s: from_seed(luck.getrandbits(60) if s is None else s)
    )
    patch.setattr("secrets.token_hex", lambda size: luck.randbytes(size).hex())
    for name in ("random", "randint", "uniform", "shuffle", "choice"):
        patch.setattr(random, name, getattr(luck, name))
    patch.setattr(asyncio, "to_thread", inline)
    patch.setattr(aiosqlite.Connection, "_execute", in_order)
    patch.setattr(sqlite3, "connect", partial(sqlite3.connect, check_same_thread=False))
    patch.setattr("tests.support.world.WAITED_OUT", 0)
    for limit in ("chat.throttle.BURST", "transport.budget.BURST", "transport.budget.A_SECOND"):
        patch.setattr(f"bot.{limit}", 10**6)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__()
        self.found = []

    def emit(self, record):
        if record.levelno >= logging.ERROR or MALFORMED in record.getMessage():
            self.found.append(self.format(record))


class Monkey:
    def __init__(self, world, seed, patch, proofreader, inspector, languages):
        self.world = world
        self.proofreader = proofreader
        self.inspector = inspector
        self.languages = languages or (SOURCE_LANGUAGE,)
        self.clients = Clients(world, patch)
        self.luck = random.Random(seed)
        self.log = _Errors()
        self.steps = []
        self.reached = Counter()  # actions whose handlers ran, and commands
        self.played = Counter()  # what came to its proper end
        self.boss = world.person("Boss", manage_guild=True, manage_messages=True)
        self.people = [*world.people[:4], world.person("*{0}_@everyone`"), self.boss]
        self.roles = [world.role("Regulars", mentionable=True), world.role("Staff")]
        self.commands = self.clients.commands()
        self.member_commands = self.clients.member_commands()
        self._tried = Counter()
        self._words = deque(PLAIN, maxlen=40)  # that have been typed or suggested
        self._new = []  # controls that the last step brought up
        self._last = self.boss  # whoever took it
        self._mends_in = 0
        world.guild.create_text_channel("back-room")
        handle = router._handle

        async def counted(handler, request, *args):
            self.reached[payloads.click_of(request.interaction).action] += 1
            await handle(handler, request, *args)

        patch.setattr(router, "_handle", counted)

    @property
    def unreached(self):
        return {*router._ACTIONS, *self.commands, *self.member_commands} - set(self.reached)

    async def roam(self, steps):
        weights = {
            self._push: 110,
            self._explore: 26,
            self._command: 26,
            self._right_click: 3,
            self._press_stale: 8,
            self._forge: 4,
            self._race: 6,
            self._role_play: 3,
            self._chat: 4,
            self._wait: 7,
            self._restart: 1.5,
            self._break: 3,
            self._delete: 2,
            self._change_language: 8 if self._mixed else 0,
        }
        await self.world.env.settle()
        for _ in range(steps):
            [step] = self.luck.choices(list(weights), list(weights.values()))
            await step()
            self._check()
            while step != self._push and self._chance(0.7) and await self._go_on():
                self._check()
            await self._try_the_untried()
            self._mends_in -= 1
            if self._mends_in == 0:
                await self._mend()

    def _note(self, words):
        self.steps.append(f"{len(self.steps):4} at {self.world.now % 10**7:.1f}: {words:.200}")

    def _chance(self, odds):
        return self.luck.random() < odds

    def _rarest(self, names):
        """One of them, and most likely one that has been tried least."""
        names = sorted(set(names))
        [name] = self.luck.choices(names, [1 / (1 + self._tried[name]) ** 3 for name in names])
        return name

    def _choosable(self, choices):
        """A run keeps to its languages, so a new catalogue changes no other run."""
        return [c for c in choices if c["value"] in self.languages or c["value"] not in LANGUAGES]

    @property
    def _mixed(self):
        return len(self.languages) > 1

    @property
    def _tables(self):
        return [s.table for s in self.world.env.bot.services[Registry] if s.table.live]

    @property
    def _nights(self):
        nights = (session.gathering for session in self.world.env.bot.services[Gatherings])
        return [night for night in nights if night.live]

    def _person(self, user_id):
        return next((person for person in self.people if person.id == user_id), self.boss)

    def _someone(self, channel_id):
        """More often than not, someone with a part in what goes on there."""
        tables = [table for table in self._tables if table.channel_id == channel_id]
        if not tables or self._chance(0.25):
            return self.luck.choice(self.people)
        seats = [seat.user_id for seat in tables[0].seats if seat.human]
        return self._person(self.luck.choice([tables[0].host_id, *seats, *_awaited(tables[0]) * 3]))

    # Any control.

    async def _press(self, control, person=None, custom_id=None):
        message, part, values = control.message, control.part, None
        if person is None:
            people = (self._someone(message.channel_id), *self.people)
            person = next((p for p in people if self.clients.can_see(p, message)), None)
        if person is None or not self.clients.can_see(person, message):
            return
        if part["type"] == reading.MENU:
            size = self.luck.randint(part.get("min_values", 1), part.get("max_values", 1))
            picked = self.luck.sample(self._choosable(part["options"]), size)
            values = [option["value"] for option in picked]
        elif things := {reading.MEMBER_MENU: self.people, reading.ROLE_MENU: self.roles}.get(
            part["type"]
        ):
            values = [str(self.luck.choice(things).id)]
        if custom_id and self._chance(0.4):
            values = [self._text(0, 100) for _ in range(self.luck.randrange(3))]
        custom_id, self._last = custom_id or part["custom_id"], person
        self._tried[control.action] += 1
        self._note(f"{person.name} presses {custom_id!r} {values or ''} on {message.id}")
        result = await self.clients.press(person, message, custom_id, values)
        if result.modal and self._chance(0.9):
            await self.clients.fill_in(person, message, result.modal, self._type)

    def _type(self, box):
        typed = self._text(box.get("min_length") or 1, box.get("max_length") or 4000)
        if box.get("placeholder") and self._chance(0.3):  # It is often an example.
            typed = box["placeholder"][: box.get("max_length")]
        self._note(f"and types {typed!r}")
        return typed

    def _text(self, shortest, longest):
        words = self.luck.choice(ODD if self._chance(0.4) else self._words)
        words = words[:longest].ljust(shortest, "x")
        self._words.append(words)
        self.inspector.allow(words)  # It may go into a forged id or a menu's values.
        if self.proofreader:
            self.proofreader.allow(words)
        return words

    def _pick(self, controls):
        action = self._rarest(control.action for control in controls)
        controls = [control for control in controls if control.action == action]
        return self.luck.choice(controls[-6:] if self._chance(0.8) else controls)

    async def _explore(self):
        controls = self.clients.controls
        live = {thing.id for thing in (*self._tables, *self._nights)}
        if self._chance(0.6):
            controls = [control for control in controls if control.subject in live]
        if controls:
            await self._press(self._pick(controls))

    async def _go_on(self):
        """Whoever has been shown something in private tries one of its controls."""
        shown = [c for c in self._new if c.message.is_ephemeral]
        if shown := [c for c in shown if self.clients.can_see(self._last, c.message)]:
            await self._press(self._pick(shown), self._last)
        return bool(shown)

    async def _try_the_untried(self):
        """Some controls are seldom shown, so each kind is pressed once, soon after it first is."""
        untried = [c for c in self.clients.controls[-60:] if not self._tried[c.action]]
        if untried and self._chance(0.3):
            await self._press(self._pick(untried))
            self._check()

    async def _press_stale(self):
        if stale := self.clients.stale:
            await self._press(self._pick(stale[-40:] if self._chance(0.6) else stale))

    async def _forge(self):
        """A modified client changes one part of an id."""
        if controls := self.clients.controls[-60:]:
            control, other = self._pick(controls), self.luck.choice(controls)
            parts = control.part["custom_id"].split("|")
            swaps = [self._text(0, 30)], [], [self.luck.choice(sorted(router._ACTIONS))]
            at = self.luck.randint(1, len(parts))
            swap = self.luck.choice([*swaps, other.part["custom_id"].split("|")[at : at + 1]])
            parts[at : at + 1] = swap
            await self._press(control, custom_id="|".join(parts)[:100])

    async def _race(self):
        """Clicks that arrive together: a double click, or several people's."""
        if controls := self.clients.controls[-15:]:
            first = self.luck.choice(controls)
            self._note("at once:")
            pressed = (first, first, self.luck.choice(controls))
            await asyncio.gather(*map(self._press, pressed))

    # Any command.

    async def _command(self, command=None):
        command = command or self._rarest(self.commands)
        busy = [thing.channel_id for thing in self._tables]
        places = self.clients.places
        place = self.luck.choice(places + [p for p in places if p.id in busy] * 3)
        person = self._someone(place.id)
        if self._chance(0.12):
            place = person.user.dm_channel
        if not self.clients.may_use(person, place, command):
            person, place = self.boss, self.luck.choice(places)
        options = {}
        for option in self.commands[command]:
            if option["type"] == ROLE and place.guild is None:  # A DM has none to pick.
                continue
            if option.get("required") or self._chance(0.5):
                options[option["name"]] = await self._value(person, place, command, option)
        self._tried[command] += 1
        await self._slash(person, place.id, command, **options)

    async def _right_click(self):
        person, member = self.luck.choice(self.people), self.luck.choice(self.people)
        place, command = self.luck.choice(self.clients.places), self._rarest(self.member_commands)
        await self._use_on(member, person, place, command)

    async def _use_on(self, member, person, place, command):
        self._note(f"{person.name} uses {command} on {member.name} in {place.id}")
        self.reached[command] += 1
        self._last = person
        await person.context_menu(place, command, member)

    async def _value(self, person, place, command, option):
        luck, kind = self.luck, option["type"]
        if option.get("choices"):
            return luck.choice(self._choosable(option["choices"]))["value"]
        if option.get("autocomplete"):
            typed = self._text(0, 100) if self._chance(0.4) else ""
            self._note(f"{person.name} starts /{command} {option['name']}: {typed!r}")
            offered = await self.clients.suggestions(person, place, command, option["name"], typed)
            if offered and self._chance(0.8):
                return luck.choice(offered)
        if option["name"] == "when" and self._chance(0.7):
            return luck.choice(TIMES)
        if kind == STRING:
            return self._text(option.get("min_length", 1), option.get("max_length", 6000))
        if kind in (INTEGER, NUMBER):
            least, most = option.get("min_value", 1 - 2**53), option.get("max_value", 2**53 - 1)
            return luck.choice((least, most, luck.randint(least, most), max(least, min(most, 2))))
        channels = [place for place in self.clients.places if not place.is_thread]
        things = {BOOLEAN: (True, False), USER: self.people, CHANNEL: channels, ROLE: self.roles}
        return luck.choice(things[kind])

    async def _slash(self, person, channel_id, command, /, **options):
        if channel_id not in self.clients.backend.channels:
            return
        shown = {name: getattr(value, "name", value) for name, value in options.items()}
        self._note(f"{person.name} uses /{command} {shown} in {channel_id}")
        self.reached[command] += 1
        self._last = person
        await self.clients.slash(person, self.clients.channel(channel_id), command, options)

    # What goes on around them, and what goes wrong.

    async def _chat(self):
        place, lines = self.luck.choice(self.clients.places), self.luck.randint(1, 6)
        self._note(f"{lines} lines of chat in {place.id}")
        for _ in range(lines):
            self.clients.say(self.boss, place, "Never tell me the odds.")
        if lines == 1:
            self.clients.say(self.boss, place, f"<@{self.clients.backend.bot_user.id}>")
        await self.world.env.settle()

    async def _wait(self, seconds=None):
        if seconds is None:
            spans = (1, 8, 25, 100, 6 * MINUTE, 16 * MINUTE, HOUR)
            [seconds] = self.luck.choices(spans, (8, 8, 8, 8, 1, 0.6, 0.4))
        self._note(f"{seconds} s pass")
        await self.world.wait(seconds)

    async def _restart(self):
        downtime, clean = self.luck.choice((0, 5, 200, HOUR)), self._chance(0.5)
        self._note(f"{'a restart' if clean else 'a crash'}, and {downtime} s down")
        await self.world.restart(downtime, clean)

    async def _break(self):
        await self._mend()
        self._mends_in, dice = self.luck.randint(2, 15), self.luck.random()
        if dice < 0.6:
            fault = (*self.luck.choice(REQUESTS), *self.luck.choice(FAILURES))
            times = self.luck.choice((1, 2, 5, None))
            self._note(f"requests fail: {fault}, {times or 'all'} of them")
            self.world.fail(*fault, times=times)
        elif dice < 0.8:
            writes = self.luck.randrange(4)
            self._note(f"the disk fails after {writes} writes")
            self.world.fail_writes(writes)
        elif dice < 0.9:
            permission = self.luck.choice(PERMISSIONS)
            self._note(f"{permission} is taken away")
            await self.world.overwrite(**{permission: False})
        else:
            self._note("the gateway drops")
            await self.world.gateway("disconnect")
            await self._wait()
            await self.world.gateway("resumed")

    async def _mend(self):
        self._note("all is mended")
        self.world.mend()
        if self.clients.backend.get_channel(self.world.channel.id).overwrites:
            self.clients.backend.get_channel(self.world.channel.id).overwrites = []
            await self.world.touch_channel()

    async def _delete(self):
        threads = [place for place in self.clients.places if place.is_thread]
        if threads and self._chance(0.3):
            thread = self.luck.choice(threads[-3:])
            self._note(f"thread {thread.id} is deleted")
            self.world.delete_channel(thread)
        elif self._chance(0.1):
            self._note(f"thread {self.world.thread().id} is opened")
        elif controls := self.clients.controls[-30:]:
            message = self.luck.choice(controls).message
            self._note(f"message {message.id} is deleted")
            self.clients.delete(message)
        await self.world.env.settle()

    # Languages.

    async def set_locales(self):
        languages = itertools.cycle(self.languages)
        for person in self.people:
            self._set_locale(person, next(languages))
        await self._prefer(next(languages))

    def _locale(self, language):
        known = [each.value for each in discord.Locale if language_for(each.value) == language]
        return self.luck.choice(known or [language])

    def _set_locale(self, person, language):
        self.world.locales[person.id] = locale = self._locale(language)
        self._note(f"{person.name} sets their Discord to {locale}")

    async def _prefer(self, language):
        self._note(f"the server prefers {(locale := self._locale(language))}")
        self.clients.backend.edit_guild(self.world.guild.id, {"preferred_locale": locale})
        await self.world.env.settle()

    async def _change_language(self):
        """In any of the four ways, and most likely for somebody who is playing."""
        place = self._tables[-1].channel_id if self._tables else self.world.channel.id
        person, language = self._someone(place), self.luck.choice(self.languages)
        way = self._rarest(("by an admin", "by the server", "in Settings", "in Discord"))
        self._tried[way] += 1
        if way == "by an admin":
            chosen = {"language": language} if self._chance(0.7) else {}
            await self._slash(self.boss, self.world.channel.id, "sabacc-admin language", **chosen)
        elif way == "by the server":
            await self._prefer(language)
        elif way == "in Discord":
            self._set_locale(person, language if self._chance(0.7) else "tlh")
        else:
            await self._slash(person, self.world.channel.id, "sabacc help")
            for action in "settings", "my-language":
                self._check()
                for control in [control for control in self._new if control.action == action]:
                    await self._press(control, person)

    # Playing in earnest.

    async def _push(self):
        tables, nights = self._tables, self._nights
        signups = [night for night in nights if night.phase == "signup"]
        open_nights = [n for n in nights if n.KIND == "night" and n.dealing and n not in signups]
        if signups and self._chance(0.5 if signups[0].KIND == "tournament" else 0.1):
            await self._sign_up(signups[0])
        elif open_nights and self._chance(0.15 if tables else 0.7):
            await self._attend(open_nights[0])
        elif not tables or (len(tables) < 3 and self._chance(0.04)):
            await self._open()
        else:
            await self._play(self.luck.choice(tables))

    async def _use(self, person, thing, action):
        """Press that button of a table or a tournament, if it is there."""
        found = [c for c in self.clients.controls if (c.subject, c.action) == (thing.id, action)]
        if found := [control for control in found if self.clients.can_see(person, control.message)]:
            await self._press(found[-1], person)
        else:
            command = "tournament" if hasattr(thing, "stages") else "table"
            await self._slash(person, thing.channel_id, f"sabacc {command}")

    async def _open(self):
        busy = [table.channel_id for table in self._tables]
        free = [p for p in self.clients.places if p.id not in busy and not p.is_thread]
        if self._chance(0.15):
            await self._open_in_dm()
            return
        if not free:
            return
        place, host = self.luck.choice(free), self.luck.choice(self.people)
        gatherings = ["a tournament", "a night"] * (not self._nights)
        kind = self._rarest(("a match", "an open table", *gatherings))
        self._tried[kind] += 1
        games = [key for key in VARIANTS if kind != "an open table" or _can_be_open(key)]
        game = self.luck.choice(games)
        if kind == "a tournament":
            size = self.luck.choice((3, 4))
            await self._slash(host, place.id, "sabacc tournament", variant=game, table_size=size)
        elif kind == "a night":
            when = {"when": "in 10 minutes UTC", "weekly": self._chance(0.5)}
            await self._slash(host, place.id, "sabacc night", variant=game, minutes=60, **when)
        else:
            more = {"turn_seconds": HOUR} if self._chance(0.25) else {}  # by post
            droids = self.luck.choice((0, 0, 1, 2))
            await self._slash(host, place.id, "sabacc start", variant=game, droids=droids, **more)
        self.clients.look()
        lobbies = [t for t in self._tables if t.channel_id == place.id]
        if kind in gatherings or not lobbies:
            if not lobbies and not self._nights:  # An admin may have shut this channel.
                await self._slash(self.boss, place.id, "sabacc-admin channel")
            return
        stack = self.luck.choice(("3", "20"))  # With 3, someone soon has to rebuy.
        rules = {"open_table": "on", "credits": stack} if kind == "an open table" else {}
        for control in [c for c in self.clients.controls if c.subject == lobbies[0].id][:1]:
            for name, value in ({"length": "quick"} | rules).items():
                self._note(f"{host.name} sets {name} to {value}")
                setting = ids.make("set", control.subject, name)
                await self.clients.press(host, control.message, setting, [value])

    async def _open_in_dm(self, person=None):
        person, game = person or self.luck.choice(self.people), self.luck.choice(list(VARIANTS))
        await self._slash(person, person.user.dm_channel.id, "sabacc start", variant=game)

    async def _role_play(self):
        """Options picked at random seldom make a roll that has buttons."""
        person, place = self.luck.choice(self.people), self.luck.choice(self.clients.places)
        await self._slash(person, place.id, "sabacc character")
        self._check()
        await self._go_on()
        loose = {"stamina": 2} if self._chance(0.3) else {"trait": True}
        await self._slash(person, place.id, "sabacc roll", **loose)
        self._check()
        while shown := [control for control in self._new if control.action.startswith("roll")]:
            await self._press(self.luck.choice(shown), person)
            self._check()
            if self._chance(0.3):
                break

    async def _set_scene(self, table, host):
        await self._use(host, table, "lobby-more")
        self._check()
        await self._use(host, table, "scene")
        for _ in range(4):
            self._check()
            await self._go_on()

    async def _sign_up(self, night):
        outside = [p for p in self.people if p.id not in [e.user_id for e in night.entrants]]
        if night.KIND == "night":
            await self._use(self.luck.choice(self.people), night, "going")
            await self._wait(5 * MINUTE)
        elif outside and (len(outside) > 2 or self._chance(0.5)):
            await self._use(self.luck.choice(outside), night, "enter")
        else:
            await self._use(self._person(night.host_id), night, "begin")

    async def _attend(self, night):
        if len(night.waiting) > 1:
            await self._wait(2 * MINUTE)
        elif night.sittings and self._chance(0.15):
            await self._use(self._person(night.host_id), night, "plans")
        else:
            await self._use(self.luck.choice(self.people), night, "sit")

    async def _play(self, table):
        """One step towards its end."""
        host = self._person(table.host_id)
        invited = (
            table.policy.invited if table.policy.starts_itself else [p.id for p in self.people]
        )
        outside = [p for p in self.people if p.id in invited and table.seat_of(p.id) is None]
        short = len(table.seats) < 2 or table.reason == "short"
        if table.policy.in_dm and not _awaited(table):
            await self._play_alone(table, host)
        elif (broke := _broke(table)) and self._chance(0.5):
            await self._use(self._person(broke[0]), table, "rebuy")
        elif table.phase == "lobby" and table.policy.break_for:
            await self._take_break(table)
        elif table.phase == "lobby" and table.policy.refereed and not outside:
            await self._wait(MINUTE)
        elif table.phase == "lobby" or table.reason == "short":
            if outside and (short or table.policy.refereed or self._chance(0.4)):
                await self._use(self.luck.choice(outside), table, "join")
            elif not (table.game or table.policy.refereed or scene_of(table)) and self._chance(0.2):
                await self._set_scene(table, host)
            else:
                await self._use(host, table, "rebuy" if table.game else "deal")
        elif table.phase == "paused":
            action = "back" if table.reason == "away" else "resume"
            if self._chance(0.8):
                await self._use(self._someone(table.channel_id), table, action)
            else:
                await self._slash(self.boss, table.channel_id, "sabacc host resume")
        elif table.is_open and self._chance(0.15):
            await self._come_and_go(table)
        elif awaited := _awaited(table):
            await self._move(table, self._person(self.luck.choice(awaited)))
        else:
            await self._wait(4)

    async def _take_break(self, table):
        """A night's greeting is above the table, and its buttons name the night."""
        night = next((n for n in self._nights if n.id == table.policy.series), None)
        if night and self._chance(0.3):
            await self._use(self._someone(table.channel_id), night, "my-hand")
        else:
            await self._wait(table.policy.break_for)

    async def _play_alone(self, table, player):
        if table.phase == "lobby" and len(table.seats) < 2:
            await self._slash(player, table.channel_id, "sabacc start")
        elif table.phase == "lobby":
            await self._use(player, table, "deal")
        elif table.phase == "paused":
            await self._use(player, table, "rebuy" if table.reason == "short" else "resume")
        elif table.resumes_at:
            await self._use(player, table, "next-hand")
        else:
            await self._wait(4)

    async def _come_and_go(self, table):
        person = self._someone(table.channel_id)
        if table.seat_of(person.id) is None:
            await self._use(person, table, "join")
            return
        await self._slash(person, table.channel_id, "sabacc hand")
        for _ in range(2):
            self._check()
            await self._go_on()

    async def _move(self, table, person):
        seat = table.seat_of(person.id)
        asked = table.id, seat, table.seats[seat].prompt
        moves = [
            control
            for control in self.clients.controls
            if control.subject == table.id
            and reading.is_move(control.part)
            and reading.question(control.part) == asked
            and self.clients.can_see(person, control.message)
        ]
        if moves and self._chance(0.9):
            await self._press(self.luck.choice(moves), person)
        else:
            command = "table" if table.policy.in_dm else "hand"
            await self._slash(person, table.channel_id, f"sabacc {command}")

    # A tour of every feature, for a run that is too short to come upon them all.

    async def tour(self):
        await self.world.env.settle()
        for number, game in enumerate(VARIANTS):
            await self._tour_table(game, slow=number == 1, scene=number == 2)
        await self._open_in_dm(self.people[1])  # The first may be forgotten, with their DM's table.
        await self._play_on(12)
        await self._press_newest(self.people[1], "review")
        await self._tour_challenge()
        await self._tour_night()
        await self._tour_tournament()
        await self._tour_daily()
        await self._role_play()
        for command in sorted(self.commands, key=lambda command: "forget" in command):
            if not any(option.get("required") for option in self.commands[command]):
                await self._visit(self.boss if "admin" in command else self.people[0], command)
            else:
                await self._command(command)
                self._check()

    async def _visit(self, person, command, /, **options):
        await self._slash(person, self.world.channel.id, command, **options)
        self._check()
        for _ in range(3):
            await self._go_on()
            self._check()

    async def _play_on(self, steps):
        """Play the tables that there are for a while, and then wind them up."""
        self._check()
        for step in range(steps):
            if self._mixed and step % 5 == 1:
                await self._change_language()
                await self._check_current()
            for table in self._tables[-1:]:
                await self._play(table)
                self._check()
        await self._check_current()
        for table in self._tables:
            await self._wind_up(table)
            self._check()

    async def _tour_table(self, game, slow, scene):
        (host, guest), place = self.people[:2], self.world.channel.id
        more = {"turn_seconds": HOUR} if slow else {}
        await self._slash(host, place, "sabacc start", variant=game, droids=1, **more)
        self._check()
        table = self._tables[-1]
        await self._use(guest, table, "join")
        setting = "lobby-more", "scene", "scene-stake", "scene-seat", "scene-single"
        for action in setting if scene else ():
            self._check()
            await self._use(host, table, action)
        self._check()
        await self._use(host, table, "deal")
        for command in ("sabacc play", "sabacc history"):
            for option in self.commands[command]:
                await self._value(host, self.world.channel, command, option)
        await self._play_on(14)
        if not (slow or scene):
            for person in host, guest:
                await self._use(person, table, "again")
                self._check()
            for person in guest, host:
                await self._slash(person, place, "sabacc leave")

    async def _tour_challenge(self):
        host, guest = self.people[:2]
        for person, action in (host, "call-off"), (guest, "join"):
            await self._use_on(guest, host, self.world.channel, "Challenge to Sabacc")
            await self._press_newest(person, action)
        await self._play_on(2)

    async def _tour_daily(self):
        player, place = self.people[3], self.world.channel.id
        for action in ("daily-deal", "daily-resume"):
            await self._slash(player, place, "sabacc daily")
            await self._press_newest(player, action)
        table_id = self._tables[-1].id
        while table := self._table(table_id):
            await self._play(table)
            self._check()
        await self._wait(MINUTE)
        for action in ("daily-next", "daily-share", "daily-board", "daily"):
            await self._press_newest(player, action)

    async def _gather(self, command, action, **options):
        await self._slash(self.people[0], self.world.channel.id, command, **options)
        self._check()
        await self._all_press(action)

    async def _all_press(self, action):
        for person in self.people[:4]:
            await self._use(person, self._nights[0], action)
            self._check()

    async def _tour_night(self):
        await self._gather(
            "sabacc night", "going", variant="spike", minutes=60, when="in 10 minutes UTC"
        )
        await self._wait(11 * MINUTE)
        await self._all_press("sit")
        await self._wait(2 * MINUTE)
        first = self._tables[0].id
        for _ in range(300):  # A night has a recap only if somebody has scored.
            if table := self._table(first):
                await self._play(table)
                self._check()
        await self._play_on(0)
        await self._wait(2 * HOUR)

    async def start_tournament(self):
        await self.world.env.settle()
        await self._gather("sabacc tournament", "enter", table_size=3)
        await self._use(self.people[0], self._nights[0], "begin")

    async def _tour_tournament(self):
        await self.start_tournament()
        for _ in range(12):
            if self._nights:
                await self._play_on(10)
                await self._wait(2 * MINUTE)

    async def errands(self):
        """A new command changes what every seed does, so these cannot be left to the seeds."""
        (host, guest), place = self.people[:2], self.world.channel.id
        await self.world.env.settle()
        await self._tour_daily()
        await self._tour_challenge()
        await self._tour_night()
        for action in ("my-hand", "season", "scores"):
            await self._press_newest(host, action)
        await self._slash(self.boss, place, "sabacc-admin season")
        await self._press_newest(self.boss, "close-season")
        await self._slash(self.boss, place, "sabacc-admin unrank", player=str(guest.id))
        await self._press_newest(self.boss, "unrank")
        await self._gather("sabacc night", "going", when="in 10 minutes UTC")
        await self._slash(host, place, "sabacc host kick", player=guest)
        await self._press_newest(host, "let-back")
        for _ in range(3):  # It leaves one form in ten unanswered.
            await self._press_newest(host, "plans")
            await self._press_newest(host, "reschedule")
        await self._slash(host, place, "sabacc start", droids=1)
        for action in ("droids", "persona", "lobby-more", "rivals", "deal"):
            await self._press_newest(host, action)
        await self._slash(host, place, "sabacc fold")
        await self._slash(host, place, "sabacc host pause")
        for action in ("extend", "resume"):
            await self._press_newest(host, action)
        await self._slash(host, place, "sabacc host end")
        await self._press_newest(host, "review")
        await self._slash(self.boss, place, "sabacc help")
        for action in (
            "commands",
            "menu",
            "settings",
            "my-dms",
            "my-pictures",
            "my-reminders",
            "server",
        ):
            await self._press_newest(self.boss, action)
        for action in ("lesson", "plan", "play", "ladder"):
            await self._slash(host, place, "sabacc help")
            await self._press_newest(host, action)
        for action in ("ladder-page", "ladder-deal"):
            await self._press_newest(host, action)

    async def _press_newest(self, person, action):
        self._check()
        [*_, newest] = (control for control in self.clients.controls if control.action == action)
        await self._press(newest, person)
        self._check()

    # What must hold.

    def _check(self):
        self._new = self.clients.look()
        assert not self.log.found, "an error was logged:\n" + "\n".join(self.log.found)
        self.world.env.raise_errors()
        self.inspector.check()
        assert not self.clients.ignored(), "an interaction was not answered"
        for table in self._tables:
            _check_credits(table)

    async def _check_current(self):
        """While nothing fails, each match's message soon shows what is saved."""
        for _ in range(10):
            self._check()
            if not (behind := [table.id for table in self._tables if self._is_behind(table)]):
                return
            await self._wait(2)
        raise AssertionError(f"a table's message is not current: {behind}")

    def _is_behind(self, table):
        if table.policy.in_dm or not table.game:
            return False
        screen = table_screen(table, table.match.view)
        reader = self.world.env.bot.services.transport.reader_for(table.guild_id, None)
        shown = self.world.public(self.clients.channel(table.channel_id))
        return not any(payloads.shows(message, screen, reader) for message in reversed(shown))

    async def finish(self):
        """With all mended, every table and tournament must go on, and come to an end."""
        await self._mend()
        await self._wait(self.luck.choice((2, 20)) * MINUTE)  # The longer has everyone time out.
        self._check()
        for table in self._tables:
            await self._check_playable(table.id)
        await self._check_current()
        finished = saved.tables(self.world.sql, "NOT live AND game IS NOT NULL")
        for table in sorted(finished, key=lambda table: table.events)[-1:]:
            reader = self._person(table.host_id) if table.policy.in_dm else self.boss
            await self._slash(reader, table.channel_id, "sabacc history", match=table.id)
            self._check()
            await self._go_on()
        for _ in range(12):  # Each stage of a tournament brings new tables.
            for table in self._tables:
                await self._wind_up(table)
            for night in self._nights:
                if night.phase == "running" and not self._tables:
                    await self._wait(11 * MINUTE)
            self._check()
        await self._wait(15 * DAY)  # Lobbies and sign-ups close by themselves.
        self._check()
        for control in [c for c in self.clients.controls if c.action == "scores"]:  # on a recap
            await self._press(control, self.boss)
            self._check()
        assert not self.world.sql("SELECT id FROM tables WHERE live"), "a table cannot finish"
        stuck = "SELECT id FROM rolls WHERE open OR message_id"
        assert not self.world.sql(stuck), "a roll was never settled"
        for left in self._nights:  # It may be weekly, or planned for further off than that.
            planned = schedule.awaited(left)
            assert planned and planned.starts_at > self.world.now, f"a {left.KIND} is stuck"
        undone = {found for (found,) in self.world.sql("SELECT id FROM tournaments WHERE NOT done")}
        assert undone <= {left.id for left in self._nights}, "a tournament's end was never shown"
        for table in saved.tables(self.world.sql):
            _check_credits(table)
            if table.phase == "finished":
                is_open = getattr(table.match.options, "open_table", False)
                self.played[
                    "heat" if table.policy.refereed else "open table" if is_open else "match"
                ] += 1
        won = "SELECT id FROM tournaments WHERE record LIKE '%\"finished\"%'"
        self.played["night"] = len(self.world.sql("SELECT 1 FROM contests WHERE kind = 'night'"))
        self.played["tournament"] = len(self.world.sql(won))

    def _table(self, table_id):
        return next((table for table in self._tables if table.id == table_id), None)

    async def _check_playable(self, table_id):
        """A few more moves must each be taken, from controls that their player can see."""
        for _ in range(5):
            before = self._table(table_id)
            for tries in itertools.count():
                table = self._table(table_id)
                if table is None or table.game is None or table.reason == "short":
                    return
                if table.events > before.events:
                    break
                assert tries < 30, f"table {table_id} is stuck"
                await self._play(table)
                self._check()

    async def _wind_up(self, table):
        """Playing every match out would take too long, so they end as players get up."""
        if table.phase == "lobby":
            if table.policy.refereed:
                await self._play(table)
                await self._wait(max(6 * MINUTE, table.rules.table.turn_seconds))
            return
        if table.policy.in_dm:  # In a DM, a command could mean any of the player's tables.
            player = self._person(table.host_id)
            await self._slash(player, table.channel_id, "sabacc table")
            self._check()
            [*_, last] = (c for c in self.clients.controls if c.subject == table.id)
            await self.clients.press(player, last.message, ids.make("end", table.id, "sure"))
            return
        await self._slash(self.boss, table.channel_id, "sabacc host resume")
        if table.is_open:
            await self._slash(self.boss, table.channel_id, "sabacc host last-hand")
        for seat in table.seats:
            if seat.human and self._table(table.id):
                await self._slash(self._person(seat.user_id), table.channel_id, "sabacc leave")


def _can_be_open(variant):
    return hasattr(new_game(variant, seed=0).options, "open_table")


def _broke(table):
    seats = enumerate(table.seats) if table.is_open else ()
    return [seat.user_id for number, seat in seats if seat.human and table.match.may_rebuy(number)]


def _awaited(table):
    seats = [table.seats[n] for n in table.match.waiting_on] if table.game else []
    return [seat.user_id for seat in seats if seat.human and seat.asked]


def _check_credits(table):
    if table.game and isinstance(match := table.match.state, Match):
        stacks = [player.stack for player in match.players]
        held = match.pot + match.sabacc_pot + sum(stacks)
        bought = sum(player.bought for player in match.players)
        assert held == bought, f"table {table.id} holds {held} credits of {bought}"
        assert min(*stacks, match.sabacc_pot) >= 0, f"table {table.id} has a debt"
