"""What the awaited player may do, in each phase."""

from functools import cache, lru_cache

from sabacc.cards import Card
from sabacc.kessel import hands, tokens
from sabacc.kessel.hands import Effects, Values, swapped
from sabacc.kessel.kits import SIDES
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import KesselState
from sabacc.kessel.tokens import TOKENS
from sabacc.kessel.wording import KesselWording
from sabacc.moves import Choice, Move, Offer, Pick
from sabacc.ranking import Worth


def offers(
    state: KesselState, options: KesselOptions, wording: KesselWording, seat: int
) -> tuple[Offer, ...]:
    if state.phase == "act":
        return *_actions(state, wording, seat), *_tokens(state, wording, seat)
    if state.phase == "keep":
        hold, side, drawn = state.players[seat].hold, state.action.side, state.action.drawn
        return _discards(wording, side, hold.cards[side], drawn, hold.values, state.effects)
    if state.phase == "tokens":
        return _token_choice(wording, tuple(tokens.pool(wording.kit, options)))
    return tuple(
        Offer(f"die:{die}", "choose", wording, die=die, after=_with_die(state, seat, die))
        for die in sorted(state.dice)
    )


def default(state: KesselState, seat: int) -> Move:
    if not state.dice:
        return Move({"tokens": "random-tokens", "act": "stand", "keep": "keep-old"}[state.phase])
    low, high = sorted(state.dice)
    if state.phase == "imposter":
        hold = state.players[seat].hold
        lower, higher = (swapped(hold.values, state.action.side, die) for die in (low, high))
        settled = not any(map(state.effects.rolls_for, lower))
        if settled and hands.score(higher, state.effects) > hands.score(lower, state.effects):
            return Move(f"die:{high}")
    return Move(f"die:{low}")


@cache
def _token_choice(wording: KesselWording, pool: tuple[str, ...]) -> tuple[Offer, ...]:
    choices = tuple(Choice(key, wording) for key in pool)
    pick = Pick(choices, wording.kit.tokens_each, wording.kit.tokens_each)
    return (
        Offer("tokens", "choose", wording, pick=pick),
        Offer("random-tokens", "choose", wording),
    )


def _actions(state: KesselState, wording: KesselWording, seat: int) -> tuple[Offer, ...]:
    player, effects = state.players[seat], state.effects
    cost, values = int(state.action.token != "free-draw"), player.hold.values
    stand = _stand(wording, values, effects)
    if player.hold.embargoed or player.stock < cost:
        return (stand,)
    all_in = 0 < cost == player.stock
    return (
        *_draws(wording, cost, all_in),
        _take(wording, 0, values[1], state.piles[0].discard[-1], effects, cost, all_in),
        _take(wording, 1, values[0], state.piles[1].discard[-1], effects, cost, all_in),
        stand,
    )


@lru_cache(maxsize=2048)
def _stand(wording: KesselWording, values: Values, effects: Effects) -> Offer:
    return Offer("stand", "stand", wording, after=hands.worth(values, effects))


@cache
def _draws(wording: KesselWording, cost: int, all_in: bool) -> tuple[Offer, ...]:
    return tuple(
        Offer(f"draw:{side}", "draw", wording, side=side, cost=cost, all_in=all_in)
        for side in SIDES
    )


@lru_cache(maxsize=4096)
def _take(
    wording: KesselWording,
    side: int,
    kept: int,
    top: Card,
    effects: Effects,
    cost: int,
    all_in: bool,
) -> Offer:
    """`kept` is the value on the other side."""
    key, after = f"take:{side}", hands.worth(swapped((kept, kept), side, top.value), effects)
    return Offer(key, "draw", wording, side=side, cost=cost, all_in=all_in, card=top, after=after)


def _tokens(state: KesselState, wording: KesselWording, seat: int) -> list[Offer]:
    player = state.players[seat]
    if state.action.token or (wording.kit.open_tokens and player.hold.played_token):
        return []
    found = []
    for key in player.tokens:
        if TOKENS[key].targeted:
            if targets := tokens.reach(state, seat, TOKENS[key]):
                stocks = tuple([(other, state.players[other].stock) for other in targets])
                found.append(_token(wording, key, stocks))
        elif tokens.playable(player.hold, key):
            found.append(_token(wording, key, ()))
    return found


@lru_cache(maxsize=4096)
def _token(wording: KesselWording, key: str, stocks: tuple[tuple[int, int], ...]) -> Offer:
    """`stocks` has each seat that it can be played on, with that seat's chips."""
    choices = tuple(Choice(str(seat), wording, seat=seat, stack=n) for seat, n in stocks)
    how, pick = ("aimed", Pick(choices)) if choices else ("", None)
    return Offer(f"token:{key}", "choose", wording, how, wording.kit.open_tokens, pick, token=key)


@lru_cache(maxsize=4096)
def _discards(
    wording: KesselWording, side: int, old: Card, new: Card, values: Values, effects: Effects
) -> tuple[Offer, ...]:
    kept = hands.worth(values, effects)
    changed = hands.worth(swapped(values, side, new.value), effects)
    return (
        Offer("keep-new", "discard", wording, public=False, side=side, card=old, after=changed),
        Offer("keep-old", "discard", wording, public=False, side=side, card=new, after=kept),
    )


def _with_die(state: KesselState, seat: int, die: int) -> Worth:
    hold = state.players[seat].hold
    if state.phase == "prime":
        return hands.worth(hold.values, state.effects.after(f"prime:{die}"))
    return hands.worth(swapped(hold.values, state.action.side, die), state.effects)
