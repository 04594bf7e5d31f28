"""Opening a table, finding it again and leaving it."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat import actions, places
from bot.chat.commands import GAMES, PRESET_CHOICES, Commands, Turn
from bot.chat.request import Request, answering
from bot.features.gatherings.finding import gathering_for, gathering_to_leave
from bot.tables import leaving, private
from bot.tables.request import at, here
from bot.tables.screens.by_post import my_tables


class TableCommands(Commands):
    @app_commands.command(description="Open a table here, or in a DM to play droids alone")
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
        async with answering(self.services, interaction) as request:
            chosen = request.server.starting_rules(rules, variant, preset, turn_seconds)
            if not request.reply.in_server:
                droids = droids or private.USUAL_DROIDS
            await actions.lobby.open_lobby(request, chosen, ["normal"] * droids)

    start.autocomplete("rules")(Commands.saved_rules)

    @app_commands.command(description="See your cards and your moves, in private")
    async def hand(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as asked:
            if held := gathering_for(asked):
                await actions.gathering.show_hand(asked, held)
                return
            if not asked.reply.in_server and await self._list_tables(asked):
                return
            async with here(asked) as request:
                await request.show_up()
                await request.show_hand()

    async def _list_tables(self, request: Request) -> bool:
        """False if there is no choice to make."""
        tables = [session.table for session in await self.services.tables.of_user(request.user.id)]
        if len(tables) < 2:
            return False
        servers = {t.guild_id: self.services.transport.server_name(t.guild_id) for t in tables}
        await request.reply.whisper(my_tables(tables, request.user.id, servers))
        return True

    @app_commands.command(description="Bring the table down to the foot of the channel")
    async def table(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as asked:
            session = self.services.tables.in_channel(interaction.channel_id or 0)
            if not session and (held := actions.gathering.hosted_here(asked)):
                places.require_channel(asked)
                await actions.gathering.message(asked, held[0]).bring_down(asked.reply)
                return
            async with at(asked, session) if session else here(asked) as request:
                if not request.table.private:
                    places.require_channel(request)
                await request.show_up()
                await request.publisher.table.bring_down(request.reply)

    @app_commands.command(description="Give up your seat, or leave a night or a tournament")
    async def leave(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as asked:
            if held := gathering_to_leave(asked):
                await actions.gathering.leave(asked, held)
                return
            async with here(asked) as request:
                await request.change(leaving.leave)
                await request.reply.say("You have left the table.")
