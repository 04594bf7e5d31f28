"""Whole numbers, and the bets and house rules that are typed with them."""

import re
from contextlib import suppress

from babel.numbers import format_decimal

from bot.common.refusal import Refusal
from bot.tables.house_rules import TableOptions, controls
from sabacc import VARIANTS, IllegalMove
from sabacc.moves import check as check_move
from sabacc.notation import move_words, number_fault, whole_number
from sabacc.notation.text import LONGEST
from tests.fuzz.inputs import READERS, by_words, examples, split
from tests.fuzz.positions import NAMES, positions


def _kind_of_bet(view):
    return view.phase == "bet" and tuple((offer.key, offer.all_in) for offer in view.offers)


BETS = [
    (VARIANTS[game.variant].notation, game.view(seat))
    for credits in (20, 1_000_000)
    for game, seat in positions(_kind_of_bet, credits=credits)
]
MODELS = TableOptions, *(variant.options for variant in VARIANTS.values())
RULES = [rule for model in MODELS for rule in controls(model).values() if not rule.choices]
EXAMPLES = examples(
    "tests/sabacc/test_notation.py",
    "tests/bot/tables/test_number_formats.py",
    "sabacc/notation/amounts.py",
    "sabacc/notation/numbers.py",
)


def check(text):
    (notation, view), rule, reader, typed = split(text, BETS, RULES, READERS)
    _check_number(typed, reader)
    with suppress(Refusal):
        value = rule.read(typed, reader)
        assert rule.optional if value is None else rule.least <= value <= rule.most
        assert rule.read(reader.word(rule.label(value)), reader) == value
    try:
        move = notation.read("bet", typed, view, NAMES, reader)
    except IllegalMove as refusal:
        assert reader.word(refusal.words)
        return
    assert len(typed) <= LONGEST
    check_move(move, view.offers)
    label = reader.word(move_words(move, view.offers))
    assert notation.read("bet", label, view, NAMES, reader) == move


def _check_number(typed, reader):
    number, fault = whole_number(typed), reader.word(number_fault(typed))
    if number is None:
        assert not re.fullmatch("[0-9]{1,12}", typed)
        return
    assert 0 <= number < 10**12 and len(typed) <= LONGEST and not fault
    assert not re.match(r"\s*-", typed)
    if re.fullmatch(r"[0-9,' _]+", typed):
        assert number == int(re.sub(r"\D", "", typed))
    assert whole_number(format_decimal(number, locale=reader.locale)) == number


def seeds():
    return [f"{at % 10}{at % 7}{at % 5}{one}" for at, one in enumerate(EXAMPLES)]


_LABELS = [r.word(offer.words) for r in READERS for _, view in BETS for offer in view.offers]
mutate = by_words(3, [*EXAMPLES, *_LABELS])
