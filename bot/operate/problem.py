"""Start-up failures, each with its fix and an exit status."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.app import CommandsRefused
from bot.transport import errors

GET_A_TOKEN = """To get one:
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Copy .env.example to .env, and paste the token after DISCORD_TOKEN=
To try the bot without one, run: sabacc-bot demo"""

NO_TOKEN = f"There is no DISCORD_TOKEN in the environment or in .env.\n{GET_A_TOKEN}"
BAD_TOKEN = f"Discord rejected the DISCORD_TOKEN.\n{GET_A_TOKEN}"

ENTRY_POINT = 50240  # An Activity's command cannot be removed by a sync.
NO_ACTIVITY = """This application has an Activity, whose Entry Point command is in the way.
Give the bot an application of its own, with Activities off, and use that one's token."""
MEND_COMMANDS = """At https://discord.com/developers/applications, open the application's
Installation page and see that Guild Install is on. If it is, Discord's rules have changed:
upgrade sabacc-bot, and report the reason above if the newest is refused too."""

BAD_SETTINGS = 78  # EX_CONFIG: restarting will not help, so supervisors should not.
TRY_AGAIN = 75  # EX_TEMPFAIL: it may.


class Problem(Exception):
    """Something that the operator must mend. The text says how."""

    def __init__(self, text: str, status: int = BAD_SETTINGS) -> None:
        super().__init__(text)
        self.status = status


@contextmanager
def logging_in(unreachable: int = BAD_SETTINGS) -> Iterator[None]:
    """A failed login becomes a `Problem`, with the status given if the network is to blame."""
    try:
        yield
    except discord.LoginFailure:
        raise Problem(BAD_TOKEN) from None
    except CommandsRefused as refusal:
        fix = NO_ACTIVITY if refusal.code == ENTRY_POINT else MEND_COMMANDS
        raise Problem(f"Discord refused the slash commands: {refusal}\n{fix}") from None
    except errors.FAULTS as error:
        cause = errors.describe(error)
        raise Problem(f"Cannot reach Discord ({cause}). Check the network.", unreachable) from None
