"""A table for two, whose second seat is kept for somebody who has been challenged."""

from dataclasses import dataclass

from bot.common.refusal import Refusal
from bot.screens.text import countdown
from bot.tables.policy import Deed, Phase, Policy, Reason
from sabacc.sentences import Sentence, Text

LAPSES_AFTER = 10 * 60  # seconds, or one turn if that is longer
HOLDS_CHANNEL_FOR = 2 * 60


@dataclass(kw_only=True)
class Challenge(Policy):
    KIND = "challenge"

    invited: tuple[int, ...]  # both players, until either is forgotten
    gives_way_at: float

    starts_itself = True

    def require_welcome(self, user_id: int) -> None:
        if user_id not in self.invited:
            raise Refusal(
                "This table is kept for two players. Use another channel or a thread, or if the "
                "challenge goes unanswered, `/sabacc start` can replace it {when}.",
                when=countdown(self.gives_way_at),
            )

    def require_allows(self, deed: Deed) -> None:
        if deed == "seat droids":
            raise Refusal("A challenge is between two people. `/sabacc start` has room for droids.")

    def too_few(self, people: int) -> Reason | None:
        return "time" if people < 2 else None

    def patience(self, phase: Phase, reason: Reason | None, turn_seconds: int) -> float | None:
        return max(LAPSES_AFTER, turn_seconds) if phase == "lobby" else None

    def advice_when_short(self) -> Text:
        return Sentence("I deal as soon as the challenge is accepted.")

    def advice_to_latecomers(self) -> Text:
        return Sentence("You can watch.")

    def why_closed(self, reason: Reason | None) -> Text:
        """The same however it ended, so that ignoring one shames nobody."""
        return Sentence("This invitation is closed.") if reason == "time" else ""
