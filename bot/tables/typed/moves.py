"""Any move. Its verb picks the offers that it can be, and the other words pick among those."""

import re
from collections.abc import Hashable, Iterable, Sequence

from bot.common.refusal import Refusal
from bot.tables.typed import tokens
from bot.tables.typed.bets import read_bet
from bot.tables.typed.card_moves import SIDES, draws, named_moves, pickable
from bot.tables.typed.labels import distinct_as_typed, every_move, ready_moves
from bot.tables.typed.text import LONGEST, tidy, words
from sabacc import Move, Offer, View
from sabacc.words import either, with_names

# Each verb, and the kinds of offer that it can mean. A kind is what a key has before its colon.
_KINDS = {
    "draw": ("draw", "take", "swap"),
    "take": ("draw", "take", "swap"),
    "swap": ("swap", "trade"),
    "discard": ("discard", "keep-new", "keep-old", "replace", "trade"),
    "keep": ("keep", "keep-new", "keep-old"),
    "stand": ("stand", "keep"),
    "fold": ("fold", "junk"),
    "lock": ("lock",),
    "protect": ("protect",),
    "pick": ("die", "tokens", "random-tokens", "lock"),
    "check": ("check",),
    "call": ("call", "call-hand"),
    "bet": ("check", "call", "bet", "raise"),
    "raise": ("bet", "raise"),
}
# Other ways to say a word of ours. They apply in this order.
_SAME = {
    "discards": r"(discard|face ?up|open) (pile|deck|stack)|face ?up",
    "deck": r"(draw|face ?down) (pile|deck|stack)|face ?down|stock|unseen|blind",
    "draw": r"re ?roll|roll|gain|hit",
    "take": r"pick up|grab",
    "swap": r"trade|exchange",
    "discard": r"drop|throw( away)?|toss|^draw( ,)? discarding",
    "protect": r"(stand and )?protect|freeze",
    "stand": r"stay|stand pat|pass|done|end( my)? turn|play on|(add|lock|protect) (none|nothing)",
    "fold": r"junk|muck",
    "lock": r"add",
    "pick": r"choose|select",
    "random": r"surprise( me)?",
    "new": r"drawn",
    "evil": r"evil one",
    "": r"^i|^play|the|a|an|my|of|from|top|cards?|pile|die|dice|please",
}
_SHORT = dict(b="bet", c="call", f="fold", k="check", r="raise", x="check") | {"pass": "check"}
_SAME_PATTERNS = {word: re.compile(rf"(?<!\S)(?:{ways})(?!\S)") for word, ways in _SAME.items()}


def read_move(command: str, text: str, view: View, names: Sequence[str]) -> Move:
    """The move that `/sabacc discard +4` asks for. The command "play" can be any move."""
    if command in ("play", "bet") and len(text) <= LONGEST:
        text = _in_full(text, view)
    offers = offers_for(command, view)
    if not offers:
        raise _not_now(command, view)
    if len(text) <= LONGEST:
        typed, apart = tidy(text), distinct_as_typed(names)
        for label, move in every_move(offers):  # as autocomplete gave it
            if tidy(with_names(label, apart)) == typed:
                return move
    elif command != "bet":
        raise Refusal(f"That is over {LONGEST} characters.")
    if command == "bet":
        return read_bet(text, offers, view.pot or 0)
    raw = words(text)
    raw = raw[1:] if raw[:1] in (["play"], ["use"], ["token"]) else raw
    found = tokens.played(raw, offers, names) or _by_verb(command, text, view)
    if len({_outcome(move, offers) for move in found}) == 1:
        return found[0]
    ready = [pair for offer in offers for pair in ready_moves(offer)]
    labels = [label for label, move in ready if move in found] or _choices(offers)
    cause = "" if found or not typed else "That fits no move that you have. "
    raise Refusal(f"{cause}Which do you mean? Choose {either(dict.fromkeys(labels))}.")


def _in_full(text: str, view: View) -> str:
    """Without the mark that other bots want, and with a poker player's shorthand spelled out."""
    text = re.sub(r"^[!/.] ?(?=[a-z])(?:sabacc )?", "", tidy(text))
    short = re.fullmatch(r"(pass|[bcfkrx])(?![a-z])[.! ]*(.*)", text)
    if view.phase != "bet" or not short:
        return text
    free = any(offer.key == "check" for offer in view.offers)
    return f"{'check' if short[1] == 'c' and free else _SHORT[short[1]]} {short[2]}".strip()


def offers_for(command: str, view: View) -> list[Offer]:
    return [offer for offer in view.offers if command in ("play", offer.verb)]


def _choices(offers: Sequence[Offer]) -> Iterable[str]:
    for offer in offers:
        if offer.pick and offer.pick.most > 1:
            yield f"{offer.label} ({', '.join(choice.label for choice in offer.pick.choices)})"
        else:
            yield from (label for label, _ in ready_moves(offer))


def _not_now(verb: str, view: View) -> Refusal:
    labels = either(offer.label for offer in view.offers)
    return Refusal(f"You can't {verb} now. Choose {labels}.")


def _kind(offer: Offer) -> str:
    return offer.key.partition(":")[0]


def _by_verb(command: str, text: str, view: View) -> list[Move]:
    """Every move that the text could be."""
    said = " ".join(words(text))
    for word, pattern in _SAME_PATTERNS.items():
        said = pattern.sub(word, said)
    rest = said.split()
    if rest and rest[0] in _KINDS and not (command == "draw" and rest[0] == "discard"):
        verb = rest.pop(0)
    else:
        verb = _implied(rest, view) if command == "play" else command
    if not verb:
        return []
    offers = [offer for offer in offers_for(command, view) if _kind(offer) in _KINDS[verb]]
    if not offers:
        if command != "play":
            raise Refusal(f"To {verb}, use `/sabacc play`.")
        raise _not_now(verb, view)
    if offers[0].verb == "bet":
        return [read_bet(text, offers_for("bet", view), view.pot or 0)]
    if verb in ("draw", "take"):
        return draws(verb, rest, offers)
    if verb == "pick" and offers[0].key == "tokens":
        if rest in (["random"], ["random", "tokens"]):
            return [Move("random-tokens")]
        raw = words(text)  # Their names have words that mean something else in a move.
        while raw and raw[0] in ("pick", "choose", "select", "token", "tokens"):
            del raw[0]
        return tokens.chosen(raw, offers[0])
    return named_moves(verb, rest, offers, view)


def _implied(rest: list[str], view: View) -> str:
    """The verb of a text that has none, where it can only be one."""
    if view.phase == "bet":
        return "bet"
    if view.phase in ("lock", "add", "tokens", "prime", "imposter"):
        return "pick"
    return "draw" if rest and set(rest) <= {*SIDES, "deck", "discards"} else ""


def _outcome(move: Move, offers: Sequence[Offer]) -> Hashable:
    """Equal for moves that come to the same, such as two cards whose suits do not matter."""
    offer = next(offer for offer in offers if offer.key == move.key)
    if offer.pick and pickable(offer):
        picked = (c for c in offer.pick.choices if c.card and c.key in move.picks)
        return offer.key, *sorted((c.card.value, repr(c.after)) for c in picked if c.card)
    return offer.card.value if offer.verb == "discard" and offer.card else move
