"""Simulated players in one channel. They go by the messages that they can see, and no more."""

import asyncio
import random
import re

from tests.loopback import reading
from tests.loopback.server import COMMAND, COMPONENT
from tests.loopback.waiting import eventually

NAMES = ("Han", "Lando", "Leia", "Chewie", "Kay", "Hondo", "Maz", "Greedo")
TABLES_A_SERVER = 50
FROM_TABLE = 0.6  # of the moves that the panel offers too
GLANCES = 0.05  # the share of clicks that are only a look at the cards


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
    def __init__(self, discord, guild_id, players, options, chance):
        backend = discord.backend
        self.discord = discord
        self.options = options
        self.guild_id = guild_id
        self.channel_id = backend.create_channel(guild_id, "sabacc").id
        self.people = {name: backend.make_user(name).id for name in NAMES[:players]}
        for user_id in self.people.values():
            backend.add_member(guild_id, user_id)
        self.host = NAMES[0]
        self.on_move = lambda question, control, values: None
        self.doubles = 0  # the share of moves that are clicked twice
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
        """None before the first, and while one that has become a post is yet to be sent anew."""
        newest = next((m for m in self.messages() if m.embeds), None)
        return newest if newest and newest.components else None

    def panel(self, name):
        return next(filter(reading.is_hand, self.messages(name)), None)

    def offers(self, label):
        return (table := self.table) is not None and reading.button(table, label) is not None

    @property
    def awaited(self):
        marked = (
            re.findall(r"👉 \*\*(.+?)\*\*", reading.description(t)) if (t := self.table) else ()
        )
        return [name for name in marked if name in self.people]

    @property
    def over(self):
        return self.offers("Play again")

    # Acting. Each says whether it was acknowledged in time.

    async def slash(self, name, command, **options):
        values = [
            {"name": key, "type": 3 if isinstance(value, str) else 4, "value": value}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": "sabacc", "type": 1}
        data["options"] = [{"name": command, "type": 1, "options": values}]
        return await self.discord.interact(COMMAND, self.people[name], self.channel_id, data)

    async def click(self, name, message, control, values=()):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] != 2:
            data["values"] = list(values)
        if reading.parts(control)[0] == "move":
            self.on_move(reading.question(control), control, values)
        user_id = self.people[name]
        return await self.discord.interact(COMPONENT, user_id, message.channel_id, data, message)

    async def press(self, name, label):
        table = self.table
        return await self.click(name, table, reading.button(table, label))

    # Playing.

    async def step(self):
        """Make the one click or command that the table seems to want next."""
        if not any(message.embeds for message in self.messages()):
            await self.slash(self.host, "start", **self.options)
        elif self.over:
            await self.press(self.host, "Play again")
        elif self.offers("Deal"):
            seated = reading.section(self.table, "Seats")
            standing = [name for name in self.people if f"**{name}**" not in seated]
            await (self.press(standing[0], "Join") if standing else self.press(self.host, "Deal"))
        elif awaited := self.awaited:
            await self._take_turn(self._chance.choice(awaited))
        elif self.offers("I'm back"):
            await self.press(self._chance.choice(list(self.people)), "I'm back")

    async def play(self, until=lambda: False, pause=0.03):
        while not until():
            if self.discord.gateway.connected:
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

    async def _take_turn(self, name):
        places = self._places(name)
        question = places and reading.question(reading.moves(places[0])[0])
        found = ((m, move) for m in places if (move := self.decide(name, reading.moves(m))))
        message, move = next(found, (None, None))
        if move is None or self._chance.random() < GLANCES:
            self._opened[name] = question
            await self.press(name, "My hand")
            return
        if reading.parts(move[0])[0] == "open":
            self._opened[name] = question
        clicks = 1 + (self._chance.random() < self.doubles)
        await asyncio.gather(*(self.click(name, message, *move) for _ in range(clicks)))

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
        at_panel = self._opened.get(name) == asked or self._chance.random() > FROM_TABLE
        return [panel, table] if at_panel else [table, panel]

    def decide(self, name, choices):
        """One of the controls and its values, or None to look elsewhere."""
        earlier = self._decided.get(name)
        if earlier and reading.question(earlier[0]) == reading.question(choices[0]):
            return earlier if earlier[0]["custom_id"] in (c["custom_id"] for c in choices) else None
        calm = [c for c in choices if not c.get("label", "").startswith(("Fold", "All in"))]
        control, values = self._chance.choice(calm or choices), ()
        if options := control.get("options"):
            size = self._chance.randint(control["min_values"], control["max_values"])
            values = tuple(option["value"] for option in self._chance.sample(options, size))
        if reading.parts(control)[0] == "move":
            self._decided[name] = control, values
        return control, values
