"""The program, but giving up on a hung request, and on its health, soon enough to be watched."""

from bot.cli import main
from bot.features.settings import messages
from bot.operate import health
from bot.transport import errors

__all__ = ["main"]

errors.PATIENCE = 4
messages.OPENED_AT_ONCE = 1000  # One process serves a whole file of tests, with new people in each.
health.BEAT, health.FRESH_FOR = 0.25, 2
