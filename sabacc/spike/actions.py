"""Card actions. Han Solo's discard comes after the new card is seen; Galaxy's Edge's, before."""

from sabacc.cards import Card, in_order, total, without
from sabacc.moves import Move, Offer, pick_cards
from sabacc.spike import hands
from sabacc.spike.options import SpikeOptions
from sabacc.spike.state import SpikeMatch
from sabacc.view import Event
from sabacc.words import signed, who


def offers(match: SpikeMatch, options: SpikeOptions, seat: int) -> tuple[Offer, ...]:
    cards = match.players[seat].cards
    if match.fresh:
        discards = (
            Offer(f"discard:{at}", "discard", f"Discard {card.label}", worth, public=False)
            for at, card in enumerate(cards)
            for worth in [hands.worth(without(cards, at), options)]
        )
        keep = Offer("keep", "stand", "Keep all", hands.worth(cards, options), public=False)
        return *discards, keep

    gain_fee, swap_fee = options.fees
    stack = match.players[seat].stack
    can_draw = match.piles.drawable > 0 and stack >= gain_fee
    top = match.piles.discard[-1] if match.piles.discard and stack >= swap_fee else None
    stand = Offer("stand", "stand", "Stand", hands.worth(cards, options))
    if options.preset == "han-solo":
        return *_take_then_discard(cards, can_draw, top, options), stand
    junk = Offer("junk", "fold", "Junk", "Show your cards and sit this hand out")
    return *_gain_or_swap(cards, can_draw, top, options), stand, junk


def _priced(label: str, fee: int) -> str:
    return f"{label} (pay {fee:,})" if fee else label


def _take_then_discard(
    cards: list[Card], can_draw: bool, top: Card | None, options: SpikeOptions
) -> list[Offer]:
    found = []
    if can_draw:
        preview = "an unseen card, then discard one if you like"
        found.append(Offer("draw", "draw", _priced("Draw", options.fees[0]), preview))
    if top:
        preview = f"total {signed(total(cards) + top.value)}, then discard one if you like"
        found.append(Offer("take", "draw", _priced(f"Take {top.label}", options.fees[1]), preview))
    return found


def _gain_or_swap(
    cards: list[Card], can_draw: bool, top: Card | None, options: SpikeOptions
) -> list[Offer]:
    found = []
    rests = [without(cards, at) for at in range(len(cards))]
    if can_draw:
        label = _priced("Gain", options.fees[0])
        pick = pick_cards(
            cards, [f"total {signed(total(rest))}, plus an unseen card" for rest in rests]
        )
        found.append(Offer("draw", "draw", label, "an unseen card, to keep"))
        found.append(Offer("replace", "discard", f"{label}, discarding", pick=pick))
    if top:
        pick = pick_cards(cards, [hands.worth([*rest, top], options) for rest in rests])
        label = _priced(f"Swap {top.label}", options.fees[1])
        found.append(Offer("swap", "draw", f"{label} for", pick=pick))
    return found


def default(match: SpikeMatch, options: SpikeOptions, seat: int) -> Move:
    if not match.fresh:
        return Move("stand")
    cards = match.players[seat].cards
    kept = {"keep": cards} | {f"discard:{at}": without(cards, at) for at in range(len(cards))}
    return Move(max(kept, key=lambda key: hands.score(kept[key], options)))


def play(match: SpikeMatch, options: SpikeOptions, seat: int, move: Move) -> list[Event]:
    """Any action but junking. It is over unless `match.fresh` awaits a decision."""
    player = match.players[seat]
    kind, _, at = move.key.partition(":")
    match.fresh = None
    if kind == "stand":
        return [Event("stand", f"{who(seat)} stands.")]
    if kind == "keep":
        return [Event("keep", f"{who(seat)} keeps all {len(player.cards)} cards.")]
    if kind == "discard":
        return [_discard(match, seat, int(at))]

    face_up = kind in ("take", "swap")
    player.stack -= options.fees[face_up]
    match.fees += options.fees[face_up]
    if face_up:
        card = match.piles.discard.pop()
        events = [Event("take", f"{who(seat)} takes {card.label}.", cards=(card,))]
        events += [_discard(match, seat, int(pick)) for pick in move.picks]
        player.known.append(card)
    else:
        events = [_discard(match, seat, int(pick)) for pick in move.picks]
        card = match.piles.deal(match.chance)
        events.append(Event("draw", f"{who(seat)} draws."))
        events.append(Event("drawn", f"You draw {card.label}.", to=seat, cards=(card,)))
    player.cards = in_order([*player.cards, card])
    if options.preset == "han-solo":
        match.fresh = card
    return events


def _discard(match: SpikeMatch, seat: int, at: int) -> Event:
    player = match.players[seat]
    card = player.cards.pop(at)
    if card in player.known:
        player.known.remove(card)
    match.piles.discard.append(card)
    return Event("discard", f"{who(seat)} discards {card.label}.", cards=(card,))
