from bot.chat.feature import Feature
from bot.chat.request import Request
from bot.chat.services import Services
from bot.features.closing import queries
from bot.features.closing.commands import SeasonCommand
from bot.features.closing.messages import Keepers
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.nights.state import Night
from bot.features.settings.servers import Servers


class ClosingFeature(Feature):
    ADMIN_COMMANDS = (SeasonCommand,)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._keepers = services.add(Keepers(services))
        services[Gatherings].on_open.append(self._follow)
        services.outages.subscribe(self._keepers.wake_all)

    def _follow(self, session: AnySession) -> None:
        session.subscribe(lambda _: self._keepers.wake(session.guild_id))

    async def load(self) -> None:
        services = self.services
        set_up = [guild_id for guild_id, server in services[Servers].items() if server.season]
        gatherings = (session.gathering for session in services[Gatherings])
        marked = [g.guild_id for g in gatherings if isinstance(g, Night) and g.last_of]
        for guild_id in {*set_up, *marked, *await queries.servers_with_posts(services.database)}:
            self._keepers.recheck(guild_id)

    async def after_request(self, request: Request) -> None:
        """It may have changed the time zone."""
        self._keepers.wake(request.interaction.guild_id or 0)

    async def forget_server(self, guild_id: int) -> None:
        self._keepers.drop(guild_id)
