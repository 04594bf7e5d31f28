"""The session of every gathering, until its ending has been posted."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from bot.common.refusal import Refusal
from bot.features.gatherings import queries
from bot.features.gatherings.kind import Kind
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.outages import Outages
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tables.registry import MOST_HOSTED, Registry
from bot.tasks import Tasks

log = logging.getLogger(__name__)


class Gatherings:
    def __init__(
        self, tables: Registry, database: Database, tasks: Tasks, outages: Outages
    ) -> None:
        self.kinds: list[Kind[Any]] = []
        self.on_open: list[Callable[[AnySession], None]] = []  # called for restored ones too
        self._classes: dict[str, type[AnySession]] = {}  # by `Gathering.KIND`
        self._parts = tables, database, tasks, outages  # for each session
        self._database = database
        self._by_id: dict[str, AnySession] = {}
        self._by_guild: dict[int, list[AnySession]] = {}  # since every click looks

    def __iter__(self) -> Iterator[AnySession]:
        return iter(list(self._by_id.values()))

    def register(self, session: type[AnySession]) -> None:
        """A feature calls this as it is constructed, which is before any is restored."""
        self.kinds.append(session.kind)
        self._classes[session.kind.state.KIND] = session

    def find(self, gathering_id: str) -> AnySession | None:
        return self._by_id.get(gathering_id)

    async def recall(self, gathering_id: str) -> Gathering | None:
        """As last saved, even if it is long over."""
        for kind in self.kinds:
            if row := await queries.find(self._database, kind.sql_table, gathering_id):
                with suppress(ValueError):
                    gathering: Gathering = kind.format.loads(row.record)
                    return gathering
        return None

    def at(self, guild_id: int | None, channel_id: int) -> list[AnySession]:
        """The live ones that are in this channel or have had a table there, running ones first."""
        sessions = self._by_guild.get(guild_id or 0, ())
        here = (s for s in sessions if s.gathering.live and channel_id in s.gathering.channels)
        return sorted(here, key=lambda session: session.gathering.phase != "running")

    def may_host(self, gathering: Gathering, user_id: int) -> bool:
        here = (other for other in self._alike(gathering) if other.guild_id == gathering.guild_id)
        return sum(user_id in other.hosts for other in here) < MOST_HOSTED

    async def open(self, gathering: Gathering) -> AnySession:
        if not self.may_host(gathering, gathering.host_id):
            raise Refusal(gathering.WORDING.hosts_too_many.filled(count=MOST_HOSTED))
        session = self._adopt(gathering)  # First, so that a second command finds it.
        session.opening = True
        try:
            await session.change(lambda _: None)
        except StoreError:
            gathering.mark_done()  # so that every subscriber drops it
            session.start()
            raise
        log.info("%s opened in channel %d", session.name, gathering.channel_id)
        return session

    async def restore(self) -> None:
        """At start-up. Each one's clocks stay stopped until its shard has connected."""
        for kind in self.kinds:
            for row in await queries.unfinished(self._database, kind.sql_table):
                try:
                    session = self._adopt(kind.format.loads(row.record))
                except ValueError:
                    log.warning(
                        "The %s %s cannot be read. Its tables go on", kind.state.KIND, row.id
                    )
                    await queries.set_aside(self._database, kind.sql_table, row.id)
                    continue
                session.saved_at = row.changed_at
                session.hold()
                await session.find_tables()

    def _adopt(self, gathering: Gathering) -> AnySession:
        session = self._classes[gathering.KIND](gathering, *self._parts)
        self._by_id[gathering.id] = session
        self._by_guild.setdefault(gathering.guild_id, []).append(session)
        here = gathering.channel_id
        session.neighbours = lambda: [g for g in self._alike(gathering) if g.channel_id == here]
        session.subscribe(lambda _: self._drop_if_done(session))
        for subscriber in self.on_open:
            subscriber(session)
        return session

    def _alike(self, gathering: Gathering) -> Iterator[Gathering]:
        """The other live ones of its kind."""
        others = (session.gathering for session in self if session.id != gathering.id)
        return (other for other in others if other.live and other.KIND == gathering.KIND)

    def _drop_if_done(self, session: AnySession) -> None:
        if session.gathering.done and self._by_id.pop(session.gathering.id, None):
            self._by_guild[session.guild_id].remove(session)
            if not self._by_guild[session.guild_id]:
                del self._by_guild[session.guild_id]
            log.info("%s is over (%s)", session.name, session.gathering.phase)
            if session.next_week:
                self._adopt(session.next_week).start()
