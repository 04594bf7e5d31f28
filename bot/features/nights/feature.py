from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.nights.buttons import announcement, editing, host, night  # noqa: F401
from bot.features.nights.commands import NightCommand
from bot.features.nights.messages import Calls
from bot.features.nights.plans import Plans
from bot.features.nights.session import NightSession
from bot.tables.feature import KEEP_TABLES


class NightsFeature(Feature):
    COMMANDS = (NightCommand,)
    SERVER_TABLES = ("nights",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"nights": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"nights": ("done AND changed_at < ?", KEEP_TABLES)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services[Gatherings].register(NightSession)
        services[Gatherings].on_open.append(self._publish)
        self._plans = services.add(Plans())

    def _publish(self, session: AnySession) -> None:
        if isinstance(session, NightSession):
            calls = Calls(session, self.services.transport)
            session.subscribe(lambda _: calls.wake())

    async def forget_user(self, user_id: int) -> int:
        self._plans.drop(user_id)
        return 0
