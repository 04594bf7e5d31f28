"""Open tables have no set players or length. Every game has their methods, and most refuse."""

from sabacc.events import Event
from sabacc.moves import IllegalMove
from sabacc.options import Options
from sabacc.sentences import Sentence

NOT_OPEN = Sentence("This is not an open table: its players and its length were set at the deal.")


def is_open_table(options: Options) -> bool:
    return bool(getattr(options, "open_table", False))


class FixedTable:
    @property
    def is_open(self) -> bool:
        """Whether players can still join and rebuy."""
        return False

    def may_rebuy(self, seat: int) -> bool:
        return False

    def join(self, seat: int | None = None) -> list[Event]:
        """Take a new seat after the last, or take back one that was left."""
        raise IllegalMove(NOT_OPEN)

    def rebuy(self, seat: int) -> list[Event]:
        raise IllegalMove(NOT_OPEN)

    def call_last_hand(self) -> list[Event]:
        raise IllegalMove(NOT_OPEN)

    def wind_up(self) -> list[Event]:
        """End now with a result, if this is a match that can have one at any time."""
        return []
