"""Opening a table, finding it again and leaving it."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.commands.common import GAMES, PRESET_CHOICES, Commands, Turn
from bot.chat.visit import visiting
from bot.tables import hosting


class TableCommands(Commands):
    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        variant="Which game (Corellian Spike, unless this server has a default)",
        preset="A ready-made set of rules for it",
        turn_seconds="How long each turn lasts (usually 90)",
        droids="How many droids to seat, for a quick game on your own",
        rules="House rules that this server has saved",
    )
    @app_commands.choices(variant=GAMES, preset=PRESET_CHOICES)
    async def start(
        self,
        interaction: Interaction,
        variant: str | None = None,
        preset: str | None = None,
        turn_seconds: Turn | None = None,
        droids: Range[int, 0, 7] = 0,
        rules: str | None = None,
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            chosen = visit.server.starting_rules(rules, variant, preset, turn_seconds)
            await visit.open_table(chosen, ["normal"] * droids)

    start.autocomplete("rules")(Commands.saved_rules)

    @app_commands.command(description="See your cards and your moves, in private")
    async def hand(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await visit.go_here()
            await visit.show_up()
            await visit.show_hand()

    @app_commands.command(description="Bring the table down to the foot of the channel")
    async def table(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            visit.require_channel()
            await visit.go_here()
            await visit.show_up()
            await visit.publisher.board.bring_down(visit.reply)

    @app_commands.command(description="Give up your seat")
    async def leave(self, interaction: Interaction) -> None:
        await self._change(interaction, hosting.leave, "You have left the table.")
