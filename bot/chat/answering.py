"""Whatever happens to a command or a click, it gets an answer."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.chat.commands import Commands
from bot.chat.feature import Feature
from bot.chat.request import Request, name_of
from bot.chat.services import Services
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.screens.refusal import RefusalWithButtons
from bot.store.faults import StoreError
from bot.transport import errors
from bot.transport.reply import Reply
from sabacc.sentences import Sentence

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Commands)
P = ParamSpec("P")

ANSWER_WITHIN = 3  # seconds, which Discord allows for an interaction


def answered(
    command: Callable[Concatenate[C, Request, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Goes directly above a slash command, which gets a `Request` and may raise a `Refusal`."""

    @wraps(command)
    async def callback(
        self: C, interaction: discord.Interaction, /, *args: P.args, **options: P.kwargs
    ) -> None:
        async with answering(self.services, interaction) as request:
            if not self.services.throttle.allows(request.user.id):
                raise Refusal("Easy on the commands. Try again in a second.")
            await command(self, request, *args, **options)

    return callback


@asynccontextmanager
async def answering(services: Services, interaction: discord.Interaction) -> AsyncIterator[Request]:
    moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    asker = interaction.user
    user = User(asker.id, name_of(asker), moderator, asker.name)
    transport = services.transport
    services.tasks.crowd.note_click()
    services.note_locale(interaction)
    reply = Reply(interaction, services.tasks, transport.sender, transport.reader_for)
    started, apology = time.monotonic(), None
    request = Request(services, interaction, reply, user, f"Interaction {interaction.id}")
    try:
        # Before the handler, which may draw the user or forget them.
        transport.note_face(asker, interaction.guild_id)
        try:
            yield request
        except RefusalWithButtons as refusal:
            await reply.send_ephemeral(refusal.screen)
        except Refusal as refusal:
            await reply.say(refusal.words)
    except StoreError as error:
        log.warning("%s: the database refused a change: %s", request.about, error)
        apology = Sentence("I couldn't save that, so nothing has changed. Try again in a moment.")
    except errors.FAULTS as error:
        log.warning("%s: no answer got through (%s)", request.about, errors.describe(error))
    except Exception:
        log.exception("%s: a request failed", request.about)
        apology = Sentence(
            "Something went wrong on my side. `/sabacc table` shows where things stand."
        )
    with suppress(*errors.FAULTS, StoreError):
        if apology:
            await reply.say(apology)
    await reply.acknowledge()
    if interaction.response.is_done() and not transport.sender.traced:
        # Discord took the answer, so the interaction was new, and its id tells the time.
        age = ANSWER_WITHIN + time.monotonic() - started
        services.clock.compare(interaction.created_at.timestamp(), age)
    for feature in services.every(Feature):
        with suppress(*errors.FAULTS, Refusal, StoreError):
            await feature.after_request(request)
    reply.finish()
