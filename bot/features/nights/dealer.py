"""What a night does by itself, one step at a time, from its start to its end."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.features.gatherings.session import GatheringSession
from bot.features.nights import evening, finale, matches, pacing, seating
from bot.features.nights.policy import Cause
from bot.features.nights.state import Night
from bot.tables import hosting, lobby
from bot.tables.draft import Draft
from bot.tables.session import Session

AT_ONCE = 0
SHOWN_WITHIN = 30  # seconds, for which a deal waits for the end of the last match to be shown


class Step(NamedTuple):
    take: Callable[[], Awaitable[None]]
    due: float = AT_ONCE


class Dealer:
    """Every step is worked out afresh from what is saved, so a restart loses none."""

    def __init__(self, session: GatheringSession[Night], now: Callable[[], float]) -> None:
        self._session, self._now = session, now
        self._lock = asyncio.Lock()  # Seating a guest takes two commits.

    @property
    def _night(self) -> Night:
        return self._session.gathering

    def next_due(self) -> float | None:
        return min((step.due for step in self._steps()), default=None)

    async def take_step(self) -> None:
        async with self._lock:
            if step := next((step for step in self._steps() if step.due <= self._now()), None):
                await step.take()

    async def release_leavers(self) -> None:
        async with self._lock:
            while step := next(self._releases(), None):
                await step.take()

    def _steps(self) -> Iterator[Step]:
        """Of those that are due, the first is taken."""
        if self._night.phase == "running" and not self._session.to_settle():
            yield from self._releases()
            yield from self._updates()
            yield from self._long_pauses()
            yield from self._dealing() if self._night.dealing else self._closing()

    def _releases(self) -> Iterator[Step]:
        night, change = self._night, self._session.change
        for sitting in night.under_way if night.live else ():
            if session := self._session.tables.live(sitting.table_id):
                table, there = session.table, matches.people(session.table)
                for player in night.seated_at(sitting):
                    if night.entrants[player].user_id not in there:
                        yield Step(partial(change, seating.release, table, player, self._now()))

    def _updates(self) -> Iterator[Step]:
        night = self._night
        for sitting in night.under_way:
            if session := self._session.tables.live(sitting.table_id):
                table = session.table
                # Version 0.2 opened tables with nobody seated.
                if table.game is None and lobby.missing(table):
                    yield Step(partial(self._seat, session, night.seated_at(sitting)))
                if table.game is None and sitting.finale and not night.dealing:
                    yield Step(partial(session.change, matches.call_off))
                if (sitting.finale or not night.dealing) and not matches.policy_of(table).finale:
                    yield Step(partial(session.change, matches.make_finale))

    def _long_pauses(self) -> Iterator[Step]:
        """A leader could otherwise pause the rest of the night away."""
        night, change = self._night, self._session.change
        for table in (session.table for session in self._session.running):
            pauser = hosting.pauser(table) if table.reason == "host" else None
            if night.player_of(pauser) not in (None, *night.cut_by):
                yield Step(partial(change, Night.note_cut, pauser), hosting.long_pause_at(table))

    def _dealing(self) -> Iterator[Step]:
        night, change = self._night, self._session.change
        running = {session.id: session for session in self._session.running}
        tables = {table_id: session.table for table_id, session in running.items()}
        stop = partial(change, evening.stop_dealing)
        yield Step(stop, min(night.ends_at, evening.next_start(night, self._session.neighbours())))
        if not night.finale_called:
            undealt = [s.table_id for s in night.under_way if pacing.is_undealt(s, tables)]
            yield Step(partial(change, finale.call, undealt), night.last_call)
        if sitting := pacing.with_room(night, tables):
            yield Step(partial(self._admit, running[sitting.table_id]))
        if table := pacing.to_set_again(night, tables):
            yield Step(partial(running[table.id].change, matches.set_again))
        prospect = pacing.prospect(night, tables)
        for table_id, session in running.items():
            yield from _ending(session, prospect.ending.get(table_id))
        if prospect.due is not None:
            yield Step(self._deal, prospect.due + SHOWN_WITHIN * self._is_showing_an_end())
        elif pacing.has_dealt_its_last(night, tables):
            yield Step(partial(change, _stop_after_the_finale, tables))

    def _closing(self) -> Iterator[Step]:
        night = self._night
        closes_at = evening.closes_at(night)
        for session in self._session.running:
            yield from _ending(session, None)
            yield Step(partial(session.change, hosting.close, "time"), closes_at)
        finish = partial(self._session.change, evening.finish)
        yield Step(finish, closes_at if night.under_way else AT_ONCE)

    def _is_showing_an_end(self) -> bool:
        """A new table in the same thread would cut that short."""
        night = self._night
        ended = (s for s in self._session.tables.in_guild(night.guild_id) if not s.live)
        return any(s.table.policy.series == night.id for s in ended)

    async def _deal(self) -> None:
        in_play = (s for s in self._session.tables.in_guild(self._night.guild_id) if s.live)
        await self._session.change(seating.deal, self._now(), {s.channel_id for s in in_play})

    async def _admit(self, session: Session) -> None:
        players = self._night.waiting
        await self._session.change(seating.admit, session.id, players, self._now())
        await self._seat(session, players)

    async def _seat(self, session: Session, players: Sequence[int]) -> None:
        def seat(draft: Draft) -> None:
            guests = (self._night.entrants[player] for player in players)
            coming = (guest for guest in guests if guest.available and guest.table_id == session.id)
            matches.seat(draft, [guest.seat for guest in coming])

        await session.change(seat)


def _stop_after_the_finale(night: Night, tables: pacing.Tables) -> None:
    if pacing.has_dealt_its_last(night, tables):  # Somebody may just have sat down.
        evening.stop_dealing(night)


def _ending(session: Session, cause: Cause | None) -> Iterator[Step]:
    table = session.table
    if table.game is None:
        return
    if cause and matches.is_between_hands(table):
        yield Step(partial(session.change, matches.end_between_hands, cause))
    cause = cause if cause and matches.has_hands_to_come(table) else None
    if cause != matches.policy_of(table).ends_for:
        yield Step(partial(session.change, matches.end_with_this_hand, cause))
