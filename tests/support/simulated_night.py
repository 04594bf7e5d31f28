"""A whole game night on a simulated clock: the real sessions and database, with no Discord.

People choose as the normal droid would. Some come late, rest, go home early or just vanish.
"""

import asyncio
import heapq
import itertools
import random
from collections import Counter
from contextlib import suppress
from typing import NamedTuple
from unittest import mock

import sabacc
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.demo import PLAYERS
from bot.features.gatherings import fixtures, schedule
from bot.features.gatherings.registry import Gatherings
from bot.features.nights import evening, guests, matches
from bot.features.nights.session import NightSession
from bot.features.nights.setup import Setup
from bot.outages import Outages
from bot.store.database import Database
from bot.tables import turns
from bot.tables.house_rules import usual_rules
from bot.tables.policy import Policy
from bot.tables.registry import Registry
from bot.tasks import Tasks
from sabacc.chance import Chance

START, PACE, THREAD_SECONDS = 10**9, 1.5, 2
THINKING = 3, 13  # seconds
LATE, BREAK, EARLY_HOME, UNSAID = 0.3, 0.08, 0.2, 0.5  # odds


def no_outages(database, tasks):
    async def probe():
        return True

    outages = Outages(database, tasks, probe, lambda guild_id: 0)
    outages.begin(0, tasks.now())
    outages.end(0)  # It has connected.
    return outages


class SimulatedTasks(Tasks):
    def __init__(self, on_time=lambda seconds: None):
        super().__init__(lambda: self.time)
        self._on_time = on_time
        self.time, self._queue, self._order = START, [], itertools.count()

    def later(self, seconds, work):
        handle = asyncio.Handle(work, (), asyncio.get_running_loop())
        heapq.heappush(self._queue, (self.time + max(seconds, 0), next(self._order), handle, work))
        return handle

    async def run(self):
        while self._queue:
            due, _, handle, work = heapq.heappop(self._queue)
            if not handle.cancelled():
                if due > self.time:
                    self._on_time(due - self.time)
                    self.time = due
                await work()
                await asyncio.gather(*self._running)


class Wait(NamedTuple):
    seconds: float  # until they were dealt in, or the finale was dealt without them
    after: str  # "arrival", "match" or "knock-out"
    missed: int  # the hands that were dealt without them meanwhile


