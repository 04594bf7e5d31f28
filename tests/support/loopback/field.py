"""The simulated players of a channel's tournaments, in that channel and in its threads."""

import asyncio
import random
import re

from tests.support import look, reading
from tests.support.loopback.party import Party


class Heat(Party):
    """Those whom a thread's greeting has called to its table."""

    @property
    def greetings(self):
        return sum(bool(m.content.startswith("<@") and not m.components) for m in self.messages())

    async def _start(self):
        """The tournament opens the table."""

    async def _play_again(self):
        """The tournament decides who does."""

    async def _get_ready(self):
        if standing := self._standing:
            await self.use(self._chance.choice(standing), "join")


class Field(Party):
    """Its `options` are those of `/sabacc tournament`."""

    def __init__(self, *args):
        super().__init__(*args)
        self.on_heat = lambda heat: None
        self._heats = {}  # by thread
        self.discord.backend.watchers.append(self._hear_greeting)

    def _hear_greeting(self, message):
        thread = self.discord.backend.channels[message.channel_id]
        if thread.parent_id != self.channel_id or thread.id in self._heats:
            return
        called = set(map(int, re.findall(r"<@(\d+)>", message.content)))
        if people := {name: user for name, user in self.people.items() if user in called}:
            chance = random.Random(self._chance.random())
            heat = Heat(self.discord, self.guild_id, people, {}, chance, thread.id)
            self._heats[thread.id] = heat
            self.on_heat(heat)

    @property
    def heats(self):
        """Of every stage so far."""
        return list(self._heats.values())

    @property
    def bracket(self):
        return next(filter(look.is_bracket, self.messages()), None)

    @property
    def podiums(self):
        return sum(map(look.is_podium, self.messages()))

    @property
    def over(self):
        shown = (m for m in self.messages() if look.is_bracket(m) or look.is_podium(m))
        return (newest := next(shown, None)) is not None and look.is_podium(newest)

    async def step(self):
        bracket = self.bracket
        if bracket is None or self.over:
            await self.slash(self.host, "tournament", **self.options)
        elif "begin" in reading.actions(bracket):
            missing = [name for name in self.people if name not in look.entrants(bracket)]
            name, action = (missing[0], "enter") if missing else (self.host, "begin")
            await self.use(name, action, bracket)
        else:
            playing = (heat for heat in self.heats if not heat.over and not heat.resting)
            await asyncio.gather(*(heat.step() for heat in playing))
