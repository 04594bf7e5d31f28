"""Every table that is on show, from start-up to shutdown."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.chat.ledger import Messages, messages_from
from bot.chat.publisher import Publisher
from bot.chat.stage import Services, Stage
from bot.chat.throttle import Throttle
from bot.chat.tournaments.circuit import Circuit
from bot.store import tables as store
from bot.store.database import StoreError
from bot.tables import clock, records
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tables.table import Table

log = logging.getLogger(__name__)

CATCH_UP_RATE = 10  # tables a second, which leaves most of the rate limit to live play
SHUTDOWN_PATIENCE = 2


class Cantina:
    def __init__(self, services: Services, droid_pause: float) -> None:
        self.services = services
        self.tables = Registry(services.database, services.tasks, droid_pause)
        self.tournaments = Circuit(services, self.tables, self._open_booked)
        self.throttle = Throttle()
        self._offline: set[int] = set()  # shards
        self._publishers: dict[str, Publisher] = {}

    @property
    def online(self) -> bool:
        return not self._offline

    @property
    def healthy(self) -> bool:
        return self.online and not self.services.database.failing

    def find(self, table_id: str) -> Publisher | None:
        return self._publishers.get(table_id)

    def showing(self, session: Session) -> Publisher:
        return self._publishers[session.table.id]

    async def open(self, table: Table) -> Publisher:
        publisher = self._publish(await self.tables.open(table), Messages())
        log.info("Table %s opened in channel %d", table.id, table.channel_id)
        return publisher

    async def _open_booked(self, table: Table) -> None:
        publisher = await self.open(table)
        if self._shard_of(table.guild_id) in self._offline:
            publisher.session.hold()
        publisher.wake()

    async def restore(self) -> None:
        """Load every table. Their clocks are held until `catch_up`."""
        database = self.services.database
        await self.services.servers.load()
        for row, record in await store.on_show(database):
            try:
                table, messages = records.table_from(row), messages_from(record)
                behind = messages.shown != table.version
                rows = await store.posts_after(database, row.id, messages.posted) if behind else []
                posts = records.events_from(rows)
            except ValueError as error:
                # Only its kind: pydantic's text would quote the snapshot.
                log.warning(
                    "Table %s cannot be read (%s). Closing it", row.id, type(error).__name__
                )
                await store.set_aside(database, row.id)
                continue
            session = self.tables.adopt(table)
            session.hold()
            session.posts = posts
            self._publish(session, messages)
        await self.tournaments.restore()
        log.info("Restored %d tables", len(self._publishers))

    def cut_off(self, shard: int) -> None:
        """No click can arrive, so no clock may run."""
        self._offline.add(shard)
        for session in self._on_shard(shard):
            session.hold()

    def _on_shard(self, shard: int) -> list[Session]:
        return [s for s in self.tables if self._shard_of(s.table.guild_id) == shard]

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.services.client.shard_count or 1)

    async def catch_up(self, shard: int) -> None:
        """Restart held clocks, and show what was missed without flooding Discord."""
        self._offline.discard(shard)
        now = self.services.tasks.now()
        behind: list[Callable[[], None]] = []
        for session in self._on_shard(shard):
            if session.held and (publisher := self.find(session.table.id)):
                if clock.lapsed(session.table, now) or publisher.stale():
                    behind.append(partial(self._release, publisher))
                else:
                    self._release(publisher)
        behind += (
            director.wake
            for director in self.tournaments
            if self._shard_of(director.tournament.guild_id) == shard
        )
        for number, release in enumerate(behind):
            if number and not number % CATCH_UP_RATE:
                await asyncio.sleep(1)
            if shard in self._offline:
                return
            release()

    async def close(self) -> None:
        for session in self.tables:
            session.hold()
        await self.services.tasks.stop(SHUTDOWN_PATIENCE)
        await self.services.ledger.flush()
        await self.services.database.close()

    @staticmethod
    def _release(publisher: Publisher) -> None:
        publisher.session.release()
        publisher.wake()

    def _publish(self, session: Session, messages: Messages) -> Publisher:
        gallery = self.services.gallery(session.table.guild_id)
        publisher = Publisher(Stage(self.services, session, messages, gallery), self._retire)
        self._publishers[session.table.id] = publisher
        if session.table.booking:
            session.on_change = partial(self._booked_changed, publisher)
            publisher.board.on_failing = partial(self._booked_unseen, session)
        return publisher

    def _booked_changed(self, publisher: Publisher) -> None:
        publisher.wake()
        if not publisher.session.table.live:
            self.tournaments.wake_for(publisher.session.table)

    def _booked_unseen(self, session: Session, unseen: bool) -> None:
        """Any other table would only pause. A tournament's would be decided by its clock."""
        (session.hold if unseen else session.release)("unseen")
        self.tournaments.wake_for(session.table)

    def _retire(self, publisher: Publisher) -> None:
        table = publisher.session.table
        if self._publishers.pop(table.id, None):
            self.tables.drop(publisher.session)
            if not publisher.board.stale():  # Or else the next start has another try.
                self.services.tasks.start(self._drop_board(table.id))
            log.info("Table %s is over (%s)", table.id, table.reason or table.phase)

    async def _drop_board(self, table_id: str) -> None:
        try:
            await store.drop_board(self.services.database, table_id)
        except StoreError as error:  # Harmless: the next start finds it over, and tries again.
            log.warning("Table %s could not be put away: %s", table_id, error)
