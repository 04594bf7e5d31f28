"""What concerns one user alone: the rules to read, DMs and being forgotten."""

from discord import Interaction, app_commands

from bot.chat import actions
from bot.chat.commands.common import GAMES, Commands
from bot.chat.visit import visiting
from bot.store import inboxes


class PersonalCommands(Commands):
    @app_commands.command(description="Turn the DMs with your hand on or off")
    @app_commands.describe(enabled="Leave this out to switch to the other setting")
    async def dms(self, interaction: Interaction, enabled: bool | None = None) -> None:
        async with visiting(self.cantina, interaction) as visit:
            services = self.cantina.services
            if enabled is None:
                enabled = (await inboxes.find(services.database, visit.user.id)).state != "on"
            await inboxes.set_state(services.database, visit.user.id, "on" if enabled else "off")
            services.closed_dms.discard(visit.user.id)
            await visit.reply.say(
                "DMs are on: I'll send you each new hand."
                if enabled
                else "DMs are off. **My hand** still shows your cards."
            )

    @app_commands.command(description="Read the rules, in private")
    @app_commands.describe(variant="Which game (this channel's, if you don't say)")
    @app_commands.choices(variant=GAMES)
    async def rules(self, interaction: Interaction, variant: str | None = None) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await actions.guide.show(visit, variant)

    @app_commands.command(description="Delete what the bot has stored about you")
    async def forget(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await actions.privacy.ask(visit)
