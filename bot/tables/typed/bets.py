"""Checks, calls, bets and raises. To bet and to raise are one move, under two names."""

import re
from collections.abc import Sequence
from fractions import Fraction

from bot.common.refusal import Refusal
from bot.tables.typed.numbers import number_fault, whole_number
from bot.tables.typed.text import tidy
from sabacc import Move, Offer
from sabacc.words import either

_BET = re.compile(r"(?:i )?(check|call|bet|(?:re-?)?raise)? ?(to |by )?(.*)")
_ALL_IN = re.compile(r"(?:go )?(?:all[ -]?in|all|max|maximum|everything|shove)(?: \((.+)\))?")
_POT = re.compile(r"(?:a |the )?(.*?) ?(?:of )?(?:the )?pot")
_HALVES = ("half", "1/2", "½")
_SHARES = {
    **dict.fromkeys(("", "full", "whole"), Fraction(1)),
    **dict.fromkeys(_HALVES, Fraction(1, 2)),
    **dict.fromkeys(("third", "1/3"), Fraction(1, 3)),
    **dict.fromkeys(("quarter", "1/4"), Fraction(1, 4)),
    **dict.fromkeys(("double", "twice", "2x"), Fraction(2)),
    "2/3": Fraction(2, 3),
    "3/4": Fraction(3, 4),
}


def read_bet(text: str, offers: Sequence[Offer], pot: int) -> Move:
    """Read "25", "raise to 1k", "half", "all in", "check" or "call"."""
    try:
        if len(text) > LONGEST:
            raise Refusal(f"That is over {LONGEST} characters.")
        return _read(tidy(text).rstrip(".!"), {offer.key: offer for offer in offers}, pot)
    except Refusal as cause:
        hints = either(hint for offer in offers for hint in _hints(offer))
        raise Refusal(f"{cause.text} Type {hints}.") from None


def _hints(offer: Offer) -> list[str]:
    if not (amount := offer.amount):
        return [f"`{offer.key}`" + (f" ({offer.cost:,})" if offer.cost else "")]
    if amount.least == amount.most:
        return [f"`all in` ({amount.most:,})"]
    return [f"a whole number from {amount.least:,} to {amount.most:,}", "`all in`"]


def _read(text: str, offers: dict[str, Offer], pot: int) -> Move:
    match = _BET.fullmatch(text)
    assert match is not None
    verb, by, size = match[1], match[2] == "by ", match[3]
    call, rise = offers.get("call"), offers.get("bet") or offers.get("raise")
    if verb in ("check", "call"):
        if verb not in offers:
            raise Refusal(f"You can't {verb} now.")
        if size and not (verb == "call" and call and _is_call(size, call)):
            raise Refusal(f"That is not what it costs to {verb}.")
        return Move(verb)
    # With no verb, a number may be the call. So may "all in", if there is no more to put in.
    if not verb and not match[2] and call and _is_call(size, call):
        return Move("call")
    if rise is None:
        raise Refusal("You can't raise now." if verb else "That is not a bet you can make.")
    return Move(rise.key, amount=_amount(size, rise, pot, by=by))


def _is_call(text: str, call: Offer) -> bool:
    if all_in := _ALL_IN.fullmatch(text):
        return call.all_in and (not all_in[1] or whole_number(all_in[1]) == call.cost)
    size = whole_number(text.removesuffix(" (all in)"))
    return size == call.cost or (size == call.matches and not call.all_in)


def _amount(text: str, offer: Offer, pot: int, *, by: bool) -> int:
    assert offer.amount is not None
    least, most = offer.amount.least, offer.amount.most
    if (all_in := _ALL_IN.fullmatch(text)) and (not all_in[1] or whole_number(all_in[1]) == most):
        return most
    if text in ("min", "minimum"):
        return least
    of_pot = _POT.fullmatch(f"{text} pot" if text in _HALVES else text)
    if of_pot and of_pot[1] in _SHARES:
        # As in poker, the pot is counted after the call.
        to_call = offer.cost - (least - offer.matches)
        size = offer.matches + int((pot + to_call) * _SHARES[of_pot[1]])
    elif (number := whole_number(text)) is not None:
        if offer.matches and text.startswith("+") and not by:
            raise Refusal("A plus could mean `raise by` or `raise to`.")
        size = number + offer.matches * by
    else:
        raise Refusal(number_fault(text) or ("That is not an amount." if text else "How much?"))
    if size > most:
        raise Refusal(f"A bet of {size:,} is more than you have.")
    if size < least:
        small = f"A raise to {size:,}" if offer.matches else f"A bet of {size:,}"
        against = f" against a bet of {offer.matches:,}" if offer.matches else ""
        raise Refusal(f"{small} is too small{against}.")
    return size
