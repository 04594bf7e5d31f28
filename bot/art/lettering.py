"""Every word that is drawn, and a picture with its words put into a reader's language."""

from typing import NamedTuple

from bot.screens import picture
from bot.screens.picture import Back
from sabacc.cards import Card, Die
from sabacc.sentences import Reader, Sentence, Text

_NEW, _EMPTY, _SYLOP = Sentence("NEW"), Sentence("EMPTY"), Sentence("SYLOP")
_BANNERS = {"shift": Sentence("SHIFT"), "leaderboard": Sentence("CHAMPION")}
_SIDES = {
    "sand": Sentence("SAND"),
    "blood": Sentence("BLOOD"),
    "left": Sentence("LEFT"),
    "right": Sentence("RIGHT"),
}
_KESSEL_NAMES = {7: Sentence("IMPOSTER"), 8: _SYLOP}
_RANKS = {
    12: Sentence("COMMANDER"),
    13: Sentence("MISTRESS"),
    14: Sentence("MASTER"),
    15: Sentence("ACE"),
}
_NAMES = {  # by suit and value
    "sylop": {0: _SYLOP},
    "joker": {0: Sentence("JOKER")},
    **dict.fromkeys(("sand", "blood", "left-d8", "right-d8"), _KESSEL_NAMES),
    **dict.fromkeys(("coins", "flasks", "sabers", "staves"), _RANKS),
    "face": {
        0: Sentence("IDIOT"),
        -2: Sentence("QUEEN"),
        -8: Sentence("ENDURANCE"),
        -11: Sentence("BALANCE"),
        -13: Sentence("DEMISE"),
        -14: Sentence("MODERATION"),
        -15: Sentence("EVIL ONE"),
        -17: Sentence("STAR"),
    },
}


class Legend(NamedTuple):
    """The words on a card."""

    name: str = ""
    side: str = ""  # in Kessel


class Slot(NamedTuple):
    thing: Card | Die | Back | None
    legend: Legend
    caption: str
    tag: str  # above a new card


class Line(NamedTuple):
    slots: tuple[Slot, ...]
    winner: bool
    name: str
    place: int
    note: str


class Worded(NamedTuple):
    """A `Picture` in one language."""

    kind: str
    lines: tuple[Line, ...]
    banner: str


def worded(source: picture.Picture, reader: Reader) -> Worded:
    lines = []
    for line in source.lines:
        name = reader.word(line.name)
        if line.winner and source.kind == "showdown":
            name = reader.word(Sentence("{name} WINS", name=name) if name else Sentence("WINNER"))
        slots = tuple(_slot(slot, reader) for slot in line.slots)
        lines.append(Line(slots, line.winner, name, line.place, reader.word(line.note)))
    return Worded(source.kind, tuple(lines), reader.word(_BANNERS.get(source.kind, "")))


def _slot(slot: picture.Slot, reader: Reader) -> Slot:
    tag = reader.word(_NEW) if slot.new else ""
    return Slot(slot.thing, legend(slot.thing, reader), reader.word(slot.caption), tag)


def legend(thing: Card | Die | Back | None, reader: Reader) -> Legend:
    name: Text = _EMPTY if thing is None else ""
    side = thing.deck if isinstance(thing, Back) else ""
    if isinstance(thing, Card):
        name, side = _NAMES.get(thing.suit, {}).get(thing.value, ""), thing.suit.partition("-")[0]
    return Legend(reader.word(name), reader.word(_SIDES.get(side, "")))
