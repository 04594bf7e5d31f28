"""Tables to and from the store's rows."""

import json
import re
from collections.abc import Sequence

import sabacc
from bot.tables.draft import Draft
from bot.tables.queries import EventRow, Save, TableRow
from bot.tables.table import Table
from sabacc.events import Event
from sabacc.saves.events import dumps_event, loads_event
from sabacc.saves.format import Format, Record


def _to_format_2(table: Record) -> None:
    del table["log"]  # It was a copy of the last few events.
    table.update(resumes_at=None, forgetting=[], scene=None)
    if booking := table["booking"]:
        booking.update(gathering_id=booking.pop("tournament_id"), kind="tournament")
    for seat in table["seats"]:
        seat.update(dealt=0, orders=[], plays_at=None, hints=False, seen=0)
        seat.update(removed=False, held=None, stepped_in=False, character="", purse=None)


def _to_format_3(table: Record) -> None:
    """Format 2 has words for a best hand, which are kept, and for a forgotten person's name."""
    if table["scene"] and not table["host_id"]:
        table["scene"]["host_name"] = ""
    table.update(extended_by=0, unplayed=False, policy=_policy_of_format_2(table))
    table.update(newcomers=[], announced=[], talk=None, summary=None)
    for number, seat in enumerate(table["seats"]):
        if seat["name"] == "A stranger" and seat["user_id"] in (None, *table["forgetting"]):
            seat["name"] = ""
        seat.update(paused=False, username="", shift=None, crowned=False, persona="")
        del seat["orders"]  # `table_from` gives them to the game.
        hand = dict(seat=number, cards=[], rank=None, won=False, merit=seat.pop("best_merit"))
        hand.update(net=None, chips=None, picked=[], told=[seat["best_hand"], ""], level=False)
        seat["best_hand"] = seat["best_hand"] and hand


def _policy_of_format_2(table: Record) -> Record:
    """Format 2 had a key for each kind of table, and kept a table's numbers only in its title."""
    booking, scene = table.pop("booking"), table.pop("scene")
    if scene:
        return {"kind": "scene", "winners": scene.pop("hand_winners"), **scene}
    if not booking:
        return {"kind": "ordinary" if table["guild_id"] else "solo"}
    numbers = [int(number) for number in re.findall(r"\d+", booking.pop("title"))]
    booking["home_channel"] = booking.pop("channel_id")
    if booking["kind"] == "night":
        del booking["advance"]
        unhurried = dict(finale=False, ends_for=None, hands=0, knock_out=False)
        return {**booking, "number": numbers[0], **unhurried}
    return {**booking, "kind": "heat", "position": numbers or None}


TABLE = Format("table", Table, [_to_format_2, _to_format_3])


def numbered(draft: Draft) -> list[tuple[int, Event]]:
    return list(enumerate(draft.events, draft.table.events - len(draft.events) + 1))


def to_save(draft: Draft, before: Table | None) -> Save:
    table = draft.table
    record = TABLE.dumps(table)
    game = sabacc.dumps(table.game) if table.game else None
    row = TableRow(table.id, table.guild_id, table.channel_id, table.live, draft.now, record, game)
    events = [EventRow(n, event.is_post, dumps_event(event)) for n, event in numbered(draft)]
    members = None if before and before.members == table.members else table.members
    return Save(row, events, members, before is None)


def table_from(row: TableRow) -> Table:
    """Raises `ValueError` for a row that is damaged."""
    table = TABLE.loads(row.record)
    table.game = sabacc.loads(row.game) if row.game else None
    try:  # A snapshot can have the right shape and make no sense.
        if table.game or table.phase not in ("lobby", "closed"):
            views = [table.match.view(seat) for seat in (None, *table.match.waiting_on)]
            assert len(views[0].seats) == len(table.seats)
            _restore_orders_of_format_2(table, row.record)
    except (LookupError, AssertionError, TypeError) as error:
        raise ValueError("The saved game does not fit its table.") from error
    return table


def _restore_orders_of_format_2(table: Table, record: str) -> None:
    for number, seat in enumerate(json.loads(record)["seats"]):
        for order in seat.get("orders", ()):
            if order in table.match.orders_on_offer(number):
                table.match.set_order(number, order, True)


def outline(record: str) -> Table | None:
    """A table without its game, if the record can be read."""
    try:
        return TABLE.loads(record)
    except ValueError:
        return None


def events_from(rows: Sequence[EventRow]) -> list[tuple[int, Event]]:
    return [(row.number, loads_event(row.body)) for row in rows]
