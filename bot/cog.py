"""The cog that starts and stops the game, adds its commands, and hears every click."""

import logging
from contextlib import AsyncExitStack
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot import match_end
from bot.chat.answering import answering
from bot.chat.feature import MemberCommand
from bot.chat.gateway import Gateway
from bot.chat.housekeeping import Housekeeping
from bot.chat.router import route
from bot.chat.translator import Translator
from bot.common.refusal import Refusal
from bot.screens import ids
from bot.tables.registry import Registry
from bot.transport import errors, payloads
from bot.wiring import Wiring
from sabacc.sentences import translatable

log = logging.getLogger(__name__)
_tree_log = logging.getLogger("discord.app_commands.tree")


class Sabacc(commands.Cog):
    def __init__(self, client: commands.Bot | commands.AutoShardedBot, services: Wiring) -> None:
        self.services = services
        self._client = client

    async def cog_load(self) -> None:
        """If a step fails, those before it are undone."""
        client, services = self._client, self.services
        async with AsyncExitStack() as undo:
            undo.push_async_callback(services.close)
            await services.open()
            match_end.subscribe(services[Registry], partial(client.dispatch, "sabacc_match_end"))
            for group in (groups := self._groups()):
                client.tree.add_command(group)
                undo.callback(client.tree.remove_command, group.name)
            if client.tree.translator is None:  # A host bot's own comes first.
                await client.tree.set_translator(Translator(groups))
                undo.push_async_callback(self._remove_translator)
            for menu in self._member_commands():
                try:
                    client.tree.add_command(menu)
                except app_commands.CommandLimitReached:  # A host bot's own come first.
                    log.warning("The bot has no room for the user command %s", menu.name)
                else:
                    undo.callback(client.tree.remove_command, menu.name, type=menu.type)
            for cog in Gateway(services), Housekeeping(services):
                await client.add_cog(cog)
                undo.push_async_callback(client.remove_cog, cog.qualified_name)
                if client.is_ready():
                    services.tasks.start(cog.on_ready())
            _tree_log.addFilter(_hide_tokens)
            undo.callback(_tree_log.removeFilter, _hide_tokens)
            self._undo = undo.pop_all()

    async def cog_unload(self) -> None:
        await self._undo.aclose()

    async def _remove_translator(self) -> None:
        if isinstance(self._client.tree.translator, Translator):
            await self._client.tree.set_translator(None)

    def _groups(self) -> list[app_commands.Group]:
        installs = app_commands.AppInstallationType(guild=True, user=False)
        play = app_commands.Group(
            name="sabacc",
            description=translatable("Play Sabacc"),
            allowed_installs=installs,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
        )
        # A command of its own, because Discord grants whole commands.
        admin = app_commands.Group(
            name="sabacc-admin",
            description=translatable("Set up Sabacc here"),
            guild_only=True,
            allowed_installs=installs,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            default_permissions=discord.Permissions(manage_guild=True),
        )
        for feature in self.services.features:
            for group, kinds in (play, feature.COMMANDS), (admin, feature.ADMIN_COMMANDS):
                for kind in kinds:
                    for command in self.services.add(kind(self.services)).get_app_commands():
                        group.add_command(command)
        return [play, admin]

    def _member_commands(self) -> list[app_commands.ContextMenu]:
        return [
            self._member_command(name, command)
            for feature in self.services.features
            for name, command in feature.MEMBER_COMMANDS.items()
        ]

    def _member_command(self, name: str, command: MemberCommand) -> app_commands.ContextMenu:
        async def callback(
            interaction: discord.Interaction, member: discord.Member | discord.User
        ) -> None:
            async with answering(self.services, interaction) as request:
                if not self.services.throttle.allows(request.user.id):
                    raise Refusal("Easy on the commands. Try again in a second.")
                await command(request, member)

        return app_commands.ContextMenu(
            name=name,
            callback=callback,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
        )

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if ids.is_ours(payloads.custom_id(interaction)):
            async with answering(self.services, interaction) as request:
                if not self.services.throttle.allows(request.user.id):
                    raise Refusal("Easy on the buttons. Try again in a second.")
                await route(request)
            # An interaction refers to itself, so its message would linger until a full collection.
            interaction.message = None


def _hide_tokens(record: logging.LogRecord) -> bool:
    """discord.py sends our suggestions itself, and logs a failure with its URL and token."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, errors.FAULTS) and "'sabacc" in record.getMessage():
        log.warning("No suggestions got through (%s)", errors.describe(error))
        return False
    return True
