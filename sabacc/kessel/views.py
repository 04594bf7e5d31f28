"""What one seat may know of a game of Kessel."""

from functools import cache, lru_cache
from typing import NamedTuple

from sabacc.cards import D6, Die
from sabacc.kessel import hands
from sabacc.kessel.kits import Cards, Kit
from sabacc.kessel.state import KesselState, Phase, Tell
from sabacc.kessel.wording import KesselWording
from sabacc.sentences import Sentence, Text
from sabacc.view import Hand, Pile, SeatView, Status, statuses
from sabacc.view import Phase as ShownPhase

PHASES: dict[Phase, ShownPhase] = {
    "tokens": "tokens",
    "act": "draw",
    "keep": "discard",
    "prime": "prime",
    "imposter": "imposter",
}
_LEFT, _OUT = statuses("left"), statuses("out")


class Conduct(NamedTuple):
    """What everyone has seen one player do."""

    tells: tuple[Tell, ...]
    played: tuple[str, ...]  # tokens, in this match
    played_token: bool  # in this round


_conduct = lru_cache(maxsize=1024)(Conduct)


class KesselFacts(NamedTuple):
    kit: Kit
    to_act: tuple[int, ...]  # in this turn
    hand: tuple[int, ...]
    free_draw: bool
    side: int  # of the drawn card, or of the Imposter being rolled
    drawn: int | None
    conduct: tuple[Conduct, ...]  # by seat


def facts(state: KesselState, kit: Kit, seat: int) -> KesselFacts:
    """For an awaited seat only, since the drawn card is theirs."""
    hold, action, conduct = state.players[seat].hold, state.action, []
    for player in state.players:
        conduct.append(_conduct(player.hold.tells, player.played, player.hold.played_token))
    return KesselFacts(
        kit,
        tuple(state.queue),
        hold.values,
        action.token == "free-draw",
        action.side,
        action.drawn.value if action.drawn else None,
        tuple(conduct),
    )


def dice(state: KesselState) -> tuple[Die, ...]:
    return (D6[state.dice[0]], D6[state.dice[1]]) if state.dice else ()


@cache
def _status(standing: bool, immune: bool, embargoed: bool) -> frozenset[Status]:
    held: dict[Status, bool] = {"standing": standing, "immune": immune, "embargoed": embargoed}
    return frozenset(status for status in held if held[status])


def seat_view(state: KesselState, wording: KesselWording, seat: int) -> SeatView:
    player, declares = state.players[seat], wording.kit.open_tokens
    hold, playing = player.hold, player.out_in is None and not player.left
    if playing:
        status = _status(hold.standing, hold.immune, hold.embargoed)
    else:
        status = _LEFT if player.left else _OUT
    tokens = player.tokens if playing and not (declares and state.phase == "tokens") else ()
    # By position: naming each field would double the cost of a seat.
    return SeatView(
        wording,
        player.stock,
        hold.pot,
        None,
        tuple(filter(None, hold.known)) if playing and any(hold.known) else (),
        playing,
        playing,
        status,
        state.turns.last.get(seat),
        state.turns.draws(seat, state.turn),
        tokens=len(tokens),
        open_tokens=tuple(tokens) if declares else (),
    )


@cache
def _looks(kit: Kit, side: int) -> tuple[Text, Text, str]:
    """The names of a side's piles, and the back of its cards. Dice have none."""
    name, back = kit.sides[side], kit.faces[side][0].suit if isinstance(kit, Cards) else ""
    return Sentence("{side} draw pile", side=name), Sentence("{side} discard pile", side=name), back


def piles(state: KesselState, kit: Kit) -> tuple[Pile, ...]:
    found = []
    for side, pile in enumerate(state.piles):
        draw, discard, back = _looks(kit, side)
        if back:
            found.append(Pile(draw, len(pile.draw), None, back))
        found.append(Pile(discard, len(pile.discard), tuple(pile.discard)))
    return tuple(found)


def hand(state: KesselState, wording: KesselWording, seat: int) -> Hand | None:
    player, hold, action = state.players[seat], state.players[seat].hold, state.action
    if player.out_in is not None or player.left:
        return None
    worth = hands.worth(hold.values, state.effects) if hold.cards else None
    shown = Hand(wording, tuple(hold.cards), worth)
    shown.tokens = tuple(player.tokens)
    if action.drawn and state.queue[:1] == [seat]:
        shown.fresh = at = action.side + 1
        shown.cards = (*hold.cards[:at], action.drawn, *hold.cards[at:])
    return shown
