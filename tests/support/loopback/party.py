"""Simulated players in one channel. They go by the messages that they can see, and no more.

They find controls by their ids, and so play in any language. Tests may press by English labels.
"""

import asyncio
import random
from itertools import islice

from tests.support import look, reading
from tests.support.loopback.server import COMMAND, COMPONENT, FORM
from tests.support.loopback.waiting import eventually

NAMES = ("Han", "Lando", "Leia", "Chewie", "Kay", "Hondo", "Maz", "Greedo")
TABLES_A_SERVER = 50
FROM_TABLE = 0.6  # of the moves that the panel offers too
GLANCES = 0.05  # the share of clicks that are only a look at the cards
LEAVES, CLOSES, NOTICES = 0.03, 0.01, 0.3  # shares of steps
IN_SIGHT = 10  # messages
WAITS_FOR_PANEL = 5  # steps, after which a player who has none fetches it


def gather(discord, count, players=3, options=({},), seed=None, kind=None):
    """So many parties, which take turns at the `options` of `/sabacc start`. Call before login."""
    parties, chance = [], random.Random(seed)
    for number in range(count):
        if not number % TABLES_A_SERVER:
            guild = discord.backend.create_guild("Cantina")
        own = random.Random(chance.random())
        game = options[number % len(options)]
        parties.append((kind or Party)(discord, guild.id, players, game, own))
    return parties


