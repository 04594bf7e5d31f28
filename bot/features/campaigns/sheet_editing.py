"""Changing a sheet by its two forms. A mistake in one box does not lose the others."""

import re
from collections.abc import Callable, Mapping

from bot.common import names
from bot.common.refusal import Refusal, Stale
from bot.features.campaigns import sheet_entries
from bot.features.campaigns.sheet_entries import E, read_attribute, read_skill, read_trait
from bot.features.campaigns.state import POOLS, Attribute, Character, Entry, Pool, PoolName, Skill
from bot.screens.text import bold
from sabacc.notation import number_fault, tidy, whole_number
from sabacc.notation.phrasebook import Terms, phrasebook
from sabacc.sentences import ENGLISH, Plural, Reader, Sentence
from sabacc.words import joined, listed

BOXES = {
    "name": Sentence("Name"),
    "attributes": Sentence("Attributes"),
    "skills": Sentence("Skills"),
    "traits": Sentence("Traits"),
    # Translators: a character's Stamina and Health, which are reserves of points.
    "pools": Sentence("Pools"),
}
LONGEST_BOX = 1200
LARGEST_POOL = 100
MOST_ATTRIBUTES, MOST_SKILLS, MOST_TRAITS = 10, 20, 10

_POOL_WORDS: dict[str, PoolName] = {"stamina": "stamina", "health": "health", "hp": "health"}
_POOL_WORD = re.compile("|".join(_POOL_WORDS))

# By box: enough entries to show each form of its dice or steps.
_WORTHS: dict[str, list[Entry]] = {
    "attributes": [Attribute("", 6)],
    "skills": [Skill("", *both) for n in (1, 2, 5) for both in ((n, 0), (0, n))],
}

Mistakes = dict[str, Refusal]  # by box


def boxes(sheet: Character, reader: Reader) -> dict[str, str]:
    """The text that each box opens with. Submitting it unchanged must change nothing."""
    texts = {
        "name": sheet.name,
        "attributes": joined("\n", map(sheet_entries.written, sheet.attributes)),
        "skills": joined("\n", map(sheet_entries.written, sheet.skills)),
        "traits": joined("\n", map(sheet_entries.written, sheet.traits)),
        "pools": joined(", ", (joined(" ", (POOLS[n], p.full)) for n, p in sheet.pools.items())),
    }
    return {box: reader.word(text) for box, text in texts.items()} | sheet.unread


def edit(sheet: Character, typed: Mapping[str, str], reader: Reader) -> Mistakes:
    mistakes, sheet.unread = {}, {}
    for box in BOXES:
        try:
            _read_box(sheet, box, typed[box], reader)
        except Refusal as mistake:
            mistakes[box], sheet.unread[box] = mistake, typed[box][:LONGEST_BOX]
    return mistakes


def _read_box(sheet: Character, box: str, text: str, reader: Reader) -> None:
    if len(text) > LONGEST_BOX:
        raise Refusal(
            Plural(
                "A box holds {count} character.",
                "A box holds {count} characters.",
                count=LONGEST_BOX,
            )
        )
    match box:
        case "name":
            sheet.name = names.typed(text, Sentence("A name"), names.LONGEST) or sheet.name
        case "attributes":
            sheet.attributes = _entries(box, text, reader, read_attribute, MOST_ATTRIBUTES)
        case "skills":
            sheet.skills = _entries(box, text, reader, read_skill, MOST_SKILLS)
        case "traits":
            sheet.traits = _entries(box, text, reader, read_trait, MOST_TRAITS)
        case "pools":
            lines = _in_english(box, text, reader).splitlines()
            text = " ".join(map(sheet_entries.without_heading, lines))
            typed = _by_pool(_pools_in_english(text, reader))
            sheet.pools |= {name: _sized(name, sheet.pools[name], typed[name]) for name in typed}


def _entries(
    box: str, text: str, reader: Reader, read: Callable[[str], E], most: int
) -> tuple[E, ...]:
    """A name is refused if the form, opened again, would take it for a heading or a bonus."""

    def read_all(text: str) -> tuple[E, ...]:
        return sheet_entries.read_all(_in_english(box, text, reader), read, most)

    entries = read_all(text)
    again = read_all(reader.word(joined("\n", map(sheet_entries.written, entries))))
    if lost := [entry for entry in entries if entry not in again]:
        raise Refusal("{line} needs a name.", line=bold(sheet_entries.written(lost[-1])))
    return entries


def _in_english(box: str, text: str, reader: Reader) -> str:
    """Its dice and steps, and the heading that a pasted sheet has."""
    heading = rf"(?im)^[#*_ ]*{re.escape(reader.word(BOXES[box]))}(?=[*_]*(?:\s?:|$))"
    return sheet_entries.in_english(re.sub(heading, box, text), _WORTHS.get(box, ()), reader)


def _pools_in_english(text: str, reader: Reader) -> str:
    if reader is ENGLISH:
        return tidy(text)
    out_of = Sentence("{pool} **{left}** of {full}", pool="", left=1, full=2)
    terms = Terms((*POOLS.values(), out_of, listed((1, 2))))
    return phrasebook(reader, terms).with_terms_in_english(text)


def _by_pool(text: str) -> dict[PoolName, str]:
    named = [_POOL_WORDS[word] for word in _POOL_WORD.findall(text)]
    between = (part.strip(" :=,;./&").removesuffix("and") for part in _POOL_WORD.split(text))
    numbers = [number for part in between if (number := part.removeprefix("and").strip(" ,"))]
    if not len(numbers) == len(named) == len(set(named)):
        # Translators: the example gets typed, so use your words for "Stamina" and "Health".
        raise Refusal("Name each with its number, as in `Stamina 6, Health 10`.")
    return dict(zip(named, numbers, strict=True))


def _sized(name: PoolName, pool: Pool, text: str) -> Pool:
    """`text` is the pool's full size, or what is left and that, as in "4/6"."""
    if re.search("/| of ", text):
        return _adjusted(name, pool, text)
    full = _points(name, text)
    return Pool(full, full).less(pool.full - pool.left)  # What has been lost stays lost.


def _points(name: PoolName, text: str, most: int = LARGEST_POOL) -> int:
    number = whole_number(text)
    if number is None or number > most:
        why = Sentence("{pool} takes a whole number from 0 to {most}.", pool=POOLS[name], most=most)
        raise Refusal(joined(" ", (why, number_fault(text))))
    return number


def adjust(
    sheet: Character, typed: Mapping[str, str], adjustments: int, reader: Reader = ENGLISH
) -> Mistakes:
    """Each box has what is left of a pool, or a change such as "+2"."""
    if adjustments != sheet.adjustments:
        raise Stale("Your pools have been adjusted since that form opened. Check them first.")
    sheet.adjustments += 1
    mistakes: Mistakes = {}
    for name in POOLS:
        try:
            text = _pools_in_english(typed[name], reader)
            sheet.pools[name] = _adjusted(name, sheet.pools[name], text)
        except Refusal as mistake:
            mistakes[name] = mistake
    return mistakes


def _adjusted(name: PoolName, pool: Pool, text: str) -> Pool:
    if not text:
        return pool
    if text[0] == "-":
        return pool.less(_points(name, text[1:]))
    if text[0] == "+":
        return Pool(min(pool.left + _points(name, text[1:]), pool.full), pool.full)
    left, *full = re.split("/| of ", text, maxsplit=1)
    size = _points(name, full[0]) if full else pool.full
    return Pool(_points(name, left, size), size)
