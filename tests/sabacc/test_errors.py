"""Bad input is refused with a message that names it and says what would do."""

import json

import pytest

import sabacc
from sabacc import IllegalMove, Move
from sabacc.moves import Choice, Offer, Pick, check
from sabacc.words import with_names


def saved():
    return json.loads(sabacc.dumps(sabacc.new_game("spike", seed=1)))


def test_an_unknown_variant():
    with pytest.raises(ValueError, match=r"no variant 'poker'.*spike"):
        sabacc.new_game("poker")


@pytest.mark.parametrize("players", [1, 9, -2, 2.0, "3", None])
def test_a_wrong_number_of_players(players):
    with pytest.raises(ValueError, match=f"2 to 8 players, not {players!r}"):
        sabacc.new_game("spike", players)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"antee": 1}, "no option 'antee'.* ante,"),
        ({"preset": "lando"}, "preset should be .*'han-solo'.*, not 'lando'"),
        ({"deck": "tarot"}, "deck should be .*'standard'.*, not 'tarot'"),
        ({"ante": -1}, "ante should be .* 0, not -1"),
        ({"ante": "2"}, "ante should be a valid integer, not '2'"),
        ({"ante": True}, "ante should be a valid integer, not True"),
        ({"betting": "off"}, "betting should be a valid boolean, not 'off'"),
        ({"credits": 0}, "credits should be .* 1, not 0"),
        ({"deals_each": 0}, "deals_each should be .* 1, not 0"),
        ({"small_blind": 3, "big_blind": 2}, r"small blind \(3\) .* big blind \(2\)"),
        ({"ante": 101}, r"ante \(101\) .* credits \(100\)"),
        ({"big_blind": 101}, r"big blind \(101\) .* credits \(100\)"),
    ],
)
def test_a_bad_option(options, message):
    with pytest.raises(ValueError, match=message) as refusal:
        sabacc.new_game("spike", **options)
    assert "pydantic" not in str(refusal.value)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 1.0])
@pytest.mark.parametrize("method", ["view", "leave", "default_move"])
def test_a_seat_that_is_not_at_the_table(method, seat):
    with pytest.raises(IllegalMove, match=f"no seat {seat!r}: seats are 0 to 1"):
        getattr(sabacc.new_game("spike", seed=1), method)(seat)


@pytest.mark.parametrize(
    ("seat", "move", "message"),
    [
        (0, Move("check"), "not the turn of seat 0"),
        (1, Move("draw"), "Choose Check, Bet or Fold"),
        (1, Move("bet", amount=100), "from 1 to 99"),
        (1, Move("check", amount=1), "takes no amount"),
        (1, "check", "'check' is not a Move"),
    ],
)
def test_a_refused_move(seat, move, message):
    with pytest.raises(IllegalMove, match=message):
        sabacc.new_game("spike", seed=1).play(seat, move)


@pytest.mark.parametrize("picks", [(), ("a", "a"), ("a", "z"), ("a", "b", "c")])
def test_too_few_too_many_repeated_or_unknown_picks(picks):
    wording = sabacc.VARIANTS["coruscant-shift"].wording
    pick = Pick(tuple(Choice(key, wording) for key in "abc"), least=1, most=2)
    offers = [Offer("lock", "choose", wording, pick=pick)]
    check(Move("lock", ("c", "a")), offers)
    with pytest.raises(IllegalMove, match="1 to 2 different picks"):
        check(Move("lock", picks), offers)


@pytest.mark.parametrize(
    ("hand", "options", "message"),
    [
        ("five six", {}, "'five six' is not a hand"),
        ("", {}, "2 to 5 cards"),
        ("+1", {}, "2 to 5 cards"),
        ("1 2 3 4 5 6", {}, "2 to 5 cards"),
        ("+11 -1", {}, r"worth \+11"),
        ("0 0 0", {}, "too few cards worth 0"),
        ("-4 -4 -4 -4", {}, "too few cards worth -4"),
        ("+4 +4 +4", {"deck": "standard"}, r"too few cards worth \+4"),
        ("+1 -1", {"ranking": "best"}, "ranking should be"),
    ],
)
def test_an_impossible_hand(hand, options, message):
    with pytest.raises(ValueError, match=message):
        sabacc.score("spike", hand, **options)


@pytest.mark.parametrize("text", ["", "not json", "{}", "[]", "null", '{"format": 1}'])
def test_text_that_is_not_a_save(text):
    with pytest.raises(ValueError, match="not a saved game"):
        sabacc.loads(text)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 999}, "format 999.*Upgrade"),
        ({"variant": "poker"}, "no variant 'poker'"),
        ({"options": {"ante": -1}}, "ante should be"),
        ({"state": {}}, "damaged at state.chance"),
    ],
)
def test_a_save_that_this_version_cannot_read(change, message):
    with pytest.raises(ValueError, match=message):
        sabacc.loads(json.dumps(saved() | change))


def test_a_damaged_save_is_reported_by_place_without_quoting_its_secrets():
    save = saved()
    save["state"]["players"][1]["cards"][0] = "circle:99"
    with pytest.raises(ValueError) as refusal:
        sabacc.loads(json.dumps(save))
    assert str(refusal.value) == "This saved game is damaged at state.players.1.cards.0."


def test_an_unknown_droid():
    with pytest.raises(ValueError, match=r"no droid level 'genius'.*random"):
        sabacc.droid("genius")


def test_a_droid_asked_out_of_turn():
    with pytest.raises(IllegalMove, match="not that seat's turn"):
        sabacc.droid("random").choose(sabacc.new_game("spike", seed=1).view(0))


def test_a_name_that_looks_like_a_placeholder_stays_a_name():
    assert with_names("{0} beats {1}.", ["{1}", "Han"]) == "{1} beats Han."
