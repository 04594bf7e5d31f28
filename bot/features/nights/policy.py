"""What a game night decides for its tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.common.refusal import Refusal
from bot.features.gatherings.policy import Booking
from bot.screens import ids
from bot.screens.screen import Button, Row
from bot.tables.policy import Deed, Phase, Reason
from sabacc.sentences import Sentence, Text
from sabacc.words import joined

CHECK_IN = 60  # seconds


def stepping_out(night_id: str) -> tuple[Button, ...]:
    return (
        Button(Sentence("Take a break"), ids.make("break", night_id)),
        Button(Sentence("Go home"), ids.make("home", night_id)),
    )


@dataclass(kw_only=True)
class NightTable(Booking):
    KIND = "night"

    number: int

    droids_fill_to = 3

    @property
    def title(self) -> Text:
        return Sentence("Table {number}", number=self.number)

    def lobby_rows(self, table_id: str, join: Button, rules: Button) -> tuple[Row, ...]:
        return (join, rules), stepping_out(self.gathering_id)

    def require_welcome(self, user_id: int) -> None:
        if user_id not in self.invited:
            kept = Sentence("The seats here are kept for players in the game night.")
            raise Refusal(joined(" ", [kept, self.advice_to_latecomers()]))

    def require_allows(self, deed: Deed) -> None:
        if deed == "seat droids":
            raise Refusal("On a game night, the dealer seats the droids.")
        if deed == "change rules":
            raise Refusal("A game night's tables all play by the rules that it was opened with.")
        raise Refusal("This thread is kept for a game night's table. Use another channel.")

    def too_few(self, people: int) -> Reason | None:
        if people:
            return None
        return "idle" if self.invited else "empty"

    def patience(self, phase: Phase, reason: Reason | None, turn_seconds: int) -> float | None:
        return CHECK_IN if phase == "lobby" else super().patience(phase, reason, turn_seconds)

    def advice_to_latecomers(self) -> Text:
        return Sentence(
            "For a seat, press Sit down in {channel}.", channel=f"<#{self.home_channel}>"
        )

    def why_closed(self, reason: Reason | None) -> Text:
        if reason == "company":
            return Sentence("There is company for you now, so the droids have packed up.")
        if reason == "time":
            return Sentence("The night is over, so the match ends as it stood.")
        return ""

    def after_match(self, table_id: str, about: Sequence[Button]) -> tuple[Text, list[Button]]:
        standings = Sentence(
            "Until last call, I'll ping you to your next table. Standings are in {channel}.",
            channel=f"<#{self.home_channel}>",
        )
        return standings, [*about, *stepping_out(self.gathering_id)]
