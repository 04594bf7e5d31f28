"""What a match did to each player's record, and which of that is worth a line in the standings."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from bot.tables.summary import DecidingHand, HeadToHead, PersonalBest, Rating, Streak, Summary
from sabacc.events import Shown

REGULARS_AFTER = 3  # matches in which one of the two finished ahead
SHORTEST_STREAK = 3
BESTS_AFTER = 3  # earlier matches of the game. Until then, most hands would be a best.


@dataclass
class Progress:
    """One seat's, with this match counted."""

    seat: int
    rating: Rating | None = None
    streak: int = 0  # only if this match added to it
    best_hand: Shown | None = None  # if it is new
    best_rating: bool = False  # whether it has climbed back past its highest
    head_to_heads: list[HeadToHead] = field(default_factory=list)


def is_better(hand: Shown | None, stored_merit: str | None) -> bool:
    """Whether there is a hand, and it beats the best that is stored."""
    if hand is None:
        return False
    return stored_merit is None or list(hand.merit) < json.loads(stored_merit)


def summary(players: Collection[Progress], deciding: DecidingHand | None) -> Summary:
    return Summary(
        tuple(player.rating for player in players if player.rating),
        _closest(pair for player in players for pair in player.head_to_heads),
        _longest_streak(players),
        _personal_best(players),
        deciding,
    )


def _closest(pairs: Iterable[HeadToHead]) -> HeadToHead | None:
    """A new leader comes before a level score. Otherwise, the closest and then the oldest."""

    def interest(pair: HeadToHead) -> tuple[bool, int, int]:
        lead = pair.ahead - pair.behind
        return lead == 1, -abs(lead), pair.ahead + pair.behind

    regulars = (pair for pair in pairs if pair.ahead + pair.behind >= REGULARS_AFTER)
    return max((pair for pair in regulars if not _is_rout(pair)), key=interest, default=None)


def _is_rout(pair: HeadToHead) -> bool:
    """From 5 to 0, or 8 to 1, a score would only rub it in."""
    fewer, more = sorted((pair.ahead, pair.behind))
    return more >= 5 + 3 * fewer


def _longest_streak(players: Iterable[Progress]) -> Streak | None:
    streaks = (Streak(p.seat, p.streak) for p in players if p.streak >= SHORTEST_STREAK)
    return max(streaks, key=lambda streak: streak.wins, default=None)


def _personal_best(players: Collection[Progress]) -> PersonalBest | None:
    """The finest hand, or else a rating."""
    if hands := [(player.best_hand, player.seat) for player in players if player.best_hand]:
        hand, seat = min(hands, key=lambda shown: shown[0].merit)
        return PersonalBest(seat, hand)
    return next((PersonalBest(player.seat, None) for player in players if player.best_rating), None)
