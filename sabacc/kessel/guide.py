"""The rules of Kessel. Every example is named and ranked by the code that scores play."""

from sabacc.guide import Page
from sabacc.kessel import hands, settlement, tokens
from sabacc.kessel.kits import IMPOSTER, SYLOP, Cards, Kit
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import TURNS
from sabacc.old_words import count, plural, sentence

GOAL = "Hold a pair, the lower the better, and be the last with chips."

_EXAMPLES = ((SYLOP, SYLOP), (1, 1), (SYLOP, 3), (6, 6), (1, 2), (5, 6), (2, 4), (1, 6))


def guide(kit: Kit, options: KesselOptions) -> list[Page]:
    pages = [_summary(kit, options), _ranking(kit, options)]
    return pages if options.tokens == "off" else [*pages, _tokens(kit, options)]


def _values(kit: Kit) -> set[int]:
    return {face.value for face in kit.faces[0]}


def _summary(kit: Kit, options: KesselOptions) -> Page:
    first, second = kit.sides.values()
    if isinstance(kit, Cards):
        hand = f"One {first} card and one {second} card. Each deck has {len(kit.faces[0])}."
        turn = "take the top card of any pile, then discard one of that deck"
    else:
        hand = (
            f"A hidden {first} die and a hidden {second} die, each with {len(kit.faces[0])} sides."
        )
        turn = "re-roll one die and keep either face, or swap it for the open die on its side"
    early = " If everyone stands in one, the round ends." if options.early_end else ""
    pair = "gets 1 chip back" if options.losing_pair == "refund-one" else "is taxed 1"
    limit = f" After round {options.max_rounds}, the most chips wins." if options.max_rounds else ""
    entries = [
        ("Your hand", hand),
        ("Your turn", f"Stand, or put a chip in your pot to {turn}."),
        ("A round", f"It has {TURNS} turns.{early}"),
    ]
    if IMPOSTER in _values(kit):
        specials = (
            "A Sylop copies the other half of your hand. For an Imposter, roll two dice and pick."
        )
        entries.append(("The reveal", specials))
    entries += [
        (
            "The showdown",
            "The best hand gets its pot back, and the others lose theirs. A hand with no pair is "
            f"also taxed its difference, and a losing pair {pair}.",
        ),
        (
            "The match",
            f"You start with {count(options.chips, 'chip')}. With none, you are out.{limit}",
        ),
    ]
    return Page("How to play", tuple(entries), GOAL)


def _ranking(kit: Kit, options: KesselOptions) -> Page:
    effects = hands.Effects()
    scores = {h: hands.score(h, effects) for h in _EXAMPLES if set(h) <= _values(kit)}
    entries = []
    for hand in sorted(scores, key=lambda hand: scores[hand].key):
        written = " and ".join("Sylop" if value == SYLOP else str(value) for value in hand)
        _, tax = settlement.charges(scores[hand], 0, options)
        cost = f" If it loses, it is taxed {tax}." if tax and scores[hand].key[0] else ""
        entries.append((written, sentence(str(hands.worth(hand, effects))) + cost))
    intro = "Some hands, from best to worst. Of equal differences, the lower values win."
    return Page("Ranking", tuple(entries), intro)


def _tokens(kit: Kit, options: KesselOptions) -> Page:
    pool = (tokens.TOKENS[key] for key in tokens.pool(kit, options))
    secrecy = "declared openly, and one a round" if kit.open_tokens else "hidden until played"
    when = f"before you {kit.draw_word.lower()} or stand"
    intro = f"You have {kit.tokens_each}, {secrecy}. Each works once a match, {when}."
    entries = tuple((token.name, token.text) for token in pool)
    return Page(plural(kit.token_word).capitalize(), entries, intro)
