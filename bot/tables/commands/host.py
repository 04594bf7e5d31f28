"""`/sabacc host`."""

from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.common.names import User
from bot.screens.screen import Screen
from bot.screens.text import date_and_time, paragraphs
from bot.tables import clock, hosting, leaving, open_table, pausing
from bot.tables.draft import Draft
from bot.tables.house_rules import LONGEST_EVENING
from bot.tables.organiser import Organiser
from bot.tables.request import TableRequest, here
from sabacc.sentences import Sentence, Text


class HostCommands(Commands):
    host = app_commands.Group(
        name="host", description="Pause, resume, kick, call the last hand or end"
    )

    @host.command(description="Stop the clock")
    async def pause(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as asked, here(asked) as request:
            await request.change(pausing.pause)
            runs_out = date_and_time(clock.waits_until(request.table))
            paused = Sentence("The table is paused, until {when} at the latest.", when=runs_out)
            theirs = request.table.seat_of(request.user.id) is not None
            cost = "" if theirs else await self._note_stopped(request)
            await request.reply.say(paragraphs([paused, cost]))

    @host.command(description="Go on after a pause")
    async def resume(self, interaction: Interaction) -> None:
        await self._change(interaction, pausing.resume, Sentence("Play goes on."))

    @host.command(description="Remove a player from the table, the night or the tournament")
    @app_commands.describe(player="Who must go")
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        async with answering(self.services, interaction) as asked:
            if await self.services[Organiser].kick(asked, player.id):
                return
            async with here(asked) as request:
                await request.change(leaving.kick, player.id)
                news = Sentence("{who} was removed from the table.", who=player.mention)
                await request.reply.announce_or_whisper(Screen(news, pings=(player.id,)))

    @host.command(description="Close the table now")
    async def end(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as asked, here(asked) as request:
            request.table.require_host(request.user, "end")
            cost = await self._note_stopped(request)  # First, since its organiser may stop with it.
            await request.change(hosting.end)
            await request.reply.say(paragraphs([Sentence("The table is closed."), cost]))

    @host.command(name="last-hand", description="Bring an open table to its end")
    @app_commands.describe(minutes="Call it after this long, and not at once")
    async def last_hand(
        self, interaction: Interaction, minutes: Range[int, 0, LONGEST_EVENING] = 0
    ) -> None:
        call = partial(open_table.call_last_hand, minutes=minutes)
        later = Sentence("The clock is set for the last hand.")
        now = Sentence("The last hand is called.")
        await self._change(interaction, call, later if minutes else now)

    async def _change(
        self, interaction: Interaction, action: Callable[[Draft, User], None], done: Text
    ) -> None:
        async with answering(self.services, interaction) as asked, here(asked) as request:
            await request.change(action)
            await request.reply.say(done)

    async def _note_stopped(self, request: TableRequest) -> Text:
        return await self.services[Organiser].note_stopped(request.table, request.user)
