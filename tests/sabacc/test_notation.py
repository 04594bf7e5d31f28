"""What is typed is played as meant, or refused with the cause."""

from random import Random

import pytest

import sabacc
from sabacc import VARIANTS, IllegalMove, Move
from sabacc.cards import card
from sabacc.chance import Chance
from sabacc.decks import DECKS
from sabacc.kessel import kits
from sabacc.moves import check
from sabacc.notation import Notation, move_words, whole_number
from sabacc.notation.cards import places
from sabacc.notation.text import words
from sabacc.sentences import ENGLISH, Sentence
from sabacc.traditional.hands import DECK
from sabacc.words import with_names
from tests.sabacc.random_play import EVERY_PRESET, random_move

NAMES = ["Han", "Lando Calrissian", "Fold"]
COMMANDS = ("play", "draw", "discard", "stand", "bet", "fold")


def on_turn(game):
    return game.view(game.waiting_on[0])


def read_move(command, text, view, names):
    return VARIANTS[view.variant].notation.read(command, text, view, names)


def suggestions(command, text, view, names):
    found = VARIANTS[view.variant].notation.suggestions(command, text, view, names)
    return [suggestion.text for suggestion in found]


def english(move, view, names=NAMES):
    return ENGLISH.word(with_names(move_words(move, view.offers), names))


def read(game, text, command="play", names=NAMES):
    """The label of the move, or the refusal."""
    view = on_turn(game)
    try:
        move = read_move(command, text, view, names)
    except IllegalMove as refusal:
        return f"Refused: {refusal}"
    check(move, view.offers)
    return english(move, view, names)


def move(game, text, command="play", names=NAMES):
    return read_move(command, text, on_turn(game), names)


def holding(game, *codes):
    cards = [card(code.split(":")[0], int(code.split(":")[1]), "") for code in codes]
    game.state.players[game.waiting_on[0]].cards = cards
    game._news()
    return game


def views(key, preset, most):
    game, luck = sabacc.new_game(key, 3, seed=4, preset=preset), Chance.from_seed(4)
    for _ in range(most):
        if game.result is None:
            view = on_turn(game)
            yield view
            game.play(view.seat, random_move(view.offers, luck))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1000",
            "1,000",
            "1.000",
            "1 000",
            "1\u202f000",
            "1'000",
            "1_000",
            "1k",
            "1 K",
            "1,000.00",
        ),
        *("\uff11\uff10\uff10\uff10", "\u0661\u066c\u0660\u0660\u0660", "\u200e1000", "a thousand"),
    ],
)
def test_ways_to_write_a_thousand(text):
    assert whole_number(text) == 1000


def test_other_numbers():
    good = {"1.5k": 1500, "1,00,000": 100_000, "twenty-five": 25, "two hundred and six": 206}
    assert {text: whole_number(text) for text in good} == good
    bad = ["1,5", "0.500", "1.500k", "10²", "1½", "1,000.000", "-five", "two five", "", "9" * 5000]
    assert [text for text in bad if whole_number(text) is not None] == []


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (
            "raise 5",
            "too small against a bet of 5. Type `call` (5), a whole number from 10 to 4,999",
        ),
        ("bet 5", "too small"),
        ("call 20", "not what it costs"),
        ("check", "can't check"),
        ("1,5", "comma"),
        ("+20", "`raise by` or `raise to`"),
        ("6k", "more than you have"),
        ("5", "Call 5"),
        ("raise by 5", "Raise to 10"),
        ("min", "Raise to 10"),
        ("1.000", "Raise to 1,000"),
        ("half", "Raise to 11"),
        ("raise the pot", "Raise to 17"),
        ("ALL-IN!", "All in (4,999)"),
    ],
)
@pytest.mark.parametrize("command", ["bet", "play"])
def test_against_a_bet_of_five(command, text, result):
    game = sabacc.new_game("spike", seed=1, credits=5000)
    game.play(1, Move("bet", amount=5))
    assert result in read(game, text, command)


