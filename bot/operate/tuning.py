"""Two defaults that cost more with every open table."""

import gc
import time

import discord

SWEEP_EVERY = 60  # seconds


def collect_rarely() -> None:
    """A full garbage collection stops every table, for longer the more of them there are.

    It finds little: finished tables, clicks and requests are in no cycle, and go at once.
    """
    gc.freeze()  # Modules and classes are never garbage.
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, old * 100)


def sweep_rarely(client: discord.Client) -> None:
    """discord.py looks over every channel's rate limit whenever it meets a new channel."""
    name = "_try_clear_expired_ratelimits"
    sweep, due = getattr(client.http, name, None), 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if sweep and time.monotonic() >= due:
            due = time.monotonic() + SWEEP_EVERY
            sweep()

    setattr(client.http, name, sweep_if_due)
