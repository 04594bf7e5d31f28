"""One whole match of each preset, in words, so that a change of rules or wording is a diff.

To rewrite the files: SABACC_UPDATE_TRANSCRIPTS=1 pytest tests/sabacc/test_transcripts.py
"""

import os
from pathlib import Path

import pytest

from sabacc import VARIANTS
from sabacc.cards import spread
from sabacc.chance import Chance
from sabacc.words import with_names
from tests.sabacc.english import english
from tests.sabacc.random_play import EVERY_PRESET, random_move, with_preset

NAMES = ("Han", "Lando", "Qi'ra")
SEED = 3


def tell(events):
    for event in events:
        if english(event.title):
            yield from ("", f"== {english(event.title)} ==")
        yield event.text if event.to is None else f"    (to {{{event.to}}}) {event.text}"
        for shown in event.hands:
            hand = english((spread(shown.cards), shown.worth, shown.outcome))
            yield f"  {{{shown.seat}}}: {' | '.join(hand)}"
        yield from (f"  {detail}" for detail in english(event.details))
        if english(event.title):
            yield ""


def describe(offer):
    if offer.amount:
        return f"{offer.label} {offer.amount.least}-{offer.amount.most}"
    if offer.pick:
        return f"{offer.label} ({', '.join(choice.label for choice in offer.pick.choices)})"
    return offer.label


def transcript(key, preset):
    luck = Chance("transcript")
    game, events = VARIANTS[key].start(len(NAMES), SEED, with_preset(preset, {}))
    yield from (f"{VARIANTS[key].name}, {preset or 'no preset'}, seed {SEED}", "")
    yield from tell(events)
    while game.result is None:
        seat = game.waiting_on[0]
        view = game.view(seat)
        hand = view.hand
        cards = ": ".join(english((spread(hand.cards), hand.worth))) if hand else "no hand"
        yield f"    {{{seat}}} [{cards}] {' / '.join(map(describe, view.offers))}"
        yield from tell(game.play(seat, random_move(view.offers, luck)))
    for place, seat in sorted((place, seat) for seat, place in enumerate(game.result.places)):
        yield f"{place}. {{{seat}}}: {english(game.result.notes)[seat]}"


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_a_match_reads_as_it_did(key, preset):
    text = "".join(with_names(line, NAMES).rstrip() + "\n" for line in transcript(key, preset))
    path = Path(__file__).with_name("transcripts") / f"{key}-{preset or 'default'}.txt"
    if os.environ.get("SABACC_UPDATE_TRANSCRIPTS") == "1":
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")
