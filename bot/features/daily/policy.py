"""What is different about the table of a daily deal."""

from dataclasses import dataclass, field
from typing import Self

from bot.features.daily import deal
from bot.features.daily.queries import Try
from bot.features.solo.policy import Solo
from bot.tables.table import PLAYER, Table
from sabacc import View
from sabacc.sentences import Sentence, Text


@dataclass
class Daily(Solo):
    KIND = "daily"

    day: int
    par: int
    droids_key: str = field(repr=False)
    asked_in: int  # the server's channel that led its player here, or 0
    streak: int = 0  # These two are set as it ends.
    best_streak: int = 0

    _cards_key = ""  # Not stored, since the table is dealt before it is first saved.

    @classmethod
    def of(cls, today: deal.Deal, asked_in: int) -> Self:
        policy = cls(today.day, today.par, today.keys.droids, asked_in)
        policy._cards_key = today.keys.cards
        return policy

    def duplicate_key(self) -> str:
        return self._cards_key

    def droid_seed(self, view: View) -> int:
        return deal.droid_seed(self.droids_key, view)

    def banner(self) -> Text:
        return Sentence("Daily deal: every credit counts")

    def warning_to_end(self) -> Text:
        # Translators: A try is a player's one attempt at the daily deal.
        return Sentence("End this try? It will have no score, and there is no second try.")

    def outcome(self, table: Table) -> Try:
        """A match that was cut short has no score, or anyone could stop while ahead."""
        played_out = table.phase == "finished" and table.reason is None
        credits = table.match.view().seats[PLAYER].stack if played_out else None
        return Try(self.day, self.par, credits)
