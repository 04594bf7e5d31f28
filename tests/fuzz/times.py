"""Start times and their suggestions, in every language."""

from datetime import datetime

from bot.common.refusal import Refusal
from bot.features.gatherings import when
from tests.fuzz.inputs import READERS, by_words, examples, setting, sometimes, split
from tests.support.times import HOMES

# An ordinary day, the eves of changes of the clocks, a year's end and a leap day.
DAYS = "2027-05-10T16", "2027-03-13T23", "2027-10-30T20", "2027-12-31T23", "2028-02-29T03"
NOWS = [datetime.fromisoformat(f"{day}:00Z").timestamp() for day in DAYS]
ZONES = (*HOMES, "Australia/Lord_Howe", "America/Santiago", "Pacific/Kiritimati", None)
MOVED = (None, None, 3 * 24 * 60 * 60)  # how far off the start is that this one replaces
EXAMPLES = examples("tests/bot/features/gatherings/test_when*.py")


def check(text):
    host, server, now, home, moved, typed = split(text, READERS, READERS, NOWS, ZONES, MOVED)

    def read(typed, moving=None):
        return when.read(typed, now, home, moving, host=host, server=server)

    try:
        start = read(typed, moved and now + moved)
    except Refusal as refusal:
        assert host.word(refusal.words)
    else:
        assert _to_the_minute(read(host.word(start.label))) == _to_the_minute(start)
        assert len(typed) <= when.LONGEST
        assert now <= start.at and start.is_bookable(now)
        assert start.minutes is None or start.minutes >= 0
    suggested = when.suggestions(typed, now, home, host, server) if sometimes(text) else {}
    for label, sent in list(suggested.items())[:2]:
        if len(sent) <= when.LONGEST:  # No longer one is offered.
            assert _to_the_minute(read(label)) == _to_the_minute(read(sent)), (label, sent)


def _to_the_minute(start):
    return start.at // 60, start.minutes or None, start.weekly


def seeds():
    return [setting(at % 5, (at + 1) % 5, 0, 0, 0) + one for at, one in enumerate(EXAMPLES)]


mutate = by_words(5, [*EXAMPLES, *examples("bot/features/gatherings/when/**/*.py")])
