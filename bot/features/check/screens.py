"""What `/sabacc-admin check` sends, and its report."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.screens import images
from bot.screens.pages import cut_lines
from bot.screens.picture import Back, Centre, Person, Player, TablePicture
from bot.screens.screen import Colour, Embed, Screen
from bot.screens.text import paragraphs
from sabacc.cards import Die
from sabacc.cast import CAST
from sabacc.sentences import Plural, Reader, Sentence, Text
from sabacc.words import laid_out, with_label

ROOM = 820

_MARKS = {"passed": "✅", "failed": "❌", "skipped": "⏭️"}


class Finding(NamedTuple):
    step: Text
    verdict: Literal["passed", "failed", "skipped"]
    advice: Text = ""


# Translators: The title of the bot's self-test, not the move.
_TITLE = Sentence("Sabacc check")
_TESTING = Sentence("An admin is testing the bot. This will be gone in a moment.")

TEXT_VIEW = Screen(embeds=(Embed(_TITLE, _TESTING, Colour.QUIET),))


def full_table(face: int) -> TablePicture:
    """Of droids round a die, so that it is as slow to draw and upload as a real one."""
    players = tuple(
        Player(Person(droid.name, seat, droid=True, persona=key), 100, cards=(Back("sabacc"),) * 2)
        for seat, (key, droid) in enumerate(CAST.items())
    )
    return TablePicture(_TITLE, players, len(players), Centre(dice=(Die(str(face), "d6"),)))


def drawn(face: int) -> Screen:
    drawing = images.drawing([_TESTING], full_table(face), [_TITLE])
    return Screen(embeds=(Embed(_TITLE, _TESTING, Colour.QUIET, drawing=drawing),))


def report(findings: Sequence[Finding], notes: Sequence[Text], reader: Reader) -> list[Screen]:
    """Several if much failed. Nothing keeps the findings, so no button could turn a page."""
    failed = sum(finding.verdict == "failed" for finding in findings)
    lines = (
        with_label(laid_out("{} **{}**", _MARKS[verdict], step), advice)
        for step, verdict, advice in findings
    )
    # Translators: The self-test's title. It counts the steps that failed.
    failures = Plural("Check: {count} failed", "Check: {count} failed", count=failed)
    title = failures if failed else Sentence("Check: nothing failed")
    colour = Colour.TURN if failed else Colour.WIN
    pages = cut_lines([*lines, *(laid_out("\n{}", note) for note in notes)], ROOM, reader)
    return [Screen(embeds=(Embed(title, paragraphs(page), colour),)) for page in pages]
