"""A character sheet's boxes, with their dice, and what a roll takes from the sheet."""

from copy import deepcopy

from bot.common import names
from bot.common.refusal import Refusal
from bot.features.campaigns import sheet_editing, sheet_entries
from bot.features.campaigns.sheet_editing import BOXES, LARGEST_POOL, LONGEST_BOX
from bot.features.campaigns.state import CHARACTER, POOLS, Attribute, Character, Skill, Trait
from sabacc.chance import Chance
from sabacc.pair_test import PairTest
from tests.fuzz.inputs import READERS, by_words, examples, setting, split

SHEET = Character("Kay", (Attribute("Wits", 8),), (Skill("Flying", 2, -1),), (Trait("Lucky"),))
EXAMPLES = examples(
    "tests/bot/features/campaigns/test_sheet_entries.py",
    "tests/bot/features/campaigns/test_dice_words.py",
    "tests/bot/features/campaigns/test_characters.py",
)


def check(text):
    box, reader, typed = split(text, [*BOXES, *POOLS], READERS)
    sheet = deepcopy(SHEET)
    if box in POOLS:
        mistakes = sheet_editing.adjust(sheet, dict.fromkeys(POOLS, "") | {box: typed}, 0, reader)
    else:
        form = sheet_editing.boxes(sheet, reader) | {box: typed}
        mistakes = sheet_editing.edit(sheet, form, reader)
    assert CHARACTER.loads(CHARACTER.dumps(sheet)) == sheet
    if mistakes:
        assert list(mistakes) == [box] and reader.word(mistakes[box].words)
        assert (
            sheet_editing.boxes(sheet, reader) == sheet_editing.boxes(SHEET, reader) | sheet.unread
        )
        _look_up(sheet, typed, reader)
        return
    assert box in POOLS or len(typed) <= LONGEST_BOX
    assert all(0 <= pool.left <= pool.full <= LARGEST_POOL for pool in sheet.pools.values())
    _check_entries(sheet, reader)
    again = deepcopy(sheet)
    assert not sheet_editing.edit(again, sheet_editing.boxes(sheet, reader), reader)
    assert again == sheet


def _look_up(sheet, typed, reader):
    try:
        assert sheet_entries.named(sheet.skills, "skill", typed, reader) in sheet.skills
    except Refusal as refusal:
        assert reader.word(refusal.words)


def _check_entries(sheet, reader):
    """Each can be picked, and rolled."""
    for entries in sheet.attributes, sheet.skills, sheet.traits:
        for entry in entries:
            assert names.is_visible(entry.name) and len(entry.name) <= names.LONGEST
            assert sheet_entries.named(entries, "skill", entry.name, reader) == entry
    for attribute in sheet.attributes:
        for skill in sheet.skills:
            PairTest.roll(Chance.from_seed(1), attribute.die, skill.extra_dice, skill.steps)


def seeds():
    own = [
        setting(box, language) + text
        for language, reader in enumerate(READERS)
        for box, text in enumerate(sheet_editing.boxes(SHEET, reader).values())
    ]
    return own + [setting(box, 0) + one for one in EXAMPLES for box in (1, 2, 4)]


mutate = by_words(2, [*EXAMPLES, *examples("bot/features/campaigns/sheet_e*.py")])
