"""What the awaited player may do, in each phase."""

from functools import cache, lru_cache

from sabacc.cards import Card
from sabacc.kessel import hands, tokens
from sabacc.kessel.kits import Kit
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import KesselState
from sabacc.kessel.tokens import TOKENS
from sabacc.moves import Choice, Move, Offer, Pick
from sabacc.words import count, who


def offers(state: KesselState, options: KesselOptions, kit: Kit, seat: int) -> tuple[Offer, ...]:
    if state.phase == "act":
        return *_actions(state, kit, seat), *_tokens(state, kit, seat)
    if state.phase == "keep":
        return _discards(state, seat)
    if state.phase == "tokens":
        return _token_choice(kit, tuple(tokens.pool(kit, options)))
    return tuple(
        Offer(f"die:{die}", "choose", f"Pick {die}", _with_die(state, seat, die))
        for die in sorted(state.dice)
    )


def default(state: KesselState, seat: int) -> Move:
    if not state.dice:
        return Move({"tokens": "random-tokens", "act": "stand", "keep": "keep-old"}[state.phase])
    low, high = sorted(state.dice)
    if state.phase == "imposter":
        hold = state.players[seat].hold
        lower, higher = (_swapped(hold.values, state.action.side, die) for die in (low, high))
        settled = not any(map(state.effects.rolls_for, lower))
        if settled and hands.score(higher, state.effects) > hands.score(lower, state.effects):
            return Move(f"die:{high}")
    return Move(f"die:{low}")


def _swapped(values: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return (value, values[1]) if side == 0 else (values[0], value)


@cache
def _token_choice(kit: Kit, pool: tuple[str, ...]) -> tuple[Offer, ...]:
    choices = tuple(Choice(key, TOKENS[key].name, TOKENS[key].text) for key in pool)
    label = f"Choose {count(kit.tokens_each, kit.token_word)}"
    pick = Pick(choices, kit.tokens_each, kit.tokens_each)
    return (
        Offer("tokens", "choose", label, pick=pick),
        Offer("random-tokens", "choose", "Surprise me"),
    )


def _actions(state: KesselState, kit: Kit, seat: int) -> tuple[Offer, ...]:
    player, hold = state.players[seat], state.players[seat].hold
    can_draw = not hold.embargoed and (player.stock or state.action.token == "free-draw")
    tops = (state.piles[0].discard[-1], state.piles[1].discard[-1]) if can_draw else ()
    return _draw_or_stand(kit, hold.values, tops, state.effects)


@lru_cache(maxsize=4096)
def _draw_or_stand(
    kit: Kit, values: tuple[int, ...], tops: tuple[Card, ...], effects: hands.Effects
) -> tuple[Offer, ...]:
    draws, takes = [], []
    for side, top in enumerate(tops):
        draws.append(Offer(f"draw:{side}", "draw", f"{kit.draw_word} {kit.sides[side]}"))
        worth = hands.worth(_swapped(values, side, top.value), effects)
        takes.append(Offer(f"take:{side}", "draw", f"Take {top.label}", worth))
    return *draws, *takes, Offer("stand", "stand", "Stand", hands.worth(values, effects))


def _tokens(state: KesselState, kit: Kit, seat: int) -> list[Offer]:
    player = state.players[seat]
    if state.action.token or (kit.open_tokens and player.hold.played_token):
        return []
    found = []
    for key in player.tokens:
        if tokens.playable(state, seat, key):
            targets = tokens.reach(state, seat, TOKENS[key]) if TOKENS[key].targeted else ()
            stocks = tuple((other, state.players[other].stock) for other in targets)
            found.append(_token(key, kit.open_tokens, stocks))
    return found


@lru_cache(maxsize=4096)
def _token(key: str, public: bool, stocks: tuple[tuple[int, int], ...]) -> Offer:
    """`stocks` has each seat that it can be played on, with that seat's chips."""
    choices = tuple(Choice(str(seat), who(seat), count(chips, "chip")) for seat, chips in stocks)
    label = f"Play {TOKENS[key].name}" + (" on" if choices else "")
    pick = Pick(choices) if choices else None
    return Offer(f"token:{key}", "choose", label, public=public, pick=pick)


def _discards(state: KesselState, seat: int) -> tuple[Offer, ...]:
    hold, side, drawn = state.players[seat].hold, state.action.side, state.action.drawn
    assert drawn is not None
    swapped = hands.worth(_swapped(hold.values, side, drawn.value), state.effects)
    unchanged = hands.worth(hold.values, state.effects)
    return (
        Offer("keep-new", "discard", f"Discard {hold.cards[side].label}", swapped, public=False),
        Offer("keep-old", "discard", f"Discard {drawn.label} (new)", unchanged, public=False),
    )


def _with_die(state: KesselState, seat: int, die: int) -> str:
    hold = state.players[seat].hold
    if state.phase == "prime":
        return hands.worth(hold.values, state.effects.after(f"prime:{die}"))
    return hands.worth(_swapped(hold.values, state.action.side, die), state.effects)
