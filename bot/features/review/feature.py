from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.review import buttons, queries, reviews  # noqa: F401
from bot.tables.registry import Registry


class ReviewFeature(Feature):
    USER_ROWS: ClassVar = {"reviews": "user_id = ?"}
    OLD_ROWS: ClassVar = {"reviews": queries.OLD}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.add(reviews.Reviews(services.database, services[Registry]))
        services[Registry].keepers.append(reviews.to_keep)
