from contextlib import suppress
from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.campaigns import queries
from bot.features.campaigns.buttons import scene  # noqa: F401
from bot.features.campaigns.commands import RollCommands
from bot.features.campaigns.messages import RollMessages
from bot.features.campaigns.registry import Campaigns, roll_from
from bot.features.campaigns.state import ROLL
from bot.timekeeping import DAY
from sabacc.chance import Chance


class CampaignsFeature(Feature):
    COMMANDS = (RollCommands,)
    SERVER_TABLES = "rolls", "characters"
    USER_ROWS: ClassVar = {"rolls": "user_id = ?", "characters": "user_id = ?"}
    OLD_ROWS: ClassVar = {"rolls": ("rolled_at < ?", 30 * DAY)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.add(Campaigns(services.database, services.tasks.now, services.outages))
        services.add(RollMessages(services))

    async def rewind(self) -> None:
        database = self.services.database
        for row in await queries.all_open(database):
            with suppress(ValueError):
                roll = roll_from(row)
                roll.test.chance = Chance.from_seed(None)
                async with database.transaction() as db:
                    await queries.update(db, row._replace(record=ROLL.dumps(roll)), is_open=True)
