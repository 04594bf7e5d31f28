"""One user's command or click. Whatever happens, it gets an answer."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from bot.chat.services import Services
from bot.common.refusal import Refusal
from bot.features.settings.servers import Server
from bot.screens.text import explain
from bot.store.faults import StoreError
from bot.tables import presence
from bot.tables.table import User
from bot.transport import errors
from bot.transport.reply import Reply

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Request:
    services: Services
    interaction: discord.Interaction
    reply: Reply
    user: User
    about: str  # for the log

    @property
    def server(self) -> Server:
        return self.services.servers[self.interaction.guild_id]


@asynccontextmanager
async def answering(services: Services, interaction: discord.Interaction) -> AsyncIterator[Request]:
    moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
    asker = interaction.user
    user = User(asker.id, presence.name_of(asker), moderator, asker.name)
    reply, apology = Reply(interaction, services.tasks, services.transport.sender), ""
    request = Request(services, interaction, reply, user, f"Interaction {interaction.id}")
    try:
        try:
            yield request
        except Refusal as refusal:
            await reply.say(explain(refusal))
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
        await services.inboxes.mention_if_closed(user.id, reply)
    await reply.acknowledge()
    # Last, or an away player's `/sabacc start` would wake the paused table that it is to replace.
    with suppress(Refusal, StoreError):
        await presence.in_channel(services, interaction.channel_id or 0, user)
    services.publishers.lend(interaction.channel_id or 0, user.id, reply)
    reply.finish()
