"""Events and shown hands as they are stored. Loading gives them back their game's wording."""

import json
from dataclasses import astuple, replace
from typing import Annotated

from pydantic import AfterValidator

from sabacc.events import Event, Shown
from sabacc.ranking import Worth
from sabacc.saves.format import Format, Record, parse
from sabacc.variants import find

# An event uses few of its keys, so its record leaves out those that have these values.
_EMPTY: Record = {
    **dict.fromkeys(["seat", "to", "side", "worth"]),
    **dict.fromkeys(["amount", "side_pot", "sabacc_ante", "deal", "round"], 0),
    **dict.fromkeys(["how", "variant"], ""),
    **{key: [] for key in ("seats", "cards", "dice", "tokens", "hands", "shifted", "before")},
    **{key: [] for key in ("parts", "told")},
    "all_in": False,
}


def _keep_the_words(event: Record) -> None:
    """Format 1 has sentences in place of most facts. They are shown as they are."""
    event["told"] = [event.pop("text"), event.pop("title", ""), *event.pop("details", [])]
    event["dice"] = [{"kind": "d6"} | die for die in event["dice"]]
    for hand in event["hands"]:
        hand["told"] = [hand.pop("worth"), hand.pop("outcome")]
        hand.update(merit=hand.get("merit", []), rank=None, net=None, chips=None, picked=[])


def _with_no_hands_level(event: Record) -> None:
    for hand in event["hands"]:
        hand["level"] = False


EVENT = Format("event", Event, [_keep_the_words, _with_no_hands_level])


def dumps_event(event: Event) -> str:
    return json.dumps(_trimmed(json.loads(EVENT.dumps(event))), separators=(",", ":"))


def loads_event(text: str) -> Event:
    return _restored_event(EVENT.read(_filled(parse(text, "event"))))


def _trimmed(record: Record) -> Record:
    record["parts"] = [_trimmed(part) for part in record["parts"]]
    return {key: value for key, value in record.items() if value != _EMPTY.get(key, ...)}


def _filled(record: Record) -> Record:
    if isinstance(parts := record.get("parts"), list):
        record["parts"] = [_filled(part) if isinstance(part, dict) else part for part in parts]
    return _EMPTY | record


def _restored_event(event: Event) -> Event:
    if event.variant:
        event.wording = find(event.variant).wording
    event.worth = _restored_worth(event.worth)
    event.hands = tuple(map(_restored_hand, event.hands))
    event.parts = tuple(map(_restored_event, event.parts))
    return event


def _restored_worth(worth: Worth | None) -> Worth | None:
    return worth and find(worth.variant).wording.WORTH(*astuple(worth))


def _restored_hand(hand: Shown) -> Shown:
    return replace(hand, rank=_restored_worth(hand.rank))


# The type for a field of any other stored class. A plain `Shown` would load without its names.
StoredShown = Annotated[Shown, AfterValidator(_restored_hand)]
