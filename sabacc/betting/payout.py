"""Cutting the pot into side pots, and paying each to those who have won it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sabacc.betting.state import Match
from sabacc.events import Event

Place = tuple[str, int]  # of a pot: an event's `how` and `side_pot`


@dataclass(slots=True)
class Pot:
    credits: int
    seats: list[int]  # who can win it


def cut(paid: Sequence[int], in_hand: Collection[int]) -> list[Pot]:
    """The main pot, then each side pot."""
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted({paid[seat] for seat in in_hand}):
        credits = sum([min(p, ceiling) - floor for p in paid if p > floor])
        pots.append(Pot(credits, [seat for seat in in_hand if paid[seat] >= ceiling]))
        floor = ceiling
    # A layer that only folded players paid into joins the one below.
    pots[-1].credits += sum([p - floor for p in paid if p > floor])
    return pots


def layers(match: Match) -> dict[Place, Pot]:
    main, *sides = cut([player.paid for player in match.players], match.in_hand())
    main.credits += match.fees
    if not sides:
        return {("only", 0): main}
    numbered = enumerate(sides, 1 if len(sides) > 1 else 0)
    return {("main", 0): main} | {("side", n): pot for n, pot in numbered}


def pay(match: Match, seats: Collection[int], credits: int, place: Place) -> list[Event]:
    """Share out a pot. Odd credits go one each from the dealer's left."""
    if not credits:
        return []
    ordered = tuple([seat for seat in match.left_of(match.dealer) if seat in seats])
    share, odd = divmod(credits, len(ordered))
    for number, seat in enumerate(ordered):
        match.players[seat].stack += share + (number < odd)
    return [Event("pay", amount=credits, how=place[0], side_pot=place[1], seats=ordered)]


def pay_sabacc_pot(match: Match, seats: Collection[int]) -> list[Event]:
    if not seats:
        return [Event("carry", amount=match.sabacc_pot)] if match.sabacc_pot else []
    credits, match.sabacc_pot = match.sabacc_pot, 0
    return pay(match, seats, credits, ("sabacc", 0))


def walk_over(match: Match, seat: int) -> Event:
    """Pay the last player in the hand, whose cards stay unseen."""
    pot, carried = match.pot, tuple(pay_sabacc_pot(match, []))
    match.players[seat].stack += pot
    match.players[seat].wins += 1
    return Event("walkover", seat, pot, "pot" if pot else "", parts=carried)


def share_sabacc_pot(match: Match) -> list[Event]:
    """What is left of it when the match ends."""
    if not match.sabacc_pot:
        return []
    played = [seat for seat, player in enumerate(match.players) if player.first_hand]
    stayed = [seat for seat in played if not match.players[seat].left]
    still_in = [seat for seat in stayed if match.players[seat].in_match]
    events = pay_sabacc_pot(match, still_in or stayed or played)
    for event in events:
        event.kind = "share"
    return events
