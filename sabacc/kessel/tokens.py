"""The seventeen shift tokens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from sabacc.cards import Card
from sabacc.kessel.kits import SIDES, Kit
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import KesselState
from sabacc.view import Event
from sabacc.words import count, spread, who

Aim = Literal["self", "table", "left", "one", "one standing", "all", "all standing"]


@dataclass(slots=True)
class Play:
    """A token being played. Each effect returns a sentence on what it did."""

    state: KesselState
    options: KesselOptions
    kit: Kit
    seat: int
    token: str
    thrown: tuple[Card, ...] = ()  # cards that it put face up


@dataclass(frozen=True, slots=True)
class Token:
    name: str
    text: str
    aim: Aim
    effect: Callable[[Play, int], str]

    @property
    def targeted(self) -> bool:
        return self.aim.startswith("one")


def _nothing_yet(play: Play, seat: int) -> str:
    return ""


def _refund(most: int, play: Play, seat: int) -> str:
    player = play.state.players[seat]
    chips = min(most, player.hold.pot)
    player.hold.pot -= chips
    player.stock += chips
    return f"{who(seat)} takes back {count(chips, 'chip')}."


def _embezzle(play: Play, seat: int) -> str:
    victim = play.state.players[seat].hold
    if not victim.pot:
        return ""
    victim.pot -= 1
    play.state.players[play.seat].hold.pot += 1
    return f"{who(seat)} loses 1 chip from their pot."


def _tax(most: int, play: Play, seat: int) -> str:
    player = play.state.players[seat]
    chips = min(most, player.stock)
    player.stock -= chips
    if play.options.token_tax == "to-pot":
        player.hold.pot += chips
        return f"{who(seat)} must put {count(chips, 'chip')} in their pot."
    return f"{who(seat)} is taxed {count(chips, 'chip')}."


def _embargo(play: Play, seat: int) -> str:
    play.state.players[seat].hold.embargoed = True
    return f"{who(seat)} must stand next."


def _exhaust(play: Play, seat: int) -> str:
    state, hold = play.state, play.state.players[seat].hold
    play.thrown = tuple(hold.cards)
    for side in SIDES:
        state.piles[side].discard.append(hold.cards[side])
        hold.cards[side] = play.kit.draw(state.piles[side], side, state.chance)
    hold.known = [None, None]
    return f"{who(seat)} gives up {spread(play.thrown)} and is dealt a new hand."


def _exchange(play: Play, seat: int) -> str:
    mine, theirs = play.state.players[play.seat].hold, play.state.players[seat].hold
    mine.cards, theirs.cards = theirs.cards, mine.cards
    mine.known, theirs.known = theirs.known, mine.known
    return f"{who(play.seat)} and {who(seat)} exchange hands."


def _immunity(play: Play, seat: int) -> str:
    play.state.players[seat].hold.immune = True
    return ""


def _change_ranking(play: Play, seat: int) -> str:
    play.state.effects = play.state.effects.after(play.token)
    return ""


_TOKENS = (
    Token("Free Draw", "This turn's draw costs no chip.", "self", _nothing_yet),
    Token("Refund", "Take back up to 2 chips from your pot.", "self", partial(_refund, 2)),
    Token("Extra Refund", "Take back up to 3 chips from your pot.", "self", partial(_refund, 3)),
    Token("Embezzlement", "Move 1 chip from each opponent's pot to yours.", "all", _embezzle),
    Token("General Tariff", "Every opponent is taxed 1 chip.", "all", partial(_tax, 1)),
    Token("Target Tariff", "One opponent is taxed 2 chips.", "one", partial(_tax, 2)),
    Token(
        "General Audit",
        "Every standing opponent is taxed 2 chips.",
        "all standing",
        partial(_tax, 2),
    ),
    Token(
        "Target Audit", "One standing opponent is taxed 3 chips.", "one standing", partial(_tax, 3)
    ),
    Token("Embargo", "The next player must stand.", "left", _embargo),
    Token("Exhaustion", "One opponent must discard their hand for a new one.", "one", _exhaust),
    Token("Direct Transaction", "Exchange hands with one opponent, unseen.", "one", _exchange),
    Token("Immunity", "Opponents' tokens cannot touch you this round.", "self", _immunity),
    Token("Markdown", "Sylops are worth 0 this round, and do not copy.", "table", _change_ranking),
    Token("Major Fraud", "Imposters are worth 6 this round.", "table", _change_ranking),
    Token("Cook the Books", "High pairs beat low pairs this round.", "table", _change_ranking),
    Token(
        "Prime Sabacc",
        "Roll two dice and pick one. That pair is the top pair this round.",
        "table",
        _nothing_yet,
    ),
    Token("Sylop Six", "Sylops are plain 6s this round.", "table", _change_ranking),
)
TOKENS = {token.name.lower().replace(" ", "-"): token for token in _TOKENS}


def pool(kit: Kit, options: KesselOptions) -> list[str]:
    return [key for key in kit.token_pool or TOKENS if key not in options.barred_tokens]


def reach(state: KesselState, seat: int, token: Token) -> list[int]:
    """The seats that a token would touch, or that it may be aimed at."""
    if token.aim in ("self", "table"):
        return [seat]
    opponents = state.live(seat)[1:]
    if token.aim == "left":
        opponents = opponents[:1]
    holds = ((other, state.players[other].hold) for other in opponents)
    return [
        other
        for other, hold in holds
        if not hold.immune and (hold.standing or not token.aim.endswith("standing"))
    ]


def playable(state: KesselState, seat: int, key: str) -> bool:
    hold = state.players[seat].hold
    if key == "free-draw":
        return not hold.embargoed
    if key in ("refund", "extra-refund"):
        return hold.pot > 0
    return not TOKENS[key].targeted or bool(reach(state, seat, TOKENS[key]))


def take_effect(play: Play, targets: list[int]) -> Event:
    token, seat = TOKENS[play.token], play.seat
    touched = targets or reach(play.state, seat, token)
    outcomes = [line for other in touched if (line := token.effect(play, other))]
    if not outcomes and token.aim not in ("self", "table"):
        outcomes = ["It touches nobody."]
    caught = (other for other in play.state.staying() if token.aim == "table" or other in touched)
    return Event(
        "token",
        f"{who(seat)} plays {token.name}{f' on {who(targets[0])}' if targets else ''}.",
        title=f"{play.kit.token_word.capitalize()} · {token.name}",
        details=(token.text, *outcomes),
        cards=play.thrown,
        shifted=tuple(other for other in caught if other != seat),
    )
