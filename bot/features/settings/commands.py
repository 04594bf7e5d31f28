"""The commands that change settings, and how other commands consult a server's."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat import places
from bot.chat.answering import answered
from bot.chat.commands import MOST_CHOICES, Commands, Name
from bot.chat.request import Request
from bot.common import zones
from bot.common.refusal import Refusal, Stale
from bot.features.settings import droid_talk
from bot.features.settings.buttons import show_server
from bot.features.settings.messages.rewording import reword_server
from bot.features.settings.servers import Server, Servers
from bot.features.settings.users import Users
from bot.locales import LANGUAGES, own_name
from bot.screens.text import bold, plain_line
from bot.tables.registry import Registry
from bot.tables.request import table_here
from bot.tables.table import NO_SERVER
from sabacc.sentences import Sentence, Text

_LANGUAGES = [Choice(name=f"{code} · {own_name(code)}", value=code) for code in LANGUAGES]


def require_allowed(request: Request) -> None:
    channel = request.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    server_of(request).require_allowed(places.require_server(request)[1], parent_id)


def require_place(request: Request) -> tuple[int, int]:
    """For a new table: the ids of its server and its channel, which may be a DM."""
    if not request.reply.in_server:
        return NO_SERVER, request.channel_id
    place = places.require_channel(request)
    require_allowed(request)
    return place


def server_of(request: Request) -> Server:
    return request.services[Servers][request.interaction.guild_id]


class _ChannelId(app_commands.Transformer[discord.Client]):
    """A channel that can hold tables. `ForumChannel` would add a type that Discord lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice]

    async def transform(self, _: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


class OffersSavedRules(Commands):
    """For the commands that have a `rules` option."""

    async def saved_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Autocomplete for a server's sets of house rules."""
        names, part = self.services[Servers][interaction.guild_id].sets, typed.casefold()
        return [Choice(name=plain_line(n), value=n) for n in names if part in n.casefold()]


class ServerCommands(OffersSavedRules):
    @app_commands.command(description="See this server's settings and saved house rules")
    @answered
    async def show(self, request: Request) -> None:
        await show_server(request)

    @app_commands.command(description="Save the house rules of this channel's table, by name")
    @app_commands.describe(name="What hosts will pick in /sabacc start. An old name is replaced")
    @answered
    async def save(self, request: Request, name: Name) -> None:
        def save(server: Server) -> Server:
            session = table_here(request)
            if session is None:
                raise Refusal(
                    "There is no table here to copy the rules from. Open one with `/sabacc start`, "
                    "set them under **House rules**, then save them."
                )
            return server.saving(name, session.table.rules)

        await self._set(request, save, Sentence("Saved as {name}.", name=bold(name)))

    @app_commands.command(description="Choose the house rules that new tables start with")
    @app_commands.describe(rules="Leave this out to go back to the usual rules")
    @answered
    async def default(self, request: Request, rules: str | None = None) -> None:
        usual = Sentence("New tables start with the usual rules.")
        done = usual if rules is None else Sentence("The default is set.")
        await self._set(request, lambda server: server.defaulting(rules), done)

    @app_commands.command(description="Delete a saved set of house rules")
    @app_commands.describe(rules="Which set")
    @answered
    async def delete(self, request: Request, rules: str) -> None:
        await self._set(request, lambda server: server.deleting(rules), Sentence("Deleted."))

    default.autocomplete("rules")(OffersSavedRules.saved_rules)
    delete.autocomplete("rules")(OffersSavedRules.saved_rules)

    @app_commands.command(description="Limit the channels that tables open in")
    @app_commands.describe(
        channel="Its threads count too. Leave this out to let tables open anywhere",
        allowed="False takes it off the list",
    )
    @answered
    async def channel(
        self,
        request: Request,
        channel: app_commands.Transform[int | None, _ChannelId] = None,
        allowed: bool = True,
    ) -> None:
        on, off = Sentence("{channel} is on the list."), Sentence("{channel} is off the list.")
        done = (on if allowed else off).filled(channel=f"<#{channel}>") if channel else ""
        await self._set(request, lambda server: server.allowing(channel, allowed), done)

    @app_commands.command(description="Turn the pictures of cards and dice on or off")
    @app_commands.describe(enabled="Without them, the text says everything")
    @answered
    async def pictures(self, request: Request, enabled: bool) -> None:
        on = Sentence("Pictures are on in this server.")
        done = on if enabled else Sentence("Pictures are off in this server.")
        await self._set(request, lambda server: replace(server, pictures=enabled), done)

    @app_commands.command(description="Turn the droids' table talk on or off")
    @app_commands.describe(enabled="They say a line or two in a hand")
    @answered
    async def talk(self, request: Request, enabled: bool) -> None:
        on = Sentence("Droids talk in this server.")
        done = on if enabled else Sentence("Droids are silent in this server.")
        await self._set(request, lambda server: replace(server, droid_talk=enabled), done)
        await droid_talk.mark_tables(self.services[Registry], places.require_admin(request))

    @app_commands.command(description="Choose the language of public messages")
    @app_commands.describe(language="Leave this out to follow the server's preferred locale")
    @app_commands.choices(language=_LANGUAGES)
    @answered
    async def language(self, request: Request, language: str | None = None) -> None:
        guild_id = places.require_admin(request)
        if language not in (None, *LANGUAGES):  # Its catalogue has just been removed.
            raise Stale
        await self.services[Servers].change(guild_id, lambda s: replace(s, language=language))
        reword_server(self.services, guild_id)
        done = Sentence("The language is set. Each player's private messages follow their own.")
        await show_server(request, notice=done)

    @app_commands.command(description="Set the time zone that typed start times go by")
    @app_commands.describe(zone="Type a big city near you, and pick from the list")
    @answered
    async def timezone(self, request: Request, zone: Range[str, 1, 100]) -> None:
        done = Sentence("The time zone is set. Nights that are already planned keep their times.")
        await self._set(request, lambda server: replace(server, zone=zones.named(zone)), done)

    @timezone.autocomplete("zone")
    async def _zones(self, _: Interaction, typed: str) -> list[Choice[str]]:
        found = islice(zones.like(typed).items(), MOST_CHOICES)
        return [Choice(name=label, value=zone) for label, zone in found]

    async def _set(self, request: Request, edit: Callable[[Server], Server], done: Text) -> None:
        await self.services[Servers].change(places.require_admin(request), edit)
        await show_server(request, notice=done)


class UserCommands(Commands):
    HELP = 50, Sentence("Privacy")

    @app_commands.command(description="Turn the DMs with your hand on or off")
    @app_commands.describe(enabled="Leave this out to switch to the other setting")
    @answered
    async def dms(self, request: Request, enabled: bool | None = None) -> None:
        users, user_id = self.services[Users], request.user.id
        enabled = users[user_id].dms != "on" if enabled is None else enabled
        await users.set_dms(user_id, "on" if enabled else "off")
        await request.reply.say(
            Sentence("DMs are on: I'll send you each new hand, and your turns at slow tables.")
            if enabled
            else Sentence("DMs are off. **My hand** still shows your cards.")
        )
