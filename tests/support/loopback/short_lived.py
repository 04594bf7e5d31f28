"""The program, for lives of a few seconds in which turns and requests must still run out."""

import random

import bot.outages
from bot import locales
from bot.cli import main
from bot.features.daily import deal
from bot.features.gatherings import signup
from bot.features.nights import pacing, policy, scoring
from bot.tables import clock, lost_time
from bot.tables.policy import Policy
from bot.tables.session import Session
from bot.transport import errors
from tests.support.loopback import outages
from tests.support.loopback.predictable import droid_seed

__all__ = ["main"]

_patience, _fit_rules = clock.patience, signup.fit_rules
errors.PATIENCE = 1.5
# Or each start would renew every turn that is nearly up.
clock.LAST_MOMENT = clock.JITTER = lost_time.SLOW_TURN = 0.1
bot.outages.SAVE_EVERY, bot.outages.FRESH_FOR = 0.2, outages.FRESH_FOR
pacing.SHORTEST_WAIT, pacing.LONGEST_WAIT, scoring.READING = 1.5, 8, 0.5
pacing.BREAK = policy.BREAK = policy.NightTable.break_for = 4
deal.DAY = 120
# Few lives last until every table has caught up, so the same ones must not always be last.
Session.urgency = property(lambda _: random.random())
Policy.droid_seed = lambda _, view: droid_seed(view)


def patience(table):
    waits = table.phase == "lobby" and not table.policy.break_for
    return outages.PATIENCE if waits else _patience(table)


def fit_rules(rules):
    """Short matches, for more check-ins and breaks."""
    length = ("max_rounds", 3) if rules.variant == "kessel" else ("hands", 2)
    return _fit_rules(rules).setting(*length)


clock.patience, signup.fit_rules = patience, fit_rules
for language in locales.LANGUAGES:  # Or reading them would take up most of a life.
    locales.reader(language)
