"""Which game each of a night's matches is, and how many its tables seat."""

from bot.features.nights.state import Night


def table_size(night: Night) -> int:
    """The most people whom the night puts at one table."""
    return night.rules.kind.seats[-1]


def next_game(night: Night, people: int) -> str:
    """The `Sitting.game` of a match that is dealt now to so many."""
    return ""
