"""Screens as discord.py's objects, and what Discord's errors mean."""

import asyncio
from collections.abc import Awaitable, Sequence
from io import BytesIO
from typing import Any, TypeVar

import aiohttp
import discord
from discord import ui

from bot import art
from bot.render.screen import Button, Embed, Form, Menu, Row, Screen

T = TypeVar("T")

# discord.py puts no bound on its own retries.
PATIENCE = 20

# Whatever can go wrong between here and Discord.
FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

CHANNEL_GONE = 10003
MESSAGE_GONE = 10008
TOKEN_DEAD = (10015, 10062, 50027)
TOO_OLD_TO_EDIT = 30046
ALREADY_ANSWERED = 40060
NO_ACCESS = 50001
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
DMS_CLOSED = (50007, 50278)

FORM_BOX = "text"


def born(discord_id: int) -> float:
    """When a message or a thread was made."""
    return discord.utils.snowflake_time(discord_id).timestamp()


def code(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def refused(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def may_be_the_upload(error: discord.HTTPException) -> bool:
    places = (THREAD_ARCHIVED, NO_ACCESS, THREAD_LOCKED, *DMS_CLOSED)
    others = (*places, TOO_OLD_TO_EDIT, ALREADY_ANSWERED, *TOKEN_DEAD)
    return error.status in (400, 403, 413) and error.code not in others


def describe(error: BaseException) -> str:
    """For the log. Not the error's own text: aiohttp's has the URL, and a token with it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


async def call(request: Awaitable[T]) -> T:
    async with asyncio.timeout(PATIENCE):
        return await request


def to_send(screen: Screen) -> dict[str, Any]:
    files = _files(screen)
    if document := screen.document:  # With a BOM, which old editors need to tell that it is UTF-8.
        files.append(_Upload(BytesIO(document.text.encode("utf-8-sig")), document.name))
    fields = _fields(screen) | {"files": files}
    return {name: value for name, value in fields.items() if value}


def to_edit(screen: Screen) -> dict[str, Any]:
    return _fields(screen) | {"attachments": _files(screen)}  # the complete new set


def shows(message: discord.Message, screen: Screen) -> bool:
    """Whether a message has a screen's words and controls. Discord may have trimmed its spaces."""
    theirs = [message.content]
    for made in message.embeds:
        theirs += [made.title or "", made.description or "", *(f.value or "" for f in made.fields)]
    for holder in message.components:
        theirs += [control.custom_id for control in getattr(holder, "children", ())]
    ours = [screen.text]
    for embed in screen.embeds:
        ours += [embed.title, embed.text, *(text for _, text in embed.sections)]
    for row in screen.rows:
        ours += [row.id] if isinstance(row, Menu) else [button.id for button in row]
    return [text.split() for text in theirs] == [text.split() for text in ours]


def _file_name(number: int) -> str:
    return f"picture-{number}.png"  # It must give no card away.


def _files(screen: Screen) -> list[discord.File]:
    return [
        _Upload(BytesIO(art.png(figure.picture)), _file_name(number), description=figure.alt)
        for number, embed in enumerate(screen.embeds)
        if (figure := embed.figure)
    ]


def _fields(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    return {
        "content": screen.text or None,
        "embeds": [_embed(embed, number) for number, embed in enumerate(screen.embeds)],
        "view": _Layout(screen.rows) if screen.rows else None,
        # Every time: edits parse mentions anew, and discord.py may leave the default out.
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        ),
    }


def _embed(embed: Embed, number: int) -> discord.Embed:
    made = discord.Embed(title=embed.title, description=embed.text, colour=int(embed.colour))
    for heading, text in embed.sections:
        made.add_field(name=heading, value=text, inline=False)
    if embed.figure:
        made.set_image(url=f"attachment://{_file_name(number)}")
    return made.set_footer(text=embed.footer) if embed.footer else made


class _Upload(discord.File):
    def close(self) -> None:
        """Bytes need no closing, and discord.py's way would leave them in a reference cycle."""


class _Layout(ui.View):
    """Controls with no behaviour: the router answers every click."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows  # Added as items, they would make a reference cycle with the view.
        self.stop()  # discord.py keeps no stopped view.

    def to_components(self) -> list[dict[str, Any]]:
        rows = ([_menu(row)] if isinstance(row, Menu) else map(_button, row) for row in self._rows)
        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": [c.to_component_dict() for c in row]} for row in rows]


def _button(button: Button) -> ui.Item[ui.View]:
    style = discord.ButtonStyle[button.style]
    return ui.Button(label=button.label, custom_id=button.id, style=style)


def _menu(menu: Menu) -> ui.Item[ui.View]:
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
