"""Betting games with chosen cards and dice. Seat 0 deals the first hand."""

from dataclasses import dataclass, field
from itertools import pairwise

from sabacc import VARIANTS, Move
from sabacc.betting.state import Player
from sabacc.cards import in_order
from sabacc.chance import Chance
from sabacc.decks import DECKS
from sabacc.piles import Piles
from tests.sabacc.english import english


@dataclass(slots=True)
class LoadedDice(Chance):
    """Rolls its script, then 1 and 2 for ever, so that no shift comes unasked."""

    script: list[int] = field(default_factory=list)

    def roll(self, sides=6):
        self.script = self.script or [1, 2]
        return self.script.pop(0)


def numbers(text):
    return [int(word) for word in text.split()]


def seated(key, players, stacks, dice, options):
    """A match at its first decision."""
    variant = VARIANTS[key]
    rules = variant.options.choose(**options)
    stacks = stacks or [rules.credits if rules.betting else 0] * players
    chance = LoadedDice("rigged", script=numbers(dice))
    bought_in = [Player(stack, bought=stack) for stack in stacks]
    game = variant.game(rules, variant.game.state_type(chance=chance, players=bought_in))
    game._begin()
    game._news()
    return game


def table(*hands, players=None, stacks=None, dice="", draw="", discard="", rest=True, **options):
    """A match of Spike. The cards are as for `lay_out`."""
    game = seated("spike", players or len(hands), stacks, dice, options)
    if hands or draw or discard:
        lay_out(game, *hands, draw=draw, discard=discard, rest=rest)
    return game


def lay_out(game, *hands, draw="", discard="", rest=True):
    """Place cards by value, as in "+5 -5 0": `draw` top first, and `discard` top last.

    What is not named is filled from the deck. The cards left over go under the draw pile, or
    out of the game if `rest` is false.
    """
    deck = list(DECKS[game.options.deck])

    def pull(text):
        return [deck.pop([c.value for c in deck].index(value)) for value in numbers(text)]

    held, top, face_up = [pull(hand) for hand in hands], pull(draw), pull(discard)
    for seat, player in enumerate(game.state.players):
        player.cards = in_order(held[seat] if seat < len(held) else [deck.pop(0), deck.pop(0)])
    face_up = face_up or [deck.pop(0)]
    game.state.piles = Piles((deck if rest else []) + top[::-1], face_up)


def play(game, script):
    """Play moves such as "bet 5, call, draw, discard +3, lock +1 -4", each for who is awaited."""
    events = []
    for step in script.split(","):
        seat = game.waiting_on[0]
        key, *number = step.split()
        if key == "discard":
            at = [c.value for c in game.view(seat).hand.cards].index(int(*number))
            move = Move(f"discard:{at}")
        elif key in offered(game) and offered(game)[key].pick:
            move = picking(game, seat, step)
        else:
            move = Move(key, amount=int(*number) if number else None)
        events += game.play(seat, move)
    return events


def picking(game, seat, step):
    """A move that picks, by value, among the cards that are not locked or protected."""
    key, *wanted = step.split()
    own = game.view(seat).hand
    free = values(own.cards[len(english(own.marks)) :])
    picks = []
    for value in map(int, wanted):
        picks.append(free.index(value))
        free[picks[-1]] = None
    return Move(key, tuple(map(str, picks)))


def turns(game, script):
    """Play a script, and return who made each move."""
    seats = []
    for step in script.split(","):
        seats.append(game.waiting_on[0])
        play(game, step)
    return seats


def finish_hand(game):
    """Check, call and stand to the end of this hand."""
    deal, events = game.view().deal, []
    while game.waiting_on and game.view().deal == deal:
        events += play(game, next(k for k in offered(game) if k in ("check", "call", "stand")))
    return events


def offered(game):
    return {offer.key: offer for offer in game.offers(game.waiting_on[0])}


def sizes(game):
    """The least and the most that the awaited seat may bet, or raise to."""
    (amount,) = (offer.amount for offer in offered(game).values() if offer.amount)
    return amount.least, amount.most


def stacks(game):
    return [seat.stack for seat in game.view().seats]


def staked(game):
    return [seat.staked for seat in game.view().seats]


def worth(game):
    """Each seat's credits as this hand began, which is how the last hand left them."""
    return [seat.stack + seat.staked for seat in game.view().seats]


def pot(game):
    return dict(english(game.view().counters))["Pot"]


def sabacc_pot(game):
    return dict(english(game.view().counters)).get("Sabacc pot", 0)


def settled(events):
    """What each seat at the showdown won or lost on the hand, antes included."""
    return {h.seat: _net(*english(h.outcome).split()[:2]) for h in only("showdown", events).hands}


def _net(way, credits=0):
    return {"up": 1, "even": 0, "down": -1}[way] * int(credits)


def public(events):
    return [event for event in events if event.to is None]


def values(cards):
    return [card.value for card in cards]


def hand(game, seat):
    return values(game.view(seat).hand.cards)


def discards(game):
    (pile,) = (pile for pile in game.view().piles if pile.face_up is not None)
    return values(pile.face_up)


def kinds(events):
    return [event.kind for event in events]


def only(kind, events):
    (event,) = (event for event in events if event.kind == kind)
    return event


def winner(events):
    (seat,) = (shown.seat for shown in only("showdown", events).hands if shown.won)
    return seat


def merits(showdown):
    """By seat."""
    return [shown.merit for shown in sorted(showdown.hands, key=lambda shown: shown.seat)]


def finest_first(showdown):
    return all(finer < other for finer, other in pairwise(merits(showdown)))
