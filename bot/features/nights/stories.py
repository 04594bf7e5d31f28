"""What a night's matches leave for its recap to tell."""

from collections import Counter
from collections.abc import Iterable

from bot.features.nights.state import BestHand, BiggestPot, Night
from bot.tables.table import Table
from sabacc import Event


def note(night: Night, table: Table, posts: Iterable[Event]) -> None:
    players = [night.player_of(seat.user_id) for seat in table.seats]
    unit = table.match.view().unit
    for post in posts:
        for seat, amount in _winnings(post).items():
            best, player = night.biggest_pot, players[seat]
            if player is not None and amount > (best.amount if best else 0):
                night.biggest_pot = BiggestPot(player, amount, unit)
        for hand in post.hands:
            finest, player = night.best_hand, players[hand.seat]
            if player is not None and (finest is None or hand.merit < finest.hand.merit):
                night.best_hand = BestHand(player, hand)


def _winnings(post: Event) -> Counter[int]:
    """By seat. In Kessel, a pot is all the chips that the round had at stake."""
    won: Counter[int] = Counter()
    if post.kind == "walkover" and post.seat is not None:
        won[post.seat] = post.amount
    for paid in (part for part in post.parts if part.kind == "pay"):
        won.update(dict.fromkeys(paid.seats, paid.amount // len(paid.seats)))
    staked = sum(h.chips.back + h.chips.lost + h.chips.taxed for h in post.hands if h.chips)
    won.update({hand.seat: staked for hand in post.hands if hand.won and hand.chips})
    return won
