"""What is different about a table in a DM. No clock hurries its one player."""

from dataclasses import dataclass

from bot.screens import ids
from bot.screens.screen import Button
from bot.tables.clock import LOBBY_LIFE
from bot.tables.phases import Phase, Reason
from bot.tables.policy import Policy
from sabacc.sentences import Sentence, Text

LIFE = 30 * 24 * 60 * 60  # how long it waits for its player
PLAYER = 0  # their seat


@dataclass
class Solo(Policy):
    KIND = "solo"

    in_dm = True
    in_stats = False
    waits_for_player = LIFE
    idle_rules = "turn_seconds", "stand_in"  # with no clock, and nobody else to play on

    def patience(self, phase: Phase, reason: Reason | None, turn_seconds: int) -> float:
        return LOBBY_LIFE if phase == "lobby" else LIFE

    def advice_when_short(self) -> Text:
        return Sentence("Press Droids to seat one.")

    def more_buttons(self, table_id: str) -> list[Button]:
        return [end_button(table_id)]


def end_button(table_id: str) -> Button:
    return Button(Sentence("End match…"), ids.make("end", table_id))
