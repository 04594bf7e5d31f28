"""The three rankings of Corellian Spike."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, pairwise, permutations

import pytest

import sabacc
from sabacc.decks import DECKS
from sabacc.spike.hands import score_values
from sabacc.spike.options import SpikeOptions

# Best first, with how many distinct hands of the 62-card deck earn each name.
NAMED_HANDS = {
    "Pure Sabacc": 1,
    "Full Sabacc": 1,
    "Fleet": 9,
    "Yee-Haa": 10,
    "Rhylet": 6,
    "Squadron": 10,
    "Gee Whiz": 2,
    "Straight Khyron": 14,
    "Banthas Wild": 192,
    "Rule of Two": 232,
    "Sabacc with a pair": 740,
    "Sabacc": 550,
    "Nulrhek": 63_298,
}


@cache
def all_hands():
    return [
        hand
        for size in range(2, 6)
        for hand in combinations_with_replacement(range(-10, 11), size)
        if hand.count(0) <= 2 and max(map(hand.count, hand)) <= 3
    ]


@cache
def all_scores(**options):
    rules = SpikeOptions.choose(**options)
    return {hand: score_values(hand, rules) for hand in all_hands()}


def closest_key(hand):
    return abs(sum(hand)), sum(hand) < 0


def boxed_key(hand):
    if hand == (-10, 0, 10):
        return (0,)
    if sum(hand) == 0:
        return 1, -len(hand), -sum(map(abs, hand))
    return 2, *closest_key(hand), -len(hand)


def named_key(hand):
    """Trusts the name, which the counts check, and works out the rest of the key."""
    name = all_scores(ranking="named")[hand].name
    rank = list(NAMED_HANDS).index(name)
    positives = [value for value in hand if value > 0]
    tail = -len(hand), -sum(positives), -max(positives, default=0)
    if name == "Nulrhek":
        return rank, *closest_key(hand), *tail
    faces = [abs(value) for value in hand if value]
    copies = 3 if name in ("Rhylet", "Banthas Wild") else 1 if name == "Straight Khyron" else 2
    return rank, min((f for f in faces if faces.count(f) >= copies), default=0), 0, *tail


def ranked(order, **options):
    """Whether an order such as "+1 -1 > +2 -1 = +3 -2" holds."""
    tiers = [
        [sabacc.score("spike", hand, **options) for hand in tier.split("=")]
        for tier in order.split(">")
    ]
    ties = all(score == tier[0] for tier in tiers for score in tier)
    return ties and all(a[0] > b[0] and b[0] < a[0] and a[0] != b[0] for a, b in pairwise(tiers))


@pytest.mark.parametrize(("deck", "copies"), [("sabacc", 3), ("standard", 2), ("double", 3)])
def test_a_deck_has_equal_copies_of_each_value_and_two_zeros(deck, copies):
    expected = dict.fromkeys(range(-10, 11), copies) | {0: 2}
    assert Counter(card.value for card in DECKS[deck]) == expected


@pytest.mark.parametrize("deck", ["standard", "double"])
def test_black_playing_cards_are_positive_and_red_negative(deck):
    assert {card.suit for card in DECKS[deck] if card.value > 0} == {"spade", "club"}
    assert {card.suit for card in DECKS[deck] if card.value < 0} == {"heart", "diamond"}


def test_each_name_is_earned_by_the_right_number_of_the_65065_hands():
    assert len(all_hands()) == 65_065
    assert Counter(score.name for score in all_scores(ranking="named").values()) == NAMED_HANDS


@pytest.mark.parametrize(
    ("options", "key"),
    [
        pytest.param({}, closest_key, id="closest"),
        pytest.param({"positive_wins": False}, lambda hand: abs(sum(hand)), id="unsigned"),
        pytest.param({"ranking": "boxed"}, boxed_key, id="boxed"),
        pytest.param({"ranking": "named"}, named_key, id="named"),
    ],
)
def test_all_hands_fall_in_the_order_of_their_keys(options, key):
    by_key = {}
    for hand, score in all_scores(**options).items():
        assert by_key.setdefault(key(hand), score) == score, hand
    for better, worse in pairwise(sorted(by_key)):
        assert by_key[better] > by_key[worse]
        assert by_key[better].edge_over(by_key[worse])


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("0 0", "Pure Sabacc"),
        ("+10 +10 -10 -10 0", "Full Sabacc"),
        ("+5 +5 -5 -5 0", "Fleet"),
        ("+5 -5 0", "Yee-Haa"),
        ("+2 +2 +2 -3 -3", "Rhylet"),
        ("+5 +5 -5 -5", "Squadron"),
        ("+1 +1 -1 -1", "Squadron"),
        ("+1 +2 +3 +4 -10", "Gee Whiz"),
        ("-1 -2 -3 -4 +10", "Gee Whiz"),
        ("+7 -8 -9 +10", "Straight Khyron"),
        ("+4 +4 +4 -3 -9", "Banthas Wild"),
        ("+4 +4 -4 -2 -2", "Banthas Wild"),
        ("+9 -9 +4 -4", "Rule of Two"),
        ("+6 -6 +2 -2", "Rule of Two"),
        ("+5 -5", "Sabacc with a pair"),
        ("+3 +3 -6", "Sabacc with a pair"),
        ("+1 +2 -3", "Sabacc"),
        ("0 0 +1 +2 -3", "Sabacc"),
        ("+7 -8 -9 +10 0", "Sabacc"),
        ("-1 -2 -10", "Nulrhek"),
        ("+1 +3", "Nulrhek"),
    ],
)
def test_names(hand, name):
    assert sabacc.score("spike", hand, ranking="named").name == name


@pytest.mark.parametrize(
    "order",
    [
        "0 0 > +10 +10 -10 -10 0 > +5 +5 -5 -5 0 > +4 -4 0 > +2 +2 +2 -3 -3 > +6 +6 -6 -6"
        " > +1 +2 +3 +4 -10 > +7 -8 -9 +10 > +4 +4 +4 -3 -9 > -9 +9 -4 +4 > +5 -5 > +1 +2 -3"
        " > +1 +3",
        "+1 +8 -2 -7 > +9 -2 -7",
        "+1 +8 -9 > +4 +5 -9",
        "+3 -2 > +2 -3",
        "+4 +9 -6 -6 > +5 +7 -4 -7",
        "+1 +3 -5 > +3 +5 -10",
        "+4 +8 -6 > +3 +4 -1",
        "+3 +3 -3 -3 0 > +5 +5 -5 -5 0",
        "+2 -2 0 > +4 -4 0",
        "+3 -3 > +5 -5",
        "+1 +2 +3 -6 > +1 +2 -3",
        "+1 +6 -7 > +3 +4 -7",
        "+5 -4 > +5 -3",
        "+8 -7 > +5 -4",
        "+5 -4 = +5 -4",
        "+2 -3 > +1 +1 +2",
    ],
)
def test_published_orders_of_named_hands(order):
    assert ranked(order, ranking="named")


def test_the_default_ranking_knows_only_the_total():
    assert ranked("0 0 = +5 -5 = +10 -10 0 > +3 -2 > +2 -3 > +2 +3 > -2 -3")


def test_opposite_totals_tie_without_positive_wins():
    assert ranked("+2 +3 = -2 -3", positive_wins=False)


def test_the_boxed_ranking_prefers_ten_ten_sylop_then_more_cards_then_higher_cards():
    assert ranked("+10 -10 0 > +1 +2 -3 > +9 -9 > +1 -1 > 0 0 > +1 +1 -1 > +3 -2", ranking="boxed")


def test_prime_sabacc_ranks_between_fleet_and_yee_haa_only_when_chosen():
    prime = {"ranking": "named", "prime_sabacc": True}
    assert sabacc.score("spike", "+10 -10 0", **prime).name == "Prime Sabacc"
    assert ranked("+9 +9 -9 -9 0 > +10 -10 0 > +1 -1 0", **prime)
    assert ranked("+9 -9 0 > +10 -10 0", ranking="named")


@pytest.mark.parametrize("ranking", ["closest", "boxed", "named"])
@pytest.mark.parametrize("hand", ["+10 -10 0", "+2 +2 +2 -3 -3", "+7 -8 -9 +10", "+1 +6 -2"])
def test_the_order_of_the_cards_does_not_matter(ranking, hand):
    assert ranked(" = ".join(map(" ".join, permutations(hand.split()))), ranking=ranking)