def test_piles():
    game = sabacc.new_game("spike", seed=1, betting=False)
    for text in ("", "draw pile", "deck", "from the draw pile", "Draw"):
        assert move(game, text, "draw") == Move("draw"), text
    top = game.state.piles.discard[-1]
    for text in ("discard pile", "discard", "take", "face-up", "top discard", top.label):
        assert move(game, text, "draw") == Move("take"), text
    assert "Refused" in read(game, "draw pile discard pile", "draw")


@pytest.mark.parametrize(
    ("key", "first", "second"), [("kessel", "sand", "Blood"), ("kessel-d6", "left", "right")]
)
def test_kessels_piles_and_keeping(key, first, second):
    game = sabacc.new_game(key, seed=1, tokens="off")
    assert move(game, first, "draw") == move(game, f"{first} draw pile") == Move("draw:0")
    assert move(game, f"{second} discard", "draw") == move(game, f"take {second}") == Move("take:1")
    assert "Which do you mean" in read(game, "", "draw")
    game.play(game.waiting_on[0], Move("draw:0"))
    game.state.action.drawn = game.kit.faces[0][0]
    game.state.players[game.waiting_on[0]].hold.cards[0] = game.kit.faces[0][1]
    game._news()
    for text in ("keep new", "keep 1", "discard 2", "discard the old card"):
        assert move(game, text) == Move("keep-new"), text
    for text in ("keep old", f"keep {first} 2", "discard new", "discard one"):
        assert move(game, text) == Move("keep-old"), text
    for text in ("1", "keep", "keep new 2", "keep both"):
        assert "Refused" in read(game, text), text


def test_cards():
    game = sabacc.new_game("spike", seed=1, betting=False)
    game.play(0, Move("draw"))
    holding(game, "circle:7", "triangle:7", "square:-7", "sylop:0")
    game.state.fresh = game.state.players[0].cards[3]
    meant = {"+7 triangle": 1, "7t": 1, "seven of triangles": 1, "+7": 0, "7": 0, "sylop": 3}
    meant |= {"minus 7": 2, "red 7": 2, "7 square": 2, "\u2013 7": 2, "0": 3, "new": 3}
    for text, at in meant.items():
        assert move(game, text, "discard") == Move(f"discard:{at}"), text
    for text in ("+7 square", "8", "+7 -7", "keep all", "all", "not +7"):
        assert "Refused" in read(game, text, "discard"), text


def test_every_card_can_be_typed_as_it_is_shown():
    decks = [("traditional", DECK), *(("spike", deck) for deck in DECKS.values())]
    kessel = {"kessel": kits.CARDS, "kessel-d6": kits.D6, "kessel-d8": kits.D8}
    decks += [(key, [*kit.faces[0], *kit.faces[1]]) for key, kit in kessel.items()]
    for key, deck in decks:
        mentions = VARIANTS[key].notation.CARDS.mentions
        for wanted in deck:
            [named] = mentions(words(wanted.label.replace("Evil One", "Evil")), deck)
            assert {deck[at] for at in places(named, deck)} == {wanted}


def test_a_red_discard_can_be_taken_by_its_colour():
    game = sabacc.new_game("spike", seed=1, betting=False)
    game.state.piles.discard[-1] = card("circle", -6, "")
    assert move(holding(game, "circle:4", "square:2"), "red") == Move("take")


def test_a_swap_names_its_cards_in_either_order():
    game = sabacc.new_game("spike", seed=1, preset="galaxys-edge")
    game.state.piles.discard[-1] = card("circle", -6, "")
    holding(game, "circle:4", "square:2")
    for text in ("swap +2", "swap +2 for -6", "swap -6 for +2", "take -6 for 2"):
        assert move(game, text) == Move("swap", ("1",)), text
    assert move(game, "discard 4") == move(game, "gain, discarding 4") == Move("replace", ("0",))
    assert "Which do you mean" in read(game, "discard pile", "draw")


