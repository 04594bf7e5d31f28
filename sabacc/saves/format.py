"""The stored form of one kind of thing, as JSON."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

T = TypeVar("T")
Record = dict[str, Any]


class Format(Generic[T]):
    """The class is the only description of what is stored. A test notices any change to it.

    Each upgrade edits a record of one format into the next. Format 1 may lack its number.
    """

    def __init__(
        self,
        name: str,
        kind: type[T],
        upgrades: Sequence[Callable[[Record], None]] = (),
        out_of_range: str = "",
    ) -> None:
        self.number = len(upgrades) + 1
        self.name = name
        self.adapter = TypeAdapter(kind)
        self._upgrades = upgrades
        self._out_of_range = out_of_range  # what to add when a number is refused

    def dumps(self, value: T) -> str:
        return f'{{"format":{self.number},{self.adapter.dump_json(value).decode()[1:]}'

    def loads(self, text: str) -> T:
        return self.read(parse(text, self.name))

    def read(self, record: Record) -> T:
        """Raises a `ValueError` that names a place and quotes no value, which could be a secret."""
        found = record.pop("format", 1)
        if type(found) is not int or not 1 <= found <= self.number:
            raise ValueError(
                f"This {self.name} was saved in format {found!r}, and this version reads up to "
                f"format {self.number}. Upgrade sabacc-bot."
            )
        try:
            for upgrade in self._upgrades[found - 1 :]:
                upgrade(record)
            value = self.adapter.validate_python(record)
        except ValidationError as error:
            first = error.errors()[0]
            why = self._out_of_range if first["type"].startswith(("greater", "less")) else ""
            raise self._damaged(first["loc"], why) from None
        except (LookupError, TypeError, AttributeError):
            raise self._damaged(()) from None
        # No key may be dropped, or filled in from a default that the code is free to change.
        again = self.adapter.dump_python(value, mode="json")
        if again != record:
            raise self._damaged(_difference(again, record))
        return value

    def _damaged(self, place: Sequence[object], why: str = "") -> ValueError:
        at = f" at {'.'.join(map(str, place))}" if place else ""
        return ValueError(f"This saved {self.name} is damaged{at}{why}.")


def parse(text: str, name: str) -> Record:
    try:
        # Unlike `json`, it refuses NaN and half a surrogate pair, which could not be saved again.
        record = from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError):
        record = None
    if not isinstance(record, dict):
        raise ValueError(f"This is not a saved {name}.")
    return record


def _difference(ours: Any, theirs: Any) -> list[object]:
    if isinstance(ours, list) and isinstance(theirs, list):
        ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
    if not isinstance(ours, dict) or not isinstance(theirs, dict):
        return []
    key = next(key for key in ours | theirs if ours.get(key, ...) != theirs.get(key, ...))
    return [key, *_difference(ours.get(key), theirs.get(key))]
