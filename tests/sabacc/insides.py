"""What the common suite must know of each variant's state. A new variant adds one entry."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from sabacc.cards import in_order
from sabacc.chance import Chance
from sabacc.decks import DECKS
from sabacc.kessel import tokens
from sabacc.traditional.hands import DECK as TRADITIONAL_DECK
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
    credits = match.pot + match.sabacc_pot + sum(player.stack for player in match.players)
    return Counter(cards) + Counter(credits=credits)


def _betting_expected(game, deck):
    credits = game.players * game.options.credits if game.options.betting else 0
    return Counter(deck) + Counter(credits=credits)


def _betting_redeal(game, seat, luck):
    """Returns the new hidden cards of every other seat. They follow its known cards."""
    match = game.state
    others = {at: player for at, player in enumerate(match.players) if at != seat}
    unseen = match.piles.draw + match.piles.hidden
    for player in others.values():
        unseen += (Counter(player.cards) - Counter(player.known)).elements()
    luck.shuffle(unseen)
    for pile in match.piles.draw, match.piles.hidden:
        pile[:] = [unseen.pop() for _ in pile]
    dealt = {}
    for at, player in others.items():
        dealt[at] = [unseen.pop() for _ in range(len(player.cards) - len(player.known))]
        player.cards = player.known + in_order(dealt[at])
    return dealt


def _spike_redeal(game, seat, luck):
    match = game.state
    for at, new in _betting_redeal(game, seat, luck).items():
        player = match.players[at]
        player.cards = in_order(player.cards)
        if match.fresh and at in game.waiting_on and match.fresh not in player.known:
            match.fresh = new[0]


def _coruscant_redeal(game, seat, luck):
    match = game.state
    for at, new in _betting_redeal(game, seat, luck).items():
        # How many cards a player has chosen is secret until everyone has.
        if new and at not in match.queue:
            if (match.round, match.step) == (1, "cards"):
                match.locked[at] = luck.roll(len(new))
            elif match.step == "cards":
                match.locked[at] = one_of(range(match.declared[at], len(new) + 1), luck)


def _traditional_redeal(game, seat, luck):
    for at, new in _betting_redeal(game, seat, luck).items():
        if game.state.fresh and at in game.waiting_on:
            game.state.fresh = new[0]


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
            state.orders[at] = ("stand",) if luck.roll(2) == 1 else ()


_KESSEL_REVEALS = frozenset({"declare", "discard", "roll", "showdown"})
_DICE = Insides(_dice_found, _dice_expected, _kessel_redeal, _KESSEL_REVEALS, knockout=True)

INSIDES = {
    "spike": Insides(
        _betting_found,
        lambda game: _betting_expected(game, DECKS[game.options.deck]),
        _spike_redeal,
        frozenset({"discard", "junk", "roll", "shift", "showdown"}),
    ),
    "coruscant-shift": Insides(
        _betting_found,
        lambda game: _betting_expected(game, DECKS["sabacc"]),
        _coruscant_redeal,
        frozenset({"roll", "shift", "showdown"}),
    ),
    "traditional": Insides(
        _betting_found,
        lambda game: _betting_expected(game, TRADITIONAL_DECK),
        _traditional_redeal,
        frozenset({"protect", "roll", "shift", "showdown"}),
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


def redealt(game, seat, luck):
    """A game that this seat cannot tell from the real one."""
    twin = game.copy()
    INSIDES[game.variant].redeal(twin, seat, luck)
    twin.state.chance = Chance(f"another key {luck.roll(10**9)}")
    twin._news()  # or it would keep the offers of the real one, and hide any leak in them
    return twin


def quiet(key, events):
    """The public events, up to the first that may show a hidden card."""
    public = (event for event in events if event.to is None)
    return list(takewhile(lambda event: event.kind not in INSIDES[key].reveals, public))
