"""The moves, for those who would rather type."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.commands.common import Commands
from bot.chat.visit import table_for, visiting
from bot.store.database import StoreError
from bot.tables import turns
from bot.tables.refusal import Refusal
from bot.tables.typed import suggestions


class MoveCommands(Commands):
    @app_commands.command(description="Draw a card")
    @app_commands.describe(pile="Where from (the draw pile if you don't say)")
    async def draw(self, interaction: Interaction, pile: str = "") -> None:
        await self._play(interaction, "draw", pile)

    @app_commands.command(description="Discard a card")
    @app_commands.describe(card="Which one, such as +4")
    async def discard(self, interaction: Interaction, card: str = "") -> None:
        await self._play(interaction, "discard", card)

    @app_commands.command(description="Keep your hand as it is")
    async def stand(self, interaction: Interaction) -> None:
        await self._play(interaction, "stand")

    @app_commands.command(description="Check, call, bet or raise")
    @app_commands.describe(amount="Your whole bet for this round, or: check, call, all in")
    async def bet(self, interaction: Interaction, amount: str = "") -> None:
        await self._play(interaction, "bet", amount)

    @app_commands.command(description="Give up this hand")
    async def fold(self, interaction: Interaction) -> None:
        await self._play(interaction, "fold")

    @draw.autocomplete("pile")
    async def _piles(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "draw", typed)

    @discard.autocomplete("card")
    async def _cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "discard", typed)

    @bet.autocomplete("amount")
    async def _amounts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(interaction, "bet", typed)

    async def _play(self, interaction: Interaction, verb: str, text: str = "") -> None:
        async with visiting(self.cantina, interaction) as visit:
            await visit.go_here()
            await visit.show_up()
            await visit.change(turns.command, verb, text)
            await visit.show_move()

    async def _suggest(self, interaction: Interaction, verb: str, typed: str) -> list[Choice[str]]:
        try:
            publisher = await table_for(self.cantina, interaction)
        except (Refusal, StoreError):
            return []
        if publisher is None or publisher.session.table.phase != "playing":
            return []
        table = publisher.session.table
        offers = [
            o for o in table.match.offers(table.seat_of(interaction.user.id)) if o.verb == verb
        ]
        return [Choice(name=text, value=text) for text in suggestions(typed, offers)]
