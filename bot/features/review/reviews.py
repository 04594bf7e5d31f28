"""Keeping the decisions of a match alone, and judging them once it is over."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import sabacc
from bot.common.refusal import Refusal
from bot.features.review import queries
from bot.features.review.queries import Decision
from bot.store.database import Database, Writes
from bot.tables.draft import Draft
from bot.tables.outcome import stands_apart
from bot.tables.registry import Registry
from bot.tables.table import Table
from sabacc import Move, View
from sabacc.moves import check
from sabacc.review import Mistake, review


@dataclass(frozen=True, slots=True)
class Review:
    table: Table
    mistakes: list[Mistake]
    judged: int  # how many decisions
    made: int


def lone_player(table: Table) -> int | None:
    """The user who has had only droids for company, at an ordinary table or in a DM."""
    if not stands_apart(table):
        return None
    people = [seat for seat in table.seats if seat.user_id or seat.left]
    return people[0].user_id if len(people) == 1 else None


def to_keep(before: Table, draft: Draft) -> Writes:
    user_id = lone_player(before)
    if user_id is None or draft.decision is None:
        return {}
    seat, move = draft.decision
    offers = before.match.offers(seat)
    if len(offers) == 1 and offers[0].plain:  # There was no choice.
        return {}
    decision = Decision(sabacc.dumps(before.match), seat, move)
    return queries.to_keep(before.id, user_id, decision, draft.now)


@dataclass(eq=False)
class Reviews:
    _database: Database
    _tables: Registry
    # One is judged at a time, so that the droids of live tables are never short of a thread.
    _judging: asyncio.Lock = field(default_factory=asyncio.Lock)
    _waiting: set[int] = field(default_factory=set)  # users

    async def of(self, table_id: str, user_id: int) -> Review:
        table = await self._tables.recall(table_id)
        if table is None:
            raise Refusal("I have no record of that match any more.")
        if lone_player(table) != user_id:
            raise Refusal("A review is only for whoever played that match alone against droids.")
        if table.live:
            raise Refusal("The review comes once the match is over.")
        if user_id in self._waiting:
            raise Refusal("I'm still going through a match for you. Ask again once you have it.")
        self._waiting.add(user_id)
        try:
            async with self._judging:
                kept, made = await queries.kept(self._database, table_id, user_id)
                found = await asyncio.to_thread(judged, table, kept, made)
        finally:
            self._waiting.remove(user_id)
        if not found.judged:
            raise Refusal(
                "I have none of your decisions from that match to review. "
                "They are kept for {days} days.",
                days=queries.KEEP_DAYS,
            )
        return found


def judged(table: Table, kept: Iterable[Decision], made: int) -> Review:
    seen = list(_as_seen(kept))
    return Review(table, review(seen), len(seen), made)


def _as_seen(kept: Iterable[Decision]) -> Iterator[tuple[View, Move]]:
    for game, seat, move in kept:
        with suppress(ValueError):  # It is damaged, or a fix to the rules no longer allows it.
            view = sabacc.loads(game).view(seat)
            check(move, view.offers)
            yield view, move
