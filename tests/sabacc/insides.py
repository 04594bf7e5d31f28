"""What the common suite must know of each variant's state. A new variant adds one entry."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from sabacc.cards import in_order
from sabacc.decks import DECKS
from sabacc.kessel import tokens
from tests.sabacc.random_play import one_of


@dataclass(frozen=True)
class Insides:
    # (game) -> a Counter of the cards and credits in it, wherever they are.
    found: Callable
    # (game) -> the Counter that the rules say there must be.
    expected: Callable
    # (game, seat, luck): deal anew, in place, all that this seat cannot see.
    redeal: Callable
    # The kinds of public event that by the rules show a hidden card, or roll dice.
    reveals: frozenset
    # Whether places go by who lasted longest, so that a leaver stays above those already out.
    knockout: bool = False


def _betting_found(game):
    match = game.state
    cards = [*match.piles.draw, *match.piles.discard, *match.piles.hidden]
    cards += [card for player in match.players for card in player.cards]
    return Counter(cards) + Counter(credits=match.pot + sum(p.stack for p in match.players))


def _spike_expected(game):
    credits = game.players * game.options.credits if game.options.betting else 0
    return Counter(DECKS[game.options.deck]) + Counter(credits=credits)


def _spike_redeal(game, seat, luck):
    match = game.state
    others = [player for at, player in enumerate(match.players) if at != seat]
    unseen = match.piles.draw + match.piles.hidden
    for player in others:
        unseen += (Counter(player.cards) - Counter(player.known)).elements()
    luck.shuffle(unseen)
    for pile in match.piles.draw, match.piles.hidden:
        pile[:] = [unseen.pop() for _ in pile]
    for player in others:
        new = [unseen.pop() for _ in range(len(player.cards) - len(player.known))]
        player.cards = in_order(player.known + new)
        deciding = match.fresh and match.queue and player is match.players[match.queue[0]]
        if deciding and match.fresh not in player.known:
            match.fresh = new[0]


def _kessel_found(game):
    state = game.state
    cards = [card for piles in state.piles for card in piles.draw + piles.discard]
    cards += [card for player in state.players for card in player.hold.cards]
    cards += filter(None, [state.action.drawn])
    return Counter((card.suit, card.value) for card in cards)


def _kessel_expected(game):
    deck = [1, 2, 3, 4, 5, 6, 7] * 3 + [8] if game.state.round else []
    return Counter((suit, value) for suit in ("sand", "blood") for value in deck)


def _dice_found(game):
    holds = enumerate(player.hold for player in game.state.players)
    return Counter((seat, die.label.split()[0]) for seat, hold in holds for die in hold.cards)


def _dice_expected(game):
    now, players = game.state.round, enumerate(game.state.players)
    dealt = [seat for seat, player in players if now and player.out_in in (None, now)]
    return Counter((seat, side) for seat in dealt for side in ("Left", "Right"))


def _kessel_redeal(game, seat, luck):
    state, action = game.state, game.state.action
    others = {at: player for at, player in enumerate(state.players) if at != seat}
    for side, piles in enumerate(state.piles):
        holds = [p.hold for p in others.values() if p.hold.cards and not p.hold.known[side]]
        drawn = action.drawn and action.side == side and not action.face_up
        drawn = drawn and seat not in game.waiting_on
        unseen = piles.draw + [hold.cards[side] for hold in holds] + [action.drawn] * bool(drawn)
        if game.variant != "kessel":
            unseen = [one_of(game.kit.faces[side], luck) for _ in unseen]
        luck.shuffle(unseen)
        for hold in holds:
            hold.cards[side] = unseen.pop()
        if drawn:
            action.drawn = unseen.pop()
        piles.draw = unseen
    for at, player in others.items():
        if game.variant == "kessel" or state.phase == "tokens":
            pool = tokens.pool(game.kit, game.options)
            luck.shuffle(pool)
            player.tokens = pool[: len(player.tokens)]
        # The order of an awaited player is no secret: it is about to be carried out.
        if at not in game.waiting_on:
            player.hold.standing_order = luck.roll(2) == 1


_KESSEL_REVEALS = frozenset({"declare", "discard", "roll", "showdown"})
_DICE = Insides(_dice_found, _dice_expected, _kessel_redeal, _KESSEL_REVEALS, knockout=True)

INSIDES = {
    "spike": Insides(
        _betting_found,
        _spike_expected,
        _spike_redeal,
        frozenset({"discard", "roll", "shift", "showdown"}),
    ),
    "kessel": Insides(
        _kessel_found,
        _kessel_expected,
        _kessel_redeal,
        _KESSEL_REVEALS | {"token"},  # Exhaustion turns a hand face up.
        knockout=True,
    ),
    "kessel-d6": _DICE,
    "kessel-d8": _DICE,
}
