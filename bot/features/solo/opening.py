"""Making room for a new table in a DM."""

import math

from bot.common.refusal import Refusal
from bot.features.solo.policy import LIFE
from bot.tables import clock, hosting
from bot.tables.draft import Draft
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tables.table import NO_SERVER, Table

USUAL_DROIDS = 2
MOST_TABLES = 1000  # in all DMs


async def make_room(tables: Registry, new: Table) -> None:
    if old := tables.in_channel(new.channel_id):
        await old.change(_make_way)
    live = [session for session in tables.in_guild(NO_SERVER) if session.live]
    if len(live) >= MOST_TABLES:  # Most are never finished, so the longest idle gives way.
        await min(live, key=_last_played).change(hosting.close, "idle")


def _make_way(draft: Draft) -> None:
    if draft.table.live and draft.table.game:
        raise Refusal(
            "You have a match under way here, and `/sabacc table` shows it. "
            "To start another, first press **End match** under its **More…**."
        )
    hosting.close(draft, "host")


def _last_played(session: Session) -> float:
    if session.table.phase != "playing":
        return session.table.since
    return (clock.gives_up_at(session.table) or math.inf) - LIFE
