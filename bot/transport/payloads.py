"""Screens, worded for a reader, as discord.py's objects, and what was picked or typed on one."""

import secrets
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot import art
from bot.screens import ids
from bot.screens.ids import Click
from bot.screens.screen import ANSWER_BOX, Button, Embed, Menu, Modal, Row, Screen
from sabacc.sentences import Reader

_FRESH = "|#"


def to_send(screen: Screen, reader: Reader) -> dict[str, Any]:
    fields = _fields(screen, reader) | {"files": _files(screen, reader)}
    return {name: value for name, value in fields.items() if value}


def to_edit(screen: Screen, reader: Reader, *, has_files: bool = False) -> dict[str, Any]:
    """An edit's `attachments` replace them all. Without any, the message keeps those it has."""
    return _fields(screen, reader) | ({} if has_files else {"attachments": _files(screen, reader)})


def shows(message: discord.Message, screen: Screen, reader: Reader) -> bool:
    """Whether a message has a screen's words and controls. Discord may have trimmed its spaces."""
    if not message.attachments:
        screen = screen.without_pictures()
    theirs = [message.content, *(file.description or "" for file in message.attachments)]
    for made in message.embeds:
        theirs += [made.title or "", made.description or "", *(f.value or "" for f in made.fields)]
    theirs += _control_ids(message)
    ours = [screen.content, *(image.alt for image in screen.images.values())]
    for embed in screen.embeds:
        if not embed.drawing:
            ours += [embed.title, embed.text, *(text for _, text in embed.sections)]
    for row in screen.rows:
        ours += [row.id] if isinstance(row, Menu) else [button.id for button in row]
    return [text.split() for text in theirs] == [reader.word(text).split() for text in ours]


def _control_ids(message: discord.Message) -> list[str]:
    return [c.custom_id or "" for row in message.components for c in getattr(row, "children", ())]


def first_control(message: discord.Message) -> Click | None:
    """The id of a message's first control, which tells what the message is about."""
    return next(map(ids.read, _control_ids(message)), None)


def has_embed_or_drawing(message: discord.Message) -> bool:
    return bool(message.embeds or message.attachments)


def resembles(message: discord.Message, screen: Screen, reader: Reader) -> bool:
    """Whether it could be an earlier try at sending the screen, which may have changed since."""
    theirs = first_control(message)
    if not message.attachments:
        screen = screen.without_pictures()
    if has_embed_or_drawing(message) != bool(screen.embeds) and (theirs or screen.rows):
        return False
    for row in screen.rows:
        ours = ids.read(row.id if isinstance(row, Menu) else row[0].id)
        return theirs is not None and ours is not None and theirs.subject == ours.subject
    begins = message.content or next((embed.description for embed in message.embeds), "") or ""
    words = reader.word(screen.content or screen.embeds[0].text)
    return not theirs and bool(begins) and words.split()[: len(begins.split())] == begins.split()


def _file_name(number: int) -> str:
    return f"picture-{number}.jpg"  # It must give no card away.


class _File(discord.File):
    def __del__(self) -> None:
        """discord.py makes the buffer refer to itself, which would keep it long after its use."""
        vars(self.fp).clear()


def _files(screen: Screen, reader: Reader) -> list[discord.File]:
    files: list[discord.File] = []
    for number, image in screen.images.items():
        jpeg = BytesIO(art.jpeg(image.picture, reader, image.faces))
        files.append(_File(jpeg, _file_name(number), description=reader.word(image.alt)))
    if document := screen.document:  # With a BOM, which old editors need to tell that it is UTF-8.
        text = reader.word(document.text).encode("utf-8-sig")
        files.append(_File(BytesIO(text), document.name))
    return files


def _fields(screen: Screen, reader: Reader) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    roles = [discord.Object(screen.role)] if screen.role else []
    return {
        "content": reader.word(screen.content) or None,
        "embeds": [_embed(e, n, reader) for n, e in enumerate(screen.embeds) if not e.drawing],
        "view": _layout(screen.rows, reader) if screen.rows else None,
        # Every time: edits parse mentions anew, and discord.py may leave the default out.
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=roles or False, replied_user=False, users=users or False
        ),
    }


def _embed(embed: Embed, number: int, reader: Reader) -> discord.Embed:
    title, text, footer = map(reader.word, (embed.title, embed.text, embed.footer))
    made = discord.Embed(title=title, description=text, colour=int(embed.colour))
    for heading, lines in embed.sections:
        made.add_field(name=reader.word(heading), value=reader.word(lines), inline=False)
    if embed.image:
        made.set_image(url=f"attachment://{_file_name(number)}")
    return made.set_footer(text=footer) if footer else made


def _layout(rows: Sequence[Row], reader: Reader) -> ui.View:
    """Controls with no behaviour: the router answers every click."""
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_menu(row, reader)] if isinstance(row, Menu) else _buttons(row, reader):
            item.row = number
            view.add_item(item)
    view.stop()  # discord.py keeps no stopped view.
    return view


def _buttons(row: Sequence[Button], reader: Reader) -> list[ui.Item[ui.View]]:
    styles = discord.ButtonStyle
    return [
        ui.Button(label=reader.word(b.label), custom_id=b.id, style=styles[b.style]) for b in row
    ]


def _menu(menu: Menu, reader: Reader) -> ui.Item[ui.View]:
    word = reader.word
    if menu.of != "items":
        picker = ui.UserSelect if menu.of == "members" else ui.RoleSelect
        return picker(custom_id=menu.id, placeholder=word(menu.prompt))
    options = [
        discord.SelectOption(
            label=word(i.label),
            value=i.value,
            description=word(i.description) or None,
            default=i.chosen,
        )
        for i in menu.items
    ]
    return ui.Select(
        custom_id=menu.id,
        placeholder=word(menu.prompt),
        options=options,
        min_values=menu.least,
        max_values=menu.most,
    )


def to_modal(form: Modal, reader: Reader) -> ui.Modal:
    # A phone shows what it last had in a form of the same id, whatever this one is filled with.
    fresh_id = f"{form.id}{_FRESH}{secrets.token_hex(4)}"
    modal = ui.Modal(title=reader.word(form.title), custom_id=fresh_id)
    for box in form.boxes:
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=box.key,
            style=discord.TextStyle.paragraph if box.tall else discord.TextStyle.short,
            placeholder=reader.word(box.hint) or None,
            default=reader.word(box.text) or None,
            required=box.required,
            max_length=box.longest,
        )
        modal.add_item(ui.Label(text=reader.word(box.label), component=entry))
    modal.stop()
    return modal


def custom_id(interaction: discord.Interaction) -> str:
    data: Any = interaction.data or {}
    return str(data.get("custom_id"))


def click_of(interaction: discord.Interaction) -> Click | None:
    return ids.read(custom_id(interaction).partition(_FRESH)[0])


def answers(interaction: discord.Interaction) -> tuple[str, ...]:
    """What was picked in a menu, or typed in a form with one box."""
    data: Any = interaction.data or {}
    boxes = filled_in(interaction)
    return (boxes[ANSWER_BOX],) if ANSWER_BOX in boxes else tuple(map(str, data.get("values", ())))


def filled_in(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed in each of a form's boxes, by its key."""
    data: Any = interaction.data or {}
    boxes = (
        box
        for holder in data.get("components", ())
        for box in holder.get("components") or [holder.get("component", {})]
    )
    return {str(box.get("custom_id")): str(box.get("value") or "") for box in boxes}
