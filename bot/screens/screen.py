"""A message as plain data, so that two can be compared before one is sent."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import IntEnum
from typing import Any, Literal
from zlib import crc32

from bot.screens.picture import Faces, Picture, people_in
from bot.screens.text import last_lines
from sabacc.sentences import Reader, Text, Words, arranged
from sabacc.words import joined

ROW_WIDTH = 5
LONGEST_SECTION = 1024
ANSWER_BOX, LONGEST_ANSWER = "text", 100

Style = Literal["primary", "secondary", "success", "danger"]


class Colour(IntEnum):
    TABLE = 0xD9A441
    HAND = 0x4A9FD8
    TURN = 0xF2782F
    QUIET = 0x80848E
    SHIFT = 0xB565E0
    WIN = 0x3BA55D


@dataclass(frozen=True, slots=True)
class Button:
    label: Text
    id: str
    style: Style = "secondary"


@dataclass(frozen=True, slots=True)
class Item:
    value: str
    label: Text
    description: Text = ""
    chosen: bool = False  # already, when its menu is opened


@dataclass(frozen=True, slots=True)
class Menu:
    id: str
    prompt: Text
    items: tuple[Item, ...]
    least: int = 1
    most: int = 1
    of: Literal["items", "members", "roles"] = "items"  # Discord lists the server's by itself.


Row = tuple[Button, ...] | Menu


@dataclass(frozen=True, slots=True)
class Image:
    picture: Picture
    alt: Text
    faces: Faces = ()  # The transport adds those that it has.


@dataclass(frozen=True, slots=True)
class Drawing:
    """Where pictures are shown, it takes the place of its embed, which is the text view."""

    caption: Text  # enough to move by, since a picture loads late
    image: Image


@dataclass(frozen=True, slots=True)
class Embed:
    title: Text
    text: Text
    colour: Colour
    footer: Text = ""
    sections: tuple[tuple[Text, Text], ...] = ()  # each a heading and its text
    image: Image | None = None  # under its text
    drawing: Drawing | None = None


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    text: Text


@dataclass(frozen=True, slots=True)
class Screen:
    text: Text = ""
    embeds: tuple[Embed, ...] = ()
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()  # the only users whom it may notify
    document: Document | None = None
    role: int | None = None  # the only role that it may notify

    def without_pictures(self) -> "Screen":
        if not any(embed.image or embed.drawing for embed in self.embeds):
            return self
        embeds = (replace(embed, image=None, drawing=None) for embed in self.embeds)
        return replace(self, embeds=tuple(embeds))

    def with_faces(self, face_of: Callable[[int], bytes | None]) -> "Screen":
        embeds = list(self.embeds)
        for number, embed in enumerate(embeds):
            if drawing := embed.drawing:
                users = filter(
                    None, (person.user_id for person in people_in(drawing.image.picture))
                )
                faces = tuple((user, face) for user in users if (face := face_of(user)))
                drawing = replace(drawing, image=replace(drawing.image, faces=faces))
                embeds[number] = replace(embed, drawing=drawing)
        return replace(self, embeds=tuple(embeds))

    @property
    def content(self) -> Text:
        """The words at the top of its message."""
        return joined("\n", [self.text, *(e.drawing.caption for e in self.embeds if e.drawing)])

    @property
    def images(self) -> dict[int, Image]:
        """By the number of their embed."""
        found = (embed.drawing.image if embed.drawing else embed.image for embed in self.embeds)
        return {number: image for number, image in enumerate(found) if image}


@dataclass(frozen=True, slots=True)
class Box:
    key: str
    label: Text
    longest: int
    hint: Text = ""
    text: Text = ""  # already in it
    tall: bool = False
    required: bool = False


@dataclass(frozen=True, slots=True)
class Modal:
    """A pop-up with up to five boxes to type in."""

    id: str
    title: Text
    boxes: tuple[Box, ...]


def question(modal_id: str, title: Text, label: Text, hint: Text) -> Modal:
    """A pop-up that asks for one thing."""
    return Modal(modal_id, title, (Box(ANSWER_BOX, label, LONGEST_ANSWER, hint, required=True),))


def fingerprint(shown: Screen | tuple[Image, ...], reader: Reader) -> str:
    """Stands for it in comparisons, at a fraction of the memory. It differs from run to run."""
    return f"{hash((shown, reader)):x}"


def digest(shown: Screen | Text, reader: Reader) -> str:
    """A fingerprint that can be stored. It words every text, so it takes ten times as long."""

    def plain(part: Any) -> object:
        if isinstance(part, Words):
            return reader.word(part)
        return [getattr(part, field.name) for field in fields(part)]

    return f"{crc32(json.dumps(shown, default=plain).encode()):x}"


def in_rows(buttons: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[at : at + ROW_WIDTH]) for at in range(0, len(buttons), ROW_WIDTH))


def sections(*parts: tuple[Text, Iterable[Text]]) -> tuple[tuple[Text, Text], ...]:
    """Headed lines. An empty part is left out, and one that is too long loses its first lines."""
    kept = ((heading, [line for line in lines if line]) for heading, lines in parts)
    most = str(LONGEST_SECTION)
    return tuple((heading, arranged(last_lines, most, *lines)) for heading, lines in kept if lines)


def are_you_sure(text: Text, sure: Button, back: Button) -> Screen:
    """In place of a page whose last row led here. A doubled tap lands on `back`."""
    return Screen(text, rows=((sure,), (back,)))
