"""`/sabacc-admin season`."""

from dataclasses import replace

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat import places
from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.common.refusal import Refusal
from bot.features.closing import screens
from bot.features.closing.buttons import season_to_close
from bot.features.closing.messages import Keepers
from bot.features.settings.commands import server_of
from bot.features.settings.servers import MOST_NIGHTS, SeasonLength, Server, Servers
from bot.features.standings import terms


class SeasonCommand(Commands):
    @app_commands.command(description="Close the season with a champion, or have it close itself")
    @app_commands.describe(
        closes="How every season closes. Leave both options out to close this one now",
        nights="Close every season after this many game nights",
    )
    @app_commands.choices(
        closes=[
            Choice(name="Monthly", value="monthly"),
            Choice(name="After so many nights", value="nights"),
            Choice(name="Only when an admin closes it", value="manually"),
        ]
    )
    @answered
    async def season(
        self,
        request: Request,
        closes: str | None = None,
        nights: Range[int, 1, MOST_NIGHTS] | None = None,
    ) -> None:
        if closes is None and nights is None:
            screen = screens.confirm_close(await season_to_close(request))
        else:
            guild_id = places.require_admin(request)
            length = _length(request, closes or "nights", nights)
            await self.services[Servers].change(guild_id, lambda server: _set(server, length))
            self.services[Keepers].recheck(guild_id)
            server = server_of(request)
            term = await terms.current(self.services.database, guild_id, server)
            screen = screens.setting_made(server, term, self.services.tasks.now())
        await request.reply.send_ephemeral(screen)


def _length(request: Request, closes: str, nights: int | None) -> SeasonLength | None:
    if closes == "nights" and nights is None:
        raise Refusal("Say after how many nights, as in `/sabacc-admin season nights: 8`.")
    if closes != "nights" and nights is not None:
        raise Refusal("A season closes in one way. Leave out either `closes` or `nights`.")
    if closes == "manually":
        return None
    return SeasonLength(nights, request.services.tasks.now(), places.require_server(request)[1])


def _set(server: Server, length: SeasonLength | None) -> Server:
    """Making the same choice again does not put off a closing that is due."""
    if length and server.season and length.nights == server.season.nights:
        length = replace(length, set_at=server.season.set_at)
    return replace(server, season=length)
