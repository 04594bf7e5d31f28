"""Reading the rules' words in English."""

from sabacc.sentences import ENGLISH, Words


def english(value):
    """The same value, with any words in it worded."""
    if type(value) is tuple:
        return tuple(map(english, value))
    return ENGLISH.word(value) if isinstance(value, Words) else value
