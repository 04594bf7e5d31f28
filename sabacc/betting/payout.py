"""Paying the pots to those who have won them."""

from collections.abc import Collection

from sabacc.betting import pots
from sabacc.betting.state import Match
from sabacc.view import Event
from sabacc.words import count, listed, who


def layers(match: Match) -> dict[str, pots.Pot]:
    """The pots, by what to call them."""
    main, *sides = pots.cut([player.paid for player in match.players], match.in_hand())
    main.credits += match.fees
    names = (
        ["the side pot"] if len(sides) == 1 else [f"side pot {n + 1}" for n in range(len(sides))]
    )
    return {"the main pot" if sides else "the pot": main} | dict(zip(names, sides, strict=True))


def pay(match: Match, seats: Collection[int], credits: int, name: str) -> list[str]:
    """Share out a pot. Odd credits go one each from the dealer's left."""
    if not credits:
        return []
    ordered = [seat for seat in match.left_of(match.dealer) if seat in seats]
    share, odd = divmod(credits, len(ordered))
    for number, seat in enumerate(ordered):
        match.players[seat].stack += share + (number < odd)
    verb = "takes" if len(ordered) == 1 else "share"
    return [f"{listed(map(who, ordered))} {verb} {name}: {count(credits, 'credit')}."]


def pay_sabacc_pot(match: Match, seats: Collection[int]) -> list[str]:
    if not seats:
        return [f"The sabacc pot of {match.sabacc_pot:,} carries over."] if match.sabacc_pot else []
    credits, match.sabacc_pot = match.sabacc_pot, 0
    return pay(match, seats, credits, "the sabacc pot")


def walk_over(match: Match, seat: int) -> Event:
    """Pay the last player in the hand, whose cards stay unseen."""
    match.players[seat].stack += match.pot
    match.players[seat].wins += 1
    prize = f" and takes the pot: {count(match.pot, 'credit')}" if match.pot else ""
    return Event(
        "walkover",
        f"{who(seat)} is the last one in{prize}.",
        title=f"No showdown · Hand {match.deal}",
        details=tuple(pay_sabacc_pot(match, [])),
    )


def share_sabacc_pot(match: Match) -> list[Event]:
    """What is left of it when the match ends."""
    if not match.sabacc_pot:
        return []
    played = [seat for seat, player in enumerate(match.players) if player.first_hand]
    stayed = [seat for seat in played if not match.players[seat].left]
    still_in = [seat for seat in stayed if match.players[seat].in_match]
    [text] = pay_sabacc_pot(match, still_in or stayed or played)
    return [Event("share", text, title="The sabacc pot")]
