"""Lessons have no session and store nothing: each is replayed from the choices made so far."""

from contextlib import suppress
from string import ascii_lowercase

from bot.common.names import User
from bot.common.refusal import Stale
from bot.tables.house_rules import HouseRules
from bot.tables.seat import Seat, Shift
from bot.tables.table import NO_SERVER, Table
from sabacc import VARIANTS, IllegalMove
from sabacc.cast import CAST
from sabacc.lesson import LEARNER, Attempt

LESSONS = {key: variant for key, variant in VARIANTS.items() if variant.lesson}
STEPS = ascii_lowercase  # how a path writes the first choice on offer, the second, and so on


def replay(variant: str, path: str) -> Attempt:
    with suppress(IllegalMove):
        if variant in LESSONS and (lesson := LESSONS[variant].lesson):
            attempt = Attempt(lesson)
            for step in path:
                attempt.choose(STEPS.find(step))
            return attempt
    raise Stale("That lesson has changed. `/sabacc learn` starts it afresh.")


def as_table(attempt: Attempt, learner: User) -> Table:
    """For showing the lesson as a real table is shown."""
    game = attempt.game
    seats = [Seat.of(learner), Seat.of_droid(CAST["wimble"])]
    for event in attempt.news:
        if event.before and event.to == LEARNER:
            seats[LEARNER].shift = Shift(event.deal, event.before)
    rules = HouseRules(game.variant, dict(game.options))
    return Table("", NO_SERVER, 0, 0, rules, seats, 0, "playing", game=game)
