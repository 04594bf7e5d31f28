"""Time zones: a server's, the suggestions for it, and the words after a time."""

from bot.common import zones
from bot.common.refusal import Refusal
from tests.fuzz.inputs import by_words, examples, setting, sometimes, split
from tests.support.times import HOMES, ZONE_NAMES

EXAMPLES = [
    *(name for names in ZONE_NAMES.values() for name in names),
    *examples("bot/common/zones.py", "bot/common/cities.py"),
    *(f"{city.label} ({city.zone})" for city in zones.cities.every_city()[::10]),
]


def check(text):
    home, typed = split(text, (None, "Asia/Shanghai", *HOMES))
    meant = zones.meanings(typed, home)
    assert len(set(meant)) == len(meant)
    for zone in meant:
        assert zones.clocks(zone)
        assert zones.meanings(zones.short_name(zone), home) == [zone]
    for label, zone in list(zones.like(typed).items())[:3] if sometimes(text) else ():
        assert zones.named(label) == zones.named(zone) == zone
    try:
        zone = zones.named(typed)
    except Refusal as refusal:
        assert str(refusal)
        return
    assert zones.clocks(zone).key == zones.named(zone) == zone


def seeds():
    return [setting(at % 7) + one for at, one in enumerate(EXAMPLES)]


mutate = by_words(1, EXAMPLES)
