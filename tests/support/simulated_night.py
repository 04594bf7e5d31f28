"""A whole game night on a simulated clock: the real sessions and database, with no Discord.

People choose as the normal droid would. Some come late, miss a table, rest or leave early.
"""

import asyncio
import heapq
import itertools
import random
from collections import Counter
from contextlib import suppress
from functools import partial
from unittest import mock

import sabacc
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.demo import PLAYERS
from bot.features.gatherings import fixtures, schedule
from bot.features.gatherings.registry import Gatherings
from bot.features.nights import evening, guests
from bot.features.nights.session import NightSession
from bot.outages import Outages
from bot.store.database import Database
from bot.tables import lobby, turns
from bot.tables.house_rules import usual_rules
from bot.tables.registry import Registry
from bot.tasks import Tasks
from sabacc.chance import Chance

START, PACE, THREAD_SECONDS = 10**9, 1.5, 2
THINKING, JOINING = (3, 13), (3, 30)  # seconds
LATE, NO_SHOW, BREAK, EARLY_HOME = 0.3, 0.04, 0.08, 0.2  # odds


def no_outages(database, tasks):
    async def probe():
        return True

    outages = Outages(database, tasks, probe, lambda guild_id: 0)
    outages.begin(0, tasks.now())
    outages.end(0)  # It has connected.
    return outages


class SimulatedTasks(Tasks):
    def __init__(self):
        super().__init__(lambda: self.time)
        self.time, self._queue, self._order = START, [], itertools.count()

    def later(self, seconds, work):
        handle = asyncio.Handle(work, (), asyncio.get_running_loop())
        heapq.heappush(self._queue, (self.time + max(seconds, 0), next(self._order), handle, work))
        return handle

    async def run(self):
        while self._queue:
            due, _, handle, work = heapq.heappop(self._queue)
            if not handle.cancelled():
                self.time = max(self.time, due)
                await work()
                await asyncio.gather(*self._running)


class SimulatedNight:
    def __init__(self, people, seed, database):
        self.waits = []  # seconds, from wanting a seat to being dealt in
        self.stranded = []  # the same, for those who were still waiting at the last call
        self.pairs = Counter()  # how often two people have been dealt in together
        self.matches = 0
        self._luck, self._droid = random.Random(seed), sabacc.droid("normal", seed)
        names = itertools.chain(PLAYERS, (f"Pilot {n}" for n in itertools.count(len(PLAYERS) + 1)))
        self._users = [User(n, name) for n, name in zip(range(1, people + 1), names, strict=False)]
        self._tasks = SimulatedTasks()
        outages = no_outages(database, self._tasks)
        self._tables = Registry(database, self._tasks, outages, PACE)
        self._gatherings = Gatherings(self._tables, database, self._tasks, outages)
        self._gatherings.register(NightSession)
        self._wanting = {}  # since when, by user
        self._seen = set()
        self._threads = itertools.count(100)

    async def run(self, variant):
        luck, planned = self._luck, schedule.new(START + 60, START, None, None)
        night = evening.new_night(
            (1, 1), self._users[0], "", usual_rules(variant), 90, planned, START
        )
        self.session = session = await self._gatherings.open(night)
        session.subscribe(lambda _: self._watch_night())
        self._tables.subscribe(lambda table: table.subscribe(lambda _: self._watch_table(table)))
        for user in self._users:
            await session.change(guests.reply, user, "going")
            arrives = 61 + luck.uniform(0, 3600 if luck.random() < LATE else 180)
            self._do(arrives, self._sit_down, user)
            if luck.random() < EARLY_HOME:
                self._do(arrives + luck.uniform(900, 3600), self._step_out, user, "home")
        await self._tasks.run()
        assert session.gathering.phase == "finished"
        self.stranded = [session.gathering.last_call - since for since in self._wanting.values()]

    def _do(self, seconds, action, *args):
        async def attempt():
            with suppress(Refusal):
                await action(*args)

        self._tasks.later(seconds, attempt)

    def _first(self, *key):
        new = key not in self._seen
        self._seen.add(key)
        return new

    async def _sit_down(self, user):
        if self.session.gathering.guest(user.id).plan != "home":
            await self.session.change(guests.sit_down, user, self._tasks.time)

    async def _step_out(self, user, plan):
        await self.session.step_out(user, plan)
        self._wanting.pop(user.id, None)

    def _watch_night(self):
        night = self.session.gathering
        for player in night.waiting:
            self._wanting.setdefault(night.entrants[player].user_id, self._tasks.time)
        for match in self.session.unseated:
            if self._first("open", match.table_id):
                self._do(THREAD_SECONDS, self._open, match.table_id)
        if not night.live and not night.done and self._first("end"):
            self._do(0, self.session.report_ending_shown)

    async def _open(self, table_id):
        session = self.session
        thread = fixtures.find(session.gathering, table_id).thread_id or next(self._threads)
        await session.change(fixtures.place, table_id, thread)
        await session.open_table(table_id, None)

    def _watch_table(self, session):
        table, luck = session.table, self._luck
        seated = [seat.user_id for seat in table.seats if seat.human]
        if self._first("invite", table.id):
            for user in (self._users[user_id - 1] for user_id in table.policy.invited):
                if luck.random() < NO_SHOW:
                    self._wanting.pop(user.id, None)
                    self._do(luck.uniform(90, 400), self._sit_down, user)
                else:
                    self._do(luck.uniform(*JOINING), session.change, lobby.join, user)
        if table.game and self._first("deal", table.id):
            self.matches += 1
            self.pairs.update(itertools.combinations(sorted(seated), 2))
            self.waits += (self._tasks.time - self._wanting.pop(user) for user in seated)
        for number, seat in enumerate(table.seats):
            if seat.asked and self._first(table.id, number, seat.prompt):
                self._do(luck.uniform(*THINKING), self._move, session, number, seat.prompt)
        if not table.live and self._first("over", table.id):
            self._do(1, self._retire, session)
            for user in (self._users[user_id - 1] for user_id in seated):
                if luck.random() < BREAK and self.session.gathering.guest(user.id).plan == "play":
                    self._do(5, self._step_out, user, "break")
                    self._do(luck.uniform(120, 600), self._sit_down, user)

    async def _move(self, session, number, prompt):
        seat = session.table.seats[number]
        if session.table.live and seat.prompt == prompt:
            move, user = self._droid.choose(session.view(number)), self._users[seat.user_id - 1]
            await session.change(turns.click, user, (number, prompt), move)

    async def _retire(self, session):
        session.report_caught_up(current=True)


async def simulate(people, variant, seed, folder):
    database = Database(folder / f"{people}-{variant}-{seed}.db")
    await database.open()
    await database.read("PRAGMA synchronous = OFF")
    luck, from_seed = random.Random(f"cards {seed}"), Chance.from_seed
    random.seed(seed)
    night = SimulatedNight(people, seed, database)
    seeded = partial(sabacc.droid, seed=seed)
    try:
        with (
            mock.patch.object(
                Chance, "from_seed", lambda s: from_seed(luck.getrandbits(60) if s is None else s)
            ),
            mock.patch("sabacc.droid", seeded),
        ):
            await night.run(variant)
    finally:
        await database.close()
    return night
