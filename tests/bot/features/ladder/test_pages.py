"""The ladder's pictures, and the words that stand in for them."""

from bot.features.ladder.screens import route_page, step_page
from bot.features.ladder.steps import STEPS
from bot.screens.picture import Person, Triumph
from sabacc.cast import CAST
from sabacc.sentences import ENGLISH
from tests.support.legibility import LetteringCheck

KEYS = list(STEPS)


def test_every_picture_can_be_read(monkeypatch):
    lettering = LetteringCheck(monkeypatch)
    pages = [route_page(KEYS[:passed]) for passed in range(len(KEYS) + 1)]
    for page in pages + [step_page(step, KEYS) for step in STEPS.values()]:
        lettering.examine(page.images[0].picture)
    cast = tuple(Person(each.name, 1, droid=True, persona=key) for key, each in CAST.items())
    lettering.examine(Triumph("Top of the ladder", Person("W" * 12, 0), cast))
    assert lettering.seen > 300
    assert not lettering.faults


def test_the_route_says_in_words_all_that_its_picture_shows():
    page = route_page(KEYS[:2])
    for words in page.embeds[0].text, page.images[0].alt:
        lines = ENGLISH.word(words).splitlines()[-len(STEPS) :]
        assert [line[0] for line in lines] == [*"✅✅👉", *"🔒" * (len(STEPS) - 3)]
        for line, step in zip(lines, STEPS.values(), strict=True):
            facts = step.name, step.rules.kind.title, *(rival.name for rival in step.rivals)
            assert all(ENGLISH.word(fact) in line for fact in facts)
