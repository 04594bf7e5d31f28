"""The simulated guests of a channel's game nights, in that channel and in its threads."""

import asyncio
import random
from collections import Counter

from tests.support import look, reading
from tests.support.loopback.field import Heat
from tests.support.loopback.party import Party

MATCHES = 1, 4  # dealt, after which the host ends the night
ON_TIME = 3  # guests. The others come late.
ARRIVES, SITS_OUT, PEEKS = 0.04, 0.015, 0.2  # shares of steps


class NightThread(Heat):
    """It has one table after another, and each deals itself."""

    @property
    def greetings(self):
        """With the calls to latecomers."""
        return [message for message in self.messages() if "my-hand" in reading.actions(message)]

    async def _get_ready(self):
        if self.greetings and self._chance.random() < PEEKS:
            await self.use(self._chance.choice(list(self.people)), "my-hand", self.greetings[0])


class Evening(Party):
    """Its `options` are those of `/sabacc night`. Its host does not play."""

    def __init__(self, *args):
        super().__init__(*args)
        self.on_thread = lambda thread: None
        self.guests = {name: user for name, user in self.people.items() if name != self.host}
        self.sit_outs = Counter()  # presses, by user
        self._threads = {}
        self._dealt = set()  # tonight's tables
        self._matches = 0
        self.discord.backend.watchers.append(self._watch)

    def _watch(self, message):
        thread = self.discord.backend.channels[message.channel_id]
        if thread.parent_id != self.channel_id:
            return
        if look.is_table(message) and look.awaited(message):
            self._dealt.add(reading.table_id(message))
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
            self._dealt, self._matches = set(), self._chance.randint(*MATCHES)
            await self.slash(self.host, "night", when="now", **self.options)
            return
        steps = [thread.step() for thread in self.threads if not thread.over and not thread.resting]
        await asyncio.gather(self._attend(card), *steps)

    async def _attend(self, card):
        if "sit" not in reading.actions(card):
            return
        here = [name for name in self.guests if name in look.in_play_tonight(card)]
        absent, luck = [name for name in self.guests if name not in here], self._chance.random()
        if absent and (len(here) < ON_TIME or (self._dealt and luck < ARRIVES)):
            await self.use(self._chance.choice(absent), "sit", card)
        elif here and luck > 1 - SITS_OUT:
            name = self._chance.choice(here)
            self.sit_outs[self.guests[name]] += 1
            await self.use(name, "break", card)
        elif (self.closing or len(self._dealt) >= self._matches) and not look.finale_is_next(card):
            await self._as_host(card, "finale" if len(self.cards) % 3 else "last-call")

    async def _as_host(self, card, action):
        for page in self.messages(self.host):
            control = reading.control(page, action)
            if control and reading.table_id(page) == reading.table_id(card):
                await self.click(self.host, page, control)
                return
        await self.use(self.host, "plans", card)
