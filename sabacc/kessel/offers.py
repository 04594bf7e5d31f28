"""What the awaited player may do, in each phase."""

from sabacc.kessel import hands, tokens
from sabacc.kessel.kits import SIDES, Kit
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
        pool = tuple(Choice(k, TOKENS[k].name, TOKENS[k].text) for k in tokens.pool(kit, options))
        pick = Pick(pool, kit.tokens_each, kit.tokens_each)
        return (
            Offer(
                "tokens", "choose", f"Choose {count(kit.tokens_each, kit.token_word)}", pick=pick
            ),
            Offer("random-tokens", "choose", "Surprise me"),
        )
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
        lower, higher = (hold.values_with(state.action.side, die) for die in (low, high))
        settled = not any(map(state.effects.rolls_for, lower))
        if settled and hands.score(higher, state.effects) > hands.score(lower, state.effects):
            return Move(f"die:{high}")
    return Move(f"die:{low}")


def _actions(state: KesselState, kit: Kit, seat: int) -> list[Offer]:
    player, hold = state.players[seat], state.players[seat].hold
    found = []
    if not hold.embargoed and (player.stock or state.action.token == "free-draw"):
        for side in SIDES:
            found.append(Offer(f"draw:{side}", "draw", f"{kit.draw_word} {kit.sides[side]}"))
        for side in SIDES:
            top = state.piles[side].discard[-1]
            worth = hands.worth(hold.values_with(side, top.value), state.effects)
            found.append(Offer(f"take:{side}", "draw", f"Take {top.label}", worth))
    return [*found, Offer("stand", "stand", "Stand", hands.worth(hold.values, state.effects))]


def _tokens(state: KesselState, kit: Kit, seat: int) -> list[Offer]:
    player = state.players[seat]
    if state.action.token or (kit.open_tokens and player.hold.played_token):
        return []
    found = []
    for key in player.tokens:
        if tokens.playable(state, seat, key):
            token = TOKENS[key]
            pick = Pick(_targets(state, seat, key)) if token.targeted else None
            label = f"Play {token.name}" + (" on" if pick else "")
            found.append(Offer(f"token:{key}", "choose", label, public=kit.open_tokens, pick=pick))
    return found


def _targets(state: KesselState, seat: int, key: str) -> tuple[Choice, ...]:
    return tuple(
        Choice(str(other), who(other), count(state.players[other].stock, "chip"))
        for other in tokens.reach(state, seat, TOKENS[key])
    )


def _discards(state: KesselState, seat: int) -> tuple[Offer, ...]:
    hold, side, drawn = state.players[seat].hold, state.action.side, state.action.drawn
    assert drawn is not None
    swapped = hands.worth(hold.values_with(side, drawn.value), state.effects)
    unchanged = hands.worth(hold.values, state.effects)
    return (
        Offer("keep-new", "discard", f"Discard {hold.cards[side].label}", swapped, public=False),
        Offer("keep-old", "discard", f"Discard {drawn.label} (new)", unchanged, public=False),
    )


def _with_die(state: KesselState, seat: int, die: int) -> str:
    hold = state.players[seat].hold
    if state.phase == "prime":
        return hands.worth(hold.values, state.effects.after(f"prime:{die}"))
    return hands.worth(hold.values_with(state.action.side, die), state.effects)
