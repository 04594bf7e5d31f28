"""Screens as discord.py's objects, and what Discord's errors mean."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

import aiohttp
import discord
from discord import ui

from bot.render.screen import Button, Embed, Form, Menu, Screen

T = TypeVar("T")

# discord.py puts no bound on its own retries.
PATIENCE = 20

# Whatever can go wrong between here and Discord.
FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

CHANNEL_GONE = 10003
MESSAGE_GONE = 10008
TOKEN_DEAD = (10015, 10062, 50027)
TOO_OLD_TO_EDIT = 30046
THREAD_ARCHIVED = 50083
DMS_CLOSED = (50007, 50278)

FORM_BOX = "text"


def code(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def refused(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500


def describe(error: BaseException) -> str:
    """For the log. Not the error's own text: aiohttp's has the URL, and a token with it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


async def call(request: Awaitable[T]) -> T:
    async with asyncio.timeout(PATIENCE):
        return await request


def to_send(screen: Screen) -> dict[str, Any]:
    fields = _fields(screen)
    return fields if screen.rows else {k: v for k, v in fields.items() if k != "view"}


def to_edit(screen: Screen) -> dict[str, Any]:
    return _fields(screen) | {"attachments": []}


def _fields(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    return {
        "content": screen.text or None,
        "embeds": [_embed(embed) for embed in screen.embeds],
        "view": _view(screen) if screen.rows else None,
        # Every time: edits parse mentions anew, and discord.py may leave the default out.
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
    }


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(title=embed.title, description=embed.text, colour=int(embed.colour))
    return made.set_footer(text=embed.footer) if embed.footer else made


def _view(screen: Screen) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(screen.rows):
        if isinstance(row, Menu):
            view.add_item(_menu(row, number))
        else:
            for button in row:
                view.add_item(_button(button, number))
    # Layout only. A stopped view is not kept in memory, and the router answers every click.
    view.stop()
    return view


def _button(button: Button, row: int) -> ui.Button[ui.View]:
    style = discord.ButtonStyle[button.style]
    return ui.Button(label=button.label, custom_id=button.id, style=style, row=row)


def _menu(menu: Menu, row: int) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(label=i.label, value=i.value, description=i.description or None)
        for i in menu.items
    ]
    return ui.Select(
        custom_id=menu.id,
        placeholder=menu.prompt,
        options=options,
        min_values=menu.least,
        max_values=menu.most,
        row=row,
    )


def to_modal(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=FORM_BOX, placeholder=form.hint or None, max_length=40
    )
    modal.add_item(ui.Label(text=form.label, component=box))
    modal.stop()
    return modal


def custom_id(interaction: discord.Interaction) -> str:
    data: Any = interaction.data or {}
    return str(data.get("custom_id"))


def answers(interaction: discord.Interaction) -> tuple[str, ...]:
    """What was picked in a menu, or typed in a form."""
    data: Any = interaction.data or {}
    boxes = (
        box
        for holder in data.get("components", ())
        for box in holder.get("components") or [holder.get("component", {})]
    )
    typed = [box.get("value") or "" for box in boxes if box.get("custom_id") == FORM_BOX]
    return tuple(map(str, typed or data.get("values", ())))


class Channel:
    """Messages under the bot's own token. Needs no cache, so archived threads work too."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._channel = client.get_partial_messageable(channel_id)

    async def send(self, screen: Screen, nonce: str) -> int:
        """For a few minutes, Discord answers a repeated nonce with the first message."""
        return (await call(self._channel.send(**to_send(screen), nonce=nonce))).id

    async def edit(self, message_id: int, screen: Screen) -> None:
        await call(self._channel.get_partial_message(message_id).edit(**to_edit(screen)))

    async def delete(self, message_id: int) -> None:
        try:
            await call(self._channel.get_partial_message(message_id).delete())
        except discord.HTTPException as error:
            if not refused(error):  # A refusal would be the same next time.
                raise
