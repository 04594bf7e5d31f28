from contextlib import suppress
from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.champions.commands import ChampionCommands
from bot.features.champions.crowns import Crowns
from bot.features.champions.messages.role import RoleMovers
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.store.faults import StoreError
from bot.tables.registry import Registry


class ChampionsFeature(Feature):
    ADMIN_COMMANDS = (ChampionCommands,)
    SERVER_TABLES = ("role_holders",)
    USER_ROWS: ClassVar = {"role_holders": "user_id = ?"}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._crowns = services.add(Crowns(services.database))
        self._movers = services.add(RoleMovers(services))

    async def load(self) -> None:
        await self._crowns.load()
        await self._movers.load()
        self.services[Registry].markers.append(self._crowns.mark)
        self.services[Gatherings].on_open.append(self._follow)

    def _follow(self, session: AnySession) -> None:
        async def crown() -> None:
            with suppress(StoreError):  # It is tried again once the recap is out.
                await self._crown(session.guild_id)

        def changed(_: object) -> None:
            if session.gathering.phase == "finished":
                self.services.tasks.start(crown())

        session.subscribe(changed)

    async def _crown(self, guild_id: int) -> None:
        await self._crowns.load(guild_id)
        await self._show(guild_id)

    async def _show(self, guild_id: int) -> None:
        self._movers.retry_now(guild_id)
        await self._crowns.mark_tables(self.services[Registry], guild_id)

    async def on_ready(self) -> None:
        """A crash may have come between a night's end and the handing on."""
        for guild in self.services.client.guilds:
            await self._show(guild.id)

    async def clear_up(self) -> None:
        for guild in self.services.client.guilds:
            self._movers.retry_now(guild.id)

    def retry_now(self, guild_id: int) -> None:
        self._movers.retry_now(guild_id)

    async def note_unranked(self, guild_id: int, user_id: int) -> None:
        await self._crown(guild_id)

    async def forget_user(self, user_id: int) -> int:
        """The standings have forgotten them already."""
        for guild_id in self._crowns.servers_of(user_id):
            await self._crown(guild_id)
        return 0

    async def forget_server(self, guild_id: int) -> None:
        self._movers.drop(guild_id)
        await self._crowns.load(guild_id)
