"""Every gathering, until its end has been shown."""

import logging
from collections.abc import Callable, Iterator

from bot.common.refusal import Refusal
from bot.features.gatherings import queries as store
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.features.gatherings.stored import FORMS
from bot.features.nights.session import NightSession
from bot.features.tournaments.session import TournamentSession
from bot.outages import Outages
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tables.registry import MOST_HOSTED, Registry
from bot.tasks import Tasks

log = logging.getLogger(__name__)

_SESSIONS: dict[store.Kind, type[AnySession]] = {
    "tournament": TournamentSession,
    "night": NightSession,
}


class Gatherings:
    def __init__(
        self, tables: Registry, database: Database, tasks: Tasks, outages: Outages
    ) -> None:
        self._tables = tables
        self._database = database
        self._tasks = tasks
        self._outages = outages
        self._by_id: dict[str, AnySession] = {}
        self._subscribers: list[Callable[[AnySession], None]] = []

    def __iter__(self) -> Iterator[AnySession]:
        return iter(list(self._by_id.values()))

    def subscribe(self, subscriber: Callable[[AnySession], None]) -> None:
        """It is called with each gathering that opens or is restored."""
        self._subscribers.append(subscriber)

    def find(self, gathering_id: str) -> AnySession | None:
        return self._by_id.get(gathering_id)

    async def recall(self, gathering_id: str) -> Gathering | None:
        """As last saved, even if it is long over."""
        row = await store.find(self._database, gathering_id)
        try:
            return FORMS[row.kind].loads(row.record) if row else None
        except ValueError:
            return None

    def at(self, channel_id: int) -> list[AnySession]:
        """The live ones that are in this channel or have had a table there, running ones first."""
        here = (s for s in self if s.gathering.live and channel_id in s.gathering.channels)
        return sorted(here, key=lambda session: session.gathering.phase != "running")

    async def open(self, gathering: Gathering) -> AnySession:
        alike = (s.gathering for s in self if s.gathering.KIND == gathering.KIND)
        here = (other for other in alike if other.live and other.guild_id == gathering.guild_id)
        if sum(other.host_id == gathering.host_id for other in here) >= MOST_HOSTED:
            raise Refusal(
                f"One person can host {MOST_HOSTED} {gathering.OCCASION}s here. Cancel one first."
            )
        session = self._adopt(gathering)  # First, so that a second command finds it.
        try:
            await session.change(lambda _: None)
        except StoreError:
            gathering.put_away()  # so that every subscriber drops it
            session.start()
            raise
        log.info("%s opened in channel %d", session.name, gathering.channel_id)
        return session

    async def restore(self) -> None:
        """Nothing falls due until each is released."""
        for kind, form in FORMS.items():
            for row in await store.unfinished(self._database, kind):
                try:
                    session = self._adopt(form.loads(row.record))
                except ValueError:
                    log.warning("The %s %s cannot be read. Its tables go on", kind, row.id)
                    await store.set_aside(self._database, kind, row.id)
                    continue
                session.saved_at = row.changed_at
                session.hold()
                await session.find_tables()

    def _adopt(self, gathering: Gathering) -> AnySession:
        kind = _SESSIONS[gathering.KIND]
        session = kind(gathering, self._tables, self._database, self._tasks, self._outages)
        self._by_id[gathering.id] = session
        session.neighbours = lambda: self._beside(session.gathering)
        session.subscribe(lambda _: self._drop_if_done(session))
        for subscriber in self._subscribers:
            subscriber(session)
        return session

    def _beside(self, gathering: Gathering) -> list[Gathering]:
        """The other live ones in its channel."""
        every = (session.gathering for session in self._by_id.values())
        here = (other for other in every if other.channel_id == gathering.channel_id)
        return [other for other in here if other.live and other.id != gathering.id]

    def _drop_if_done(self, session: AnySession) -> None:
        if session.gathering.done and self._by_id.pop(session.gathering.id, None):
            log.info("%s is over (%s)", session.name, session.gathering.phase)
            if session.sequel:
                self._adopt(session.sequel).start()
