"""Reading about a finished match."""

import discord

from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.chat.services import Services
from bot.common.refusal import Stale
from bot.features.history.screens import START, Mark, document, page_before, page_from, screen
from bot.features.history.stories import Histories, Story, Viewer
from bot.tables.table import NO_SERVER
from bot.transport import errors
from sabacc.sentences import Sentence

TOO_LARGE = 413
_TOO_LONG = Sentence("Discord refused the text file. The match is too long.")
_NOT_ALLOWED = Sentence("Discord refused the text file. I may need Attach Files here.")


def viewer_of(services: Services, asked: discord.Interaction) -> Viewer:
    reader = services.transport.reader_for(asked.guild_id, asked.user.id)
    return Viewer(asked.user.id, asked.guild_id or NO_SERVER, asked.channel_id or 0, reader)


async def _story(request: Request, table_id: str | None) -> Story:
    viewer = viewer_of(request.services, request.interaction)
    return await request.services[Histories].story(viewer, table_id)


@handles("story")
async def tell(request: Request, table_id: str | None) -> None:
    story = await _story(request, table_id)
    await request.reply.send_ephemeral(screen(story, await page_from(story, START)))
    with request.services[Histories].reading_through(request.user.id):
        try:  # A message of its own, so that turning a page does not upload it again.
            await request.reply.send_ephemeral(await document(story))
        except discord.HTTPException as error:
            if not errors.may_be_the_upload(error):
                raise
            await request.reply.say(_TOO_LONG if error.status == TOO_LARGE else _NOT_ALLOWED)


@handles("pages")
async def _turn_page(request: Request, table_id: str, event: str, line: str, button: str) -> None:
    story, mark = await _story(request, table_id), Mark(number(event), number(line))
    if not 1 <= mark.event <= story.end:
        raise Stale
    page = await (page_before if button == "back" else page_from)(story, mark)
    await request.reply.privately(screen(story, page))


@handles("history")
async def _turn_to_numbered_page(request: Request, table_id: str, to: str, button: str) -> None:
    """For buttons that an earlier release posted, which hold a page's number."""
    story, turns = await _story(request, table_id), number(to)
    if button == "last":
        page = await page_from(story, Mark(story.end))
    else:
        with request.services[Histories].reading_through(request.user.id):
            page = await page_from(story, START)
            for _ in range(turns):
                if page.following is None:
                    raise Stale
                page = await page_from(story, page.following)
    await request.reply.privately(screen(story, page))
