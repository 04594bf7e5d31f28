from sabacc.notation.numbers import NUMBER_WORDS, SMALL_NUMBERS, number_fault, whole_number

__all__ = ["NUMBER_WORDS", "SMALL_NUMBERS", "number_fault", "whole_number"]
