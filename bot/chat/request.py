"""One user's command or click."""

from dataclasses import dataclass

import discord

from bot.chat.services import Services
from bot.common import names
from bot.common.names import User
from bot.transport.reply import Reply
from sabacc.sentences import Reader


@dataclass(slots=True)
class Request:
    services: Services
    interaction: discord.Interaction
    reply: Reply
    user: User
    about: str  # for the log

    @property
    def reader(self) -> Reader:
        return self.reply.reader


def name_of(user: discord.User | discord.Member) -> str:
    return user.display_name if names.is_visible(user.display_name) else user.name
