"""How each level of droid chooses."""

from random import Random

from sabacc.advice import Advice, Level, Style
from sabacc.kessel.droid import casual, hint
from sabacc.kessel.droid.moves import Moves
from sabacc.kessel.droid.seat import Seat
from sabacc.kessel.droid.threats import FAVOUR
from sabacc.kessel.droid.token_play import best_token
from sabacc.moves import Move
from sabacc.sentences import Sentence
from sabacc.view import View

# A droid picks its tokens from the strongest few: this many more than it needs, for each rival.
_SPARE = {"easy": 3, "normal": 1}
_PLAY_RATE = {"easy": 0.6, "normal": 0.9}  # the chance of playing a useful token
# What the hard droid's style may cost it in one move, as a chance of winning the match.
_HASTE, _STUBBORNNESS = 0.02, 0.025


def advise(view: View, level: Level, style: Style, random: Random) -> Advice:
    seat = Seat(view)
    if seat.view.phase == "tokens":
        return _choose_tokens(seat, level, random)
    if level == "hard":
        moves = Moves(seat)
        if advice := best_token(moves, haste=_HASTE * (style.size - 1)):
            return advice
        key = moves.best(stubbornness=_STUBBORNNESS * -style.fright)
        return Advice(Move(key), hint.reason(moves, key), weigh=moves.weigh)
    if not casual.hoards(seat, style) and (token := casual.token(seat, _PLAY_RATE[level], random)):
        return Advice(token)
    overlooks = level == "easy" and seat.view.phase == "draw" and random.random() < 0.5
    key = "stand" if overlooks else casual.cards(seat)
    return Advice(Move(casual.in_style(seat, style, key, random)))


def _choose_tokens(seat: Seat, level: Level, random: Random) -> Advice:
    pick = seat.offers["tokens"].pick
    assert pick is not None
    pool = [choice.key for choice in pick.choices]
    weak = [key for key in pool if key not in FAVOUR]
    ranked = [key for key in FAVOUR if key in pool] + random.sample(weak, len(weak))
    if level == "hard":
        # An Audit can be dodged. A Tariff from every seat would end the match in two rounds.
        if len(seat.rivals) > 1 and "target-audit" in ranked:
            ranked.remove("target-tariff")
        reason = Sentence("These are among the strongest against good players.")
        return Advice(Move("tokens", tuple(ranked[: pick.most])), reason)
    shortlist = ranked[: pick.most + _SPARE[level] * len(seat.rivals)]
    return Advice(Move("tokens", tuple(random.sample(shortlist, pick.most))))
