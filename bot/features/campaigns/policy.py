"""What a game master adds to a table. A table that has a scene is unrated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.screens.text import bold
from bot.tables.house_rules import HouseRules
from bot.tables.policy import Policy
from bot.tables.table import Table
from sabacc import Event
from sabacc.sentences import Plural, Sentence, Text
from sabacc.words import listed

LONGEST_STAKE = 100
# The house rules that say how long a match is. Choosing one takes the place of a single hand.
LENGTH_RULES = ("length", "hands", "deals_each", "max_rounds", "open_table")


@dataclass
class Scene(Policy):
    KIND = "scene"

    host_name: str  # since they may have no seat
    stake: str = ""  # in words: "the freighter"
    single_hand: bool = False
    winners: tuple[int, ...] | None = None  # of a single hand, once it is played out
    follows: str | None = None

    host_stays = True
    # Translators: "Set a scene" is a button.
    purse_advice = Sentence("Change that under Set a scene.")

    def rules(self, chosen: HouseRules) -> HouseRules:
        if not self.single_hand:
            return chosen
        limit = "hands" if "hands" in chosen.chosen else "max_rounds"
        return replace(chosen, chosen=chosen.chosen | {limit: 1})

    def note_rule_change(self, name: str) -> None:
        self.single_hand &= name not in LENGTH_RULES

    def hear(self, event: Event) -> Event:
        if not self.single_hand:
            return event
        if event.ends_hand:
            self.winners = event.winners
        # Whoever wins the hand has won, even with no chips left for another.
        parts = (p for p in event.parts if not (p.kind == "out" and p.seat in event.seats))
        return replace(event, parts=tuple(parts))

    def why_unrated(self) -> Text:
        return Sentence("A scene is in the stats, but is not rated.")

    def banner(self) -> Text:
        # Translators: What the host typed for the winner to get, such as "the freighter".
        return Sentence("💰 At stake: {stake}", stake=bold(self.stake)) if self.stake else ""

    def award(self, winners: Sequence[Text], written: Callable[[Text], Text]) -> Text:
        if not self.stake:
            return ""
        if not winners:
            return Sentence("💰 Nobody wins the stake: {stake}", stake=written(self.stake))
        return Plural(
            "💰 {winners} wins the stake: {stake}",
            "💰 {winners} share the stake: {stake}",
            count=len(winners),
            winners=listed(winners),
            stake=written(self.stake),
        )


def scene_of(table: Table) -> Scene | None:
    return table.policy if isinstance(table.policy, Scene) else None
