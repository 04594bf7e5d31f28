"""Typed moves and their suggestions. After a tab comes the name of a rival."""

from sabacc import VARIANTS, IllegalMove
from sabacc.moves import check as check_move
from sabacc.notation import move_words
from sabacc.notation.moves import MOST_SUGGESTIONS, _outcome
from sabacc.notation.naming import distinct_names, every_move
from sabacc.notation.text import LONGEST
from sabacc.words import with_names
from tests.fuzz.inputs import READERS, by_words, examples, setting, sometimes, split
from tests.fuzz.positions import NAMES, positions

COMMANDS = ("play", "play", "play", "draw", "discard", "bet")
POSITIONS = [
    (VARIANTS[game.variant].notation, game.view(seat), seat)
    for game, seat in positions(lambda v: (type(v.wording), *(offer.key for offer in v.offers)))
]
EXAMPLES = examples("tests/sabacc/test_notation.py", "tests/sabacc/test_typed_languages.py")
# These mean something in few positions, which chance would seldom pair them with.
EVERYWHERE = ("discard new", "protect new", "lock all", "swap 3 for 5", "tariff on han\tHAN")


def label(move, view, names, reader):
    return reader.word(with_names(move_words(move, view.offers), distinct_names(names)))


def check(text):
    position, command, reader, public, text = split(text, POSITIONS, COMMANDS, READERS, READERS)
    notation, view, seat = position
    (typed, _, rival), names = text.partition("\t"), list(NAMES)
    names[seat - 1] = " ".join(rival.split())[:32] or names[seat - 1]

    def read(typed):
        return notation.read(command, typed, view, names, reader, public)

    def same(move, other):
        return _outcome(move, view.offers) == _outcome(other, view.offers)

    if sometimes(text):
        suggested = notation.suggestions(command, typed, view, names, reader, public)
        assert len(suggested) <= MOST_SUGGESTIONS
        assert all(same(read(sent), read(reader.word(words))) for words, sent in suggested[:2])
    try:
        move = read(typed)
    except IllegalMove as refusal:
        assert reader.word(with_names(refusal.words, names))
        return
    assert len(typed) <= LONGEST
    check_move(move, [offer for offer in view.offers if command in ("play", offer.verb)])
    assert same(read(label(move, view, names, reader)), move)


def _labels():
    for at, (_, view, _) in enumerate(POSITIONS):
        for number, move in enumerate(list(every_move(*view.offers))[:10]):
            language = (at + number) % len(READERS)
            yield setting(at, 0, language, 0), label(move, view, NAMES, READERS[language])


def seeds():
    typed = (setting(at % len(POSITIONS), 0, 0, 0) + one for at, one in enumerate(EXAMPLES))
    everywhere = (setting(at, 0, 0, 0) + one for at in range(len(POSITIONS)) for one in EVERYWHERE)
    return [*map("".join, _labels()), *typed, *everywhere]


_WORDS = examples("sabacc/notation/verbs.py", "sabacc/notation/cards.py", "sabacc/*/notation.py")
mutate = by_words(4, [*EXAMPLES, *_WORDS, *(words for _, words in _labels())])
