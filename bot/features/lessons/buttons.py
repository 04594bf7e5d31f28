"""Starting a lesson, and going on with it."""

from bot.chat.request import Request
from bot.chat.router import answer, handles
from bot.features.lessons.screens import lesson_screen
from bot.features.lessons.state import LESSONS, replay
from bot.features.settings.commands import server_of
from bot.tables.registry import Registry


async def begin(request: Request, variant: str | None) -> None:
    """With none named, the game of this channel's table or of the server, if that has a lesson."""
    session = request.services[Registry].in_channel(request.interaction.channel_id or 0)
    server = server_of(request)
    rules = session.table.rules if session else server.starting_rules(None, None, None, None)
    wanted = (variant, rules.variant, *LESSONS)
    await _show(request, next(key for key in wanted if key and key in LESSONS), "")


@handles("learn")
async def _go_on(request: Request, variant: str, path: str, control: str = "") -> None:
    if control == "pick":
        path += answer(request)
    await _show(request, variant, path)


async def _show(request: Request, variant: str, path: str) -> None:
    screen = lesson_screen(replay(variant, path), path, request.user.name)
    interaction = request.interaction
    pictures = request.services.transport.pictures(interaction.guild_id)
    pictures.permitted = interaction.guild_id is None or interaction.app_permissions.attach_files
    await pictures.show(screen, request.reply.privately)
