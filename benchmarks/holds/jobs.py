"""The jobs that are timed, each done as a player, an admin or the clock would have it done."""

import asyncio
import gc
import os
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.holds import past
from benchmarks.holds.stopwatch import Holds, Stopwatch
from bot import locales
from bot.chat import housekeeping
from bot.common.names import User
from bot.features.gatherings.registry import Gatherings
from bot.features.ladder.steps import STEPS
from bot.features.nights import guests
from bot.features.settings.messages import inboxes
from bot.features.standings.terms import end_of_month
from bot.operate.serve import GC_THRESHOLDS
from bot.session import BaseSession
from bot.store.backups import DAY
from bot.tables import droids, turns
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tasks import Work
from bot.transport import budget, follow_ups
from sabacc import VARIANTS
from tests.support import nights
from tests.support.reading import text
from tests.support.world import World, private


@dataclass
class Jobs:
    world: World
    size: past.Size
    watch: Stopwatch

    async def run(self) -> None:
        await self.first_uses()
        await self.long_match()
        await self.standings()
        await self.hard_droids()
        await self.daily()
        await self.ladder()
        await self.night()
        await self.season()
        await self.clearing_up()

    async def first_uses(self) -> None:
        world, lando = self.world, self.world.lando
        await world.lobby(past.NIGHT_TABLE, variant="spike")
        with self.watch.timing("first pictures, of a full table"):
            await world.press(world.han, "Deal")
            await world.hand(world.han)
        await world.slash(world.han, "host end")
        with self.watch.timing("first use of a language"):
            for language in locales.LANGUAGES:
                world.locales[lando.id] = {"en": "en-US", "es": "es-ES"}.get(language, language)
                await world.slash(lando, "help")
        with self.watch.timing("first use of a time zone"):
            assert await lando.autocomplete(world.channel, "sabacc night", "when", "20:00 Lisboa")
        world.locales.clear()
        with self.watch.timing("the command sync"):
            await self._as_the_bot(world.env.bot.tree.sync())

    async def long_match(self) -> None:
        world = self.world
        rules = {"hands": self.size.hands, "credits": 1000, "rise_every": 0}
        await world.deal(past.SEATS, rules, variant="spike")
        await self._change(*self._live_tables(), past.play_to_last_hand, self.size)
        await world.wait(10)
        with self.watch.timing("a match and its result"):
            await self._play_out()
        past.add_year(world, self.size)
        with self.watch.timing("history"):
            assert "deals hand 1" in private(await world.slash(world.han, "history"))
        await world.deal(past.SEATS, {"hands": 1}, variant="spike")
        with self.watch.timing("a match and its result"):
            await self._play_out()

    async def standings(self) -> None:
        world, han = self.world, self.world.han
        with self.watch.timing("stats and leaderboards"):
            assert "Han" in private(await world.slash(han, "stats"))
            for period in "tonight", "month", "season", "all":
                board = await world.slash(han, "leaderboard", period=period)
                assert "Pilot" in text(board.response)
            [night, *_] = await han.autocomplete(world.channel, "sabacc leaderboard", "past", "")
            await world.slash(han, "leaderboard", past=night["value"])

    async def daily(self) -> None:
        world, han = self.world, self.world.han
        with self.watch.timing("a daily, its streak and board"):
            await world.slash(han, "daily")
            await self._press_in_dm("Deal")
            await self._play_out()
            assert f"{self.size.streak + 1} days" in text(world.dms(han)[-1])
            board = await self._press_in_dm("Share")
            assert f"of {self.size.regulars}" in private(board)

    async def ladder(self) -> None:
        world, han = self.world, self.world.han
        for key in list(STEPS)[:-1]:
            world.sql("INSERT INTO ladder VALUES (?, ?)", han.id, key)
        with self.watch.timing("the ladder"):
            await han.user.slash("sabacc ladder")
            await self._press_in_dm("Go to")
            await self._press_in_dm("Deal")
            await self._play_out()
        past.add_decisions(world, self.size)
        with self.watch.timing("a review"):
            assert (await self._press_in_dm("Review")).response.embeds

    async def hard_droids(self) -> None:
        """A hand or so of each game, at its fullest table."""
        world, host = self.world, User(self.world.han.id, "Han")
        for variant, kind in VARIANTS.items():
            await world.lobby(1, variant=variant)
            [session] = self._live_tables()
            for _ in range(kind.seats[-1] - 1):
                await self._change(session, droids.add, host, "hard")
            with self.watch.timing("hard droids, in each game"):
                await world.press(world.han, "Deal")
                await self._play_out(most_rounds=4)
                await world.slash(world.han, "host end")

    async def night(self) -> None:
        world, size = self.world, self.size
        people = [world.han, *(world.person(f"Guest {n}") for n in range(1, size.guests))]
        await nights.plan(world, variant="spike", minutes=size.night_minutes)
        [night] = world.env.bot.services[Gatherings]
        for person in people:
            await self._change(night, guests.sit_down, User(person.id, person.name), world.now)
        await self._change(night, past.add_sittings, size)
        with self.watch.timing("a night's steps and board"):
            while not self._live_tables():
                await world.wait(10)
            await nights.deal(world)
            await nights.press(world, [world.han], "All standings")
            await nights.as_host(world, "Finale now")
            while night.gathering.dealing:
                await self._play_out()
                await world.wait(10)
        with self.watch.timing("a night's finale and recap"):
            while not night.retired:
                await self._play_out()
                await world.wait(10)
        assert nights.recaps(world)[-1].attachments

    async def season(self) -> None:
        world = self.world
        with self.watch.timing("closing a season"):
            await world.admin("season", closes="monthly")
            asked = await world.admin("season")
            await world.press(world.boss, "Close the season", asked.response)
        assert world.sql("SELECT * FROM season_titles")

    async def clearing_up(self) -> None:
        world = self.world
        with self.watch.timing("unrank and forget"):
            await world.unrank("Han")
            await world.forget(world.han)
        assert not world.sql("SELECT * FROM members WHERE user_id = ?", world.han.id)
        with self.watch.timing("housekeeping and a backup"):
            await world.wait(DAY)
        assert world.env.bot.services.caretaker.has_copies
        assert world.sql("SELECT count(DISTINCT day) < 40 FROM daily_shares") == [(True,)]

    def _live_tables(self) -> list[Session]:
        return [session for session in self.world.env.bot.services[Registry] if session.live]

    async def _press_in_dm(self, label: str) -> Any:
        han = self.world.han
        return await self.world.press(han.user, label, self.world.dms(han)[-1])

    async def _change(self, session: BaseSession, action: Callable[..., None], *args: Any) -> None:
        """As a click's handler would."""
        await self._as_the_bot(session.change(action, *args))

    async def _as_the_bot(self, work: Work) -> None:
        with self.world.env._bot_scope():
            task = asyncio.create_task(work)
        await task

    async def _play_out(self, most_rounds: int = 200) -> None:
        """Every match that has been dealt. People check or stand."""
        for _ in range(most_rounds):
            if not (dealt := [session for session in self._live_tables() if session.table.game]):
                return
            for session in dealt:
                while asked := [n for n, seat in enumerate(session.table.seats) if seat.asked]:
                    table, number = session.table, asked[0]
                    seat, move = table.seats[number], table.match.default_move(number)
                    user = User(seat.user_id, seat.name)
                    await self._change(session, turns.click, user, (number, seat.prompt), move)
                if session.live and session.table.policy.in_dm and session.table.resumes_at:
                    await self.world.env.settle()
                    await self._press_in_dm("Next hand")
            await self.world.wait(10)


