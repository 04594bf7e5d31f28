"""`/sabacc start`."""

from discord import app_commands
from discord.app_commands import Range

from bot.chat.answering import answered
from bot.chat.request import Request
from bot.features.casual import buttons
from bot.features.settings.commands import OffersSavedRules, server_of
from bot.tables.commands.options import GAMES, PRESET_CHOICES, Turn
from bot.tables.droids import USUAL_DROIDS
from sabacc.sentences import translatable


class StartCommand(OffersSavedRules):
    HELP = 2, ""

    @app_commands.command(
        description=translatable("Open a table here, or in a DM to play droids alone")
    )
    @app_commands.describe(
        variant="Which game (Corellian Spike, unless this server has a default)",
        preset="A ready-made set of rules for it",
        turn_seconds="How long each turn lasts (usually 90)",
        droids="How many droids to seat, for a quick game on your own",
        rules="House rules that this server has saved",
    )
    @app_commands.choices(variant=GAMES, preset=PRESET_CHOICES)
    @answered
    async def start(
        self,
        request: Request,
        variant: str | None = None,
        preset: str | None = None,
        turn_seconds: Turn | None = None,
        droids: Range[int, 0, 7] = 0,
        rules: str | None = None,
    ) -> None:
        chosen = server_of(request).starting_rules(rules, variant, preset, turn_seconds)
        if not request.reply.in_server:
            droids = droids or USUAL_DROIDS
        await buttons.open_lobby(request, chosen, ["normal"] * droids)

    start.autocomplete("rules")(OffersSavedRules.saved_rules)
