"""A character sheet, and the forms that change it."""

from collections.abc import Mapping, Sequence

from bot.common.names import LONGEST
from bot.features.campaigns.registry import Player
from bot.features.campaigns.sheet_editing import BOXES, LONGEST_BOX, Mistakes, boxes
from bot.features.campaigns.sheet_entries import worth
from bot.features.campaigns.state import POOLS, Character, Entry, Pool, PoolName, Roll
from bot.screens import ids
from bot.screens.screen import Box, Button, Colour, Embed, Modal, Screen, Style, are_you_sure
from bot.screens.text import bold, countdown, dotted, escaped, paragraphs, strong, unbroken
from sabacc.sentences import Reader, Sentence, Text
from sabacc.words import joined

_TITLE = Sentence("Character sheet")
_ABOUT = Sentence(
    "For a role-playing game. `/sabacc roll` takes your dice from your sheet, and keeps count of "
    "your Stamina and Health.\n\n"
    "**Attributes** are dice, and smaller is better: `Strength d4`\n"
    "**Skills** add dice or shrink them: `Slicing +1 die`, `Flying +1 step`\n"
    "**Traits** give a free re-roll: `Lucky`\n"
    "**Stamina** and **Health** pay for other re-rolls, and for failures"
)
_LISTS = {  # a box's label and hint
    "attributes": (Sentence("Attributes: d4 is best, d12 worst"), Sentence("Strength d4, Wits d8")),
    "skills": (
        Sentence("Skills: extra dice, or steps"),
        Sentence("Slicing +1 die, Flying +1 step"),
    ),
    "traits": (Sentence("Traits: each is good for a free re-roll"), Sentence("Lucky, Old soldier")),
}


def pools_line(pools: Mapping[PoolName, Pool]) -> Text:
    line = Sentence("{pool} **{left}** of {full}")
    lines = (line.filled(pool=POOLS[name], left=p.left, full=p.full) for name, p in pools.items())
    return dotted(*map(unbroken, lines))


def _listed(box: str, entries: Sequence[Entry]) -> list[Text]:
    lines = (joined(" ", (escaped(entry.name), unbroken(worth(entry)))) for entry in entries)
    return [strong(BOXES[box]), dotted(*lines)] if entries else []


def _embed(sheet: Character, footer: Text = "") -> Embed:
    text = paragraphs(
        [bold(sheet.name), pools_line(sheet.pools)],
        _listed("attributes", sheet.attributes),
        _listed("skills", sheet.skills),
        _listed("traits", sheet.traits),
    )
    return Embed(_TITLE, text, Colour.HAND, footer)


def sheet_page(user_id: int, player: Player, notice: Text) -> Screen:
    def button(label: Text, action: str, style: Style = "secondary") -> Button:
        return Button(label, ids.make(action, str(user_id)), style)

    if (sheet := player.sheet) is None:
        make = button(Sentence("Make a character"), "sheet-edit", "primary")
        return Screen(notice, (Embed(_TITLE, _ABOUT, Colour.HAND),), ((make,),))
    changes = (
        button(Sentence("Edit"), "sheet-edit", "primary"),
        button(Sentence("Adjust pools"), "sheet-adjust"),
        button(Sentence("Rest"), "sheet-rest"),
    )
    post = button(Sentence("Show the channel"), "sheet-post")
    delete = button(Sentence("Delete…"), "sheet-delete")
    unread = Sentence("**Edit** still has what you typed, to put right.") if sheet.unread else ""
    text = paragraphs([notice, unread], map(_open_roll, player.rolls))
    footer = Sentence("/sabacc roll draws on this. Rest fills both pools.")
    return Screen(text, (_embed(sheet, footer),), (changes, (post, delete)))


def _open_roll(roll: Roll) -> Text:
    if roll.sheet is None:
        return ""
    when, damage = countdown(roll.settles_at), roll.test.damage
    if not damage:
        return Sentence("🎲 Your last roll settles {when}, or when you change this.", when=when)
    return Sentence(
        "🎲 Your last roll settles {when}, with {damage} damage to {pool}, or when you change this."
    ).filled(when=when, damage=damage, pool=POOLS[roll.sheet.risks])


def posted(player: str, sheet: Character) -> Screen:
    return Screen(Sentence("{who} plays:", who=bold(player)), (_embed(sheet),))


def unsaved(mistakes: Mistakes) -> Text:
    line, titles = Sentence("⚠️ {box} not saved. {why}"), dict((*BOXES.items(), *POOLS.items()))
    return joined("\n", (line.filled(box=titles[box], why=m.words) for box, m in mistakes.items()))


def rested(before: Mapping[PoolName, Pool]) -> Text:
    """Says what the pools held, so that a wrong press can be undone."""
    low = [name for name, pool in before.items() if pool.left < pool.full]
    if len(low) == 1:
        return Sentence("Rested. {pool} was {left}.", pool=POOLS[low[0]], left=before[low[0]].left)
    both = Sentence("Rested. Stamina was {stamina}, and Health was {health}.")
    if low:
        return both.filled(stamina=before["stamina"].left, health=before["health"].left)
    return Sentence("Both pools are full.")


def sheet_form(user_id: int, sheet: Character, reader: Reader) -> Modal:
    now = boxes(sheet, reader)
    name = Box("name", BOXES["name"], LONGEST, Sentence("Dash Rendar"), now["name"][:LONGEST])
    lists = (
        Box(key, label, LONGEST_BOX, hint, now[key], tall=True)
        for key, (label, hint) in _LISTS.items()
    )
    label, hint = Sentence("Pools, when rested"), Sentence("Stamina 6, Health 10")
    pools = Box("pools", label, 60, hint, now["pools"][:60])
    form_id = ids.make("sheet-edited", str(user_id))
    return Modal(form_id, Sentence("Your character"), (name, *lists, pools))


def pools_form(user_id: int, sheet: Character) -> Modal:
    label, hint = Sentence("{pool}: now {left} of {full}"), Sentence("What is left, or +2, or -3")
    pools = (
        Box(name, label.filled(pool=POOLS[name], left=pool.left, full=pool.full), 20, hint)
        for name, pool in sheet.pools.items()
    )
    form_id = ids.make("sheet-adjusted", str(user_id), sheet.adjustments)
    return Modal(form_id, Sentence("Adjust your pools"), tuple(pools))


def deleting(user_id: int, sheet: Character) -> Screen:
    back = Button(Sentence("Back"), ids.make("sheet", str(user_id)))
    delete = Button(Sentence("Delete it"), ids.make("sheet-delete", str(user_id), "sure"), "danger")
    question = Sentence("Delete {name}? This cannot be undone.", name=bold(sheet.name))
    return are_you_sure(question, delete, back)