def test_a_lock_asks_for_a_suit_only_where_it_matters():
    game = sabacc.new_game("coruscant-shift", seed=1)
    game.state.suit = "circle"
    holding(game, "circle:5", "square:5", "sylop:0", "square:-3", "triangle:-3")
    assert move(game, "lock 5c -3") == Move("lock", ("0", "3"))
    assert move(game, "sylop +5 +5") == Move("lock", ("0", "1", "2"))
    assert move(game, "lock all") == Move("lock", tuple("01234"))
    for text in ("lock 5", "lock 0 0", "lock", "lock 5 triangle"):
        assert "Refused" in read(game, text), text


def test_tokens_and_their_targets():
    game = sabacc.new_game("kessel", 3, seed=1, tokens="choose")
    assert move(game, "surprise me") == move(game, "random") == Move("random-tokens")
    assert "Refused" in read(game, "choose embargo, refund")
    chosen = move(game, "choose free draw, Cook the Books and target tariff")
    assert chosen.picks == ("free-draw", "cook-the-books", "target-tariff")
    game.state.starter = 0
    for seat in range(3):
        game.play(seat, chosen)
    assert move(game, "use free draw") == Move("token:free-draw")
    assert move(game, "tariff on lando") == Move("token:target-tariff", ("1",))
    assert move(game, "play target tariff fold") == Move("token:target-tariff", ("2",))
    for text in ("target tariff", "general tariff", "tariff on han", "draw"):
        assert "Refused" in read(game, text), text
    twins = ["Han", "Rook", "rook"]
    assert "Refused" in read(game, "play target tariff on rook", names=twins)
    offered = suggestions("play", "tariff", on_turn(game), twins)
    assert [move(game, text, names=twins).picks for text in offered] == [("1",), ("2",)]


def test_a_suggestion_tells_apart_names_that_are_typed_alike():
    game = sabacc.new_game("kessel", 3, seed=1, tokens="choose", general_tariff="everyone")
    chosen = move(game, "choose general tariff, refund, exhaustion")
    game.state.starter = 0
    for seat in range(3):
        game.play(seat, chosen)
    assert move(game, "Play General Tariff") == Move("token:general-tariff-all")
    for names in (["Leia", "Han!", "Han"], ["Leia", "Seat 3", "\u200b"]):
        offered = suggestions("play", "exhaustion", on_turn(game), names)
        assert [move(game, text, names=names).picks for text in offered] == [("1",), ("2",)]


def test_a_refusal_leaves_names_to_whoever_shows_it():
    game = sabacc.new_game("kessel", 3, seed=1, tokens="choose")
    chosen = move(game, "choose embargo, refund, exhaustion")
    game.state.starter = 0
    for seat in range(3):
        game.play(seat, chosen)
    assert read(game, "exhaustion").endswith("Play Exhaustion on {1} or Play Exhaustion on {2}.")


def test_a_fee_that_is_stated_must_be_the_right_one():
    game = sabacc.new_game("spike", seed=1, gain_fee=1)
    while on_turn(game).phase == "bet":
        game.play(game.waiting_on[0], Move("check"))
    assert move(game, "Draw (pay 1)") == Move("draw")
    assert "Refused" in read(game, "Draw (pay 2)")


@pytest.mark.parametrize(
    ("key", "before", "text", "result"),
    [
        ("spike", [], "x", "Check"),
        ("spike", [], "!b 5", "Bet 5"),
        ("spike", [], "lock 5", "Refused: You can't lock now. Choose Check, Bet or Fold."),
        ("spike", ["bet 5"], "c", "Call 5"),
        ("kessel", [], "red", "Draw Blood"),
        ("kessel", [], "bet 5", "Refused: You can't bet now."),
        ("kessel-d8", [], "re-roll left", "Re-roll Left"),
        ("coruscant-shift", [], "stand", "Refused: You can't stand now."),
        ("coruscant-shift", ["all", "all"], "pass", "Check"),
        ("traditional", ["check", "check"], "hit", "Gain"),
        ("traditional", ["check", "check", "hit"], "done", "End turn"),
        ("traditional", ["check", "check", "hit"], "freeze the new card", "Protect "),
    ],
)
def test_each_game_reads_its_own_moves(key, before, text, result):
    game = sabacc.new_game(key, seed=1, **{"tokens": "off"} if "kessel" in key else {})
    for earlier in before:
        game.play(game.waiting_on[0], move(game, earlier))
    assert read(game, text).startswith(result)


