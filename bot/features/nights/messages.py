"""What a night has to tell the guests at one of its tables, between its matches."""

import discord

from bot.chat.mirror import Mirror
from bot.features.nights import matches, seating
from bot.features.nights.screens.thread import call_screen
from bot.features.nights.session import NightSession
from bot.features.nights.state import Call
from bot.transport import errors
from bot.transport.transport import Transport


class Calls(Mirror):
    def __init__(self, session: NightSession, transport: Transport) -> None:
        super().__init__(transport.tasks, f"{session.name}, calls")
        self._session, self._transport = session, transport

    def _next(self) -> Call | None:
        session = self._session
        calls = session.gathering.calls if session.live and not session.holds else ()
        return min(filter(self._is_certain, calls), key=lambda call: call.due, default=None)

    def _is_certain(self, call: Call) -> bool:
        """Seating a guest takes two commits, and their table may deal between them."""
        for player in call.players if call.about == "seated" else ():
            guest = self._session.gathering.entrants[player]
            at_table = self._session.tables.live(guest.table_id or "")
            if at_table and guest.user_id not in matches.people(at_table.table):
                return False
        return True

    def stale_at(self) -> float | None:
        return call.due if (call := self._next()) else None

    def stale(self) -> bool:
        due = self.stale_at()
        return due is not None and due <= self._tasks.now()

    async def step(self) -> None:
        call, night = self._next(), self._session.gathering
        assert call is not None
        try:
            if screen := call_screen(night, call):
                await self._transport.channel(call.channel_id, night.guild_id).send(screen, call.id)
        except discord.HTTPException as error:
            if not errors.refused(error):  # The night's own message says the same.
                raise
        await self._session.change(seating.note_called, call.id)
