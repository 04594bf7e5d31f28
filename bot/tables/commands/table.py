"""Finding a table again, reading its rules and leaving it."""

from discord import app_commands

from bot.chat import places
from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.tables import leaving
from bot.tables.buttons.my_tables import show_tables
from bot.tables.commands.options import GAMES
from bot.tables.house_rules import HouseRules
from bot.tables.organiser import Organiser
from bot.tables.registry import Registry
from bot.tables.request import at, here, table_here
from bot.tables.screens.rules import rules_page
from sabacc.sentences import Sentence


class TableCommands(Commands):
    HELP = 10, Sentence("At the table")

    @app_commands.command(description="See your cards and your moves, in private")
    @answered
    async def hand(self, asked: Request) -> None:
        if await self.services[Organiser].show_hand(asked):
            return
        user_id = asked.user.id
        sessions = () if asked.reply.in_server else await self.services[Registry].of_user(user_id)
        if len(tables := [session.table for session in sessions]) > 1:
            await show_tables(asked, tables)
            return
        async with here(asked) as request:
            await request.note_presence()
            await request.show_hand()

    @app_commands.command(description="Bring the table down to the foot of the channel")
    @answered
    async def table(self, asked: Request) -> None:
        session = table_here(asked)
        if not session and await self.services[Organiser].repost(asked):
            return
        async with at(asked, session) if session else here(asked) as request:
            if not request.table.policy.in_dm:
                places.require_channel(request)
            await request.note_presence()
            await request.publisher.live.repost(request.reply)

    @app_commands.command(description="Read the rules, in private")
    @app_commands.describe(variant="Which game (this channel's, if you don't say)")
    @app_commands.choices(variant=GAMES)
    @answered
    async def rules(self, request: Request, variant: str | None = None) -> None:
        session = table_here(request)
        if session and variant in (None, session.table.rules.variant):
            rules, subject = session.table.rules_in_play, session.table.id
        else:
            rules = HouseRules(variant) if variant else HouseRules()
            subject = rules.variant
        await request.reply.send_ephemeral(rules_page(rules, subject, 0, reader=request.reader))

    @app_commands.command(description="Give up your seat, or leave a night or a tournament")
    @answered
    async def leave(self, asked: Request) -> None:
        if await self.services[Organiser].leave(asked):
            return
        async with here(asked) as request:
            await request.change(leaving.leave)
            await request.reply.say(Sentence("You have left the table."))
