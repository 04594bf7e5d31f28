"""What one seat may know of a game of Kessel."""

from typing import NamedTuple

from sabacc.cards import Die
from sabacc.kessel import hands
from sabacc.kessel.kits import SIDES, Cards, Kit
from sabacc.kessel.state import TURNS, KesselState, Phase
from sabacc.kessel.tokens import TOKENS
from sabacc.view import Hand, Pile, SeatView, StandingOrder
from sabacc.words import count, plural


class KesselFacts(NamedTuple):
    kit: Kit
    phase: Phase
    turn: int
    to_act: tuple[int, ...]  # in this turn
    effects: hands.Effects
    hand: tuple[int, ...]
    embargoed: bool
    free_draw: bool
    side: int  # of the drawn card, or of the Imposter being rolled
    drawn: int | None


def facts(state: KesselState, kit: Kit, seat: int) -> KesselFacts:
    """For an awaited seat only, since the drawn card is theirs."""
    hold, action = state.players[seat].hold, state.action
    return KesselFacts(
        kit,
        state.phase,
        state.turn,
        tuple(state.queue),
        state.effects,
        hold.values,
        hold.embargoed,
        action.token == "free-draw",
        action.side,
        action.drawn.value if action.drawn else None,
    )


def stage(state: KesselState) -> str:
    if state.phase == "tokens":
        return ""
    return "The reveal" if state.phase == "imposter" else f"Turn {state.turn} of {TURNS}"


def task(state: KesselState, kit: Kit) -> str:
    return {
        "tokens": f"choose {plural(kit.token_word)}",
        "act": f"{kit.draw_word.lower()} or stand",
        "keep": "discard",
        "prime": "pick the prime value",
        "imposter": "pick the Imposter's value",
    }[state.phase]


def dice(state: KesselState) -> tuple[Die, ...]:
    return tuple(Die(str(die)) for die in state.dice)


def seat_view(state: KesselState, kit: Kit, seat: int) -> SeatView:
    player, hold = state.players[seat], state.players[seat].hold
    playing = player.out_in is None and not player.left
    if playing:
        tags = ["standing"] * hold.standing + ["immune"] * hold.immune
        tags += ["embargoed"] * hold.embargoed
        if kit.open_tokens and state.phase != "tokens":
            tags += [TOKENS[key].name for key in player.tokens]
        elif player.tokens and not kit.open_tokens:
            tags.append(count(len(player.tokens), "token"))
    else:
        tags = ["left" if player.left else "out"]
    known = tuple(filter(None, hold.known)) if playing else ()
    return SeatView(player.stock, hold.pot, None, known, tuple(tags), playing, playing)


def piles(state: KesselState, kit: Kit) -> tuple[Pile, ...]:
    found = []
    for name, pile in zip(kit.sides, state.piles, strict=False):
        if isinstance(kit, Cards):
            found.append(Pile(f"{name} draw pile", len(pile.draw), deck=name.lower()))
        found.append(Pile(f"{name} discard pile", len(pile.discard), tuple(pile.discard)))
    return tuple(found)


def hand(state: KesselState, seat: int) -> Hand | None:
    player, hold = state.players[seat], state.players[seat].hold
    if player.out_in is not None or player.left:
        return None
    notes = tuple(f"{TOKENS[key].name}: {TOKENS[key].text}" for key in player.tokens)
    if not hold.cards:
        return Hand((), "", notes=notes)
    cards, fresh = [hold.cards[side] for side in SIDES], None
    if state.action.drawn and state.queue[:1] == [seat]:
        fresh = state.action.side + 1
        cards.insert(fresh, state.action.drawn)
    return Hand(tuple(cards), hands.worth(hold.values, state.effects), fresh, notes)


def standing_order(state: KesselState, seat: int) -> StandingOrder | None:
    """On offer while the player has an action to come in this round."""
    player = state.players[seat]
    to_come = state.turn < TURNS or seat in state.queue
    busy = state.phase != "act" and state.queue[:1] == [seat]
    over = state.phase in ("tokens", "imposter") or state.result is not None
    if over or busy or not to_come or player.out_in is not None or player.left:
        return None
    return StandingOrder("Stand for the rest of the round", player.hold.standing_order)
