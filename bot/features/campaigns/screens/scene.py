"""The host's private page for setting a scene, and its forms."""

from dataclasses import replace

from bot.common.names import DROID_MARK, LONGEST, clipped, narrowed, shown
from bot.features.campaigns.policy import LONGEST_STAKE, Scene, scene_of
from bot.features.campaigns.scene_setting import key_of
from bot.screens import ids
from bot.screens.pages import cut, length, page_of
from bot.screens.screen import Box, Button, Colour, Embed, Modal, Screen, are_you_sure, in_rows
from bot.screens.text import bold, dotted, escaped, paragraphs, plain, unbroken
from bot.tables.screens.extras import IN_THE_LOBBY
from bot.tables.screens.lobby import (
    CROWD,
    droid_tag,
    listed_names,
    lobby_screen,
    open_lobby,
    tagged,
)
from bot.tables.seat import Seat
from bot.tables.table import SHORT_NAME, Table
from sabacc.sentences import Sentence, Text, arranged
from sabacc.wording import amount

ROOM = 390  # for the stake and the seats
SHORT_STAKE = 45  # characters
LONGEST_TITLE = 45  # of a form
MOST_IN_FULL = 4  # seats. With more, there is no room to say who plays whom.
# Translators: A title: the host makes the table a scene of a role-playing game.
_TITLE = Sentence("Set a scene")
_ABOUT = Sentence("For a role-playing game: characters, unequal purses and something to play for.")
_NAME = Sentence("Press a name to give that seat a character and a purse.")
_MORE = Sentence(
    "In the lobby, players press **Join**, and **Add droid** seats a character of your own."
)
_ONE_HAND = Sentence("**One hand**, and its winner takes the match.")
# Translators (each): Labels a form's box for a seat's starting purse.
_PURSE_RANGES = {
    "credit": Sentence("Credits: {least} to {most}"),
    "chip": Sentence("Chips: {least} to {most}"),
}

IN_THE_LOBBY.append(lambda table: [Button(_TITLE, ids.make("scene", table.id))])


def _pages(table: Table) -> list[list[int]]:
    """Of seats, each of which has a line and a button."""
    lines, names, room = _cast(table), listed_names(table), ROOM - length(_stake(table))
    return cut(range(len(table.seats)), room, lambda at: length(lines[at], names[at]))


def page_with(table: Table, key: str) -> int:
    keys = ([key_of(table.seats[at]) for at in page] for page in _pages(table))
    return next((number for number, page in enumerate(keys) if key in page), 0)


def scene_page(table: Table, notice: Text, number: int = 0) -> Screen:
    page, cast, names = page_of(_pages(table), number), _cast(table), listed_names(table)
    scene, seated = scene_of(table), table.seat_of(table.host_id) is not None
    single = bool(scene and scene.single_hand)
    next_step = _MORE if len(table.seats) < 2 else Sentence("**Deal** is in the lobby.")
    text = paragraphs(
        "" if scene else _ABOUT,
        [_stake(table), _ONE_HAND if single else ""],
        [cast[at] for at in page.items] or cast,
        [] if notice else [_NAME if table.seats else "", next_step],
    )
    seats = [
        Button(
            plain(names[at]), ids.make("scene-seat", table.id, key_of(table.seats[at])), "primary"
        )
        for at in page.items
    ]
    # Translators: A button. The stake is the prize, such as a ship.
    stake = Sentence("Change the stake") if scene and scene.stake else Sentence("Name a stake")
    how_long = Sentence("Play a match") if single else Sentence("One hand only")
    host = Sentence("Give up my seat") if seated else Sentence("Take a seat")
    terms = (
        Button(stake, ids.make("scene-stake", table.id)),
        Button(how_long, ids.make("scene-single", table.id, int(not single))),
    )
    last = [Button(host, ids.make("scene-host", table.id, int(not seated)))]
    if scene:
        last.append(Button(Sentence("Clear the scene…"), ids.make("scene-clear", table.id)))
    footer = "" if notice else Sentence("A scene is unrated. Its host needs no seat.")
    rows = *in_rows(seats), *page.rows("scene", table.id), terms, tuple(last)
    return Screen(notice, (Embed(dotted(_TITLE, page.label), text, Colour.HAND, footer),), rows)


