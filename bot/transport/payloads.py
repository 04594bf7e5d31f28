"""Screens as discord.py's objects, and what was picked or typed on one."""

import secrets
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot import art
from bot.screens import ids
from bot.screens.ids import Click
from bot.screens.screen import Box, Button, Embed, Menu, Modal, Question, Row, Screen

FORM_BOX, LONGEST_ANSWER = "text", 100
_FRESH = "|#"


def to_send(screen: Screen) -> dict[str, Any]:
    fields = _fields(screen) | {"files": _files(screen)}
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


def first_control(message: discord.Message) -> Click | None:
    """What its id says, which is how a message of ours tells what it is about."""
    controls = (c for holder in message.components for c in getattr(holder, "children", ()))
    return next((ids.read(control.custom_id or "") for control in controls), None)


def resembles(message: discord.Message, screen: Screen) -> bool:
    """Whether it could be an earlier try at sending the screen, which may have moved on since."""
    theirs = first_control(message)
    if bool(message.embeds) != bool(screen.embeds) and (theirs or screen.rows):
        return False
    for row in screen.rows:
        ours = ids.read(row.id if isinstance(row, Menu) else row[0].id)
        return theirs is not None and ours is not None and theirs.subject == ours.subject
    begins = message.content or next((embed.description for embed in message.embeds), "") or ""
    words = screen.text or screen.embeds[0].text
    return not theirs and bool(begins) and words.split()[: len(begins.split())] == begins.split()


def _file_name(number: int) -> str:
    return f"picture-{number}.png"  # It must give no card away.


def _files(screen: Screen) -> list[discord.File]:
    files = [
        discord.File(BytesIO(art.png(figure.picture)), _file_name(number), description=figure.alt)
        for number, embed in enumerate(screen.embeds)
        if (figure := embed.figure)
    ]
    if document := screen.document:  # With a BOM, which old editors need to tell that it is UTF-8.
        files.append(discord.File(BytesIO(document.text.encode("utf-8-sig")), document.name))
    return files


def _fields(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    roles = [discord.Object(screen.role)] if screen.role else []
    return {
        "content": screen.text or None,
        "embeds": [_embed(embed, number) for number, embed in enumerate(screen.embeds)],
        "view": _layout(screen.rows) if screen.rows else None,
        # Every time: edits parse mentions anew, and discord.py may leave the default out.
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=roles or False, replied_user=False, users=users or False
        ),
    }


def _embed(embed: Embed, number: int) -> discord.Embed:
    made = discord.Embed(title=embed.title, description=embed.text, colour=int(embed.colour))
    for heading, text in embed.sections:
        made.add_field(name=heading, value=text, inline=False)
    if embed.figure:
        made.set_image(url=f"attachment://{_file_name(number)}")
    return made.set_footer(text=embed.footer) if embed.footer else made


def _layout(rows: Sequence[Row]) -> ui.View:
    """Controls with no behaviour: the router answers every click."""
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_menu(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            view.add_item(item)
    view.stop()  # discord.py keeps no stopped view.
    return view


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


def to_modal(form: Question | Modal) -> ui.Modal:
    # A phone shows what it last had in a form of the same id, whatever this one is filled with.
    modal = ui.Modal(title=form.title, custom_id=f"{form.id}{_FRESH}{secrets.token_hex(4)}")
    if isinstance(form, Question):
        modal.add_item(_box(Box(FORM_BOX, form.label, LONGEST_ANSWER, form.hint), required=True))
    else:
        for box in form.boxes:
            modal.add_item(_box(box, required=False))
    modal.stop()
    return modal


def _box(box: Box, *, required: bool) -> ui.Item[ui.Modal]:
    entry: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=box.key,
        style=discord.TextStyle.paragraph if box.tall else discord.TextStyle.short,
        placeholder=box.hint or None,
        default=box.text or None,
        required=required,
        max_length=box.longest,
    )
    return ui.Label(text=box.label, component=entry)


def custom_id(interaction: discord.Interaction) -> str:
    data: Any = interaction.data or {}
    return str(data.get("custom_id")).partition(_FRESH)[0]


def answers(interaction: discord.Interaction) -> tuple[str, ...]:
    """What was picked in a menu, or typed in a form with one box."""
    data: Any = interaction.data or {}
    boxes = filled_in(interaction)
    return (boxes[FORM_BOX],) if FORM_BOX in boxes else tuple(map(str, data.get("values", ())))


def filled_in(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed in each of a form's boxes, by its key."""
    data: Any = interaction.data or {}
    boxes = (
        box
        for holder in data.get("components", ())
        for box in holder.get("components") or [holder.get("component", {})]
    )
    return {str(box.get("custom_id")): str(box.get("value") or "") for box in boxes}
