"""What can go wrong with a request, and what it means."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

import aiohttp
import discord

T = TypeVar("T")

# discord.py puts no bound on its own retries.
PATIENCE = 20
SHORT_WAIT = 2  # seconds. A longer one is reported, so that tables stop their clocks.

BAN = 60  # seconds between tries, in a ban that does not say how long it is

# Whatever can go wrong between here and Discord.
FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

CHANNEL_GONE = 10003
MESSAGE_GONE = 10008
QUARANTINED = 20026  # The bot may open no new DMs.
TOO_LATE = 10062  # for an interaction's first response
TOKEN_DEAD = (10015, TOO_LATE, 50027)
TOO_OLD_TO_EDIT = 30046
ALREADY_ANSWERED = 40060
NO_ACCESS = 50001
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
# A new message opens an archived thread, so one that is refused as archived is locked too.
THREAD_LOST = (CHANNEL_GONE, THREAD_LOCKED, THREAD_ARCHIVED)
DMS_CLOSED = (50007, 50278)


class Throttled(discord.HTTPException):
    """A 429, with what its body says."""

    def __init__(self, response: aiohttp.ClientResponse, body: dict[str, Any]) -> None:
        super().__init__(response, body)
        banned = "retry_after" not in body  # in HTML, or in JSON with a code of 0
        told = body.get("retry_after") or response.headers.get("Retry-After")
        self.retry_after = float(told or (BAN if banned else 1))
        self.is_global = banned or bool(body.get("global"))


class HeldBack(ConnectionError):
    """The request was not made, since it would only count against the bot."""

    def __init__(self, retry_after: float) -> None:
        super().__init__()
        self.retry_after = retry_after


class NotYet(Exception):
    """The request is to be made in so many seconds. Nothing has failed."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds


def retry_after(error: BaseException) -> float:
    return error.retry_after if isinstance(error, Throttled | HeldBack) else 0


def code(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def refused(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def answered(error: BaseException) -> bool:
    """Whether Discord was there to say no, and might have said yes to something else."""
    if isinstance(error, Throttled):
        return not error.is_global or error.retry_after <= SHORT_WAIT
    if not isinstance(error, discord.HTTPException):
        return False
    return error.code in TOKEN_DEAD or (error.status < 500 and error.status != 401)


def may_have_arrived(error: BaseException) -> bool:
    """discord.py repeats an answer that got a 5xx, and may then hear that it is the second."""
    return code(error) == ALREADY_ANSWERED or not (answered(error) or isinstance(error, HeldBack))


def may_be_the_upload(error: discord.HTTPException) -> bool:
    places = (THREAD_ARCHIVED, NO_ACCESS, THREAD_LOCKED, QUARANTINED, *DMS_CLOSED)
    others = (*places, TOO_OLD_TO_EDIT, ALREADY_ANSWERED, *TOKEN_DEAD)
    return error.status in (400, 403, 413) and error.code not in others


def describe(error: BaseException) -> str:
    """For the log. Not the error's own text: aiohttp's has the URL, and a token with it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


async def in_time(request: Awaitable[T]) -> T:
    async with asyncio.timeout(PATIENCE):
        return await request
