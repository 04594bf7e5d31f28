"""Every tournament that is on show."""

import logging
from collections.abc import Iterator

from bot.chat.stage import Services
from bot.chat.tournaments.bracket import Bracket
from bot.chat.tournaments.usher import OpenTable, Usher
from bot.store import tournaments as store
from bot.store.database import StoreError
from bot.tables.registry import Registry
from bot.tables.table import Table
from bot.tournaments import signup
from bot.tournaments.book import Book, tournament_from
from bot.tournaments.tournament import Tournament

log = logging.getLogger(__name__)


class Director:
    """One tournament's saved state, and the two mirrors that follow it."""

    def __init__(
        self, services: Services, tournament: Tournament, tables: Registry, open_table: OpenTable
    ) -> None:
        self.book = Book(tournament, services.database, services.tasks.now)
        self.usher: Usher = Usher(
            services, self.book, tables, open_table, lambda: self.bracket.wake()
        )
        self.bracket: Bracket = Bracket(services, self.book, self.usher)

    @property
    def tournament(self) -> Tournament:
        return self.book.tournament

    def wake(self) -> None:
        self.usher.wake()
        if not self.usher.busy:  # Or else each new thread would cost an edit.
            self.bracket.wake()

    def hurry(self) -> None:
        self.usher.hurry()
        if not self.usher.busy:
            self.bracket.hurry()


class Circuit:
    def __init__(self, services: Services, tables: Registry, open_table: OpenTable) -> None:
        self._services = services
        self._tables = tables
        self._open_table = open_table
        self._directors: dict[str, Director] = {}

    def __iter__(self) -> Iterator[Director]:
        return iter(list(self._directors.values()))

    def find(self, tournament_id: str) -> Director | None:
        return self._directors.get(tournament_id)

    def in_channel(self, channel_id: int) -> Director | None:
        live = (director for director in self if director.tournament.live)
        return next((d for d in live if d.tournament.channel_id == channel_id), None)

    def wake_for(self, table: Table) -> None:
        if table.booking and (director := self.find(table.booking.tournament_id)):
            director.wake()

    async def open(self, tournament: Tournament) -> Director:
        director = self._direct(tournament)  # First, so that a second command finds it.
        try:
            await director.book.save()
        except StoreError:
            del self._directors[tournament.id]
            raise
        log.info("Tournament %s opened in channel %d", tournament.id, tournament.channel_id)
        return director

    async def restore(self) -> None:
        database = self._services.database
        for tournament_id, record in (await store.unfinished(database)).items():
            try:
                self._direct(tournament_from(record))
            except ValueError:
                log.warning("Tournament %s cannot be read. Its tables go on", tournament_id)
                await store.set_aside(database, tournament_id)

    async def forget(self, user_id: int) -> None:
        for director in self:
            if user_id in director.tournament.members:
                await director.book.change(signup.forget, user_id)
                await director.usher.pass_on_hosting()

    def _direct(self, tournament: Tournament) -> Director:
        director = Director(self._services, tournament, self._tables, self._open_table)
        director.book.on_change = lambda: self._changed(director)
        self._directors[tournament.id] = director
        return director

    def _changed(self, director: Director) -> None:
        tournament = director.tournament
        if not tournament.done:
            director.wake()
        elif self._directors.pop(tournament.id, None):
            log.info("Tournament %s is over (%s)", tournament.id, tournament.phase)
