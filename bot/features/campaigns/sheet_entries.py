"""Attributes, skills and traits as players type them: "Strength d4", "Slicing +1 die"."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.common import names
from bot.common.refusal import Refusal
from bot.features.campaigns.state import MOST_STEPS, Attribute, Entry, Skill, Trait
from bot.screens.pages import cut
from bot.screens.text import bold
from sabacc.notation import tidy
from sabacc.notation.numbers import SMALL_NUMBERS
from sabacc.notation.text import unaccented
from sabacc.pair_test import MOST_EXTRA_DICE, SIZES
from sabacc.sentences import ENGLISH, Plural, Reader, Sentence, Text
from sabacc.words import joined, signed

E = TypeVar("E", bound=Entry)

ROOM_FOR_CHOICES = 650

_ALONE = r"(?<![^\s:=(\[])"  # at the start of a word
_DIE = re.compile(rf"{_ALONE}[12]?d ?(\d+)\b", re.IGNORECASE)
_BARE_DIE = re.compile(rf"{_ALONE}(\d+)(?![^\s)\]])")
_BONUS = re.compile(
    rf"(?:([-+\u2013\u2212]) ?|{_ALONE})(\d+|(?:{'|'.join(SMALL_NUMBERS)})(?= ))"
    r" ?(?:extra |more )?(?:(steps?)|dice|die|d)\b(?: (?:and|&)(?= ))?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+\u2013\u2212]?\d+")
_BULLET = re.compile(r"^(?:(?:[-*•]|\d+[.)]) )+")
_SECTION = (
    "(?:attributes?|skills?|stats?|traits?|abilities|ability scores|characteristics|talents|pools"
    "|edges|hindrances|feats|aspects|perks|flaws)"
)
_COLON = r"[*_]* ?:[*_]* ?"
_NAME_NEXT = r"(?=$|(?!d ?\d|plus |minus )[^\W\d])"  # "People skills: +1 die" is a skill.
# "Skills:" or "Skills" alone, "Combat skills:" before a name, or "SKILLS" before one.
_HEADING = re.compile(
    rf"(?i)^[#*_ ]*(?:(?:core |main )?{_SECTION}(?: \(\d+\))?"
    rf"(?:{_COLON}|[*_]* [-\u2013\u2014] |[*_]*$)"
    rf"|\w+ {_SECTION}{_COLON}{_NAME_NEXT}|(?-i:(?:ATTRIBUTES|SKILLS|TRAITS) (?=[A-Z][a-z])))"
)
_MODIFIER = re.compile(r"(?i)(?:\+|(?<!\w)[-\u2212]) ?d?\d")
_SIGN_WORDS = re.compile(r"(?i)\b(plus|minus) (?=\w+ ?(?:extra |more )?(?:steps?|dice|die)\b)")
_AROUND_A_NAME = re.compile(r"^[\s:=\-\u2013\u2014]+|[\s:=\-\u2013\u2014]+$|[(\[]\s*[)\]]")

_HAS_NONE = {
    "attribute": Sentence("Your sheet has no attributes. `/sabacc character` adds them."),
    "skill": Sentence("Your sheet has no skills. `/sabacc character` adds them."),
    "trait": Sentence("Your sheet has no traits. `/sabacc character` adds them."),
}
_NOT_FOUND = {
    "attribute": Sentence("Your sheet has no attribute called {typed}. It has: {choices}."),
    "skill": Sentence("Your sheet has no skill called {typed}. It has: {choices}."),
    "trait": Sentence("Your sheet has no trait called {typed}. It has: {choices}."),
}


def read_all(text: str, read: Callable[[str], E], most: int) -> tuple[E, ...]:
    text = "".join(c for c in text if c.isspace() or unicodedata.category(c) != "Cc")
    lines: list[str] = []
    for piece in re.split(r"[\n\r,;\u060c\u3001]", unicodedata.normalize("NFKC", text)):
        line = without_heading(piece)
        if read is read_skill:
            line = _SIGN_WORDS.sub(lambda sign: "+" if sign[1].lower() == "plus" else "-", line)
        more = line.removeprefix("and ")
        if read is read_skill and lines and _BONUS.fullmatch(more.rstrip(".)]")):
            lines[-1] += f" {more}"  # "Slicing +1 die, +1 step"
        elif names.is_visible(line):
            lines.append(line)
    if len(lines) > most:
        # Translators: both are numbers of attributes, of skills or of traits.
        raise Refusal("A sheet has room for {most}, and that is {has}.", most=most, has=len(lines))
    entries: dict[str, E] = {}
    for entry in map(read, lines):
        if entries.setdefault(tidy(entry.name), entry) != entry:
            raise Refusal("{name} is there twice.", name=bold(entry.name))
    return tuple(entries.values())


def without_heading(line: str) -> str:
    line = " ".join(line.split())
    while (rest := _HEADING.sub("", _BULLET.sub("", line))) != line:
        line = rest
    return line


def read_attribute(line: str) -> Attribute:
    shape, shown = _DIE if _DIE.search(line) else _BARE_DIE, _quoted(line)
    dice = shape.findall(line.rstrip("."))
    if len(dice) > 1:
        raise Refusal(
            "{line} has more than one die. Give each attribute a line of its own.", line=shown
        )
    if not dice or int(dice[0]) not in SIZES:
        # Translators: {line} is what a player typed. Write the dice as in your "d{sides}".
        raise Refusal(
            "{line} needs a die of d4, d6, d8, d10 or d12, as in `Strength d4`.", line=shown
        )
    name = _name(line, shape)
    if ":" in name:  # A skill can be "Lore: History", but here one half is a heading or a remark.
        raise Refusal(
            "{line} has words on both sides of a colon. Keep only its name and its die.", line=shown
        )
    return Attribute(name, int(dice[0]))


def read_skill(line: str) -> Skill:
    found, shown = _BONUS.findall(line), _quoted(line)
    bonuses: dict[bool, int] = {}  # by whether they are steps
    for sign, digits, steps in found:
        size = int(digits) if digits.isdecimal() else SMALL_NUMBERS.get(tidy(digits), 0)
        bonuses[bool(steps)] = size if sign in ("", "+") else -size
    if not bonuses:
        # Translators: the examples get typed, so use your "+{count} die" and "{signed} step".
        raise Refusal(
            "{line} must say dice or steps, as in `Slicing +1 die` or `Flying +2 steps`.",
            line=shown,
        )
    between = _BONUS.sub("\n", line).split("\n")[1:-1]
    if len(found) > len(bonuses) or re.search(r"\w", "".join(between)):
        raise Refusal("{line} looks like two skills. Give each a line of its own.", line=shown)
    extra_dice, steps = bonuses.get(False, 0), bonuses.get(True, 0)
    if not 0 <= extra_dice <= MOST_EXTRA_DICE:
        raise Refusal(
            Plural(
                "{line} can add from 0 to {count} die.",
                "{line} can add from 0 to {count} dice.",
                count=MOST_EXTRA_DICE,
                line=shown,
            )
        )
    if abs(steps) > MOST_STEPS:
        raise Refusal(
            Plural(
                "{line} can be from -{count} to +{count} step.",
                "{line} can be from -{count} to +{count} steps.",
                count=MOST_STEPS,
                line=shown,
            )
        )
    return Skill(_name(line, _BONUS), extra_dice, steps)


def read_trait(line: str) -> Trait:
    if len(line) > names.LONGEST:
        why = Plural(
            "{line} is too long: a name can have {count} character.",
            "{line} is too long: a name can have {count} characters.",
        )
        raise Refusal(why.filled(line=_quoted(line), count=names.LONGEST))
    return Trait(names.typed(line, Sentence("A name"), names.LONGEST))


def _name(line: str, worth: re.Pattern[str]) -> str:
    """What is left of a line without its die or its bonus."""
    pieces, shown = worth.sub("\n", line.rstrip(".")).split("\n"), _quoted(line)
    before, after = _bare(pieces[0].rstrip(" ([")), _bare(pieces[-1].lstrip(" )]"))
    if _MODIFIER.search(before) or _MODIFIER.search(pieces[-1]):
        raise Refusal(
            "{line} has a modifier, and a pair test adds nothing to its dice. Leave it out.",
            line=shown,
        )
    if before and after:
        raise Refusal("{line} has more than a name and its dice. Leave the rest out.", line=shown)
    name = before or after
    if name != name.rstrip("(["):
        raise Refusal("{line} has a bracket that is not closed.", line=shown)
    if not names.is_visible(name) or _BULLET.match(f"{name} "):
        raise Refusal("{line} needs a name.", line=shown)
    if worth.search(name):
        # Translators: two attributes, or two skills.
        raise Refusal("{line} looks like two. Give each a line of its own.", line=shown)
    return read_trait(name).name


def _bare(name: str) -> str:
    while (bare := _AROUND_A_NAME.sub("", name)) != name:
        name = bare
    return name


def _quoted(typed: str) -> Text:
    return bold(names.clipped(typed, 50))


def worth(entry: Entry) -> Text:
    match entry:
        case Attribute(die=die):
            # Translators: a size of die, such as "d6" or German "W6". Players type it on a sheet.
            return Sentence("d{sides}", sides=die)
        case Skill(extra_dice=extra, steps=steps):
            # Translators: the extra dice that a skill gives. Players type it on a sheet.
            dice = Plural("+{count} die", "+{count} dice", count=extra)
            # Translators: by how many sizes a skill improves a die. {signed} is "+1" or "-2".
            # Players type it on a sheet.
            stepped = Plural("{signed} step", "{signed} steps", count=steps, signed=signed(steps))
            return joined(" ", (dice if extra or not steps else "", stepped if steps else ""))
    return ""


def in_english(typed: str, examples: Iterable[Entry], reader: Reader) -> str:
    """With the dice and steps in English, where they are written as the examples' are."""
    typed = unicodedata.normalize("NFC", typed)
    for words in sorted(map(worth, examples), key=lambda words: -len(reader.word(words))):
        theirs, ours = (_NUMBER.split(each.word(words)) for each in (reader, ENGLISH))
        if theirs != ours and len(theirs) == 2:  # A language may spell out its one die.
            before, after = map(_however_spelled, theirs)
            shape = rf"(?<![^\W\d]){before}({_NUMBER.pattern}){after}(?!\w)"
            typed = re.sub(shape, r"\1".join(ours), typed, flags=re.IGNORECASE)
    return typed


