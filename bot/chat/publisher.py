"""Showing one table: its public messages, its panels and its DMs."""

from collections.abc import Callable, Iterator

from bot.chat.board import Board
from bot.chat.letters import Letters
from bot.chat.mirror import Mirror
from bot.chat.panel import Panel
from bot.chat.reminder import Reminder
from bot.chat.stage import Stage


class Publisher:
    def __init__(self, stage: Stage, retire: Callable[["Publisher"], None]) -> None:
        self.session = stage.session
        self.gallery = stage.gallery
        self.board = Board(stage, self._retire_if_over)
        self._stage = stage
        self._retire = retire
        self._reminder = Reminder(stage)
        self._panels: dict[int, Panel] = {}
        self._letters: dict[int, Letters] = {}
        self.session.on_change = self.wake

    def panel(self, seat: int) -> Panel:
        if seat not in self._panels:
            self._panels[seat] = Panel(self._stage, seat)
        return self._panels[seat]

    def stale(self) -> bool:
        return any(mirror.stale() for mirror in self._mirrors())

    def wake(self) -> None:
        for mirror in self._mirrors():
            mirror.wake()
        self._retire_if_over()

    def _mirrors(self) -> Iterator[Mirror]:
        yield from (self.board, self._reminder, *self._panels.values())
        if self.session.table.game:
            for seat in range(len(self.session.table.seats)):
                if seat not in self._letters:
                    self._letters[seat] = Letters(self._stage, seat)
                yield self._letters[seat]

    def _retire_if_over(self) -> None:
        if not self.session.table.live and not self.board.busy:
            self._retire(self)
            # With no cycle left, its memory need not wait for a full garbage collection.
            self.session.on_change = self.board.on_rest = lambda: None
            self.board.on_failing = lambda failing: None
