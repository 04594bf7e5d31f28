from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.chat.feature import NONCE_GAP, Feature
from bot.chat.request import Request
from bot.chat.services import Services
from bot.features.gatherings import queries, schedule, signup
from bot.features.gatherings.commands import GatheringOrganiser
from bot.features.gatherings.messages.publisher import GatheringPublisher
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.session import BaseSession
from bot.store.faults import StoreError
from bot.tables.registry import Registry
from bot.tables.request import note_presence


class GatheringsFeature(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._gatherings = services.add(
            Gatherings(services[Registry], services.database, services.tasks, services.outages)
        )
        self._gatherings.on_open.append(self._publish)
        services.add(GatheringOrganiser(self._gatherings))

    def _publish(self, session: AnySession) -> None:
        self.services.publishers.add(GatheringPublisher(session, self.services))

    async def rewind(self) -> None:
        database = self.services.database
        for kind in self._gatherings.kinds:
            for row in await queries.unfinished(database, kind.sql_table):
                with suppress(ValueError):
                    gathering = kind.format.loads(row.record)
                    gathering.sent += NONCE_GAP
                    if gathering.schedule:
                        gathering.schedule.notices += NONCE_GAP
                    schedule.give_up_if_past(gathering, self.services.tasks.now())
                    rewound = kind.row(gathering, row.changed_at)
                    await queries.save(database, kind.sql_table, [rewound])

    async def load(self) -> None:
        await self._gatherings.restore()

    async def after_request(self, request: Request) -> None:
        user = request.user
        here = self._gatherings.at(request.interaction.guild_id, request.channel_id)
        for session in here:
            if signup.is_renamed(session.gathering, user):
                await session.change(signup.rename, user)
        for session in here:
            if at_table := session.table_of(user.id):
                known = replace(user, name=session.gathering.name_for(user))
                await note_presence(at_table, known, in_server=True)

    async def abandon(self, lost: Callable[[BaseSession], bool]) -> None:
        for session in filter(lost, self._gatherings):
            with suppress(StoreError):  # Its next message would notice.
                await session.report_gone()

    async def forget_user(self, user_id: int) -> int:
        for session in self._gatherings:
            if user_id in session.gathering.members:
                await session.forget(user_id)
        return sum(user_id in session.gathering.forgetting for session in self._gatherings)

    async def clear_up(self) -> None:
        """Try again to open any thread that Discord refused, since nothing else retries it."""
        for guild_id in {session.guild_id for session in self._gatherings if session.trouble}:
            self.services.publishers.retry_now(guild_id)
