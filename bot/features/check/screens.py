"""What `/sabacc-admin check` sends, and its report."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.screens import figures
from bot.screens.screen import Colour, Embed, Screen
from bot.screens.text import paragraphs
from sabacc.cards import Die

_MARKS = {"passed": "✅", "failed": "❌", "skipped": "⏭️"}


class Finding(NamedTuple):
    step: str
    verdict: Literal["passed", "failed", "skipped"]
    advice: str = ""


def sample(face: int | None = None) -> Screen:
    """With a picture of a die, if a face is given."""
    figure = figures.of_dice([Die(str(face), "d6")]) if face else None
    text = "An admin is testing the bot. This will be gone in a moment."
    return Screen(embeds=(Embed("Sabacc check", text, Colour.QUIET, figure=figure),))


def report(findings: Sequence[Finding], notes: Sequence[str]) -> Screen:
    failed = sum(finding.verdict == "failed" for finding in findings)
    lines = [
        f"{_MARKS[verdict]} **{step}**" + (f": {advice}" if advice else "")
        for step, verdict, advice in findings
    ]
    title = f"Check: {failed} failed" if failed else "Check: nothing failed"
    colour = Colour.TURN if failed else Colour.WIN
    return Screen(embeds=(Embed(title, paragraphs(lines, notes), colour),))
