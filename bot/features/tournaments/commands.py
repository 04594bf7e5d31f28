"""`/sabacc tournament`."""

from discord import app_commands
from discord.app_commands import Range

from bot.chat import places
from bot.chat.answering import answered
from bot.chat.commands import Name
from bot.chat.request import Request
from bot.features.gatherings import schedule, signup
from bot.features.gatherings.buttons import message, read_start
from bot.features.gatherings.commands import (
    GatheringCommands,
    When,
    announce,
    hosted_here,
    require_place,
)
from bot.features.gatherings.state import Schedule
from bot.features.settings.commands import server_of
from bot.features.tournaments import entries
from bot.features.tournaments.state import Tournament
from bot.tables.commands.options import GAMES, PRESET_CHOICES, Turn
from sabacc.sentences import Sentence

SMALLEST_TABLE, USUAL_TABLE, LARGEST_TABLE = 3, 6, 8


class TournamentCommand(GatheringCommands):
    HELP = 31, Sentence("Game night")

    @app_commands.command(description="Open a tournament for up to 64 players")
    @app_commands.describe(
        name="What to call it",
        variant="Which game",
        preset="A ready-made set of rules for it",
        rules="House rules that this server has saved",
        table_size=f"The most players at one table ({USUAL_TABLE} if you don't say)",
        turn_seconds="How long each turn lasts",
        when="When it starts by itself: friday 8pm, tomorrow 20:00, in 2 hours",
    )
    @app_commands.choices(variant=GAMES, preset=PRESET_CHOICES)
    @answered
    async def tournament(
        self,
        request: Request,
        name: Name = "",
        variant: str | None = None,
        preset: str | None = None,
        rules: str | None = None,
        table_size: Range[int, SMALLEST_TABLE, LARGEST_TABLE] = USUAL_TABLE,
        turn_seconds: Turn | None = None,
        when: When | None = None,
    ) -> None:
        chosen = server_of(request).starting_rules(rules, variant, preset, turn_seconds)
        if await _show_existing(request):
            return
        place, now = require_place(request, Tournament), self.services.tasks.now()
        planned = None if when is None else _plan(request, when)
        size = min(table_size, chosen.kind.seats[-1])
        tournament = signup.new(
            Tournament, place, request.user, name, chosen, planned, now, table_size=size
        )
        await announce(request, tournament)

    tournament.autocomplete("rules")(GatheringCommands.saved_rules)
    tournament.autocomplete("when")(GatheringCommands.readings)


async def _show_existing(request: Request) -> bool:
    """A channel holds one tournament. Asking again brings its message down."""
    here = [
        session for session in hosted_here(request) if isinstance(session.gathering, Tournament)
    ]
    if here:
        places.require_channel(request, *places.THREADS)
        await message(request, here[0]).repost(request.reply)
        await request.reply.say(Sentence("This channel already has a tournament, and there it is."))
    return bool(here)


def _plan(request: Request, typed: str) -> Schedule | None:
    """Nobody has joined yet, so "now" is whenever the host presses Start."""
    start = read_start(request, typed, server_of(request).zone)
    entries.require_only_a_start(start)
    now = request.services.tasks.now()
    return schedule.new(start.at, now, None, None) if start.at > now else None
