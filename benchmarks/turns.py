"""Counting players' turns from their clicks."""

from tests.loopback.party import Party


class Turns:
    """Moves in a row by one seat, such as a draw and its discard, are one turn."""

    def __init__(self, party: Party) -> None:
        self.count = self.moves = 0
        self._party = party
        self._last: tuple[str, int] | None = None  # a table and a seat
        party.on_move = self._moved

    @property
    def under_way(self) -> bool:
        """Whether the table waits for the one who moved last, and for nobody else."""
        names = list(self._party.people)  # They take their seats in this order.
        return self._last is not None and self._party.awaited == [names[self._last[1]]]

    def _moved(self, question: tuple[str, int, int], *_: object) -> None:
        self.moves += 1
        self.count += self._last != question[:2]
        self._last = question[:2]
