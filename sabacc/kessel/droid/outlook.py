"""The hard droid's model of the table: each rival's hand, and what their tokens threaten."""

from collections.abc import Iterable
from typing import NamedTuple

from sabacc.kessel import tokens
from sabacc.kessel.droid import threats
from sabacc.kessel.droid.odds import Odds, odds_for
from sabacc.kessel.droid.reading import Reading
from sabacc.kessel.droid.seat import Seat
from sabacc.kessel.droid.threats import AUDITS, EXCHANGE, SPOILERS, TARIFF, Holding
from sabacc.kessel.kits import SIDES
from sabacc.kessel.tokens import TAXES, TOKENS

_PASSED_UP = 0.3  # scales the chance of an Audit, once rivals have passed up a chance to play one
# How often a rival who holds a Direct Transaction or an Exhaustion spends it on a finished hand.
_SPOILS_LAST, _SPOILS_EARLIER = 0.7, 0.5
_BLUFFS = 0.15  # how often a rival who fears an exchange stands on a poor hand


class Rival(NamedTuple):
    reading: Reading
    stock: int
    pot: int
    threat: float  # the chips that their tokens may cost the player, in later rounds


class Outlook(NamedTuple):
    """All that a plan depends on, but for the player's own cards and chips."""

    rivals: tuple[Rival, ...]
    odds: Odds
    played_for: Odds  # under the ranking that the rivals drew for
    refund_one: bool
    rounds_left: int | None  # after this one
    threat: float  # of the player's own tokens
    audit: float  # the chance of an Audit, if the player stands while a rival has yet to act
    spoiler: float  # the chance that a token takes the player's finished hand away
    acts_last: bool
    can_exchange: bool  # hands with a rival, who probably cannot exchange them back
    may_be_answered: bool  # by a rival's exchange
    tariff: int  # the chips that a Tariff will probably cost the player before the reveal


def outlook_of(seat: Seat) -> Outlook:
    held = {rival: _holding(seat, rival) for rival in seat.rivals}
    rivals = tuple(_rival(seat, rival, held[rival]) for rival in seat.rivals)
    armed = {rival: held[rival] for rival in seat.rivals if _can_strike(seat, rival)}
    after = [armed[rival] for rival in armed if rival in seat.facts.to_act]
    odds, limit = odds_for(seat.facts.kit, seat.effects), seat.options.max_rounds
    return Outlook(
        rivals,
        odds,
        odds,
        refund_one=seat.options.losing_pair == "refund-one",
        rounds_left=limit and limit - seat.view.deal,
        threat=own_threat(seat, seat.tokens),
        audit=_audit(seat, armed),
        spoiler=_spoiler(seat, armed),
        acts_last=not any(rival in seat.facts.to_act for rival in seat.rivals),
        can_exchange=seat.can_play(EXCHANGE) and not _likely(EXCHANGE, after, seat),
        may_be_answered=_likely(EXCHANGE, armed.values(), seat),
        tariff=TAXES[TARIFF] * _likely(TARIFF, armed.values(), seat),
    )


def own_threat(seat: Seat, keys: tuple[str, ...]) -> float:
    return threats.threat(dict.fromkeys(keys, 1), len(seat.rivals))


def _holding(seat: Seat, rival: int) -> Holding:
    shown, kit = seat.view.seats[rival], seat.facts.kit
    if kit.open_tokens or not shown.tokens:
        return dict.fromkeys(shown.open_tokens, 1)
    pool, played = tuple(tokens.pool(kit, seat.options)), seat.facts.conduct[rival].played
    return threats.hidden(pool, played, shown.tokens, seat.options.tokens == "choose")


def _rival(seat: Seat, rival: int, holding: Holding) -> Rival:
    shown, tells = seat.view.seats[rival], seat.facts.conduct[rival].tells
    known = {card.suit: card.value for card in shown.known}
    turns = seat.turns_of(rival) - ("embargoed" in shown.status)
    draws = 0 if tells[-1:] == ("stood",) else max(min(turns, shown.stack), 0)
    values = tuple(known.get(seat.facts.kit.faces[side][0].suit, 0) for side in SIDES)
    if _can_strike(seat, rival) and _likely(TARIFF, [holding], seat):
        holding = {**holding, TARIFF: 0}  # It counts in this round, as the outlook's `tariff`.
    threat = threats.threat(holding, len(seat.rivals))
    bluffs = _BLUFFS if _fears_exchange(seat, rival) else 0
    return Rival(Reading(tells, values, draws, bluffs), shown.stack, shown.staked, threat)


def _likely(token: str, holdings: Iterable[Holding], seat: Seat) -> bool:
    """Whether a token is probably held, and would probably be aimed at one given player."""
    return threats.any_of(held.get(token, 0) / len(seat.rivals) for held in holdings) > 0.45


def _fears_exchange(seat: Seat, rival: int) -> bool:
    """A rival who expects to lose their hand pays less to improve it, and may bluff a stand."""
    return _likely(EXCHANGE, [_holding(seat, seat.number)], seat) and not seat.immune(rival)


def _can_strike(seat: Seat, rival: int) -> bool:
    used_up = seat.facts.kit.open_tokens and seat.facts.conduct[rival].played_token
    return bool(seat.turns_of(rival)) and not used_up and not seat.immune(seat.number)


def _audit(seat: Seat, armed: dict[int, Holding]) -> float:
    chance = threats.any_of(
        holding.get(key, 0) / (len(seat.rivals) ** 0.5 if TOKENS[key].targeted else 1)
        for holding in armed.values()
        for key in AUDITS
    )
    return chance * (_PASSED_UP if seat.standing(seat.number) else 1)


def _spoiler(seat: Seat, armed: dict[int, Holding]) -> float:
    return threats.any_of(
        holding.get(key, 0)
        * (_SPOILS_LAST if rival in seat.facts.to_act else _SPOILS_EARLIER)
        / len(seat.rivals)
        for rival, holding in armed.items()
        for key in SPOILERS
    )
