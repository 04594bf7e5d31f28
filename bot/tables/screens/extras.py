"""Where features add to a table's screens. Each adds its own as it is imported."""

from collections.abc import Callable

from bot.screens.screen import Button
from bot.tables.house_rules import HouseRules
from bot.tables.table import Table
from sabacc.variant import Variant

IN_THE_LOBBY: list[Callable[[Table], list[Button]]] = []
# These are also told whether the player's panel is drawn, or None if the server has no pictures.
ON_THE_MORE_PAGE: list[Callable[[Table, bool | None], list[Button]]] = []
AFTER_A_MATCH: list[Callable[[Table], list[Button]]] = []
UNDER_THE_RULES: list[Callable[[Variant], list[Button]]] = []
# Rules that can be read before their table opens, by the subject of a Rules button.
FIXED_RULES: dict[str, HouseRules] = {}
