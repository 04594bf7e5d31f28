"""Every request under the bot's own token: within the budget, tried once, and never for long."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, TypeVar

import aiohttp
import discord

from bot.transport import errors
from bot.transport.budget import Budget
from bot.transport.follow_ups import FollowUps

T = TypeVar("T")

FAILURES = 3  # in a row, after which nothing seems to be getting through

_BANNABLE = (401, 403, 429)
_SENDING = ContextVar("sending", default=False)
_ANSWERING: ContextVar[discord.Interaction | None] = ContextVar("answering", default=None)


class Sender:
    def __init__(self, now: Callable[[], float]) -> None:
        self.budget = Budget(now)
        self.follow_ups = FollowUps(now)
        self.heard_at = now()  # when Discord last gave a proper answer
        self.trace = aiohttp.TraceConfig()  # for the client's `http_trace`
        self.trace.on_request_end.append(self._inspect)
        # Each is told True for a proper answer, and False for a sign that Discord is out of reach.
        self.watchers: list[Callable[[bool], None]] = []
        self.recent_channels: deque[int] = deque(maxlen=50)  # in which a request has worked
        self._now = now
        self._failures = 0

    @property
    def failing(self) -> bool:
        return self._failures >= FAILURES or self.budget.shut

    async def call(
        self,
        request: Callable[[], Awaitable[T]],
        guild_id: int | None = None,
        channel_id: int | None = None,
        *,
        urgent: bool = True,
    ) -> T:
        try:
            async with asyncio.timeout(errors.PATIENCE):
                await self.budget.turn(guild_id, channel_id, urgent=urgent)
        except errors.HeldBack:
            if self.budget.shut:
                self._tell(heard=False)
            raise
        sending = _SENDING.set(True)
        try:
            answer = await errors.in_time(request())
        except errors.FAULTS as error:
            status = error.status if isinstance(error, discord.HTTPException) else None
            if status in _BANNABLE:
                self.budget.note_refusal(guild_id, channel_id)
            if channel_id and channel_id in self.recent_channels and errors.refused(error):
                self.recent_channels.remove(channel_id)
            if isinstance(error, errors.Throttled) and error.is_global:
                self.budget.pause(error.retry_after)
            self._note(heard=errors.answered(error))
            raise
        finally:
            _SENDING.reset(sending)
        self.budget.note_success(channel_id)
        if channel_id and channel_id not in self.recent_channels:
            self.recent_channels.append(channel_id)
        self._note(heard=True)
        return answer

    async def answer(self, interaction: discord.Interaction, request: Awaitable[T]) -> T:
        """Make a request under an interaction's token, which waits for no turn."""
        answering = _ANSWERING.set(interaction)
        try:
            answer = await errors.in_time(request)
        except errors.FAULTS as error:
            self._tell(heard=errors.answered(error))
            raise
        finally:
            _ANSWERING.reset(answering)
        self._tell(heard=True)
        return answer

    def _tell(self, *, heard: bool) -> None:
        for watcher in self.watchers:
            watcher(heard)

    def _note(self, *, heard: bool) -> None:
        self._tell(heard=heard)
        self._failures = 0 if heard else self._failures + 1
        self.heard_at = self._now() if heard else self.heard_at

    async def _inspect(
        self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        """Raise what discord.py would sleep on and try again, before it sees the answer.

        It hides a 429's code, and stops all requests for good if its sleep is cancelled.
        """
        response, interaction = ended.response, _ANSWERING.get()
        if _SENDING.get():
            if response.status == 429:
                raise errors.Throttled(response, await _body(response))
            if response.status >= 500:
                raise discord.DiscordServerError(response, await _body(response))
        elif response.status in _BANNABLE:  # A token's requests are free, but its refusals count.
            where = (interaction.guild_id or interaction.channel_id) if interaction else None
            self.budget.note_refusal(where, None)
            if interaction and response.status == 429:
                self._note_throttled(errors.Throttled(response, await _body(response)))

    def _note_throttled(self, error: errors.Throttled) -> None:
        if error.is_global:
            self.budget.pause(error.retry_after)
        if error.retry_after > errors.SHORT_WAIT:  # Or else discord.py waits, and tries again.
            raise error


async def _body(response: aiohttp.ClientResponse) -> dict[str, Any]:
    with suppress(ValueError, TypeError):  # Cloudflare answers in HTML.
        return dict(await response.json(content_type=None))
    return {}
