"""The Discord bot. Run it with `create_bot`, or load `bot.extension` into a bot of your own."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discord.ext import commands

__all__ = ["create_bot"]


def create_bot() -> "commands.AutoShardedBot":
    """The configured, unstarted client. Settings come from the environment or `.env`."""
    # Imported here so that the parts that need no Discord do not pay for loading it.
    from bot import settings
    from bot.app import SabaccBot

    return SabaccBot(settings.load())
