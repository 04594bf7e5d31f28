"""What the rules pages say is what the game does."""

import re

import pytest

import sabacc
from sabacc import VARIANTS
from sabacc.guide import Page
from sabacc.sentences import ENGLISH
from tests.sabacc.insides import INSIDES

SIGNS = str.maketrans({"●": "c", "■": "s", "▲": "t", ",": ""})


def pages(key, reader=ENGLISH, **options):
    """The rules pages, with every text worded."""
    return [
        Page(
            reader.word(page.title),
            tuple((reader.word(heading), reader.word(body)) for heading, body in page.entries),
            reader.word(page.intro),
        )
        for page in VARIANTS[key].guide(VARIANTS[key].options.choose(**options))
    ]


def score(key, example):
    if key == "coruscant-shift":
        hand = example.translate(SIGNS).replace("Sylop (0)", "0")
        return sabacc.score(key, hand, target=5, suit="t")
    return sabacc.score(key, example.replace("Sylop", "S").replace(" and ", " "))


@pytest.mark.parametrize("key", VARIANTS)
def test_the_example_hands_run_from_best_to_worst(key):
    scores = [score(key, example) for example, _ in pages(key)[1].entries]
    assert len(scores) >= 5
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize(
    ("key", "options", "decks"),
    [
        *(("spike", {"deck": deck}, 1) for deck in ("sabacc", "standard", "double")),
        ("kessel", {}, 2),
        ("coruscant-shift", {}, 1),
        ("traditional", {}, 1),
    ],
)
def test_the_deck_is_as_large_as_it_is_said_to_be(key, options, decks):
    summary = " ".join(text for _, text in pages(key, **options)[0].entries)
    said = re.search(r"(?:deck has )?(\d\d)(?: cards|\.)", summary)[1]
    game = sabacc.new_game(key, 2, seed=0, **options)
    found = INSIDES[key].found(game)
    assert sum(n for thing, n in found.items() if not isinstance(thing, str)) == int(said) * decks


def test_a_coruscant_hand_is_as_large_as_it_is_said_to_be():
    size = len(sabacc.new_game("coruscant-shift", 2, seed=0).view(0).hand.cards)
    entries = dict(pages("coruscant-shift")[0].entries)
    assert f"You get {size} cards" in entries["The dice"]
    assert f"1 to {size} cards" in entries["Lock"]
