"""Each of Discord's answers gives the time, by which the bot's clock is checked."""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp

from bot.timekeeping import Clock


def check_against_answers(clock: Clock, trace: aiohttp.TraceConfig) -> None:
    async def started(_session: object, request: SimpleNamespace, _params: object) -> None:
        request.sent_at = time.monotonic()

    async def ended(
        _session: object, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        if params.response.ok:  # An error page may be a proxy's, with a clock of its own.
            with suppress(KeyError, ValueError):
                told = parsedate_to_datetime(params.response.headers["Date"])
                clock.compare(told.timestamp(), time.monotonic() - request.sent_at)

    trace.on_request_start.append(started)
    trace.on_request_end.append(ended)
