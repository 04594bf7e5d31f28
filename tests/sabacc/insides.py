"""What the common suite must know of each variant's state. A new variant adds one entry."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from sabacc.cards import in_order
from sabacc.decks import DECKS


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


INSIDES = {
    "spike": Insides(
        _betting_found,
        _spike_expected,
        _spike_redeal,
        frozenset({"discard", "roll", "shift", "showdown"}),
    ),
}
