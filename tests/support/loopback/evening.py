"""The simulated guests of a channel's game nights, in that channel and in its threads."""

import asyncio
import random
import re

from tests.support import look, reading
from tests.support.loopback.field import Heat
from tests.support.loopback.party import Party

MATCHES = 3  # after which the host presses Last call


class NightThread(Heat):
    """It has one table after another, each with a greeting of its own."""

    async def _get_ready(self):
        greeting = next(
            m for m in self.messages() if m.content.startswith("<@") and not m.components
        )
        called = set(map(int, re.findall(r"<@(\d+)>", greeting.content)))
        seated = look.seated(self.table)
        if standing := [n for n, user in self.people.items() if user in called and n not in seated]:
            await self.press(standing[0], "Join")


class Evening(Party):
    """Its `options` are those of `/sabacc night`. Its host does not play."""

    def __init__(self, *args):
        super().__init__(*args)
        self.on_thread = lambda thread: None
        self.guests = {name: user for name, user in self.people.items() if name != self.host}
        self._threads = {}
        self._greetings = 0  # tonight
        self.discord.backend.watchers.append(self._hear_greeting)

    def _hear_greeting(self, message):
        thread = self.discord.backend.channels[message.channel_id]
        if thread.parent_id != self.channel_id or "your table is ready" not in message.content:
            return
        self._greetings += 1
        if thread.id not in self._threads:
            chance = random.Random(self._chance.random())
            place = self.discord, self.guild_id, self.guests, {}, chance, thread.id
            self._threads[thread.id] = NightThread(*place)
            self.on_thread(self._threads[thread.id])

    @property
    def threads(self):
        return list(self._threads.values())

    @property
    def cards(self):
        """Each night's own message, the newest first."""
        return [m for m in self.messages() if look.is_night(m) and not look.is_recap(m)]

    @property
    def recaps(self):
        return list(filter(look.is_recap, self.messages()))

    @property
    def over(self):
        return not any(card.components for card in self.cards)

    async def step(self):
        card = next((card for card in self.cards if card.components), None)
        if card is None:
            self._greetings = 0
            await self.slash(self.host, "night", when="now", **self.options)
            return
        if sit := look.button(card, "Sit down"):
            unseated = [name for name in self.guests if name not in look.in_play_tonight(card)]
            if self.closing or self._greetings >= MATCHES:
                await self._call_last(card)
            elif unseated:
                await self.click(self._chance.choice(unseated), card, sit)
        await asyncio.gather(*(thread.step() for thread in self.threads if not thread.over))

    async def _call_last(self, card):
        for page in self.messages(self.host):
            call = look.button(page, "Last call")
            if call and reading.table_id(page) == reading.table_id(card):
                await self.click(self.host, page, call)
                return
        await self.click(self.host, card, look.button(card, "Host"))
