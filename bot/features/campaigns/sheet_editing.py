"""Changing a sheet by its two forms. A slip in one box holds up no other."""

import re
from collections.abc import Mapping

from bot.common import names
from bot.common.refusal import Refusal, Stale
from bot.features.campaigns import sheet_entries as entries
from bot.features.campaigns.state.character import (
    LARGEST_POOL,
    MOST_ATTRIBUTES,
    MOST_SKILLS,
    MOST_TRAITS,
    POOLS,
    Character,
    Pool,
    PoolName,
)
from sabacc.notation import number_fault, tidy, whole_number

BOXES = ("name", "attributes", "skills", "traits", "pools")
LONGEST_BOX = 1200

_POOL_WORDS: dict[str, PoolName] = {"stamina": "stamina", "health": "health", "hp": "health"}
_POOL_WORD = re.compile("|".join(_POOL_WORDS))

Slips = dict[str, Refusal]  # by box


def boxes(sheet: Character) -> dict[str, str]:
    """What the form opens with."""
    pools = (f"{name.capitalize()} {pool.full}" for name, pool in sheet.pools.items())
    return {
        "name": sheet.name,
        "attributes": "\n".join(map(entries.written, sheet.attributes)),
        "skills": "\n".join(map(entries.written, sheet.skills)),
        "traits": "\n".join(map(entries.written, sheet.traits)),
        "pools": ", ".join(pools),
    } | sheet.unread


def edit(sheet: Character, typed: Mapping[str, str]) -> Slips:
    slips, sheet.unread = {}, {}
    for box in BOXES:
        try:
            _read_box(sheet, box, typed[box])
        except Refusal as slip:
            slips[box], sheet.unread[box] = slip, typed[box][:LONGEST_BOX]
    return slips


def _read_box(sheet: Character, box: str, text: str) -> None:
    if len(text) > LONGEST_BOX:
        raise Refusal(f"A box holds {LONGEST_BOX:,} characters.")
    match box:
        case "name":
            sheet.name = names.typed(text, "A name", names.LONGEST) or sheet.name
        case "attributes":
            sheet.attributes = entries.read_all(text, entries.read_attribute, MOST_ATTRIBUTES)
        case "skills":
            sheet.skills = entries.read_all(text, entries.read_skill, MOST_SKILLS)
        case "traits":
            sheet.traits = entries.read_all(text, entries.read_trait, MOST_TRAITS)
        case "pools":
            typed = _by_pool(tidy(" ".join(map(entries.without_heading, text.splitlines()))))
            sheet.pools |= {name: _sized(name, sheet.pools[name], typed[name]) for name in typed}


def _by_pool(text: str) -> dict[PoolName, str]:
    named = [_POOL_WORDS[word] for word in _POOL_WORD.findall(text)]
    between = (part.strip(" :=,;./&").removesuffix("and") for part in _POOL_WORD.split(text))
    numbers = [number for part in between if (number := part.removeprefix("and").strip(" ,"))]
    if not len(numbers) == len(named) == len(set(named)):
        raise Refusal("Name each with its number, as in `Stamina 6, Health 10`.")
    return dict(zip(named, numbers, strict=True))


def _sized(name: PoolName, pool: Pool, text: str) -> Pool:
    """From what it holds when full, or from "4/6"."""
    if re.search("/| of ", text):
        return _adjusted(name, pool, text)
    return pool.resized(_points(name, text, LARGEST_POOL))


def _points(name: PoolName, text: str, most: int) -> int:
    number = whole_number(text)
    if number is None or number > most:
        wanted = f"{name.capitalize()} takes a whole number from 0 to {most}."
        raise Refusal(f"{wanted} {number_fault(text)}".strip())
    return number


def adjust(sheet: Character, typed: Mapping[str, str], adjustments: int) -> Slips:
    """Each box has what is left of a pool, or a change such as "+2"."""
    if adjustments != sheet.adjustments:
        raise Stale("Your pools have been adjusted since that form opened. Check them first.")
    sheet.adjustments += 1
    slips: Slips = {}
    for name in POOLS:
        try:
            sheet.pools[name] = _adjusted(name, sheet.pools[name], tidy(typed[name]))
        except Refusal as slip:
            slips[name] = slip
    return slips


def _adjusted(name: PoolName, pool: Pool, text: str) -> Pool:
    if not text:
        return pool
    if text[0] == "-":
        return pool.less(_points(name, text[1:], LARGEST_POOL))
    if text[0] == "+":
        return Pool(min(pool.left + _points(name, text[1:], LARGEST_POOL), pool.full), pool.full)
    left, *full = re.split("/| of ", text, maxsplit=1)
    size = _points(name, full[0], LARGEST_POOL) if full else pool.full
    return Pool(_points(name, left, size), size)