def test_a_command_refuses_the_verb_of_another():
    game = sabacc.new_game("spike", seed=1, betting=False)
    assert read(game, "stand", "draw") == "Refused: To stand, use `/sabacc play`."


def test_a_new_game_can_bring_its_own_verb():
    class Peeking(Notation):
        VERBS = Notation.VERBS | {"peek": ("peek",)}
        SYNONYMS = Notation.SYNONYMS | {"peek": "look"}
        NOT_NOW = Notation.NOT_NOW | {"peek": Sentence("No peeking.")}
        WRONG_COMMAND = Notation.WRONG_COMMAND | {"peek": Sentence("Peek elsewhere.")}

    view = on_turn(sabacc.new_game("spike", seed=1, betting=False))
    with pytest.raises(IllegalMove, match="No peeking"):
        Peeking().read("play", "look", view, NAMES)
    view.offers = (view.offers[0]._replace(key="peek", verb="choose"),)
    assert Peeking().read("play", "look", view, NAMES) == Move("peek")


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_every_move_can_be_typed_and_every_suggestion_sent(key, preset):
    luck = Chance.from_seed(1)
    for view in views(key, preset, 40):
        for offer in view.offers:
            label = english(random_move([offer], luck), view)
            for command in {"play", offer.verb} - {"choose"}:
                assert english(read_move(command, label, view, NAMES), view) == label
            if offer.plain:
                assert english(read_move("play", offer.label, view, NAMES), view) == offer.label
        for command in COMMANDS:
            for shown, text in VARIANTS[key].notation.suggestions(command, "", view, NAMES):
                typed = read_move(command, text, view, NAMES)
                check(typed, view.offers)
                assert english(typed, view) == ENGLISH.word(shown) == text


# The kinds of move that each verb may play.
VERBS = {
    "check": "check",
    "call": "call call-hand",
    "bet": "bet raise",
    "raise": "bet raise",
    "fold": "fold junk",
    "stand": "stand keep",
    "keep": "keep keep-new keep-old",
    "draw": "draw take swap",
    "take": "draw take swap",
    "swap": "swap trade",
    "discard": "discard keep-new keep-old replace trade",
    "lock": "lock",
    "protect": "protect",
    "pick": "die tokens random-tokens lock",
}
TAILS = [
    "",
    "",
    "all in",
    "pot",
    "half",
    "to",
    "by",
    "all",
    "new",
    "old",
    "sand",
    "the hand",
    "call",
]


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_no_text_plays_another_verb_than_the_one_it_names(key, preset):
    luck, played = Random(15), 0
    for view in views(key, preset, 40):
        facts = [str(n) for o in view.offers for n in (o.cost, o.matches, o.die) if n]
        facts += [held.label for held in view.hand.cards] if view.hand else []
        for verb, kinds in VERBS.items():
            for tail in (
                *facts[:3],
                "",
                " ".join(luck.sample([*TAILS, *facts], luck.randint(1, 2))),
            ):
                command = luck.choice(["play", luck.choice(COMMANDS)])
                if (command, verb) == ("draw", "discard"):  # That names the pile.
                    continue
                try:
                    typed = read_move(command, f"{verb} {tail}", view, NAMES)
                except IllegalMove:
                    continue
                played += 1
                check(typed, view.offers)
                assert typed.key.partition(":")[0] in kinds.split(), (verb, tail)
                assert command in ["play", *(o.verb for o in view.offers if o.key == typed.key)]
    assert played > 10
