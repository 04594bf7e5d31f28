"""Reading moves and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from bot.tables.refusal import Refusal
from sabacc import Move, Offer
from sabacc.words import listed

# Commas count only between groups of three: "1,5" may mean one and a half.
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})", re.ASCII)
_BET = re.compile(r"(?:bet |raise to |raise )?(\S+?)(?: ?credits?| ?cr)?")
_ALL_IN = re.compile(r"all[ -]?in!?(?: \([\d,]+\))?|all")
_WORD = re.compile(r"[+-]?\d+|[^\W\d]+|[^\w\s(),]")


def _tidy(text: str) -> str:
    # Phones turn a hyphen into a dash, and some keyboards type wide digits.
    text = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    return " ".join(text.casefold().split())


def whole_number(text: str) -> int | None:
    match = _NUMBER.fullmatch(_tidy(text))
    return int(match[1].replace(",", "")) if match else None


def ready_moves(offer: Offer) -> Iterator[tuple[str, Move]]:
    """The moves of an offer that need nothing more said, each with its label."""
    if offer.amount:
        for size in offer.amount.usual:
            yield f"{offer.preview} {size:,}", Move(offer.key, amount=size)
        yield f"All in ({offer.amount.most:,})", Move(offer.key, amount=offer.amount.most)
    elif not offer.pick:
        yield offer.label, Move(offer.key)
    elif offer.pick.most == 1:
        for choice in offer.pick.choices:
            yield f"{offer.label} {choice.label}", Move(offer.key, (choice.key,))


def read_bet(text: str, offers: Sequence[Offer]) -> Move:
    """Read "25", "1,000", "25 credits", "all in", "check" or "call"."""
    text = _tidy(text)
    all_in = _ALL_IN.fullmatch(text)
    match = _BET.fullmatch(text)
    size = whole_number(match[1]) if match else None
    hints = []
    for offer in offers:
        label = _tidy(offer.label)
        if amount := offer.amount:
            if all_in:
                return Move(offer.key, amount=amount.most)
            if size is not None and amount.least <= size <= amount.most:
                return Move(offer.key, amount=size)
            span = f"from {amount.least:,} to {amount.most:,}"
            hints += [f"a whole number {span}" if amount.usual else f"{amount.most:,}", "`all in`"]
        else:
            verb, *rest = label.split()
            owed = whole_number(rest[0]) if rest else None
            # A call is meant by what it costs, or by the bet that it matches.
            sizes = {owed, whole_number(offer.preview.split()[-1])} - {None}
            named = text in (verb, label) or size in sizes
            if named or (all_in and "all in" in label):
                return Move(offer.key)
            hints.append(f"`{verb}`" + (f" ({owed:,})" if owed else ""))
    raise Refusal(f"That is not a bet you can make. Type {listed(hints, 'or')}.")


def read_move(verb: str, text: str, offers: Sequence[Offer]) -> Move:
    """The move that a command such as `/sabacc discard +4` asks for."""
    fitting = [offer for offer in offers if offer.verb == verb]
    if not fitting:
        labels = listed((offer.label for offer in offers), "or")
        raise Refusal(f"You can't {verb} now. Choose {labels}.")
    if verb == "bet":
        return read_bet(text, fitting)
    ready = dict(pair for offer in fitting for pair in ready_moves(offer))
    if not text.strip():
        found = [m for m in ready.values() if m == Move(verb)] or list(ready.values())
    else:
        found = _matching(text, ready, {offer.key: offer.preview for offer in fitting})
    if len(found) != 1:
        labels = listed(ready or (offer.label for offer in fitting), "or")
        raise Refusal(f"Which do you mean? Choose {labels}.")
    return found[0]


def _matching(text: str, ready: dict[str, Move], previews: dict[str, str]) -> list[Move]:
    typed = _WORD.findall(_tidy(text))
    words = {label: _WORD.findall(_tidy(label)) for label in ready}
    if exact := [move for label, move in ready.items() if words[label] == typed]:
        return exact[:1]
    found = [
        move
        for label, move in ready.items()
        if typed and all(word in words[label] or f"+{word}" in words[label] for word in typed)
    ]
    # Two cards that differ only in suit come to the same thing.
    alike = len({(previews[move.key], move.picks) for move in found}) == 1
    return found[:1] if alike else found


def suggestions(text: str, offers: Sequence[Offer]) -> list[str]:
    """What someone who has typed this much may mean. Each can be sent as it is."""
    labels = [label for offer in offers for label, _ in ready_moves(offer)]
    size = whole_number(text)
    for offer in offers:
        if offer.amount and size is not None and offer.amount.least <= size < offer.amount.most:
            labels.insert(0, f"{offer.preview} {size:,}")
    wanted = _tidy(text).replace(",", "")
    fitting = [label for label in labels if wanted in _tidy(label).replace(",", "")]
    return list(dict.fromkeys(fitting or labels))