def seat_form(table: Table, seat: Seat, on_sheet: str) -> Modal:
    """`on_sheet` is the name of the player's own character."""
    label, hint = Sentence("Character's name"), Sentence("Leave this empty for their own name")
    boxes = [Box("name", label, LONGEST, hint, seat.character or on_sheet)]
    if allowed := table.rules_in_play.options.purses:
        label = _PURSE_RANGES[allowed.unit].filled(least=allowed.least, most=allowed.most)
        # Translators: {usual} is a number of credits or chips.
        hint = Sentence("Leave this empty for the usual {usual}", usual=allowed.usual)
        boxes.append(Box("purse", label, 40, hint, str(seat.purse or "")))
    # Translators: A form's title, cut at 45 characters.
    title = Sentence("{name}'s seat", name=plain(seat.name))
    form_id = ids.make("scene-cast", table.id, key_of(seat))
    return Modal(form_id, arranged(_as_title, title), tuple(boxes))


def _as_title(words: str) -> str:
    return clipped(words, LONGEST_TITLE)


def stake_form(table: Table) -> Modal:
    label = Sentence("What does the winner get?")
    # Translators: An example of a prize: a cargo spaceship.
    hint = Sentence("the freighter")
    now = scene.stake if (scene := scene_of(table)) else ""
    box = Box("stake", label, LONGEST_STAKE, hint, now)
    return Modal(ids.make("scene-staked", table.id), Sentence("The stake"), (box,))


def clearing(table: Table) -> Screen:
    question = Sentence(
        "This drops the names, the purses and the stake, and makes it an ordinary table."
    )
    back = Button(Sentence("Back"), ids.make("scene", table.id))
    # Translators: A button. "It" is the scene.
    clear = Button(Sentence("Clear it"), ids.make("scene-clear", table.id, "sure"), "danger")
    return are_you_sure(question, clear, back)


def _stake(table: Table) -> Text:
    scene = scene_of(table)
    if scene and len(table.seats) >= CROWD:  # The cast needs the room.
        scene = replace(scene, stake=clipped(scene.stake, SHORT_STAKE))
    return scene.banner() if scene else ""


def _cast(table: Table) -> list[Text]:
    """A line for each seat."""
    allowed, lines = table.rules_in_play.options.purses, []
    for seat, name in zip(table.seats, map(bold, listed_names(table)), strict=True):
        who = droid_tag(seat) or (
            escaped(narrowed(seat.name, SHORT_NAME)) if seat.character else ""
        )
        if len(table.seats) > MOST_IN_FULL:
            who = DROID_MARK if seat.droid else ""
        purse = unbroken(amount(allowed.unit, seat.purse or allowed.usual)) if allowed else ""
        lines.append(dotted(tagged(name, who), purse))
    return lines or [Sentence("Nobody is seated yet.")]


@lobby_screen.register
def _lobby(scene: Scene, table: Table) -> Screen:
    host = bold(shown(narrowed(scene.host_name, SHORT_NAME)))
    # Translators: Of a scene.
    about = [Sentence("Set by {host}, and unrated.", host=host), _stake(table)]
    allowed = table.rules_in_play.options.purses
    if scene.single_hand:
        return open_lobby(table, paragraphs(about), _cast(table), Sentence("One hand only"))
    if allowed and len({seat.purse or allowed.usual for seat in table.seats}) > 1:
        # Translators: The ranking is by what each has won or lost, not by what they hold.
        about.append(Sentence("Places go by gain or loss."))
    return open_lobby(table, paragraphs(about), _cast(table))
