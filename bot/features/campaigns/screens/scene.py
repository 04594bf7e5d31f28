"""The host's private page for setting a scene, and its forms."""

from bot.common import names
from bot.features.campaigns.scene_setting import key_of
from bot.screens import ids
from bot.screens.screen import Box, Button, Colour, Embed, LongForm, Screen, are_you_sure, in_rows
from bot.screens.text import paragraphs, plain
from bot.tables.scene import LONGEST_STAKE
from bot.tables.screens.lobby import ONE_HAND, cast
from bot.tables.screens.stake import stake_line
from bot.tables.table import Seat, Table

_ABOUT = "For a role-playing game: characters, unequal purses and something to play for."
_NAME = "Press a name to give that seat a character and a purse."
_MORE = "In the lobby, players press **Join**, and **Add droid** seats a character of your own."


def scene_page(table: Table, notice: str = "") -> Screen:
    scene, seated = table.scene, table.seat_of(table.host_id) is not None
    single = bool(scene and scene.single_hand)
    text = paragraphs(
        "" if scene else _ABOUT,
        [stake_line(table), ONE_HAND * single],
        cast(table),
        [_NAME * bool(table.seats), _MORE if len(table.seats) < 2 else "**Deal** is in the lobby."],
    )
    seats = [
        Button(plain(name), ids.make("scene-seat", table.id, key_of(seat)), "primary")
        for seat, name in zip(table.seats, table.names, strict=True)
    ]
    rows = list(in_rows(seats))
    stake = "Change the stake" if scene and scene.stake else "Name a stake"
    length = "Play a match" if single else "One hand only"
    host = "Give up my seat" if seated else "Take a seat"
    rows.append(
        (
            Button(stake, ids.make("scene-stake", table.id)),
            Button(length, ids.make("scene-single", table.id, int(not single))),
        )
    )
    rows.append(
        (
            Button(host, ids.make("scene-host", table.id, int(not seated))),
            *[Button("Clear the scene…", ids.make("scene-clear", table.id))] * bool(scene),
        )
    )
    footer = "You stay host without a seat. A scene is unrated."
    return Screen(notice, (Embed("Set a scene", text, Colour.HAND, footer),), tuple(rows))


def seat_form(table: Table, seat: Seat, on_sheet: str = "") -> LongForm:
    """`on_sheet` is the name of the player's own character."""
    hint = "Leave this empty for their own name"
    boxes = [Box("name", "Character's name", names.LONGEST, hint, seat.character or on_sheet)]
    if allowed := table.rules_in_play.options.purses:
        label = f"{allowed.unit.capitalize()}s: {allowed.least:,} to {allowed.most:,}"
        hint = f"Leave this empty for the usual {allowed.usual:,}"
        boxes.append(Box("purse", label, 40, hint, str(seat.purse or "")))
    title = f"{plain(seat.name)}'s seat"
    return LongForm(ids.make("scene-cast", table.id, key_of(seat)), title, tuple(boxes))


def stake_form(table: Table) -> LongForm:
    now = table.scene.stake if table.scene else ""
    box = Box("stake", "What does the winner get?", LONGEST_STAKE, "the freighter", now)
    return LongForm(ids.make("scene-staked", table.id), "The stake", (box,))


def clearing(table: Table) -> Screen:
    question = "This drops the names, the purses and the stake, and makes it an ordinary table."
    back = Button("Back", ids.make("scene", table.id))
    clear = Button("Clear it", ids.make("scene-clear", table.id, "sure"), "danger")
    return are_you_sure(question, clear, back)
