"""Card actions. A discard comes after the new card is seen or, with `discard_first`, before."""

from functools import partial

from sabacc.betting.state import DrawMatch
from sabacc.cards import Card, in_order, total, without
from sabacc.events import Event
from sabacc.moves import Move, Offer, Pick, shared_choice, shared_offer
from sabacc.spike import hands
from sabacc.spike.options import SpikeOptions
from sabacc.spike.wording import WORDING

_offer = partial(shared_offer, wording=WORDING)
_choice = partial(shared_choice, wording=WORDING)


def offers(match: DrawMatch, options: SpikeOptions, seat: int) -> tuple[Offer, ...]:
    cards, stack = match.players[seat].cards, match.players[seat].stack
    if match.fresh:
        return _discards(cards, options)
    found = []
    gain_fee, swap_fee = options.fees
    if match.piles.drawable and stack >= gain_fee:
        found += _draws(cards, options, gain_fee, 0 < gain_fee == stack)
    if match.piles.discard and stack >= swap_fee:
        top = match.piles.discard[-1]
        found.append(_take(cards, top, options, swap_fee, 0 < swap_fee == stack))
    found.append(_offer("stand", "stand", after=hands.worth(cards, options)))
    if options.junk:
        found.append(_offer("junk", "fold"))
    return tuple(found)


def _discards(cards: list[Card], options: SpikeOptions) -> tuple[Offer, ...]:
    found = []
    for at, card in enumerate(cards):
        after = hands.worth(without(cards, at), options)
        found.append(_offer(f"discard:{at}", "discard", public=False, card=card, after=after))
    return *found, _offer("keep", "stand", public=False, after=hands.worth(cards, options))


def _draws(cards: list[Card], options: SpikeOptions, cost: int, all_in: bool) -> list[Offer]:
    if not options.discard_first:
        return [_offer("draw", "draw", cost=cost, all_in=all_in)]
    points = total(cards)
    choices = [_choice(str(at), card=c, total=points - c.value) for at, c in enumerate(cards)]
    return [
        _offer("draw", "draw", how="gain", cost=cost, all_in=all_in),
        Offer("replace", "discard", WORDING, pick=Pick(tuple(choices)), cost=cost, all_in=all_in),
    ]


def _take(cards: list[Card], top: Card, options: SpikeOptions, cost: int, all_in: bool) -> Offer:
    if not options.discard_first:
        points = total(cards) + top.value
        return _offer("take", "draw", card=top, cost=cost, all_in=all_in, total=points)
    choices = tuple(
        _choice(str(at), card=card, after=hands.worth([*without(cards, at), top], options))
        for at, card in enumerate(cards)
    )
    return Offer("swap", "draw", WORDING, pick=Pick(choices), cost=cost, all_in=all_in, card=top)


def default(match: DrawMatch, options: SpikeOptions, seat: int) -> Move:
    if not match.fresh:
        return Move("stand")
    cards = match.players[seat].cards
    kept = {"keep": cards} | {f"discard:{at}": without(cards, at) for at in range(len(cards))}
    return Move(max(kept, key=lambda key: hands.score(kept[key], options)))


def play(match: DrawMatch, options: SpikeOptions, seat: int, move: Move) -> list[Event]:
    """Any action but junking. It is over unless `match.fresh` awaits a decision."""
    player = match.players[seat]
    kind, _, at = move.key.partition(":")
    match.fresh = None
    if kind == "stand":
        return [Event("stand", seat)]
    if kind == "keep":
        return [Event("keep", seat, len(player.cards))]
    if kind == "discard":
        return [_discard(match, seat, int(at))]

    face_up = kind in ("take", "swap")
    player.stack -= options.fees[face_up]
    match.fees += options.fees[face_up]
    if face_up:
        card = match.piles.discard.pop()
        events = [Event("take", seat, cards=(card,))]
        events += [_discard(match, seat, int(pick)) for pick in move.picks]
        player.known.append(card)
    else:
        events = [_discard(match, seat, int(pick)) for pick in move.picks]
        card = match.piles.deal(match.chance)
        events.append(Event("draw", seat))
        events.append(Event("drawn", seat, to=seat, cards=(card,)))
    player.cards = in_order([*player.cards, card])
    if not options.discard_first:
        match.fresh = card
    return events


def _discard(match: DrawMatch, seat: int, at: int) -> Event:
    player = match.players[seat]
    card = player.cards.pop(at)
    if card in player.known:
        player.known.remove(card)
    match.piles.discard.append(card)
    return Event("discard", seat, cards=(card,))
