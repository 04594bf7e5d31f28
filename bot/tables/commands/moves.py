"""The moves, for those who would rather type."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.common.refusal import Refusal
from bot.screens.text import plain_line
from bot.store.faults import StoreError
from bot.tables import turns
from bot.tables.request import here, session_for
from bot.tables.screens.seats import played_line
from bot.tables.table import Table
from sabacc.sentences import Reader, Sentence, Text


class MoveCommands(Commands):
    HELP = 20, Sentence("Moves")

    @app_commands.command(description="Draw a card")
    @app_commands.describe(pile="Where from (the draw pile if you don't say)")
    @answered
    async def draw(self, request: Request, pile: str = "") -> None:
        await self._play(request, "draw", pile)

    @app_commands.command(description="Discard a card")
    @app_commands.describe(card="Which one, such as +4")
    @answered
    async def discard(self, request: Request, card: str = "") -> None:
        await self._play(request, "discard", card)

    @app_commands.command(description="Keep your hand as it is")
    @answered
    async def stand(self, request: Request) -> None:
        await self._play(request, "stand")

    @app_commands.command(description="Check, call, bet or raise")
    @app_commands.describe(
        amount="Your whole bet for this round, or: check, call, half, pot, all in"
    )
    @answered
    async def bet(self, request: Request, amount: str = "") -> None:
        await self._play(request, "bet", amount)

    @app_commands.command(description="Give up this hand")
    @answered
    async def fold(self, request: Request) -> None:
        await self._play(request, "fold")

    @app_commands.command(description="Type any move")
    @app_commands.describe(move="Such as: raise 20, lock +5 -3, call the hand, embargo")
    @answered
    async def play(self, request: Request, move: str) -> None:
        await self._play(request, "play", move)

    async def _play(self, asked: Request, verb: str, text: str = "") -> None:
        async with here(asked, to_move=True) as request:
            await request.note_presence()
            played: list[Text] = []
            readers = asked.reader, self._public_reader(request.table)
            await request.change(
                lambda draft, user: played.append(turns.command(draft, user, verb, text, *readers))
            )
            await request.show_move(notice=played_line(request.table, played[-1]))

    def _public_reader(self, table: Table) -> Reader:
        return self.services.transport.reader_for(table.guild_id or None, None)

    @play.autocomplete("move")
    @draw.autocomplete("pile")
    @discard.autocomplete("card")
    @bet.autocomplete("amount")
    async def _suggest(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        assert interaction.command is not None
        try:
            session = await session_for(self.services, interaction, to_move=True)
        except (Refusal, StoreError):
            return []
        if session is None or session.table.phase != "playing":
            return []
        table = session.table
        seat = table.seat_of(interaction.user.id)
        if seat is None or table.resumes_at:  # In a pause, the next hand is not on show yet.
            return []
        reader = self.services.transport.reader_for(table.guild_id or None, interaction.user.id)
        verb, names = interaction.command.name, [reader.word(name) for name in table.names]
        found = table.rules.kind.notation.suggestions(
            verb, typed, session.view(seat), names, reader, self._public_reader(table)
        )
        return [
            Choice(name=plain_line(reader.word(s.words)), value=plain_line(s.text)) for s in found
        ]
