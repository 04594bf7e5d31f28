"""Tables and events to and from the store's rows."""

from collections.abc import Callable, Sequence

from pydantic import TypeAdapter

import sabacc
from bot.store.results import Finish, Outcome
from bot.store.tables import EventRow, Save, TableRow
from bot.tables.table import Draft, Table
from sabacc import Event

_TABLE = TypeAdapter(Table)
_EVENT = TypeAdapter(Event)


def numbered(draft: Draft) -> list[tuple[int, Event]]:
    return list(enumerate(draft.events, draft.table.events - len(draft.events) + 1))


def to_save(draft: Draft, before: Table | None) -> Save:
    table = draft.table
    record = _TABLE.dump_json(table).decode()
    game = sabacc.dumps(table.game) if table.game else None
    row = TableRow(table.id, table.guild_id, table.channel_id, table.live, draft.now, record, game)
    events = [
        EventRow(number, bool(event.title), _EVENT.dump_json(event, exclude_defaults=True).decode())
        for number, event in numbered(draft)
    ]
    members = None if before and before.members == table.members else table.members
    ends = table.phase == "finished" and before is not None and before.live
    return Save(row, events, members, before is None, _outcome(draft) if ends else None)


def _outcome(draft: Draft) -> Outcome:
    table, result = draft.table, draft.table.match.result
    assert result is not None
    finishes = []
    for number, seat in enumerate(table.seats):
        if seat.user_id and number not in result.absent:
            # Whoever left their seat to a droid gets no credit for its play.
            place = len(table.seats) + 1 if seat.droid else result.places[number]
            feats = seat.shifts, seat.best_hand, seat.best_merit
            finishes.append(Finish(seat.user_id, seat.name, place, *feats))
    return Outcome(table.id, table.guild_id, table.rules.variant, draft.now, finishes)


def table_from(row: TableRow) -> Table:
    """Raises `ValueError` for a row that is damaged."""
    table = _TABLE.validate_json(row.record)
    table.game = sabacc.loads(row.game) if row.game else None
    try:  # A snapshot can have the right shape and make no sense.
        table.rules.values()
        if table.game or table.phase not in ("lobby", "closed"):
            views = [table.match.view(seat) for seat in (None, *table.match.waiting_on)]
            assert len(views[0].seats) == len(table.seats)
    except (LookupError, AssertionError) as error:
        raise ValueError("The saved game does not fit its table.") from error
    return table


def outline(record: str) -> Table | None:
    """A table without its game, if the record can be read."""
    try:
        return _TABLE.validate_json(record)
    except ValueError:
        return None


def rewrite(record: str, edit: Callable[[Table], None]) -> str:
    """An edited copy of a record. One that cannot be read cannot be edited, so it is emptied."""
    table = outline(record)
    if table is None:
        return "{}"
    edit(table)
    return _TABLE.dump_json(table).decode()


def events_from(rows: Sequence[EventRow]) -> list[tuple[int, Event]]:
    return [(row.number, _EVENT.validate_json(row.body)) for row in rows]
