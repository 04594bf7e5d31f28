"""Outages that begin while a table is waiting for its players, and outlast its patience."""

import asyncio
import math
import re
import time
from collections import Counter

from tests.support import look, reading

PATIENCE = 20  # seconds, for which the short-lived program's tables wait
LASTS = PATIENCE + 3
FRESH_FOR = 1  # second, for which it trusts that Discord is still there
EVERY = 40  # kills, for each kind of wait


class Outages:
    def __init__(self, discord, kinds):
        """`kinds` names the wait in a channel or in its threads, by the channel's id."""
        self.counts = Counter()  # by kind
        self.kill = 0
        self._may_begin = False
        self._reachable = []  # when people could act, each as a start and an end
        self.after_break = lambda table_id: None  # called as an outage that began in one ends
        self._discord = discord
        self._kinds = kinds
        self._last = {}
        self._in_break = None  # the table whose break this outage began in
        discord.backend.watchers.append(self._watch)

    def _watch(self, message):
        if not self._may_begin or self._discord.faults.outage:
            return
        if not look.is_table(message) or not look.is_lobby(message):
            return
        if not look.is_break(message) and not look.seated(message):
            return
        if look.is_break(message) and _seconds_left(message) < 2 * FRESH_FOR:
            return  # It has had its time, and no program could notice an outage before the deal.
        channel = self._discord.backend.channels[message.channel_id]
        kind = self._kinds.get(channel.parent_id or channel.id)
        if kind and self.kill - self._last.get(kind, -math.inf) >= EVERY:
            self._last[kind], self._discord.faults.outage = self.kill, True
            self._in_break = reading.table_id(message) if look.is_break(message) else None
            self.counts[kind] += 1
            self._note_unreachable()

    def note_reachable(self, may_begin=True):
        self._may_begin = may_begin
        self._reachable.append([time.time(), math.inf])

    def note_kill(self):
        self._may_begin = False
        self._note_unreachable()

    def _note_unreachable(self):
        self._reachable[-1][1] = min(self._reachable[-1][1], time.time())

    def waited(self, start, end):
        """Whether the program could be reached for most of a table's patience, in this time."""
        overlaps = (min(end, until) - max(start, since) for since, until in self._reachable)
        return sum(max(overlap, 0) for overlap in overlaps) > PATIENCE / 2

    async def wait_out(self):
        """With the program alive, and for long enough after it to do any harm."""
        while self._discord.faults.outage:
            await asyncio.sleep(LASTS)
            if self._in_break:
                self.after_break(self._in_break)
            self._discord.faults.outage = False
            self.note_reachable()
            await asyncio.sleep(2)


def _seconds_left(break_message):
    return int(re.search(r"<t:(\d+):R>", reading.text(break_message))[1]) - time.time()
