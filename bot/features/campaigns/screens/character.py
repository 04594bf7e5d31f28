"""A character sheet, and the forms that change it."""

from collections.abc import Mapping, Sequence

from bot.common import names
from bot.features.campaigns import sheet_editing
from bot.features.campaigns.registry import Player
from bot.features.campaigns.sheet_editing import LONGEST_BOX, Slips
from bot.features.campaigns.sheet_entries import worth
from bot.features.campaigns.state.character import (
    Attribute,
    Character,
    Pool,
    PoolName,
    Skill,
    Trait,
)
from bot.features.campaigns.state.roll import Roll
from bot.screens import ids
from bot.screens.screen import Box, Button, Colour, Embed, Modal, Screen, are_you_sure
from bot.screens.text import bold, countdown, dotted, escaped, paragraphs, unbroken

_ABOUT = (
    "For a role-playing game. `/sabacc roll` takes your dice from your sheet, and keeps count of "
    "your Stamina and Health."
)
_PARTS = (
    "**Attributes** are dice, and smaller is better: `Strength d4`",
    "**Skills** add dice or shrink them: `Slicing +1 die`, `Flying +1 step`",
    "**Traits** give a free re-roll: `Lucky`",
    "**Stamina** and **Health** pay for other re-rolls, and for failures",
)


def pools_line(pools: Mapping[PoolName, Pool]) -> str:
    return dotted(
        *(unbroken(f"{name.capitalize()} **{p.left}** of {p.full}") for name, p in pools.items())
    )


def _listed(heading: str, entries: Sequence[Attribute | Skill | Trait]) -> list[str]:
    lines = (f"{escaped(entry.name)} {unbroken(worth(entry))}".strip() for entry in entries)
    return [f"**{heading}**", dotted(*lines)] if entries else []


def _embed(sheet: Character, footer: str = "") -> Embed:
    text = paragraphs(
        [bold(sheet.name), pools_line(sheet.pools)],
        _listed("Attributes", sheet.attributes),
        _listed("Skills", sheet.skills),
        _listed("Traits", sheet.traits),
    )
    return Embed("Character sheet", text, Colour.HAND, footer)


def sheet_page(user_id: int, player: Player, notice: str = "") -> Screen:
    def button(label: str, action: str) -> Button:
        return Button(label, ids.make(action, str(user_id)))

    sheet, edit = player.sheet, ids.make("sheet-edit", str(user_id))
    if sheet is None:
        embed = Embed("Character sheet", paragraphs(_ABOUT, _PARTS), Colour.HAND)
        return Screen(notice, (embed,), ((Button("Make a character", edit, "primary"),),))
    rows = (
        (
            Button("Edit", edit, "primary"),
            button("Adjust pools", "sheet-adjust"),
            button("Rest", "sheet-rest"),
        ),
        (button("Show the channel", "sheet-post"), button("Delete…", "sheet-delete")),
    )
    unread = "**Edit** still has what you typed, to put right." if sheet.unread else ""
    text = paragraphs([notice, unread], map(_open_roll, player.rolls))
    return Screen(
        text, (_embed(sheet, "/sabacc roll draws on this. Rest fills both pools."),), rows
    )


def _open_roll(roll: Roll) -> str:
    if roll.sheet is None:
        return ""
    damage, pool = roll.test.damage, roll.sheet.risks.capitalize()
    cost = f", with {damage} damage to {pool}" if damage else ""
    return f"🎲 Your last roll settles {countdown(roll.settles_at)}{cost}, or when you change this."


def posted(player: str, sheet: Character) -> Screen:
    return Screen(f"{bold(player)} plays:", (_embed(sheet),))


def unsaved(slips: Slips) -> str:
    return "\n".join(f"⚠️ {box.capitalize()} not saved. {s.words}" for box, s in slips.items())


def rested(before: Mapping[PoolName, Pool]) -> str:
    """It says what they were, so that a slip can be undone."""
    low = [f"{name.capitalize()} was {p.left}" for name, p in before.items() if p.left < p.full]
    return f"Rested. {', and '.join(low)}." if low else "Both pools are full."


def sheet_form(user_id: int, sheet: Character) -> Modal:
    now = sheet_editing.boxes(sheet)

    def lines(key: str, label: str, hint: str) -> Box:
        return Box(key, label, LONGEST_BOX, hint, now[key], tall=True)

    boxes = (
        Box("name", "Name", names.LONGEST, "Dash Rendar", now["name"][: names.LONGEST]),
        lines("attributes", "Attributes: d4 is best, d12 worst", "Strength d4, Wits d8"),
        lines("skills", "Skills: extra dice, or steps", "Slicing +1 die, Flying +1 step"),
        lines("traits", "Traits: each is good for a free re-roll", "Lucky, Old soldier"),
        Box("pools", "Pools, when rested", 60, "Stamina 6, Health 10", now["pools"][:60]),
    )
    return Modal(ids.make("sheet-edited", str(user_id)), "Your character", boxes)


def pools_form(user_id: int, sheet: Character) -> Modal:
    hint = "What is left, or +2, or -3"
    boxes = (
        Box(name, f"{name.capitalize()}: now {pool.left} of {pool.full}", 20, hint)
        for name, pool in sheet.pools.items()
    )
    form_id = ids.make("sheet-adjusted", str(user_id), sheet.adjustments)
    return Modal(form_id, "Adjust your pools", tuple(boxes))


def deleting(user_id: int, sheet: Character) -> Screen:
    back = Button("Back", ids.make("sheet", str(user_id)))
    delete = Button("Delete it", ids.make("sheet-delete", str(user_id), "sure"), "danger")
    return are_you_sure(f"Delete {bold(sheet.name)}? This cannot be undone.", delete, back)
