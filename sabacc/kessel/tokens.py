"""The shift tokens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sabacc.events import Event
from sabacc.kessel.kits import SIDES, Kit
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import Hold, KesselState
from sabacc.sentences import Sentence, Text

Aim = Literal["self", "table", "left", "one", "one standing", "all", "all standing", "all and self"]

# The most chips that each moves.
TAXES = {
    "general-tariff": 1,
    "general-tariff-all": 1,
    "target-tariff": 2,
    "general-audit": 2,
    "target-audit": 3,
}
REFUNDS = {"refund": 2, "extra-refund": 3}


@dataclass(slots=True)
class Play:
    """A token being played. Each effect returns what it did, if there is anything to tell."""

    state: KesselState
    options: KesselOptions
    kit: Kit
    seat: int
    token: str


@dataclass(frozen=True, slots=True)
class Token:
    name: Text
    text: Text
    aim: Aim
    effect: Callable[[Play, int], Event | None] = lambda play, seat: None  # on each seat touched

    @property
    def targeted(self) -> bool:
        return self.aim in ("one", "one standing")


def _refund(play: Play, seat: int) -> Event:
    player = play.state.players[seat]
    chips = min(REFUNDS[play.token], player.hold.pot)
    player.hold.pot -= chips
    player.stock += chips
    return Event("effect", seat, chips, "refund")


def _embezzle(play: Play, seat: int) -> Event | None:
    victim = play.state.players[seat].hold
    if not victim.pot:
        return None
    victim.pot -= 1
    play.state.players[play.seat].hold.pot += 1
    return Event("effect", seat, 1, "embezzle")


def _tax(play: Play, seat: int) -> Event:
    player = play.state.players[seat]
    chips = min(TAXES[play.token], player.stock)
    player.stock -= chips
    if play.options.token_tax == "to-pot":
        player.hold.pot += chips
        return Event("effect", seat, chips, "to-pot")
    return Event("effect", seat, chips, "tax")


def _embargo(play: Play, seat: int) -> Event:
    play.state.players[seat].hold.embargoed = True
    return Event("effect", seat, how="embargo")


def _exhaust(play: Play, seat: int) -> Event:
    state, hold = play.state, play.state.players[seat].hold
    thrown = tuple(hold.cards)
    for side in SIDES:
        state.piles[side].discard.append(hold.cards[side])
        hold.cards[side] = play.kit.draw(state.piles[side], side, state.chance)
    hold.known, hold.tells = [None, None], ()
    return Event("effect", seat, how="exhaust", cards=thrown)


def _exchange(play: Play, seat: int) -> Event:
    mine, theirs = play.state.players[play.seat].hold, play.state.players[seat].hold
    mine.cards, theirs.cards = theirs.cards, mine.cards
    mine.known, theirs.known = theirs.known, mine.known
    mine.tells, theirs.tells = theirs.tells, (*mine.tells, "gave away")
    return Event("effect", play.seat, how="exchange", seats=(seat,))


def _immunity(play: Play, seat: int) -> None:
    play.state.players[seat].hold.immune = True


def _change_ranking(play: Play, seat: int) -> None:
    play.state.effects = play.state.effects.after(play.token)


# Saves, events and buttons hold the keys. The names are free to change.
TOKENS = {
    "free-draw": Token(Sentence("Free Draw"), Sentence("This turn's draw costs no chip."), "self"),
    "refund": Token(
        Sentence("Refund"), Sentence("Its player takes back up to 2 chips."), "self", _refund
    ),
    "extra-refund": Token(
        Sentence("Extra Refund"),
        Sentence("Its player takes back up to 3 chips."),
        "self",
        _refund,
    ),
    "embezzlement": Token(
        Sentence("Embezzlement"),
        Sentence("Its player's pot takes 1 chip from each rival's."),
        "all",
        _embezzle,
    ),
    "general-tariff": Token(
        Sentence("General Tariff"), Sentence("Every opponent is taxed 1 chip."), "all", _tax
    ),
    # It takes the place of the one above, under a house rule.
    "general-tariff-all": Token(
        Sentence("General Tariff"),
        Sentence("Everyone is taxed 1 chip, its own player too."),
        "all and self",
        _tax,
    ),
    "target-tariff": Token(
        Sentence("Target Tariff"), Sentence("One opponent is taxed 2 chips."), "one", _tax
    ),
    "general-audit": Token(
        Sentence("General Audit"),
        Sentence("Every standing opponent is taxed 2 chips."),
        "all standing",
        _tax,
    ),
    "target-audit": Token(
        Sentence("Target Audit"),
        Sentence("One standing opponent is taxed 3 chips."),
        "one standing",
        _tax,
    ),
    "embargo": Token(
        Sentence("Embargo"), Sentence("The next player must stand."), "left", _embargo
    ),
    "exhaustion": Token(
        Sentence("Exhaustion"),
        Sentence("One opponent must discard their hand for a new one."),
        "one",
        _exhaust,
    ),
    "direct-transaction": Token(
        Sentence("Direct Transaction"),
        Sentence("Exchange hands with one opponent, unseen."),
        "one",
        _exchange,
    ),
    "immunity": Token(
        Sentence("Immunity"),
        Sentence("No rival's token touches its player this round."),
        "self",
        _immunity,
    ),
    "markdown": Token(
        # Translators: a cut in price
        Sentence("Markdown"),
        Sentence("Sylops are worth 0 this round, and do not copy."),
        "table",
        _change_ranking,
    ),
    "major-fraud": Token(
        Sentence("Major Fraud"),
        Sentence("Imposters are worth 6 this round."),
        "table",
        _change_ranking,
    ),
    "cook-the-books": Token(
        # Translators: to falsify accounts
        Sentence("Cook the Books"),
        Sentence("High pairs beat low pairs this round."),
        "table",
        _change_ranking,
    ),
    "prime-sabacc": Token(
        Sentence("Prime Sabacc"),
        Sentence("Roll two dice and pick one. That pair is the top pair this round."),
        "table",
    ),
    "sylop-six": Token(
        Sentence("Sylop Six"), Sentence("Sylops are plain 6s this round."), "table", _change_ranking
    ),
}
_USUAL = tuple(key for key in TOKENS if key != "general-tariff-all")


def pool(kit: Kit, options: KesselOptions) -> list[str]:
    keys = options.allowed(kit.token_pool or _USUAL)
    if options.general_tariff == "everyone":
        keys[keys.index("general-tariff")] = "general-tariff-all"
    return keys


def reach(state: KesselState, seat: int, token: Token) -> list[int]:
    """The seats that a token would touch, or that it may be aimed at."""
    if token.aim in ("self", "table"):
        return [seat]
    opponents = state.live(seat)[1:]
    if token.aim == "left":
        opponents = opponents[:1]
    exposed, only_standing = [], token.aim in ("one standing", "all standing")
    for other in opponents:
        hold = state.players[other].hold
        if not hold.immune and (hold.standing or not only_standing):
            exposed.append(other)
    return [seat, *exposed] if token.aim == "all and self" else exposed


def playable(hold: Hold, key: str) -> bool:
    """Of a token that needs no target."""
    if key == "free-draw":
        return not hold.embargoed
    return hold.pot > 0 or key not in REFUNDS


def take_effect(play: Play, targets: list[int]) -> Event:
    token, seat = TOKENS[play.token], play.seat
    touched = targets or reach(play.state, seat, token)
    outcomes = [done for other in touched if (done := token.effect(play, other))]
    if not outcomes and token.aim not in ("self", "table"):
        outcomes = [Event("effect", how="none")]
    caught = [other for other in play.state.staying() if token.aim == "table" or other in touched]
    if seat in caught:
        caught.remove(seat)
    return Event(
        "token",
        seat,
        how="aimed" if targets else "",
        seats=tuple(targets),
        tokens=(play.token,),
        parts=(Event("effect", how="rule", tokens=(play.token,)), *outcomes),
        cards=tuple([card for outcome in outcomes for card in outcome.cards]),
        shifted=tuple(caught),
    )
