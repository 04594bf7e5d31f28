"""How the easy and normal droids play: by rules of thumb, with no search."""

from random import Random

from sabacc.advice import Style, any_answer, sometimes
from sabacc.kessel import hands
from sabacc.kessel.droid.seat import Seat
from sabacc.kessel.droid.threats import SPOILERS
from sabacc.kessel.kits import SIDES, SYLOP
from sabacc.kessel.tokens import TAXES
from sabacc.moves import Move, Offer


def token(seat: Seat, play_rate: float, random: Random) -> Move | None:
    """A token to play, if any. Likeliest against one rival, when the first to attack wins."""
    offers = [offer for offer in seat.view.offers if offer.token and _is_of_use(seat, offer)]
    if not offers:
        return None
    harmful = [offer for offer in offers if offer.token in (*TAXES, *SPOILERS, "immunity")]
    if harmful and random.random() < play_rate / len(seat.rivals):
        return any_answer(random.choice(harmful), random)
    others = [offer for offer in offers if offer not in harmful]
    if others and random.random() < play_rate / 4:
        return any_answer(random.choice(others), random)
    return None


def hoards(seat: Seat, style: Style) -> bool:
    """A thrifty droid keeps its tokens until its chips run low."""
    return style.thrift * (seat.stock + seat.pot) > 0.7 * seat.options.chips


def _is_of_use(seat: Seat, offer: Offer) -> bool:
    if offer.token in TAXES:
        return takes_a_chip(seat, offer.token)
    if offer.token in SPOILERS:
        unpaired = _rough_key(seat, seat.hand)[0] == hands.NO_PAIR
        return not seat.later and (unpaired or offer.token == "exhaustion")
    return offer.token != "immunity" or seat.faces_tokens


def takes_a_chip(seat: Seat, tax: str) -> bool:
    """Whether a rival whom this tax would touch has a chip to lose."""
    return any(seat.view.seats[rival].stack for rival in seat.exposed_to(tax))


def _rough_key(seat: Seat, hand: hands.Values) -> tuple[int, ...]:
    """The key of a hand's score, with a guess for an Imposter that is still to roll."""
    if not any(map(seat.effects.rolls_for, hand)):
        return hands.score(hand, seat.effects).key
    return (hands.PAIR, 4, 0) if SYLOP in hand else (hands.NO_PAIR, 2, 0)


def cards(seat: Seat) -> str:
    """Chase a pair, and settle for a difference of 1."""
    if seat.view.phase != "draw":
        choices = seat.choices()
        return min(choices, key=lambda key: _rough_key(seat, choices[key]))
    rank, gap, _ = _rough_key(seat, seat.hand)
    if rank != hands.NO_PAIR or "draw:0" not in seat.offers:
        return "stand"
    for side in SIDES:
        if _rough_key(seat, seat.taking(side))[0] != hands.NO_PAIR:
            return f"take:{side}"
    return "stand" if gap == 1 else _blind_draw(seat)


def _blind_draw(seat: Seat) -> str:
    return f"draw:{int(seat.hand[1] > seat.hand[0])}"


def in_style(seat: Seat, style: Style, key: str, random: Random) -> str:
    """What a droid does in place of a plain move. With no bets, a stand is the show of strength."""
    if "draw:0" not in seat.offers:
        return key
    rank, gap, _ = _rough_key(seat, seat.hand)
    if key == "stand":
        if rank != hands.NO_PAIR:
            draws = seat.stock > 1 and sometimes(style.fidget, random)
            return _blind_draw(seat) if draws else key
        # A stubborn droid pays for a card, any card, sooner than give up.
        return f"draw:{random.choice(SIDES)}" if sometimes(-style.fright, random) else key
    if key.startswith("take"):
        return key
    if style.patience > 0:  # It waits for a discard that makes a pair, unless its hand is hopeless.
        return "stand" if seat.later and gap <= 1 + 5 * style.patience else key
    bluffs = seat.view.round == 1 and sometimes(2 * style.bluffs, random)
    scared = any(map(seat.standing, seat.rivals)) and sometimes(style.fright, random)
    return "stand" if bluffs or scared else key
