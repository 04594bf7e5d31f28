"""The sender of `create_bot`'s client, which sees each answer before discord.py does."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, TypeVar

import aiohttp
import discord

from bot.timekeeping import Clock
from bot.transport import errors
from bot.transport.sender import BANNABLE, Place, Sender

T = TypeVar("T")

_SENDING = ContextVar("sending", default=False)
_ANSWERING: ContextVar[int | None] = ContextVar("answering", default=None)


class TracedSender(Sender):
    """It tries each request once, and checks the clock against the date on each answer."""

    traced = True

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock.now)
        self.clock = clock
        self.trace = aiohttp.TraceConfig()  # for the client's `http_trace`
        self.trace.on_request_start.append(_note_start)
        self.trace.on_request_end.extend((self._check_clock, self._prevent_retry))

    async def _send(self, request: Callable[[], Awaitable[T]], place: Place) -> T:
        sending = _SENDING.set(True)
        try:
            return await request()
        finally:
            _SENDING.reset(sending)

    async def _answer(self, where: int | None, request: Awaitable[T]) -> T:
        answering = _ANSWERING.set(where)
        try:
            return await request
        finally:
            _ANSWERING.reset(answering)

    async def _check_clock(
        self, _session: object, request: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        # An error page may be a proxy's, with a clock of its own, and a cached file may be old.
        if ended.response.ok and not _from_cdn(ended):
            with suppress(KeyError, ValueError):
                told = _moment(ended.response.headers["Date"])
                self.clock.compare(told, time.monotonic() - request.sent_at)

    async def _prevent_retry(
        self, _session: object, _request: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        """Raise the errors that discord.py would sleep on and retry, while a turn's clock ran.

        Only a hook can: discord.py has no setting for a 5xx, `max_ratelimit_timeout` is at least
        30 seconds and leaves out interactions, and its `RateLimited` drops the error's code.
        """
        response, where = ended.response, _ANSWERING.get()
        if _SENDING.get():
            if response.status == 429:
                raise errors.Throttled(response, await _body(response))
            if response.status >= 500:
                raise discord.DiscordServerError(response, await _body(response))
        elif response.status in BANNABLE and not _from_cdn(ended):
            self.budget.note_refusal(where, None)
            if where and response.status == 429:
                error = errors.Throttled(response, await _body(response))
                if error.is_global:
                    self.budget.pause(error.retry_after)
                if error.retry_after > errors.SHORT_WAIT:  # Or else discord.py waits and retries.
                    raise error


@lru_cache(maxsize=2)  # A second's answers all have the same date.
def _moment(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()


def _from_cdn(ended: aiohttp.TraceRequestEndParams) -> bool:
    return ended.method == "GET" and str(ended.url).startswith(discord.Asset.BASE)


async def _note_start(_session: object, request: SimpleNamespace, _params: object) -> None:
    request.sent_at = time.monotonic()


async def _body(response: aiohttp.ClientResponse) -> dict[str, Any]:
    with suppress(ValueError, TypeError):  # Cloudflare answers in HTML.
        return dict(await response.json(content_type=None))
    return {}
