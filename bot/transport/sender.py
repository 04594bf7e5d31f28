"""Making a request: within the budget, never for long, and noting whether it got through."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot.transport import errors
from bot.transport.budget import Budget
from bot.transport.follow_ups import FollowUps
from bot.transport.uploads import Uploads

T = TypeVar("T")
Place = tuple[int | None, int | None]  # a server and a channel

FAILURES = 3  # in a row, after which nothing seems to be getting through
BANNABLE = (401, 403, 429)


class Sender:
    """It works on any client, and leaves discord.py to retry. `TracedSender` does better."""

    traced = False

    def __init__(self, now: Callable[[], float]) -> None:
        self.budget = Budget(now)
        self.follow_ups = FollowUps(now)
        self.uploads = Uploads()
        self.heard_at = now()  # when Discord last gave a proper answer
        # Called with True for a proper answer, and False for a sign that Discord is out of reach.
        self.on_result: Callable[[bool], None] = lambda _: None
        self.recent_channels: deque[int] = deque(maxlen=50)  # in which a request has worked
        # By nonce: when a message that may have arrived was first sent.
        self.unanswered: dict[str, float] = {}
        self.now = now
        self._failures = 0
        self._abandoned: dict[asyncio.Future[Any], Place] = {}  # still in discord.py's hands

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
        """Make a request under the bot's own token."""
        try:
            await errors.in_time(self.budget.turn(guild_id, channel_id, urgent=urgent))
        except errors.HeldBack:
            if self.budget.shut:
                self.on_result(False)
            raise
        try:
            answer = await errors.in_time(self._send(request, (guild_id, channel_id)))
        except errors.FAULTS as error:
            if isinstance(error, discord.HTTPException) and error.status in BANNABLE:
                self.budget.note_refusal(guild_id, channel_id)
            if channel_id and channel_id in self.recent_channels and errors.refused(error):
                self.recent_channels.remove(channel_id)
            if isinstance(error, errors.Throttled) and error.is_global:
                self.budget.pause(error.retry_after)
            self._note(heard=errors.answered(error))
            raise
        self.budget.note_success(channel_id)
        if channel_id and channel_id not in self.recent_channels:
            self.recent_channels.append(channel_id)
        self._note(heard=True)
        return answer

    async def answer(self, where: int | None, request: Awaitable[T]) -> T:
        """Make a request under an interaction's token, at once. `where` is its server or its DM."""
        try:
            answer = await errors.in_time(self._answer(where, request))
        except errors.FAULTS as error:
            self.on_result(errors.answered(error))
            raise
        self.on_result(True)
        return answer

    async def _send(self, request: Callable[[], Awaitable[T]], place: Place) -> T:
        """A request is abandoned, and never cancelled.

        If discord.py's sleep on a global limit is cancelled, the client never sends again.
        """
        if earlier := [task for task, where in self._abandoned.items() if where == place]:
            await asyncio.wait(earlier)  # Or an old edit could land on top of this one.
        task = asyncio.ensure_future(request())
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            self._abandoned[task] = place
            task.add_done_callback(self._forget)
            raise
        except discord.RateLimited as error:  # The client has a `max_ratelimit_timeout`.
            raise errors.HeldBack(error.retry_after) from error
        except discord.HTTPException as error:
            if error.status == 429 and "Via" not in error.response.headers:  # Cloudflare's ban
                raise errors.Throttled(error.response, {}) from error
            raise

    def _forget(self, task: asyncio.Future[Any]) -> None:
        del self._abandoned[task]
        if not task.cancelled():
            task.exception()  # Or asyncio would log it.

    async def _answer(self, where: int | None, request: Awaitable[T]) -> T:
        try:
            return await request
        except discord.HTTPException as error:
            if error.status in BANNABLE:  # These requests are free, but refusals count to a ban.
                self.budget.note_refusal(where, None)
            raise

    def _note(self, *, heard: bool) -> None:
        self.on_result(heard)
        self._failures = 0 if heard else self._failures + 1
        self.heard_at = self.now() if heard else self.heard_at
