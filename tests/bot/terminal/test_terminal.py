import itertools
import re

import pytest

from bot.cli import main
from sabacc import VARIANTS


def typing(monkeypatch, answers):
    answers = iter(answers)
    monkeypatch.setattr("builtins.input", lambda *_: next(answers))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_game_in_the_terminal(variant, monkeypatch, capsys):
    typing(monkeypatch, itertools.cycle(["h", "nonsense", "a", "1 2", "a", "1", "b"]))
    assert main(["play", variant, "--seed", "3", "--droids", "2"]) == 0
    shown = capsys.readouterr().out
    for expected in ("─ Your move", "💡", "Final\xa0standings"):
        assert expected in shown
    assert not re.search(r"\*\*|<t:|\{\d\}", shown)


def test_the_terminal_says_what_tokens_do_and_what_a_discard_leaves(monkeypatch, capsys):
    typing(monkeypatch, ["draw sand", "q"])
    assert main(["play", "kessel", "--seed", "3", "--droids", "2"]) == 0
    shown = capsys.readouterr().out
    assert "General Audit: " in shown
    # Either Sand card pairs with the Blood Sylop.
    assert len(re.findall("Discard Sand .* → pair", shown)) == 2


def test_a_typed_bet_and_quitting(monkeypatch, capsys):
    typing(monkeypatch, ["1000", "25 credits", "q"])
    assert main(["play", "--seed", "1", "--droids", "1", "--level", "easy"]) == 0
    shown = capsys.readouterr().out
    assert "to 99" in shown
    assert re.search("Player (bets|raises to) 25", shown)


def test_simulate_gives_rates_with_intervals_and_repeats(capsys):
    command = ["simulate", "kessel", "--droids", "hard", "random", "--games", "30"]
    main(command)
    first = capsys.readouterr().out
    main(command)
    assert capsys.readouterr().out == first
    hard, random = (float(rate) for rate in re.findall(r"([\d.]+)% \([\d.]+% to [\d.]+%\)", first))
    assert hard + random == pytest.approx(100)
    assert hard > random


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --droids 8", "seats 2 to 8"),
        ("play --preset outlaws", "preset takes han-solo"),
        ("play --rule chips=3", "no rule 'chips'"),
        ("play --rule ante=500", "cannot be more than the starting credits"),
        ("simulate --games 0", "at least 1"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert cause in capsys.readouterr().err
