"""A simulated Discord with the real bot in it. Only this and `clients` know simcord."""

import pickle
import random
import sqlite3
from contextlib import closing
from functools import partial

import discord
import simcord
from simcord.actors import _dispatch_actor_interaction
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.results import to_discord_message

import bot
import sabacc
from bot.tasks import Tasks
from tests.support import look, reading, saved
from tests.support.reading import buttons, menus, text

NAMES = ("Han", "Lando", "Leia", "Chewie", "Kay", "Hondo", "Maz", "Greedo", "Jabba")
WAITED_OUT = 5  # seconds. Longer timers ring only when a test moves the clock.
POLL = 0.01  # seconds between simcord's looks at whether the bot is at rest
PROBE = "/oauth2/applications/@me"
WRITES = (
    "INSERT ON tournaments",
    "INSERT ON nights",
    "INSERT ON tables",
    "UPDATE ON tables",
    "UPDATE ON boards",
    "DELETE ON boards",
)


def private(result):
    """The text of an answer that only the asker can have seen."""
    answers = [m for m in (result.response, *result.followups) if m and m.ephemeral]
    assert answers, f"no private answer: {result}"
    return "\n".join(map(text, answers))


class _Env(simcord.Env):
    """simcord lets timers ring in real time too, so on a slow machine turns would run out."""

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.built = {}  # by id, a message's payload and what the running bot made of it
        self._soon = []  # short timers that no task waits for, which ring once the bot is at rest

    async def restart_bot(self, client):
        self.built.clear()
        await super().restart_bot(client)

    def _schedule_timer(self, record, *args):
        super()._schedule_timer(record, *args)
        if record.real_handle and record.when - self._virtual_time > WAITED_OUT:
            record.real_handle.cancel()
        elif record.real_handle and record.label.startswith(Tasks.later.__qualname__):
            record.real_handle.cancel()
            self._soon.append(record)

    async def _settle_internal(self, **how):
        deadline = self._loop.time() + self.settle_timeout
        # simcord gives a restart 5 s whatever `settle_timeout` is, which a busy machine overruns.
        await super()._settle_internal(**how | {"idle": POLL, "timeout": None})
        while not self._advancing:
            self._soon = [record for record in self._soon if record in self._work.callbacks]
            if not self._soon:
                break
            await self._advance_to(min(record.when for record in self._soon), deadline)


def _build_if_changed(env, stored):
    """simcord builds every message of a history afresh, and tests read one at every step."""
    if not hasattr(env, "built"):
        return to_discord_message(env, stored)
    payload = pickle.dumps(serializers.message_payload(env.backend, stored))
    if stored.id not in env.built or env.built[stored.id][0] != payload:
        env.built[stored.id] = payload, to_discord_message(env, stored)
    return env.built[stored.id][1]


simcord.builders.to_discord_message = _build_if_changed