async def _run(database: Path, size: past.Size, watch: Stopwatch) -> None:
    world = World(database)
    await world.open()
    try:
        locales.reader.cache_clear()  # Only a first start syncs the commands, which reads them all.
        await world.restart(end_of_month(world.now, None) - world.now + 25 * DAY)  # a full month
        await world.env.bot.services.database.read("PRAGMA synchronous = OFF")
        await Jobs(world, size, watch).run()
    finally:
        await world.close()
    world.env.raise_errors()


def time_jobs(scale: int) -> Holds:
    """It changes the process's settings, so it needs one of its own."""
    # Simulated time stands still between steps, so no rate could be kept to.
    budget.BURST = budget.A_SECOND = follow_ups.A_MINUTE = inboxes.OPENED_AT_ONCE = 10**6
    housekeeping.FIRST_CLEAR_UP = DAY  # so that it comes after the other jobs
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    watch = Stopwatch()
    with TemporaryDirectory() as folder, chdir(folder), asyncio.Runner() as runner:
        database = Path(folder) / "bench.db"
        os.environ.clear()  # A developer's own settings must not reach it, from here or from .env.
        os.environ.update(SABACC_DATABASE=str(database), SABACC_DROID_PAUSE="0")
        runner.run(_run(database, past.Size.times(scale), watch), context=watch.players)
    return watch.holds
