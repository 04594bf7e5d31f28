"""Reading about a finished match."""

import discord

from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Stale
from bot.features.history import screens as render
from bot.features.history.screens import Mark, Page
from bot.features.history.stories import STRETCH, Histories, Story, Viewer, recent
from bot.features.settings.places import server_of
from bot.screens.screen import Screen
from bot.tables.table import NO_SERVER
from bot.transport import errors
from sabacc.notation import tidy

TOO_LARGE = 413


def _reader(request: Request) -> Viewer:
    asked = request.interaction
    return Viewer(request.user.id, asked.guild_id or NO_SERVER, asked.channel_id or 0)


async def _story(request: Request, table_id: str | None) -> Story:
    return await request.services[Histories].story(_reader(request), table_id)


async def look_up(request: Request, typed: str | None) -> None:
    """`typed` is a match's id, or its label from the list."""
    tables = await recent(request.services.database, _reader(request)) if typed else []
    labels = render.labels(tables, server_of(request).zone).items()
    await tell(request, next((k for k, label in labels if tidy(label) == tidy(typed or "")), typed))


async def _page_from(story: Story, mark: Mark) -> Page:
    return render.page_from(story.table, await story.stretch(mark.event), mark)


async def _page_before(story: Story, mark: Mark) -> Page:
    stretch = await story.stretch(max(1, mark.event - STRETCH + 1))
    return render.page_before(story.table, stretch, mark)


async def _document(story: Story) -> Screen:
    parts = [
        render.in_plain_text(story.table, await story.stretch(first))
        for first in range(1, story.end + 1, STRETCH)
    ]
    return render.document(story.table, parts)


@handles("story")
async def tell(request: Request, table_id: str | None) -> None:
    story = await _story(request, table_id)
    await request.reply.whisper(render.screen(story, await _page_from(story, render.START)))
    with request.services[Histories].reading_through(request.user.id):
        try:  # A message of its own, so that turning a page does not upload it again.
            await request.reply.whisper(await _document(story))
        except discord.HTTPException as error:
            if not errors.may_be_the_upload(error):
                raise
            too_large = error.status == TOO_LARGE
            cause = "The match is too long." if too_large else "I may need Attach Files here."
            await request.reply.say(f"Discord refused the text file. {cause}")


@handles("pages")
async def _turn_page(request: Request, table_id: str, event: str, line: str, button: str) -> None:
    story, mark = await _story(request, table_id), Mark(number(event), number(line))
    if not 1 <= mark.event <= story.end:
        raise Stale
    page = await (_page_before if button == "back" else _page_from)(story, mark)
    await request.reply.privately(render.screen(story, page))


@handles("history")
async def _turn_to_numbered_page(request: Request, table_id: str, to: str, button: str) -> None:
    """Such a page can be found only by counting. Its own buttons then go by event."""
    story, turns = await _story(request, table_id), number(to)
    if button == "last":
        page = await _page_from(story, Mark(story.end))
    else:
        with request.services[Histories].reading_through(request.user.id):
            page = await _page_from(story, render.START)
            for _ in range(turns):
                if page.following is None:
                    raise Stale
                page = await _page_from(story, page.following)
    await request.reply.privately(render.screen(story, page))
