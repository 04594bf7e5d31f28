"""Starting a lesson, and making its next move."""

from bot.chat.request import Request
from bot.chat.router import answer, handles
from bot.features.lessons.screens import lesson_screen
from bot.features.lessons.state import LESSONS, replay
from bot.features.settings.commands import server_of
from bot.tables.request import table_here


@handles("lesson")
async def begin(request: Request, variant: str) -> None:
    """With no variant, the game of this channel's table or of the server, if that has a lesson."""
    session = table_here(request)
    server = server_of(request)
    rules = session.table.rules if session else server.starting_rules(None, None, None, None)
    wanted = (variant, rules.variant, *LESSONS)
    await _show(request, next(key for key in wanted if key in LESSONS), "")


@handles("learn")
async def _go_on(request: Request, variant: str, path: str, control: str = "") -> None:
    if control == "pick":
        path += answer(request)
    await _show(request, variant, path)


async def _show(request: Request, variant: str, path: str) -> None:
    await request.show_privately(lesson_screen(replay(variant, path), path, request.user))
