"""Droids for Kessel, with cards or dice."""

from random import Random

from sabacc.advice import Advice, Level, any_answer
from sabacc.kessel import hands, odds
from sabacc.kessel.kits import SIDES, SYLOP
from sabacc.kessel.seat import Seat
from sabacc.kessel.token_play import best_token, favourites
from sabacc.moves import Move
from sabacc.view import View


def advise(view: View, level: Level, random: Random) -> Advice:
    seat = Seat(view)
    if seat.facts.phase == "tokens":
        return favourites(seat) if level == "hard" else Advice(Move("random-tokens"))
    if level == "hard":
        return best_token(seat) or by_the_odds(seat)
    tokens = [offer for offer in view.offers if offer.key.startswith("token:")]
    if tokens and random.random() < (0.25 if level == "normal" else 0.1):
        return Advice(any_answer(random.choice(tokens), random))
    if level == "easy" and seat.facts.phase == "act" and random.random() < 0.5:
        return Advice(Move("stand"))
    return Advice(Move(by_eye(seat)))


def by_the_odds(seat: Seat) -> Advice:
    values = seat.values()
    key = max(values, key=lambda k: round(values[k], 9))
    return Advice(Move(key), seat.explain(key))


def by_eye(seat: Seat) -> str:
    """Chase a pair, and settle for a difference of 1."""

    def roughly(hand: odds.Values) -> tuple[int, ...]:
        if not any(map(seat.effects.rolls_for, hand)):
            return hands.score(hand, seat.effects).key
        return (hands.PAIR, 4, 0) if SYLOP in hand else (hands.NO_PAIR, 2, 0)

    if seat.facts.phase != "act":
        choices = seat.choices()
        return min(choices, key=lambda key: roughly(choices[key]))
    rank, gap, _ = roughly(seat.hand)
    if rank != hands.NO_PAIR or "draw:0" not in seat.offers:
        return "stand"
    for side in SIDES:
        if roughly(seat.taking(side))[0] != hands.NO_PAIR:
            return f"take:{side}"
    return "stand" if gap == 1 else f"draw:{int(seat.hand[1] > seat.hand[0])}"