class World:
    def __init__(self, database):
        self.database = database
        self.env = _Env(bot.create_bot(), shard_count=1, settle_timeout=60)

    async def open(self):
        await self.env.start()
        self.locales = {}  # what each user's Discord is set to, by id, if not to English
        self.env.backend.subscribers.insert(0, self._add_locale)
        self.guild = self.env.create_guild("Cantina")
        self.channel = self.guild.create_text_channel("sabacc")
        self.people = [self.person(name) for name in NAMES]
        self.han, self.lando, self.leia = self.people[:3]
        self.seated, self.boss = [], None
        await self.env.settle()

    def _add_locale(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = self.locales.get(int(user["id"]), "en-US")

    async def close(self):
        await self._stop()
        await self.env.shutdown()

    async def _stop(self):
        with self.env._bot_scope():  # Only there does the bot's clock read the simulated time.
            await self.env.bot.services.close()

    def person(self, name, **permissions):
        roles = []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def role(self, name, mentionable=False, **permissions):
        allowed = discord.Permissions(**permissions)
        return self.guild.create_role(name, permissions=allowed, mentionable=mentionable)

    async def edit_role(self, role, **changes):
        self.env.backend.edit_role(self.guild.id, role.id, changes)
        await self.env.settle()

    def thread(self, private=False):
        kind = discord.ChannelType["private_thread" if private else "public_thread"].value
        thread = self.env.backend.create_thread(
            self.channel.id, "side table", self.han.id, type=kind
        )
        if private:
            for person in self.people[1:]:
                self.env.backend.add_thread_member(thread.id, person.id)
        return ChannelHandle(self.env, self.guild, thread)

    async def restart(self, downtime=0, clean=True, meanwhile=None):
        """Stop the bot and start another on the same file. Unclean, it saves nothing more."""
        if not clean:
            await self.env.bot.services.database.close()
        await self._stop()
        if meanwhile:
            meanwhile()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(bot.create_bot())

    def delete_channel(self, channel=None):
        self.env.backend.delete_channel((channel or self.channel).id)

    def remove_bot(self):
        self.env.backend.remove_guild(self.guild.id)

    async def announce_server(self):
        """As when the bot has joined it. The channel is its system channel."""
        backend = self.env.backend
        guild = backend.edit_guild(self.guild.id, {"system_channel_id": self.channel.id})
        payload = dict(serializers.guild_create_payload(backend, guild))
        payload.pop("unavailable", None)
        backend.emit("GUILD_CREATE", payload)
        await self.env.settle()

    async def give_bot_a_role(self):
        backend = self.env.backend
        backend.add_member_role(
            self.guild.id, backend.bot_user.id, self.guild.create_role("Dealer").id
        )
        await self.env.settle()

    async def reopen_thread(self):
        """An archived thread is not in the bot's cache, so it comes back as a thread joined."""
        with self.env._bot_scope():
            self.env.bot.dispatch("thread_join", self.env.bot.get_channel(self.channel.id))
        await self.env.settle()

    async def touch_channel(self):
        self.env.backend.announce_channel_update(self.channel.id)
        await self.env.settle()

    async def overwrite(self, **permissions):
        """Set what everyone may do in the channel."""
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        overwrite = Overwrite(self.guild.id, 0, allow.value, deny.value)
        self.env.backend.get_channel(self.channel.id).overwrites = [overwrite]
        await self.touch_channel()

    async def make_private(self, *members):
        view = discord.Permissions(view_channel=True).value
        allowed = (self.env.backend.bot_user.id, *(member.id for member in members))
        overwrites = [
            Overwrite(self.guild.id, 0, 0, view),
            *(Overwrite(n, 1, view, 0) for n in allowed),
        ]
        self.env.backend.get_channel(self.channel.id).overwrites = overwrites
        await self.touch_channel()

    def lock(self, thread):
        self.env.backend.get_channel(thread.id).thread_metadata.locked = True
        self.env.backend.announce_channel_update(thread.id)

    async def gateway(self, event):
        with self.env._bot_scope():
            self.env.bot.dispatch(f"shard_{event}", 0)
        await self.env.settle()

    async def set_available(self, available):
        """As Discord does in an outage of this one server."""
        with self.env._bot_scope():
            guild = self.env.bot.get_guild(self.guild.id)
            self.env.bot.dispatch("guild_available" if available else "guild_unavailable", guild)
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def fail(self, method, path, status=500, code=0, times=1):
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def lose_answer(self, then_fail=True):
        """The next message arrives, and word of it does not. simcord remembers no nonce."""
        backend = self.env.backend
        self.fail("*", "/channels/*", 503, times=None)
        outage = backend.faults.pop()

        def commit(message, **how):
            del backend.commit_message
            backend.commit_message(message, **how)
            if then_fail:
                backend.faults.append(outage)
            raise BackendError(503, 0, "The answer was lost")

        backend.commit_message = commit

    def die_at_next_buttons(self):
        """Once a new message with buttons has arrived, the disk takes nothing more."""
        backend = self.env.backend

        def commit(message, **how):
            if message.components and not message.is_ephemeral:
                del backend.commit_message
                self.fail_writes(after=0)
            return type(backend).commit_message(backend, message, **how)

        backend.commit_message = commit

    def fail_writes(self, after):
        """The disk takes this many more changes, which is all that a crash there would leave."""
        self.sql(f"CREATE TABLE fuse AS SELECT {after} AS n")
        for number, write in enumerate(WRITES):
            self.sql(
                f"CREATE TRIGGER fuse{number} BEFORE {write} BEGIN UPDATE fuse SET n = n - 1;"
                " SELECT RAISE(ABORT, 'blown') FROM fuse WHERE n < 0; END"
            )

    def mend(self):
        self.env.backend.faults.clear()
        for number in range(len(WRITES)):
            self.sql(f"DROP TRIGGER IF EXISTS fuse{number}")
        self.sql("DROP TABLE IF EXISTS fuse")

    @property
    def requests(self):
        """All but those that only ask whether Discord is there."""
        return [request for request in self.env.http_requests if request.path != PROBE]

    @property
    def now(self):
        return self.env.now().timestamp()

    def unanswered(self):
        return [i for i in self.env.backend.interactions.values() if not i.responded or i.loading]

    # What people see.

    def public(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def table_in(self, channel):
        return [m for m in self.public(channel) if look.is_live(m)][-1]

    @property
    def table(self):
        return self.table_in(self.channel)

    @property
    def posts(self):
        return [post for message in self.public() for post in look.posts(message)]

    @property
    def reminders(self):
        return list(filter(look.is_reminder, self.public()))

    def ephemerals(self, person, channel=None):
        """Every private message that they have in the channel."""
        history = (channel or self.channel).history(viewer=person)
        return [message for message in history if message.flags.ephemeral]

    def panels(self, person, channel=None):
        return list(filter(look.is_hand, self.ephemerals(person, channel)))

    def dms(self, person):
        return [m for m in person.user.dm_channel.history() if not m.flags.ephemeral]

    def uploads(self, message):
        return [(a.filename, a.description) for a in message.attachments]

    def files(self, message):
        return [self.env.backend.cdn.get(a.url) for a in message.attachments]

    def tokens(self):
        return [i.token for i in self.env.backend.interactions.values()]

    def awaited(self, channel=None):
        """Who the table message says it is waiting for."""
        names = look.awaited(self.table_in(channel or self.channel))
        return [person for person in self.people if person.name in names]

    @property
    def on_turn(self):
        return self.awaited()[0]

    @property
    def over(self):
        return self.over_in(self.channel)

    def over_in(self, channel):
        return look.is_ending(self.table_in(channel))

    @property
    def threads(self):
        return self.channel.threads

    # What is saved.

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.database)) as connection:
            return "\n".join(connection.iterdump())

    def saved(self):
        return self.sql("SELECT * FROM tables ORDER BY rowid")

    def tables(self):
        return saved.tables(self.sql)

    def events_of(self, table):
        return saved.events(self.sql, table)

    @property
    def game(self):
        return sabacc.loads(self.saved()[-1][-1])

    @property
    def record(self):
        """The channel's newest table."""
        return saved.tables(self.sql, "channel_id = ?", self.channel.id)[-1]

    @property
    def current(self):
        """Whether the table message shows what is saved."""
        return reading.contents(self.table) == saved.rendering(self.record)

    def events(self, person=None):
        """The table's events, or the public ones that tell what one person did."""
        table = self.record
        found = saved.events(self.sql, table)
        if person is None:
            return found
        number = [seat.user_id for seat in table.seats].index(person.id)
        return [event for event in found if event.to is None and event.seat == number]

    def kinds(self, person=None):
        return [event.kind for event in self.events(person)]

    # What people do.

    async def slash(self, person, command, channel=None, /, **options):
        return await person.slash(channel or self.channel, f"sabacc {command}", **options)

    async def challenge(self, person, rival, channel=None):
        return await person.context_menu(channel or self.channel, "Challenge to Sabacc", rival)

    async def admin(self, command, /, **options):
        self.boss = self.boss or self.person("Boss", manage_guild=True)
        return await self.boss.slash(self.channel, f"sabacc-admin {command}", **options)

    async def set_language(self, language):
        return await self.admin("language", language=language)

    async def unrank(self, player):
        asked = await self.admin("unrank", player=player)
        await self.press(self.boss, "Unrank them", asked.response)

    async def forget(self, person):
        await self.press(person, "Forget me", (await self.slash(person, "forget")).response)

    async def press(self, person, label, message=None):
        """The button whose label is this, or starts so."""
        message = message or self.table
        found = look.best_label(buttons(message), label)
        assert found, f"no {label} among {list(buttons(message))}"
        # Two Sylops have one label between them.
        return await person.click(message, custom_id=buttons(message)[found])

    async def press_costly(self, person, label, message=None):
        """Go all in, leave in mid-match or call the last hand, by button."""
        asked = await self.press(person, label, message)
        [*_, sure] = buttons(asked.response)
        return await self.press(person, sure, asked.response)

    async def chat(self, lines=1, channel=None):
        for _ in range(lines):
            await self.people[-1].send(channel or self.channel, "Never tell me the odds.")

    async def mention(self, person, channel=None, words=""):
        await person.send(channel or self.channel, f"<@{self.env.backend.bot_user.id}> {words}")

    async def from_menu(self, person, label, channel=None):
        """Press a button of `/sabacc help`."""
        return await self.press(person, label, (await self.slash(person, "help", channel)).response)

    async def fold(self, person=None):
        """By command, which needs no button."""
        person = person or self.on_turn
        before = self.kinds(person).count("fold")
        await self.slash(person, "fold")
        assert self.kinds(person).count("fold") == before + 1

    async def press_id(self, person, custom_id, message=None, values=None, channel=None):
        """A click from a screen that has not caught up, or from a modified client."""
        return await self.on_its_way(person, custom_id, message, values, channel)()

    def on_its_way(self, person, custom_id, message=None, values=None, channel=None):
        """A click that is made now, and arrives when the result is called."""
        stored = self.env.backend.get_message(
            (channel or self.channel).id, (message or self.table).id
        )
        data = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data |= {"component_type": 3, "values": values}
        extra = {"message": dict(serializers.message_payload(self.env.backend, stored))}
        arguments = person, 3, channel or self.channel, data
        return partial(
            _dispatch_actor_interaction, *arguments, extra=extra, source_message_id=stored.id
        )

    async def pick(self, person, message, prompt, *values):
        return await person.select(message, values, custom_id=menus(message)[prompt]["custom_id"])

    async def type_in(self, person, shown, typed):
        return await person.submit_modal(shown, {"text": typed})

    async def hand(self, person, channel=None):
        channel = channel or self.channel
        await self.press(person, "My hand", self.table_in(channel))
        return self.panels(person, channel)[-1]

    async def more(self, person):
        return (await self.press(person, "More", await self.hand(person))).response

    async def play_token(self, person, label):
        """The item of the token menu that starts so."""
        panel = await self.hand(person)
        menu = reading.token_menu(panel)
        [value] = [item["value"] for item in menu["options"] if item["label"].startswith(label)]
        return await self.pick(person, panel, menu["placeholder"], value)

    async def lobby_page(self, person, label):
        """One of those behind the lobby's More…."""
        return await self.press(person, label, (await self.press(person, "More")).response)

    async def choose(self, person, action, value, lobby=None):
        """From the lobby's "game" or "length" menu."""
        lobby = lobby or self.table
        return await self.pick(person, lobby, reading.menu_for(lobby, action)["placeholder"], value)

    async def set_rule(self, name, value, host=None):
        host = host or self.han
        if name in ("variant", "preset"):
            start = f"{value}:" if name == "variant" else f"{self.record.rules.variant}:{value}"
            games = (item["value"] for item in reading.menu_for(self.table, "game")["options"])
            return await self.choose(host, "game", next(g for g in games if g.startswith(start)))
        page = (await self.lobby_page(host, "House rules")).response
        [prompt] = [p for p, m in menus(page).items() if name in [o["value"] for o in m["options"]]]
        page = (await self.pick(host, page, prompt, name)).response
        if menus(page):
            choice = {True: "on", False: "off"}.get(value, value)
            return await self.pick(host, page, next(iter(menus(page))), choice)
        return await self.type_in(host, await self.press(host, "Type a number", page), str(value))

    async def lobby(self, players=2, rules=None, **options):
        self.seated = self.people[:players]
        await self.slash(self.han, "start", **options)
        for person in self.seated[1:]:
            await self.press(person, "Join")
        for name, value in (rules or {}).items():
            await self.set_rule(name, value)

    async def deal(self, players=2, rules=None, **options):
        await self.lobby(players, rules, **options)
        await self.press(self.han, "Deal")

    async def check_round(self):
        while "check" in reading.offered(self.table):
            await self.press(self.on_turn, "Check")

    async def play_turn(self, chance, channel=None, avoid=("fold", "junk")):
        """One decision by whoever is awaited, made with nothing but what they can see."""
        channel = channel or self.channel
        assert self.awaited(channel), f"nobody is awaited at:\n{text(self.table_in(channel))}"
        person, message = self.awaited(channel)[0], self.table_in(channel)
        if chance.random() < 0.2 or not _moves(message, avoid):
            message = await self.hand(person, channel)
        choices = _moves(message, avoid) or reading.moves(message)
        tokens = [move for move in choices if reading.action(move) == "token"]
        move = chance.choice(tokens if tokens and chance.random() < 0.5 else choices)
        if move["type"] == reading.MENU:
            await self._pick_any(chance, person, message, move)
            return
        await self.press(person, move["label"], message)
        if reading.action(move) == "open":
            panel = self.panels(person, channel)[-1]  # One from before a restart may linger.
            for menu in menus(panel).values():
                if reading.move_key(menu) in (reading.move_key(move), reading.move_kind(move)):
                    await self._pick_any(chance, person, panel, menu)

    async def move_on(self, person, message, chance, avoid=("fold", "junk")):
        """Any move from a message that has them all, as a panel does."""
        move = chance.choice(_moves(message, avoid) or reading.moves(message))
        if move["type"] == reading.MENU:
            await self._pick_any(chance, person, message, move)
        elif look.is_all_in(move):
            await self.press_costly(person, move["label"], message)
        else:
            await person.click(message, custom_id=move["custom_id"])

    async def _pick_any(self, chance, person, message, menu):
        size = chance.randint(menu["min_values"], menu["max_values"])
        values = [option["value"] for option in chance.sample(menu["options"], size)]
        await self.pick(person, message, menu["placeholder"], *values)

    async def finish_hand(self, channel=None):
        channel = channel or self.channel

        def posted():
            return sum(
                post.kind == "showdown" for m in self.public(channel) for post in look.posts(m)
            )

        before = posted()
        await self.play_out(until=lambda: posted() > before, channel=channel)

    async def play_out(self, seed=0, until=lambda: False, **how):
        chance = random.Random(seed)
        for _ in range(3000):
            if self.over_in(how.get("channel") or self.channel) or until():
                return
            await self.play_turn(chance, **how)
        raise AssertionError("the match did not end")


def _moves(message, avoid):
    """Those not of the kinds to avoid, short of going all in."""
    found = (move for move in reading.moves(message) if reading.move_kind(move) not in avoid)
    return [move for move in found if not look.is_all_in(move)]
