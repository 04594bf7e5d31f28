"""What players read holds at their table."""

import re
from collections import Counter

import pytest

import sabacc
from sabacc import VARIANTS
from sabacc.decks import DECKS
from sabacc.traditional.hands import DECK
from tests.sabacc.english import english
from tests.sabacc.rigging import finish_hand, kinds, offered, only, play, table
from tests.sabacc.test_guides import pages


def said(key, **options):
    lines = (line for page in pages(key, **options) for line in (*page.entries, (page.intro,)))
    return " ".join(" ".join(line) for line in lines)


def can_deal(deck, page):
    hands = [re.search(r"(?:^|: )([-+\d ]+)(?:$|\n)", "\n".join(e))[1] for e in page.entries]
    values = Counter(card.value for card in deck)
    return all(Counter(map(int, hand.split())) <= values for hand in hands)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("ranking", ["closest", "boxed", "named"])
def test_every_example_hand_can_be_dealt_from_the_pack_in_use(deck, ranking):
    page = pages("spike", deck=deck, ranking=ranking, prime_sabacc=True)[1]
    assert can_deal(DECKS[deck], page)
    if ranking == "named":  # Only Rhylet needs three cards of one value.
        assert len(page.entries) == (13 if deck == "standard" else 14)


def test_so_can_those_of_traditional_sabacc():
    assert can_deal(DECK, pages("traditional")[1])


@pytest.mark.parametrize(
    ("name", "idle", "in_force"),
    [
        ("positive_wins", dict(ranking="named"), dict(ranking="closest")),
        ("positive_wins", dict(ranking="boxed"), {}),
        ("rise_every", dict(rise_every=2, ante=0), dict(rise_every=2, ante=0, big_blind=1)),
        ("rise_every", dict(rise_every=3, hands=3), dict(rise_every=3, hands=4)),
        ("rise_every", dict(rise_every=1, ante=51), dict(rise_every=1, ante=50)),
    ],
)
def test_a_rule_with_no_effect_is_idle(name, idle, in_force):
    choose = VARIANTS["spike"].options.choose
    assert name in choose(**idle).idle() - choose(**in_force).idle()


@pytest.mark.parametrize(
    ("key", "words", "absent", "present"),
    [
        ("spike", "double after", dict(rise_every=3, hands=3), dict(rise_every=3)),
        ("spike", "A round allows", dict(max_raises=0), {}),
        ("spike", "blinds of", dict(big_blind=2), dict(small_blind=1, big_blind=2)),
        ("spike", "no ante", dict(ante=0, sabacc_ante=1), dict(ante=0)),
        ("spike", "+2 and -2 tie", {}, dict(ranking="named", positive_wins=False)),
        ("traditional", "bomb-out pays", dict(bomb_percent=0), {}),
    ],
)
def test_the_guide_tells_only_what_holds(key, words, absent, present):
    assert words not in said(key, **absent)
    assert words in said(key, **present)


@pytest.mark.parametrize(
    ("ante", "sabacc_ante", "words"),
    [
        (2, 0, " The ante is 2."),
        (2, 1, " The ante is 2, plus 1 for the sabacc pot."),
        (0, 1, " Everyone pays 1 into the sabacc pot."),
        (0, 0, ""),
    ],
)
def test_a_deal_names_each_ante(ante, sabacc_ante, words):
    game = table(players=2, ante=ante, sabacc_ante=sabacc_ante)
    assert only("deal", play(game, "fold")).text == "{1} deals hand 2." + words


@pytest.mark.parametrize("ending", [finish_hand, lambda game: play(game, "fold")])
@pytest.mark.parametrize(
    ("rules", "last"),
    [(dict(hands=2), False), (dict(hands=1), True), (dict(hands=2, stacks=[100, 3]), True)],
)
def test_a_sabacc_pot_carries_over_or_is_shared_but_never_both(rules, last, ending):
    events = ending(table("+3 -2", "+9 +8", sabacc_ante=1, **rules))
    carried = "carry" in kinds(part for event in events for part in event.parts)
    assert (carried, "share" in kinds(events)) == (not last, last)


def test_an_even_night_reads_even():
    game = table(players=2, open_table=True)
    play(game, "fold, fold")
    game.wind_up()
    assert english(game.result.notes) == ("even", "even")


def test_a_swap_is_for_the_discard():
    game = table("+3 -2", "+9 +8", discard="-6", preset="galaxys-edge")
    assert offered(game)["swap"].label == "Swap for -6●"


def test_a_card_to_add_in_coruscant_is_not_said_to_be_by_itself():
    game = sabacc.new_game("coruscant-shift", 2, seed=1, betting=False)
    for seat in 0, 1:
        game.play(seat, sabacc.Move("lock", ("0",)))
    locked, choice = game.view(0).hand.cards[0], game.offers(0)[0].pick.choices[0]
    total = int(re.match(r"Picking only this: total (\S+)", english(choice.preview))[1])
    assert total == locked.value + choice.card.value != choice.card.value


@pytest.mark.parametrize("key", ["kessel-d6", "kessel-d8"])
def test_dice_are_never_cards(key):
    texts = VARIANTS[key].wording.TEXTS
    words = [said(key), *(english(texts[kind]) for kind in texts if kind.startswith("decided"))]
    for hand in "1", "1 X":
        with pytest.raises(ValueError) as refusal:
            sabacc.score(key, hand)
        words.append(str(refusal.value))
    assert not re.search(r"\b(card|deck)", " ".join(words))


def test_no_label_has_a_suit_that_becomes_a_black_emoji():
    labels = {card.code: card.label for deck in DECKS.values() for card in deck}
    assert not set("".join(labels.values())) & set("♠♣")
    assert (labels["spade:7"], labels["club:7"]) == ("+7♤", "+7♧")
