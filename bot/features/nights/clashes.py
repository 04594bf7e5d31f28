"""A channel holds one night at a time, this week and in the weeks to come."""

from collections.abc import Iterable
from itertools import islice

from bot.common.refusal import Refusal
from bot.features.gatherings import schedule
from bot.features.nights.state import Night
from bot.screens.text import bold
from sabacc.words import with_names

WEEKS = 14  # which is further than any night can be booked


def _starts(night: Night, weeks: int) -> list[float]:
    repeats = islice(schedule.weeks_to_come(night.weekly), weeks) if night.weekly else ()
    return [night.starts_at] * night.dealing + [at for at in repeats if at >= night.ends_at]


def clash(night: Night, others: Iterable[Night], weeks: int = WEEKS) -> tuple[Night, float] | None:
    """Another night that is on at the same time, and when that one starts."""
    ours = _starts(night, weeks)
    for other in others:
        for theirs in _starts(other, weeks):
            if any(theirs - 60 * night.minutes < at < theirs + 60 * other.minutes for at in ours):
                return other, theirs
    return None


def refusal(other: Night, starts_at: float) -> Refusal:
    return Refusal(
        with_names(
            f"This channel already has a night then: {{0}}, on <t:{int(starts_at)}:F>. "
            "Pick another time or another channel.",
            [bold(other.name)],
        ),
    )


def require_free(night: Night, others: Iterable[Night], weeks: int = WEEKS) -> None:
    if found := clash(night, others, weeks):
        raise refusal(*found)


def weeks_passed(night: Night, starts_at: float, minutes: int) -> list[float]:
    """The weeks to come that would not be held, if this one were moved so."""
    repeats = islice(schedule.weeks_to_come(night.weekly), WEEKS) if night.weekly else ()
    return [at for at in repeats if at < starts_at + 60 * minutes]
