"""The program, but giving up on a hung request soon enough for a test to watch."""

from bot.chat import wire
from bot.cli import main

__all__ = ["main"]

wire.PATIENCE = 4
