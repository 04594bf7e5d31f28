"""Outages that begin while a table is waiting for its players, and outlast its patience."""

import asyncio
import math
from collections import Counter

from tests.support import look, reading

PATIENCE = 20  # seconds, for which the short-lived program's tables wait
LASTS = PATIENCE + 3
EVERY = 40  # kills, for each kind of wait


class Outages:
    def __init__(self, discord, kinds):
        """`kinds` names the wait in a channel or in its threads, by the channel's id."""
        self.counts = Counter()  # by kind
        self.kill = 0
        self.may_begin = False
        self.after_break = lambda table_id: None  # called as an outage that began in one ends
        self._discord = discord
        self._kinds = kinds
        self._last = {}
        self._in_break = None  # the table whose break this outage began in
        discord.backend.watchers.append(self._watch)

    def _watch(self, message):
        if not self.may_begin or self._discord.faults.outage:
            return
        if not look.is_table(message) or not look.is_lobby(message):
            return
        if not look.is_break(message) and not look.seat_count(message)[0]:
            return
        channel = self._discord.backend.channels[message.channel_id]
        kind = self._kinds.get(channel.parent_id or channel.id)
        if kind and self.kill - self._last.get(kind, -math.inf) >= EVERY:
            self._last[kind], self._discord.faults.outage = self.kill, True
            self._in_break = reading.table_id(message) if look.is_break(message) else None
            self.counts[kind] += 1

    async def wait_out(self):
        """With the program alive, and for long enough after it to do any harm."""
        while self._discord.faults.outage:
            await asyncio.sleep(LASTS)
            if self._in_break:
                self.after_break(self._in_break)
            self._discord.faults.outage = False
            await asyncio.sleep(2)