class Party:
    """Besides those of `/sabacc start`, its `options` may have `open_table`."""

    def __init__(self, discord, guild_id, players, options, chance, channel_id=None):
        """`players` is how many to make, or the ids of some by name."""
        backend = discord.backend
        self.discord = discord
        self.options = options
        self.guild_id = guild_id
        self.channel_id = channel_id or backend.create_channel(guild_id, "sabacc").id
        self.people = players
        if isinstance(players, int):
            self.people = {name: backend.make_user(name).id for name in NAMES[:players]}
            for user_id in self.people.values():
                backend.add_member(guild_id, user_id)
        self.host = next(iter(self.people))
        self.on_move = lambda question, control, values: None
        self.on_order = lambda table_id, user_id, dealt, order: None
        self.on_press = lambda table_id, user_id, action: None
        self.asleep = set()  # those who click nothing in a match
        self.closing = False  # An open table's host calls the last hand.
        self.doubles = 0  # the share of moves that are clicked twice
        self.chatter = 0  # the share of steps that come with a line of chat
        self.ahead = 0  # the share that come with a move in advance, given or taken back
        self.panels_only = False  # Each plays from their newest panel, and never from the table.
        self.clicks_in_outages = True
        self.resting = False  # Nobody clicks, so that the bot must catch up by itself.
        self.fetches = 0  # clicks on My hand
        self._waited = 0
        self._chance = chance
        self._decided = {}  # by name. Someone whose click has failed tries the same one again.
        self._opened = {}  # by name: the question for which they last opened their panel

    # Looking.

    def messages(self, name=None):
        """The public messages, or those that only one player sees. Newest first."""
        backend = self.discord.backend
        newest = reversed(backend.messages[self.channel_id].values())
        return (m for m in newest if backend.reader(m) == self.people.get(name))

    @property
    def table(self):
        return look.live_table(self.messages())

    def panel(self, name, offering=None):
        """A player's newest, if it has the kind of move asked for."""
        panel = next(filter(look.is_hand, self.messages(name)), None)
        return panel if panel and (not offering or offering in reading.offered(panel)) else None

    def offers(self, label):
        return (table := self.table) is not None and look.button(table, label) is not None

    def has(self, action):
        return (table := self.table) is not None and action in reading.actions(table)

    def player(self, shown):
        """The name of whoever a table shows so."""
        return shown

    @property
    def awaited(self):
        marked = map(self.player, look.awaited(table)) if (table := self.table) else ()
        return [name for name in marked if name in self.people]

    @property
    def over(self):
        return (table := self.table) is not None and look.is_ending(table)

    def chat(self, lines=1):
        for _ in range(lines):
            author = self.people[self.host]
            self.discord.backend.create_message(self.channel_id, author, "Never tell me the odds.")

    # Acting. Each says whether it was acknowledged in time.

    async def slash(self, name, command, channel_id=None, **options):
        values = [
            {"name": key, "type": 3 if isinstance(value, str) else 4, "value": value}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": "sabacc", "type": 1}
        data["options"] = [{"name": command, "type": 1, "options": values}]
        place = channel_id or self.channel_id
        return await self.discord.interact(COMMAND, self.people[name], place, data)

    async def click(self, name, message, control, values=()):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] != 2:
            data["values"] = list(values)
        user_id, (action, *rest) = self.people[name], reading.parts(control)
        if name in self.asleep and self.awaited:
            return False
        self.on_press(rest[0], user_id, action)
        if action in ("move", "token"):
            self.on_move(reading.question(control), control, values)
        elif action == "advance" and rest[3] == "on":
            self.on_order(rest[0], user_id, int(rest[1]), rest[2])
        return await self.discord.interact(COMPONENT, user_id, message.channel_id, data, message)

    async def press(self, name, label):
        table = self.table
        return await self.click(name, table, look.button(table, label))

    async def use(self, name, action, message=None):
        """Press the button with this action, on the table if no message is given."""
        message = message or self.table
        control = message and reading.control(message, action)
        return bool(control) and await self.click(name, message, control)

    async def fill_in(self, name, message, control, typed):
        """Open a form, and submit it with this text in its boxes, by their keys."""
        user_id, forms = self.people[name], self.discord.forms
        forms.pop(user_id, None)
        if not await self.click(name, message, control) or user_id not in forms:
            return False
        boxes = ({"type": 4, "custom_id": key, "value": text} for key, text in typed.items())
        labelled = [{"type": 18, "component": box} for box in boxes]
        data = {"custom_id": forms[user_id], "components": labelled}
        return await self.discord.interact(FORM, user_id, message.channel_id, data, message)

    async def order(self, name, label=None):
        """Press a move in advance on a player's panel: any, if no label is given."""
        panel = self.panel(name)
        found = (
            [c for c in reading.controls(panel) if reading.action(c) == "advance"] if panel else []
        )
        if not found:
            return False
        control = look.button(panel, label) if label else self._chance.choice(found)
        return await self.click(name, panel, control)

    # Playing.

    async def step(self):
        """Make the one click or command that the table seems to want next."""
        if self.chatter and self._chance.random() < self.chatter:
            self.chat()
        if self.ahead and self._chance.random() < self.ahead:
            await self.order(self._chance.choice(list(self.people)))
        if self.options.get("open_table"):
            await self._come_and_go()
        await self._come_back()
        if not any(look.is_table(m) or look.is_post(m) for m in self.messages()):
            await self._start()
        elif self.over:
            await self._play_again()
        elif self.table and look.is_lobby(self.table):
            await self._get_ready()
        elif self.panels_only and (asked := self._asked_by_panel()):
            self._waited = 0
            name = self._chance.choice(asked)
            await self._take_turn(name, [self.panel(name)])
        elif awaited := self.awaited:
            name = self._chance.choice(awaited)
            if self.panels_only:
                await self._wait_for_panel(name)
            else:
                await self._take_turn(name, self._places(name))
        elif self.has("back"):
            await self.use(self._chance.choice(list(self.people)), "back")

    async def _come_back(self):
        if not self.awaited:
            return
        table = self.table
        away = [n for n in self.people if n not in self.asleep and look.is_away(table, n)]
        if away and self._chance.random() < NOTICES:
            await self.use(away[0], "hand")

    async def _come_and_go(self):
        if not self.has("last-hand"):
            return
        name, luck = self._chance.choice(list(self.people)), self._chance.random()
        if self.closing or luck < CLOSES:
            await self._confirm(self.host, "last-hand")
        elif not look.seat_line(self.table, name):
            if luck < NOTICES:
                await self.use(name, self._chance.choice([*filter(self.has, ("join", "rebuy"))]))
        elif luck < LEAVES and name != self.host:
            await self._confirm(name, "stand-up")

    async def _confirm(self, name, action):
        sure = reading.control(self.table, action)["custom_id"] + "|sure"
        await self.use(name, action)
        for message in islice(self.messages(name), IN_SIGHT):
            if control := next((c for c in reading.controls(message) if c["custom_id"] == sure), 0):
                await self.click(name, message, control)
                return

    async def _start(self):
        options = {key: value for key, value in self.options.items() if key != "open_table"}
        await self.slash(self.host, "start", **options)

    async def _play_again(self):
        await self.use(self.host, "again")

    @property
    def _standing(self):
        seated = set(map(self.player, look.seated(self.table)))
        return [name for name in self.people if name not in seated]

    async def _get_ready(self):
        if standing := self._standing:
            await self.use(standing[0], "join")
        elif self.options.get("open_table") and "length" in reading.actions(self.table):
            await self._open_the_table()
        else:
            await self.use(self.host, "deal")

    async def _open_the_table(self):
        page = next(self.messages(self.host), None)
        first = next(iter(reading.controls(page)), None) if page else None
        if value := first and {"rule": "open_table", "set": "on"}.get(reading.action(first)):
            await self.click(self.host, page, first, [value])
        elif first and reading.action(first) == "house":
            await self.click(self.host, page, first)
        else:
            await self.use(self.host, "lobby-more")

    async def play(self, until=lambda: False, pause=0.03):
        while not until():
            kept_out = self.discord.faults.outage and not self.clicks_in_outages
            if self.discord.gateway.connected and not kept_out and not self.resting:
                await self.step()
            await asyncio.sleep(pause * self._chance.uniform(0.5, 1.5))

    async def reach(self, condition, patience=30):
        """Play until the condition holds, waiting for each click to show before the next."""
        async with asyncio.timeout(patience):
            while not condition():
                before = self._looks()
                await self.step()
                await eventually(lambda before=before: self._looks() != before, 2)

    def _looks(self):
        seen = self.table, *map(self.panel, self.people)
        return [(m.id, m.edited_timestamp) for m in seen if m]

    def _asked_by_panel(self):
        table_id = self.table and reading.table_id(self.table)
        panels = ((name, panel) for name in self.people if (panel := self.panel(name)))
        return [n for n, p in panels if reading.moves(p) and reading.table_id(p) == table_id]

    async def _wait_for_panel(self, name):
        self._waited += 1
        if self._waited >= WAITS_FOR_PANEL:
            await self._fetch(name)

    async def _fetch(self, name):
        self._waited, self.fetches = 0, self.fetches + 1
        await self.use(name, "hand")

    async def _take_turn(self, name, places):
        question = places and reading.question(reading.moves(places[0])[0])
        if not self.panels_only and self._chance.random() < GLANCES:  # before anything is decided
            self._opened[name] = question
            await self._fetch(name)
            return
        found = ((m, move) for m in places if (move := self.decide(name, reading.moves(m))))
        message, move = next(found, (None, None))
        if move is None and self.panels_only and (more := reading.control(places[0], "more")):
            await self.click(name, places[0], more)  # A raise that can only be all in is there.
            return
        if move is None:
            if name in self._decided and not self._decided[name][1]:
                del self._decided[name]  # Its button was on a page that has gone.
            self._opened[name] = question
            await self._fetch(name)
            return
        if reading.action(move[0]) in ("open", "all-in"):
            self._opened[name] = question
        await self._click_maybe_twice(name, message, *move)

    async def _click_maybe_twice(self, *click):
        clicks = 1 + (self._chance.random() < self.doubles)
        await asyncio.gather(*(self.click(*click) for _ in range(clicks)))

    def _places(self, name):
        """The messages that carry a player's moves, with the one that they look at first."""
        table, panel = self.table, self.panel(name)
        public = reading.moves(table)
        private = reading.moves(panel) if panel else []
        if not private or reading.table_id(panel) != reading.table_id(table):
            return [table] if public else []
        if not public:
            return [panel]
        asked = reading.question(public[0])
        if asked > reading.question(private[0]):  # The panel has fallen behind.
            return [table]
        if asked < reading.question(private[0]):  # The table waits for the end of the turn.
            return [panel]
        at_panel = self._opened.get(name) == asked or self._chance.random() > FROM_TABLE
        return [panel, table] if at_panel else [table, panel]

    def decide(self, name, choices):
        """One of the controls and its values, or None to look elsewhere."""
        earlier = self._decided.get(name)
        if earlier and reading.question(earlier[0]) == reading.question(choices[0]):
            return earlier if earlier[0]["custom_id"] in (c["custom_id"] for c in choices) else None
        calm = [c for c in choices if reading.move_key(c) != "fold" and not look.is_all_in(c)]
        control, values = self._chance.choice(calm or choices), ()
        if options := control.get("options"):
            size = self._chance.randint(control["min_values"], control["max_values"])
            values = tuple(option["value"] for option in self._chance.sample(options, size))
        if reading.action(control) in ("move", "token"):
            self._decided[name] = control, values
        return control, values
