"""Reading moves and numbers as people type them."""

from sabacc.notation.amounts import read_bet
from sabacc.notation.moves import Notation
from sabacc.notation.naming import move_words
from sabacc.notation.numbers import number_fault, whole_number
from sabacc.notation.text import tidy

__all__ = ["Notation", "move_words", "number_fault", "read_bet", "tidy", "whole_number"]
