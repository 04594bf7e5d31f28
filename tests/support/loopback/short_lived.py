"""The program, for lives of a few seconds in which turns and requests must still run out."""

import bot.outages
import sabacc
from bot.cli import main
from bot.features.gatherings import signup
from bot.features.nights import seating
from bot.tables import clock, lost_time
from bot.transport import errors
from tests.support.loopback import outages
from tests.support.loopback.predictable import Predictable

__all__ = ["main"]

_patience, _fit_rules = clock.patience, signup.fit_rules
errors.PATIENCE = 1.5
# Or each start would renew every turn that is nearly up.
clock.LAST_MOMENT = clock.JITTER = lost_time.SLOW_TURN = 0.1
bot.outages.SAVE_EVERY = 0.2
clock.patience = lambda table: outages.PATIENCE if table.phase == "lobby" else _patience(table)
signup.fit_rules = lambda rules: _fit_rules(rules).setting("hands", 2)  # for more check-ins
seating.SHORTEST_WAIT, seating.LONGEST_WAIT = 1.5, 4
sabacc.droid = Predictable
