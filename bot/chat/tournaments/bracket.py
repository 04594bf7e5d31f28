"""A tournament's one live message, and the podium that follows it."""

from contextlib import suppress

import discord

from bot.chat import wire
from bot.chat.board import EDITABLE_FOR
from bot.chat.channel import Channel
from bot.chat.mirror import Mirror
from bot.chat.reply import Reply
from bot.chat.stage import Services
from bot.chat.tournaments.usher import Usher
from bot.render.screen import Screen
from bot.render.tournament import podium, tournament_screen
from bot.tournaments import signup
from bot.tournaments.book import Book
from bot.tournaments.tournament import Tournament


class Bracket(Mirror):
    def __init__(self, services: Services, book: Book, usher: Usher) -> None:
        super().__init__(services.tasks, f"Tournament {book.tournament.id}")
        self._book = book
        self._usher = usher
        self._channel = Channel(services.client, book.tournament.channel_id, services.gallery(None))
        self._screen: Screen | None = None
        self._gone = False
        self._threads = _threads(book.tournament)  # those that are older than the message

    def stale(self) -> bool:
        tournament = self._book.tournament
        over = not tournament.live and not self._usher.stale()
        return not tournament.done and (over or self._behind())

    def _behind(self) -> bool:
        return not self._gone and self._render() != self._screen

    def _render(self) -> Screen:
        return tournament_screen(self._book.tournament, self._usher.trouble)

    async def answer(self, reply: Reply) -> None:
        """Show a click's result as the response to it."""
        if reply.source_id == self._book.tournament.message_id and not self.lock.locked():
            async with self.lock:
                screen = self._render()
                with suppress(*wire.FAULTS):  # The background task tries again.
                    await reply.update(screen)
                    self._screen = screen
        self.hurry()

    async def bring_down(self, reply: Reply) -> None:
        """Show it anew at the foot of the channel, as the response to a command."""
        async with self.lock:
            screen, sent = self._render(), None
            with suppress(*wire.FAULTS):
                sent = await reply.announce(screen)
            await self._replace(sent, screen)
        self.hurry()
        if not sent:
            await reply.say("The tournament is on its way.")

    async def abandon(self) -> None:
        """Call off a tournament that can never be shown again."""
        await self._book.change(signup.call_off)
        self._gone = True

    async def step(self) -> None:
        tournament = self._book.tournament
        try:
            if self._behind():
                await self._show(tournament, self._render())
                return
            if tournament.phase == "finished" and not self._gone:
                await self._channel.send(podium(tournament), f"{tournament.id}p")
            await self._book.change(Tournament.put_away)
        except wire.FAULTS as error:
            if wire.code(error) != wire.CHANNEL_GONE:
                raise
            await self.abandon()

    async def _show(self, tournament: Tournament, screen: Screen) -> None:
        if tournament.message_id is None:
            sent = await self._channel.send(screen, f"{tournament.id}b{tournament.sent}")
            await self._replace(sent, screen)
            return
        age = self._tasks.now() - wire.born(tournament.message_id)
        # After a restart it is most likely current, and no reason to move it down the channel.
        editable = age <= EDITABLE_FOR or self._screen is None
        # Discord posts a notice for each new thread, and those would bury it.
        if editable and _threads(tournament) <= self._threads:
            try:
                await self._channel.edit(tournament.message_id, screen)
                self._screen = screen
                return
            except discord.HTTPException as error:
                if error.code not in (wire.MESSAGE_GONE, wire.TOO_OLD_TO_EDIT):
                    raise
        await self._replace(None, screen)

    async def _replace(self, message_id: int | None, screen: Screen) -> None:
        old = self._book.tournament.message_id
        await self._book.change(Tournament.shown_in, message_id)
        self._screen = screen if message_id else None
        self._threads = _threads(self._book.tournament)
        if old:
            with suppress(*wire.FAULTS):  # Left behind, its buttons still work.
                await self._channel.delete(old)


def _threads(tournament: Tournament) -> set[int]:
    return {heat.thread_id for heat in tournament.heats if heat.thread_id}