def _however_spelled(words: str) -> str:
    """A pattern, in which accents and spaces may be left out."""
    plain = {letter: unaccented(letter.casefold()) for letter in words if not letter.isascii()}
    return "".join(
        r"[^\S\n]?" if c.isspace() else f"(?:{c}|{plain[c]}e?)" if c in plain else re.escape(c)
        for c in words
    )


def written(entry: Entry) -> Text:
    """This reads back as the same entry."""
    return joined(" ", (entry.name, worth(entry)))


def named(entries: Sequence[E], kind: str, typed: str, reader: Reader) -> E:
    """The one that was picked from the suggestions, or typed in whole or in part."""
    labels = {e: (e.name, reader.word(written(e)), ENGLISH.word(written(e))) for e in entries}
    whole = [entry for entry in entries if tidy(typed) in map(tidy, labels[entry])]
    found = whole[:1] or [entry for entry in entries if tidy(typed) in tidy(entry.name)]
    if len(found) == 1 and names.is_visible(typed):
        return found[0]
    if not entries:
        raise Refusal(_HAS_NONE[kind])
    why = Sentence("{typed} could be: {choices}.") if len(found) > 1 else _NOT_FOUND[kind]
    few, *rest = cut((entry.name for entry in found or entries), ROOM_FOR_CHOICES)
    choices = bold(", ".join(few))
    if more := sum(map(len, rest)):
        # Translators: {few} is a list of attributes, skills or traits.
        others = Plural("{few} and {count} more", "{few} and {count} more")
        choices = others.filled(few=choices, count=more)
    raise Refusal(why.filled(typed=_quoted(typed), choices=choices))
