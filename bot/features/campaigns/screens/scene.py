"""The host's private page for setting a scene, and its forms."""

from bot.common import names
from bot.common.names import clipped
from bot.features.campaigns.policy import LONGEST_STAKE, Scene, scene_of
from bot.features.campaigns.scene_setting import key_of
from bot.screens import ids
from bot.screens.screen import (
    Box,
    Button,
    Colour,
    Embed,
    Modal,
    Screen,
    are_you_sure,
    in_rows,
)
from bot.screens.text import (
    bold,
    dotted,
    escaped,
    paragraphs,
    plain,
    unbroken,
)
from bot.tables.screens.extras import IN_THE_LOBBY
from bot.tables.screens.lobby import droid_tag, length_lines, lobby_screen, open_lobby
from bot.tables.screens.seats import bold_names
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc.old_words import count
from sabacc.sentences import Sentence

_ABOUT = "For a role-playing game: characters, unequal purses and something to play for."
_NAME = "Press a name to give that seat a character and a purse."
_MORE = "In the lobby, players press **Join**, and **Add droid** seats a character of your own."


def scene_page(table: Table, notice: str = "") -> Screen:
    scene, seated = scene_of(table), table.seat_of(table.host_id) is not None
    single = bool(scene and scene.single_hand)
    text = paragraphs(
        "" if scene else _ABOUT,
        [table.policy.banner(), ONE_HAND * single],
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


def seat_form(table: Table, seat: Seat, on_sheet: str = "") -> Modal:
    """`on_sheet` is the name of the player's own character."""
    hint = "Leave this empty for their own name"
    boxes = [Box("name", "Character's name", names.LONGEST, hint, seat.character or on_sheet)]
    if allowed := table.rules_in_play.options.purses:
        label = f"{allowed.unit.capitalize()}s: {allowed.least:,} to {allowed.most:,}"
        hint = f"Leave this empty for the usual {allowed.usual:,}"
        boxes.append(Box("purse", label, 40, hint, str(seat.purse or "")))
    title = f"{plain(seat.name)}'s seat"
    return Modal(ids.make("scene-cast", table.id, key_of(seat)), title, tuple(boxes))


def stake_form(table: Table) -> Modal:
    now = scene.stake if (scene := scene_of(table)) else ""
    box = Box("stake", "What does the winner get?", LONGEST_STAKE, "the freighter", now)
    return Modal(ids.make("scene-staked", table.id), "The stake", (box,))


def clearing(table: Table) -> Screen:
    question = "This drops the names, the purses and the stake, and makes it an ordinary table."
    back = Button("Back", ids.make("scene", table.id))
    clear = Button("Clear it", ids.make("scene-clear", table.id, "sure"), "danger")
    return are_you_sure(question, clear, back)


ONE_HAND = "**One hand**, and its winner takes the match."

_BY_GAIN = "The purses differ, so places go by what each gains or loses."


def cast(table: Table) -> list[str]:
    """A line for each seat of a scene."""
    allowed, lines = table.rules_in_play.options.purses, []
    for seat, name in zip(table.seats, bold_names(table), strict=True):
        # Cut short, so that eight lines fit in a section however much there is to escape.
        player = escaped(clipped(seat.name, 16)) if seat.character else ""
        who = droid_tag(seat) or player
        purse = unbroken(count(seat.purse or allowed.usual, allowed.unit)) if allowed else ""
        lines.append(dotted(f"{name} ({who})" if who else name, purse))
    return lines or ["Nobody is seated yet."]


def _by_gain(table: Table) -> str:
    allowed = table.rules_in_play.options.purses
    unequal = allowed and len({seat.purse or allowed.usual for seat in table.seats}) > 1
    return _BY_GAIN if unequal else ""


@lobby_screen.register
def _lobby(scene: Scene, table: Table) -> Screen:
    about = "The scene", [f"Set by {bold(table.host_name or '')}, and unrated.", scene.banner()]
    if scene.single_hand:
        return open_lobby(table, [about], cast(table), [ONE_HAND], None)
    length = [*length_lines(table, len(table.seats)), _by_gain(table)]
    return open_lobby(table, [about], cast(table), length, table.rules.table.length)


def _scene_button(table: Table) -> list[Button]:
    return [Button(Sentence("Set a scene"), ids.make("scene", table.id))]


IN_THE_LOBBY.append(_scene_button)
