"""Games of Kessel with chosen hands, chips, tokens and dice. Seat 0 starts the first round."""

import sabacc
from sabacc import Move
from sabacc.kessel.state import KesselState, Player
from sabacc.piles import Piles
from tests.sabacc.english import english
from tests.sabacc.rigging import LoadedDice, numbers, only

FACES = "123456IS"


def table(hands, *tokens, chips="", dice="", draw="", discard="", variant="kessel", **options):
    """A game at its first action.

    `hands` is like "S/4 I/2", and `chips` like "4+2 6" (a stock, and a pot if there is one).
    Each seat in turn gets the `tokens` of one string. `draw` and `discard` top the piles.
    """
    kind = sabacc.VARIANTS[variant]
    rules = kind.options.choose(**options, tokens="off")
    players = [Player(rules.chips) for _ in hands.split()]
    game = kind.game(rules, KesselState(chance=LoadedDice("rigged"), players=players))
    game._begin()
    game._news()
    for side in 0, 1:
        _lay_out(game, side, hands, draw, discard)
    for player, keys in zip(players, tokens, strict=False):
        player.tokens = keys.split()
    for player, text in zip(players, chips.split(), strict=False):
        stock, _, pot = text.partition("+")
        player.stock, player.hold.pot = int(stock), int(pot or 0)
    game.state.chance.script = numbers(dice)
    return game


def _lay_out(game, side, hands, draw, discard):
    deck, of_cards = list(game.kit.faces[side]), game.variant == "kessel"

    def pull(pair):
        at = [FACES[card.value - 1] for card in deck].index(pair.split("/")[side])
        return deck.pop(at) if of_cards else deck[at]

    for player, pair in zip(game.state.players, hands.split(), strict=True):
        player.hold.cards[side] = pull(pair)
    top = [pull(pair) for pair in draw.split()]
    face_up = [pull(pair) for pair in discard.split()] or [deck.pop(0)]
    game.state.piles[side] = Piles(deck + top[::-1] if of_cards else [], face_up)


def play(game, script):
    """Play moves such as "target-tariff 1, draw:0, keep-new", each for whoever is awaited."""
    events = []
    for step in script.split(","):
        key, *picks = step.split()
        seat = game.waiting_on[0]
        key = f"token:{key}" if key in game.state.players[seat].tokens else key
        events += game.play(seat, Move(key, tuple(picks)))
    return events


def to_reveal(game):
    """Stand until a die must be picked, or the round is over."""
    deal, events = game.view().deal, []
    while game.result is None and game.view().deal == deal and not game.view().dice:
        events += play(game, "stand")
    return events


def showdown(game):
    return only("showdown", to_reveal(game))


def winners(event):
    return sorted(shown.seat for shown in event.hands if shown.won)


def worths(event):
    return [english(shown.worth) for shown in sorted(event.hands, key=lambda shown: shown.seat)]


def chips(game):
    return " ".join(
        f"{s.stack}+{s.staked}" if s.staked else str(s.stack) for s in game.view().seats
    )


def faces(cards):
    return "/".join(FACES[card.value - 1] for card in cards)


def hand(game, seat):
    return faces(game.view(seat).hand.cards)


def tops(game):
    return faces(pile.face_up[-1] for pile in game.view().piles if pile.face_up)


def keys(game):
    return [offer.key.removeprefix("token:") for offer in game.offers(game.waiting_on[0])]


def targets(game):
    (pick,) = (offer.pick for offer in game.offers(game.waiting_on[0]) if offer.pick)
    return sorted(int(choice.key) for choice in pick.choices)
