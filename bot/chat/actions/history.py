"""Reading about a finished match."""

import asyncio

import discord

from bot.chat import wire
from bot.chat.actions.router import anywhere, number
from bot.chat.visit import Visit
from bot.render.history import document, page
from bot.tables import history
from bot.tables.table import Table
from sabacc import Event


async def _story(visit: Visit, table_id: str | None) -> tuple[Table, list[list[Event]]]:
    reader = history.Reader(visit.user.id, *visit.require_server())
    cantina = visit.cantina
    return await history.story(cantina.services.database, cantina.tables, reader, table_id)


@anywhere("story")
async def tell(visit: Visit, table_id: str | None) -> None:
    story = await _story(visit, table_id)
    await visit.reply.whisper(await asyncio.to_thread(page, *story, 0))
    try:  # A message of its own, so that turning a page does not upload it again.
        await visit.reply.whisper(await asyncio.to_thread(document, *story))
    except discord.HTTPException as error:
        if not wire.may_be_the_upload(error):
            raise
        await visit.reply.say("Discord refused the text file. I may need Attach Files here.")


@anywhere("history")
async def _turn_page(visit: Visit, table_id: str, to: str, _button: str) -> None:
    story = await _story(visit, table_id)
    await visit.reply.privately(await asyncio.to_thread(page, *story, number(to)))
