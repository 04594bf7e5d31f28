"""Whatever happens to a command or a click, it gets an answer."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.feature import Feature
from bot.chat.request import Request, name_of
from bot.chat.services import Services
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.store.faults import StoreError
from bot.transport import errors
from bot.transport.reply import Reply

log = logging.getLogger(__name__)


@asynccontextmanager
async def answering(services: Services, interaction: discord.Interaction) -> AsyncIterator[Request]:
    moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    asker = interaction.user
    user = User(asker.id, name_of(asker), moderator, asker.name)
    reader = services.transport.reader_for(interaction.guild_id, user.id)
    reply, apology = Reply(interaction, services.tasks, services.transport.sender, reader), ""
    request = Request(services, interaction, reply, user, f"Interaction {interaction.id}")
    try:
        try:
            yield request
        except Refusal as refusal:
            await reply.say(refusal.words)
    except StoreError as error:
        log.warning("%s: the database refused a change: %s", request.about, error)
        apology = "I couldn't save that, so nothing has changed. Try again in a moment."
    except errors.FAULTS as error:
        log.warning("%s: no answer got through (%s)", request.about, errors.describe(error))
    except Exception:
        log.exception("%s: a request failed", request.about)
        apology = "Something went wrong on my side. `/sabacc table` shows where things stand."
    with suppress(*errors.FAULTS, StoreError):
        if apology:
            await reply.say(apology)
    await reply.acknowledge()
    for feature in services.every(Feature):
        with suppress(*errors.FAULTS, Refusal, StoreError):
            await feature.after_request(request)
    reply.finish()
