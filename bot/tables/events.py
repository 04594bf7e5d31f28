"""Events to and from the store's rows."""

import json
from collections.abc import Sequence

from bot.store.tables import EventRow
from sabacc.events import Event
from sabacc.saves.format import Format, Record, parse

# An event uses few of its keys, so its row leaves out those that have these values.
_EMPTY: Record = {
    **dict.fromkeys(["seat", "to", "side", "worth"]),
    **dict.fromkeys(["amount", "side_pot", "sabacc_ante", "deal", "round"], 0),
    **dict.fromkeys(["how", "variant"], ""),
    **{
        key: [] for key in ("seats", "cards", "dice", "tokens", "hands", "shifted", "parts", "told")
    },
    "all_in": False,
}


def _keep_the_words(event: Record) -> None:
    """Format 1 has sentences in place of most facts, and they are never read back."""
    event["told"] = [event.pop("text"), event.pop("title", ""), *event.pop("details", [])]
    event["dice"] = [{"kind": "d6"} | die for die in event["dice"]]
    for hand in event["hands"]:
        hand["told"] = [hand.pop("worth"), hand.pop("outcome")]
        hand.update(merit=hand.get("merit", []), rank=None, net=None, chips=None, picked=[])


def _with_no_hands_level(event: Record) -> None:
    for hand in event["hands"]:
        hand["level"] = False


_FORM = Format("event", Event, [_keep_the_words, _with_no_hands_level])


def _trimmed(record: Record) -> Record:
    record["parts"] = [_trimmed(part) for part in record["parts"]]
    return {key: value for key, value in record.items() if value != _EMPTY.get(key, ...)}


def _filled(record: Record) -> Record:
    if isinstance(parts := record.get("parts"), list):
        record["parts"] = [_filled(part) if isinstance(part, dict) else part for part in parts]
    return _EMPTY | record


def event_row(number: int, event: Event) -> EventRow:
    body = json.dumps(_trimmed(json.loads(_FORM.dumps(event))), separators=(",", ":"))
    return EventRow(number, event.is_post, body)


def events_from(rows: Sequence[EventRow]) -> list[tuple[int, Event]]:
    return [(row.number, _FORM.read(_filled(parse(row.body, "event")))) for row in rows]
