"""What the droids say at a table."""

from dataclasses import dataclass

from bot.tables.seat import Seat


@dataclass(frozen=True, slots=True)
class Talk:
    said: tuple[str, ...] = ()


def persona_at(seat: Seat) -> str:
    """A droid that plays under a character's name has no face or voice of its own."""
    return "" if seat.character else seat.persona
