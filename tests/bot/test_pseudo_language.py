"""The monkey plays every feature in a pseudo-language, and no English may reach Discord.

With SABACC_PSEUDO=1 in the environment, every test that has a `world` is proofread too.
"""

import re

import pytest

from bot.art import _kept_jpeg, marks
from bot.art.sprites import lying
from bot.features.campaigns.policy import scene_of
from sabacc import VARIANTS
from sabacc.sentences import Reader, Sentence
from tests.support.monkey import HOUR, run
from tests.support.pseudo import Proofreader, Pseudo, disguised, undisguised
from tests.support.templates import extracted, forms

KINDS = {
    *("content", "embed", "button", "menu", "pop-up", "suggestion"),
    *("thread name", "scheduled event", "picture", "alt text", "text file"),
}
LONG_RUNS = [pytest.param(seed, 400, marks=pytest.mark.slow) for seed in range(1, 5)]


def features_with_words(wanted):
    """The features that have a wanted template which no other folder has."""
    found = set()
    for message in extracted():
        owners = {re.match(r"(?:bot/features/(\w+)/)?", path)[1] for path, _ in message.locations}
        if len(owners) == 1 and wanted(forms(message)[0]):
            found |= owners
    return found


@pytest.mark.parametrize(("seed", "steps"), [(0, 10), *LONG_RUNS])
async def test_no_english_reaches_discord(seed, steps, tmp_path):
    for cached in (_kept_jpeg, lying, marks.dealer_button):  # Lettering is read as it is drawn.
        cached.cache_clear()
    monkey = await run(seed, steps, tmp_path / "run", pseudo=True)
    used, templates = monkey.proofreader.catalogue.used, len(extracted())
    print(f"Worded {len(used):,} of {templates:,} templates: {len(used) / templates:.0%}")
    monkey.proofreader.assert_no_english()

    assert monkey.proofreader.checked == KINDS
    assert features_with_words(used.__contains__) == features_with_words(bool)
    assert set(monkey.commands) | {"move", "learn", "sheet-edited"} <= set(monkey.reached)
    assert {"match", "heat", "night"} <= set(+monkey.played)
    dealt = [table for table in monkey.world.tables() if table.game]
    assert {table.rules.variant for table in dealt} == set(VARIANTS)
    assert any(table.policy.in_dm for table in dealt)
    assert any(table.rules.table.turn_seconds == HOUR for table in dealt)
    assert any(map(scene_of, dealt))


def test_the_disguise_keeps_what_is_no_language_and_can_be_undone():
    template = "**{who}** folds 🎲 See `/sabacc hand`."
    kept = re.findall("[A-Za-z]+", disguised(template))
    assert kept == ["who", "sabacc", "hand"]
    assert len(disguised(template)) == len(template)
    assert undisguised(disguised(template)) == template


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        (Sentence("has {cards}", cards="+3▲"), []),
        (Sentence("has {cards}", cards="a Sylop"), ["a Sylop"]),
        (Sentence("Never extracted."), ["Never extracted"]),
        ("<t:5:R> **Quoin II** `/sabacc start` Han", []),
        ("the freighter", []),
        ("the 3", ["the"]),
    ],
)
def test_the_proofreader_finds_english(text, leaks, monkeypatch):
    proofreader = Proofreader(monkeypatch)
    proofreader.allow("Han, the freighter")
    proofreader.check(Reader(Pseudo()).word(text), "content")
    assert list(proofreader.leaks) == leaks
