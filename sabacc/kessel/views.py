"""What one seat may know of a game of Kessel."""

from functools import cache, lru_cache
from typing import NamedTuple

from sabacc.cards import Die
from sabacc.kessel import hands
from sabacc.kessel.kits import Cards, Kit
from sabacc.kessel.state import KesselState, Phase, Tell
from sabacc.kessel.wording import KesselWording
from sabacc.sentences import Sentence, Text
from sabacc.view import Hand, Pile, SeatView, Status
from sabacc.view import Phase as ShownPhase

PHASES: dict[Phase, ShownPhase] = {
    "tokens": "tokens",
    "act": "draw",
    "keep": "discard",
    "prime": "prime",
    "imposter": "imposter",
}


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
    hold, action = state.players[seat].hold, state.action
    return KesselFacts(
        kit,
        tuple(state.queue),
        hold.values,
        action.token == "free-draw",
        action.side,
        action.drawn.value if action.drawn else None,
        tuple([_conduct(p.hold.tells, p.played, p.hold.played_token) for p in state.players]),
    )


def dice(state: KesselState) -> tuple[Die, ...]:
    return tuple(Die(str(die)) for die in state.dice) if state.dice else ()


@cache
def _status(standing: bool, immune: bool, embargoed: bool) -> frozenset[Status]:
    held: dict[Status, bool] = {"standing": standing, "immune": immune, "embargoed": embargoed}
    return frozenset(status for status in held if held[status])


def seat_views(state: KesselState, wording: KesselWording) -> tuple[SeatView, ...]:
    found, turns, kit = [], state.turns, wording.kit
    undeclared = kit.open_tokens and state.phase == "tokens"
    for seat, player in enumerate(state.players):
        hold, playing = player.hold, player.out_in is None and not player.left
        if playing:
            status = _status(hold.standing, hold.immune, hold.embargoed)
        else:
            status = frozenset({"left" if player.left else "out"})
        # By position: naming each field would double the cost of a seat.
        shown = SeatView(
            wording,
            player.stock,
            hold.pot,
            None,
            tuple(filter(None, hold.known)) if playing else (),
            playing,
            playing,
            status,
            turns.last.get(seat),
            turns.draws(seat, state.turn),
        )
        if playing and not undeclared:
            shown.tokens = len(player.tokens)
            if kit.open_tokens:
                shown.open_tokens = tuple(player.tokens)
        found.append(shown)
    return tuple(found)


@cache
def _pile_names(kit: Kit, side: int) -> tuple[Text, Text]:
    name = kit.sides[side]
    return Sentence("{side} draw pile", side=name), Sentence("{side} discard pile", side=name)


def piles(state: KesselState, kit: Kit) -> tuple[Pile, ...]:
    found = []
    for side, pile in enumerate(state.piles):
        draw, discard = _pile_names(kit, side)
        if isinstance(kit, Cards):
            found.append(Pile(draw, len(pile.draw), None, kit.faces[side][0].suit))
        found.append(Pile(discard, len(pile.discard), tuple(pile.discard)))
    return tuple(found)


def hand(state: KesselState, wording: KesselWording, seat: int) -> Hand | None:
    player, hold = state.players[seat], state.players[seat].hold
    if player.out_in is not None or player.left:
        return None
    tokens = tuple(player.tokens)
    if not hold.cards:
        return Hand(wording, (), None, tokens=tokens)
    cards, fresh = list(hold.cards), None
    if state.action.drawn and state.queue[:1] == [seat]:
        fresh = state.action.side + 1
        cards.insert(fresh, state.action.drawn)
    worth = hands.worth(hold.values, state.effects)
    return Hand(wording, tuple(cards), worth, fresh, tokens=tokens)
