"""Card actions. A discard comes after the new card is seen or, with `discard_first`, before."""

from functools import lru_cache

from sabacc.betting.state import DrawMatch
from sabacc.cards import Card, in_order, total, without
from sabacc.events import Event
from sabacc.moves import Choice, Move, Offer, Pick
from sabacc.ranking import Worth
from sabacc.spike import hands
from sabacc.spike.options import SpikeOptions
from sabacc.spike.wording import WORDING

_JUNK = Offer("junk", "fold", WORDING)


def offers(match: DrawMatch, options: SpikeOptions, seat: int) -> tuple[Offer, ...]:
    player, piles = match.players[seat], match.piles
    cards, stack = player.cards, player.stack
    if match.fresh:
        return _discards(cards, options)
    found = []
    gain_fee, swap_fee = options.fees
    if piles.drawable and stack >= gain_fee:
        cost, all_in = gain_fee, 0 < gain_fee == stack
        found += _gains(cards, cost, all_in) if options.discard_first else [_draw(cost, all_in)]
    if piles.discard and stack >= swap_fee:
        top, cost, all_in = piles.discard[-1], swap_fee, 0 < swap_fee == stack
        if options.discard_first:
            found.append(_swap(cards, top, options, cost, all_in))
        else:
            found.append(_take(top, total(cards) + top.value, cost, all_in))
    found.append(_stand(hands.score(cards, options).worth))
    if options.junk:
        found.append(_JUNK)
    return tuple(found)


@lru_cache(maxsize=256)
def _stand(after: Worth) -> Offer:
    return Offer("stand", "stand", WORDING, after=after)


@lru_cache(maxsize=64)
def _draw(cost: int, all_in: bool) -> Offer:
    return Offer("draw", "draw", WORDING, cost=cost, all_in=all_in)


def _take(top: Card, points: int, cost: int, all_in: bool) -> Offer:
    return Offer("take", "draw", WORDING, card=top, cost=cost, all_in=all_in, total=points)


def _discards(cards: list[Card], options: SpikeOptions) -> tuple[Offer, ...]:
    found = []
    for at, after in enumerate(hands.worths_without(cards, options)):
        key = f"discard:{at}"
        found.append(Offer(key, "discard", WORDING, public=False, card=cards[at], after=after))
    return *found, _keep(hands.score(cards, options).worth)


@lru_cache(maxsize=256)
def _keep(after: Worth) -> Offer:
    return Offer("keep", "stand", WORDING, public=False, after=after)


def _gains(cards: list[Card], cost: int, all_in: bool) -> list[Offer]:
    """An unseen card, with or without a discard first."""
    points = total(cards)
    choices = [Choice(str(at), WORDING, c, total=points - c.value) for at, c in enumerate(cards)]
    return [
        Offer("draw", "draw", WORDING, "gain", cost=cost, all_in=all_in),
        Offer("replace", "discard", WORDING, pick=Pick(tuple(choices)), cost=cost, all_in=all_in),
    ]


def _swap(cards: list[Card], top: Card, options: SpikeOptions, cost: int, all_in: bool) -> Offer:
    choices = tuple(
        Choice(str(at), WORDING, card, after=hands.score([*without(cards, at), top], options).worth)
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
    fee = options.fees[face_up]
    player.stack -= fee
    match.fees += fee
    if face_up:
        card = match.piles.discard.pop()
        events = [Event("take", seat, cards=(card,))]
        if move.picks:
            events.append(_discard(match, seat, int(move.picks[0])))
        player.known.append(card)
    else:
        events = [_discard(match, seat, int(move.picks[0]))] if move.picks else []
        card = match.piles.deal(match.chance)
        events += Event("draw", seat), Event("drawn", seat, to=seat, cards=(card,))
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
