"""Counting players' turns from their clicks."""

from typing import Any

from tests.loopback import reading
from tests.loopback.party import Party


class Turns:
    """One seat's moves in a row are a turn, if at most one of them is a button on the table.

    So a token, a draw and its discard are one turn, but a call and then a draw are two.
    """

    def __init__(self, party: Party) -> None:
        self.count = self.moves = 0
        self._party = party
        self._last: tuple[str, int] | None = None  # a table and a seat
        self._acted = False
        party.on_move = self._moved

    @property
    def under_way(self) -> bool:
        """Whether the one who moved last has the rest of their turn to play."""
        names = list(self._party.people)  # They take their seats in this order.
        again = self._last is not None and self._party.awaited == [names[self._last[1]]]
        return again and not (self._acted and self._on_table())

    def _on_table(self) -> list[str]:
        table = self._party.table
        return [reading.move_key(control) for control in reading.moves(table)] if table else []

    def _moved(self, question: tuple[str, int, int], control: dict[str, Any], _: object) -> None:
        public = reading.move_key(control) in self._on_table()
        if self._last != question[:2] or (public and self._acted):
            self.count += 1
            self._last, self._acted = question[:2], False
        self.moves += 1
        self._acted |= public
