"""A table that is a step of the ladder, and whether its player has passed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import aiosqlite

from bot.features.ladder import queries
from bot.features.ladder.steps import STEPS, Step
from bot.features.solo.policy import Solo
from bot.screens import ids
from bot.screens.screen import Button
from bot.screens.text import strong
from bot.tables.draft import Draft
from bot.tables.outcome import winners_of
from bot.tables.table import PLAYER
from sabacc.sentences import InContext, Sentence, Text

LADDER_BUTTON = Button(Sentence("Ladder"), ids.make("ladder", ""))


@dataclass
class Ladder(Solo):
    KIND = "ladder"

    most_highlights = 1  # The last step's ending has a picture too.

    step_key: str
    verdict: Literal["passed", "beaten", "cut short"] | None = None

    @property
    def step(self) -> Step:
        return STEPS[self.step_key]

    def banner(self) -> Text:
        if self.step.purses.unit == "chip":
            # Translators: A step is a rung of the ladder.
            return Sentence("Step {number}: end with the most chips", number=self.step.number)
        return Sentence("Step {number}: end with the most credits", number=self.step.number)

    def warning_to_end(self) -> Text:
        return Sentence("End this match? It will not pass the step, even if you lead.")

    def award(self, winners: Sequence[Text], written: Callable[[Text], Text]) -> Text:
        if self.verdict == "passed":
            # Translators: {cantina} is the step's name, such as "The Dented Kettle".
            headline = Sentence("✅ You have passed step {number}, {cantina}.")
        elif self.verdict == "beaten":
            headline = Sentence("Not this time. To pass step {number}, {cantina}, you must win.")
        else:
            headline = Sentence("To pass step {number}, {cantina}, you must play it to the end.")
        return headline.filled(number=self.step.number, cantina=strong(self.step.name))

    def after_match(self, table_id: str, about: Sequence[Button]) -> tuple[Text, list[Button]]:
        deal, following = ids.make("ladder-deal", self.step_key), self.step.following
        if self.verdict != "passed":
            again = InContext("replay a lost match", "Try again")
            return "", [Button(again, deal, "primary"), LADDER_BUTTON, *about]
        if following is None:
            return "", [Button(Sentence("Play again"), deal, "primary"), LADDER_BUTTON, *about]
        onward = Button(Sentence("Next step"), ids.make("ladder", following.key), "success")
        game = following.rules.kind.title
        # Translators: As in "Next is Kessel Sabacc, at The Lazy Comet."
        ahead = Sentence("Next is {game}, at {cantina}.", game=game, cantina=strong(following.name))
        return ahead, [onward, LADDER_BUTTON, *about]


async def record(db: aiosqlite.Connection, draft: Draft) -> None:
    """A table has a reason for ending only if it was not played out."""
    table, policy = draft.table, draft.table.policy
    if not isinstance(policy, Ladder):
        return
    if table.reason:
        policy.verdict = "cut short"
    elif PLAYER in winners_of(table):
        policy.verdict = "passed"
        await queries.note_pass(db, table.host_id, policy.step_key)
    else:
        policy.verdict = "beaten"