class SimulatedNight:
    def __init__(self, people, seed, database):
        self.waits = []
        self.pairs = Counter()  # how often two people have been dealt in together
        self.late = set()  # users
        # People's seconds, from Sit down to sitting out: "playing" or in a "break" with all the
        # others, or else "apart".
        self.spent = Counter()
        self.most_tables = 0
        self.matches = []  # the minutes of each, and whether it ended early for somebody
        self._luck, self._droid = random.Random(seed), sabacc.droid("normal", seed)
        names = itertools.chain(PLAYERS, (f"Pilot {n}" for n in itertools.count(len(PLAYERS) + 1)))
        self._users = [User(n, name) for n, name in zip(range(1, people + 1), names, strict=False)]
        self._tasks = SimulatedTasks(self._count_time)
        outages = no_outages(database, self._tasks)
        self._tables = Registry(database, self._tasks, outages, PACE)
        self._gatherings = Gatherings(self._tables, database, self._tasks, outages)
        self._gatherings.register(NightSession)
        self._wanting = {}  # by user, a wait that holds the time at which it began
        self.gone = set()  # users who have left without a word
        self._dealt_at = {}  # by table
        self._seen = set()
        self._threads = itertools.count(100)

    async def run(self, variant):
        luck, planned = self._luck, schedule.new(START + 60, START, None, None)
        host, rules = self._users[0], usual_rules(variant)
        setup = Setup(host_id=host.id, host_name=host.name, rules=rules, minutes=90)
        night = evening.new_night((1, 1), setup, planned, START)
        self.session = session = await self._gatherings.open(night)
        session.subscribe(lambda _: self._watch_night())
        self._tables.subscribe(lambda table: table.subscribe(lambda _: self._watch_table(table)))
        for user in self._users:
            await session.change(guests.reply, user, "going")
            late = luck.random() < LATE
            self.late |= {user.id} if late else set()
            arrives = 61 + (luck.uniform(300, 3600) if late else luck.uniform(0, 180))
            self._do(arrives, self._sit_down, user)
            if luck.random() < EARLY_HOME:
                leave = self._vanish if luck.random() < UNSAID else self._go_home
                self._do(arrives + luck.uniform(900, 3600), leave, user)
        await self._tasks.run()
        assert session.gathering.phase == "finished"

    @property
    def together(self):
        return 1 - self.spent["apart"] / self.spent.total()

    def _count_time(self, seconds):
        night, running = self.session.gathering, self.session.running
        self.most_tables = max(self.most_tables, len(running))
        here = {guest.user_id for guest in night.entrants if guest.playing_on} - self.gone
        if night.phase != "running":
            return
        if not running:
            self.spent["break"] += seconds * len(here)
            return
        table = max((s.table for s in running), key=lambda table: len(matches.people(table)))
        seated = here & matches.people(table)
        if table.game:
            shown = zip(table.seats, table.match.view().seats, strict=True)
            seated &= {seat.user_id for seat, in_view in shown if in_view.in_match}
        self.spent["playing" if table.game else "break"] += seconds * len(seated)
        self.spent["apart"] += seconds * len(here - seated)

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
        if self.session.gathering.guest(user.id).plan != "home" and user.id not in self.gone:
            await self.session.change(guests.sit_down, user, self._tasks.time)
            if not self.session.table_of(user.id):
                self._want(user.id, "arrival")

    async def _step_out(self, user, plan):
        await self.session.step_out(user, plan)
        self._wanting.pop(user.id, None)

    async def _go_home(self, user):
        await self._step_out(user, "home")

    async def _vanish(self, user):
        self.gone.add(user.id)
        self._wanting.pop(user.id, None)

    def _want(self, user_id, after):
        if self.session.gathering.guest(user_id).playing_on and user_id not in self.gone:
            self._wanting.setdefault(user_id, Wait(self._tasks.time, after, 0))

    def _end_wait(self, user_id):
        if wait := self._wanting.pop(user_id, None):
            self.waits.append(wait._replace(seconds=self._tasks.time - wait.seconds))

    def _watch_night(self):
        night = self.session.gathering
        for match in self.session.unseated:
            if self._first("open", match.table_id):
                self._do(THREAD_SECONDS, self._open, match.table_id)
        for user_id in () if night.dealing else list(self._wanting):
            if not self.session.table_of(user_id):
                self._end_wait(user_id)
        if not night.live and not night.done and self._first("end"):
            self._do(0, self.session.report_ending_shown)

    async def _open(self, table_id):
        session = self.session
        if sitting := fixtures.find(session.gathering, table_id):
            await session.change(fixtures.place, table_id, sitting.thread_id or next(self._threads))
            await session.open_table(table_id, None)

    def _watch_table(self, session):
        table, luck = session.table, self._luck
        seated = [seat.user_id for seat in table.seats if seat.human]
        if table.game and self._first("deal", table.id):
            self._dealt_at[table.id] = self._tasks.time
            self.pairs.update(itertools.combinations(sorted(seated), 2))
            for user_id in seated:
                self._end_wait(user_id)
        if table.game and not table.policy.finale:
            self._watch_hands(session)
        for number, seat in enumerate(table.seats):
            if seat.asked and self._first(table.id, number, seat.prompt):
                self._do(luck.uniform(*THINKING), self._move, session, number, seat.prompt)
        if not table.live and self._first("over", table.id):
            self._do(PACE * (2 + len(seated)) + 1, self._retire, session)
            if table.game:
                minutes = (self._tasks.time - self._dealt_at[table.id]) / 60
                self.matches.append((minutes, table.policy.ends_for is not None))
            for user_id in seated if table.game and not table.policy.finale else ():
                self._want(user_id, "match")
                if luck.random() < BREAK and user_id in self._wanting:
                    self._do(luck.uniform(5, 25), self._step_out, self._users[user_id - 1], "break")
                    self._do(luck.uniform(120, 600), self._sit_down, self._users[user_id - 1])

    def _watch_hands(self, session):
        table, view = session.table, session.view(None)
        for seat, shown in zip(table.seats, view.seats, strict=True):
            if seat.human and not shown.in_match and self._first("out", table.id, seat.user_id):
                self._want(seat.user_id, "knock-out")
        on_show = table.phase == "playing" and not table.resumes_at and view.deal
        if on_show and self._first("hand", table.id, view.deal):
            for user_id, wait in self._wanting.items():
                self._wanting[user_id] = wait._replace(missed=wait.missed + 1)

    async def _move(self, session, number, prompt):
        seat = session.table.seats[number]
        if session.table.live and seat.prompt == prompt and seat.user_id not in self.gone:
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
    try:
        with (
            mock.patch.object(
                Chance, "from_seed", lambda s: from_seed(luck.getrandbits(60) if s is None else s)
            ),
            mock.patch.object(Policy, "droid_seed", lambda *_: seed),
        ):
            await night.run(variant)
    finally:
        await database.close()
    return night
