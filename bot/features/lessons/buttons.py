"""Making a lesson's next move."""

from bot.chat.request import Request
from bot.chat.router import answer, handles
from bot.features.lessons.screens import lesson_screen
from bot.features.lessons.state import replay


@handles("learn")
async def _go_on(request: Request, variant: str, path: str, control: str = "") -> None:
    if control == "pick":
        path += answer(request)
    await show(request, variant, path)


async def show(request: Request, variant: str, path: str) -> None:
    screen = lesson_screen(replay(variant, path), path, request.user.name)
    interaction = request.interaction
    pictures = request.services.transport.pictures(interaction.guild_id, request.user.id)
    pictures.permitted = interaction.guild_id is None or interaction.app_permissions.attach_files
    await pictures.show(screen, request.reply.privately)
