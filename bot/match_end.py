"""What `on_sabacc_match_end` is given. docs/library.md describes it."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tables.outcome import as_it_stands, was_played
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tables.table import Table
from sabacc.sentences import ENGLISH


@dataclass(frozen=True, slots=True)
class SeatResult:
    user_id: int | None
    name: str
    place: int


@dataclass(frozen=True, slots=True)
class MatchResult:
    table_id: str
    guild_id: int | None
    channel_id: int
    variant: str
    seats: tuple[SeatResult, ...]


def subscribe(tables: Registry, subscriber: Callable[[MatchResult], None]) -> None:
    """It is called once for each match that ends from here on, after the commit."""

    def watch(session: Session) -> None:
        live = session.live

        def changed(_: object) -> None:
            nonlocal live
            table = session.table
            was_live, live = live, table.live
            if was_live and was_played(table):
                subscriber(_result(table))

        session.subscribe(changed)

    tables.subscribe(watch)
    for restored in tables:
        watch(restored)


def _result(table: Table) -> MatchResult:
    rows = zip(table.seats, table.names, as_it_stands(table).places, strict=True)
    seats = tuple(
        SeatResult(None if seat.droid else seat.user_id, ENGLISH.word(name), place)
        for seat, name, place in rows
    )
    guild_id = table.guild_id or None
    return MatchResult(table.id, guild_id, table.channel_id, table.rules.variant, seats)
