"""What is typed is played as meant, or refused with the cause."""

from random import Random

import pytest

import sabacc
from bot.common.refusal import Refusal
from bot.tables.house_rules import Control
from bot.tables.typed import move_label, read_move, suggestions, whole_number
from bot.tables.typed.cards import mentions
from bot.tables.typed.text import words
from sabacc import VARIANTS, Move
from sabacc.cards import card
from sabacc.chance import Chance
from sabacc.decks import DECKS
from sabacc.kessel import kits
from sabacc.moves import check
from sabacc.traditional.hands import DECK
from sabacc.words import with_names
from tests.sabacc.random_play import EVERY_PRESET, random_move
from tests.support import look
from tests.support.world import private

NAMES = ["Han", "Lando Calrissian", "Fold"]
COMMANDS = ("play", "draw", "discard", "stand", "bet", "fold")


def on_turn(game):
    return game.view(game.waiting_on[0])


def read(game, text, command="play", names=NAMES):
    """The label of the move, or the refusal."""
    view = on_turn(game)
    try:
        move = read_move(command, text, view, names)
    except Refusal as refusal:
        return f"Refused: {refusal.text}"
    check(move, view.offers)
    return with_names(move_label(move, view.offers), names)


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
    kessel = ([*kit.faces[0], *kit.faces[1]] for kit in (kits.CARDS, kits.D6, kits.D8))
    for deck in (*DECKS.values(), DECK, *kessel):
        for wanted in deck:
            [named] = mentions(words(wanted.label.replace("Evil One", "Evil")), deck)
            assert {deck[at] for at in named.among(deck)} == {wanted}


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


@pytest.mark.parametrize(("key", "preset"), EVERY_PRESET)
def test_every_move_can_be_typed_and_every_suggestion_sent(key, preset):
    luck = Chance.from_seed(1)
    for view in views(key, preset, 40):
        for offer in view.offers:
            label = move_label(random_move([offer], luck), view.offers)
            typed = read_move("play", with_names(label, NAMES), view, NAMES)
            assert move_label(typed, view.offers) == label
        for command in COMMANDS:
            for text in suggestions(command, "", view, NAMES)[:8]:
                typed = read_move(command, text, view, NAMES)
                assert with_names(move_label(typed, view.offers), NAMES) == text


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
                except Refusal:
                    continue
                played += 1
                check(typed, view.offers)
                assert typed.key.partition(":")[0] in kinds.split(), (verb, tail)
                assert command in ["play", *(o.verb for o in view.offers if o.key == typed.key)]
    assert played > 10


async def test_a_raise_that_is_too_small_changes_nothing_and_a_move_is_named(world):
    await world.deal(2, {"credits": "5k", "ante": "10"})
    assert "You played **Bet 10**" in private(await world.slash(world.lando, "bet", amount="half"))
    saved = world.saved()
    assert "from 20 to 4,990" in private(await world.slash(world.han, "bet", amount="raise 10"))
    assert world.saved() == saved
    form = await world.press(world.han, "Other amount", await world.more(world.han))
    assert "You played **Raise to 50**" in private(await world.type_in(world.han, form, "pot"))
    assert "You played **Call 40**" in private(await world.slash(world.lando, "play", move="call"))
    assert look.last_move(world.table, "Lando") == "call 40"
    assert "`play`" in private(await world.slash(world.han, "help"))


def test_a_house_rule_says_why_a_number_is_refused():
    with pytest.raises(Refusal, match="comma"):
        Control("ante", "Ante", "", {}, least=0, most=100).read("1,5")


@pytest.mark.parametrize("key", VARIANTS)
async def test_every_game_can_be_played_from_autocomplete(world, key):
    await world.deal(2, variant=key)
    people = world.han, world.lando
    for _ in range(5):
        player = people[world.game.waiting_on[0]]
        [first, *_] = await player.autocomplete(world.channel, "sabacc play", "move", "")
        answer = await world.slash(player, "play", move=first["value"])
        assert f"You played **{first['name']}**" in private(answer)
