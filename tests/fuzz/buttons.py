"""Button ids, through to their handlers. After tabs come a menu's values.

A word such as `$match` stands for something in the server. Clicks change the server, so a fault
may need those before it too.
"""

import asyncio
import inspect
from contextlib import AsyncExitStack
from functools import cache

from bot.chat import router
from bot.screens import ids
from sabacc import VARIANTS
from tests.fuzz.inputs import by_words, examples, setting, split
from tests.fuzz.server import PEOPLE, PLACES, WORDS, furnished

LONGEST = 100  # as Discord allows an id, or a menu's value
CLICKS = 500  # in one server, at most

_LOOP, _OPEN = asyncio.Runner(), AsyncExitStack()


@cache
def _server():
    return _LOOP.run(_OPEN.enter_async_context(furnished()))


def close():
    _server.cache_clear()
    _LOOP.run(_OPEN.aclose())


def check(text):
    who, place, as_form, rest = split(text, PEOPLE, PLACES, (False, True))
    server = _server()
    person, fill = server.visit(who, place)
    custom_id, *values = (fill(part)[:LONGEST] for part in rest.split("\t")[:26])
    if click := ids.read(custom_id):
        assert ids.is_ours(custom_id)
        assert ids.make(click.action, click.subject, *click.args) == custom_id
    if not ids.is_ours(custom_id):
        return
    stages, games, usable = server.stages(), server.games(), False
    try:
        _LOOP.run(server.press(person, place, custom_id, values, as_form))
        assert who != "stranger" or place == "solo" or server.games() == games
        usable = server.stages() == stages and len(server.world.tokens()) < CLICKS
    finally:
        if not usable:  # At a table that is over, every click would be refused alike.
            close()


# A likely value for a handler's argument, by its name.
_ARGUMENTS = {
    **dict.fromkeys(("owner", "user_id"), "$me"),
    **dict.fromkeys(("asked_in", "channel_id"), "$here"),
    **dict.fromkeys(("day", "played"), "$today"),
    **dict.fromkeys(("sure", "month", "path", "control", "how"), ""),
    **dict(seat="$seat", prompt="$prompt", key="$offer", at="$now", variant="spike", deal="1"),
    **dict(zone="London", scope="all", state="on", name="credits", part="name", level="easy"),
}
_SUBJECTS = dict(table_id=("over", "solo"), night_id=("night", "later"), roll_id=("roll",))
_SUBJECTS |= dict(gathering_id=("later", "tournament"), tournament_id=("tournament",))


def seeds():
    """Every action, at the places where it may belong."""
    found = []
    for action, (handler, at_table) in router._ACTIONS.items():
        needed = [p for p in inspect.signature(handler).parameters.values() if p.default is p.empty]
        names = [parameter.name for parameter in needed[1:]]
        places = ("match", "lobby") if at_table else _SUBJECTS.get(names[0] if names else "", ())
        args = [_ARGUMENTS.get(name, "0") for name in names[bool(places and not at_table) :]]
        for place in places:
            custom_id = ids.make(action, f"${place}", *args)
            found.append(f"{setting(0, PLACES.index(place), 0)}{custom_id}\t1")
        if not places:
            found.append(f"{setting(2, 0, 0)}{ids.make(action, *args or [''])}\t1")
    return found


_LITERALS = examples("bot/**/buttons.py", "bot/**/buttons/*.py", "bot/tables/house_rules.py")
_within = by_words(
    0,
    [
        *(f"${word}" for word in WORDS),
        *("tomorrow 8pm", "2026-01", "spike:han-solo", "Europe/London"),
        *(word for word in _LITERALS if len(word) < 20 and " " not in word),
        *(name for variant in VARIANTS.values() for name in variant.options.model_fields),
        *(name for key, variant in VARIANTS.items() for name in (key, *variant.wording.OFFERS)),
    ],
)


def mutate(text, chance):
    """Changes one argument or value, and perhaps who presses and where."""
    head, (custom_id, *values) = text[:3], text[3:].split("\t")
    parts = custom_id.split("|")
    if chance.random() < 0.3:
        head = setting(chance.randrange(len(PEOPLE))) + head[1:2] + chance.choice("0001")
    if chance.random() < 0.1 and parts[2:]:
        place = chance.randrange(len(PLACES))
        head, parts[2] = head[:1] + setting(place) + head[2:], f"${PLACES[place]}"
    first = 3 if "".join(parts[2:3]).removeprefix("$") in PLACES else 2
    changed, first = (parts, first) if chance.random() < 0.6 else (values, 0)
    at = chance.randint(first, max(first, len(changed) - (chance.random() < 0.8)))
    old = "".join(changed[at : at + 1])
    changed[at : at + 1] = [chance.choice([_within(old, chance), _within("", chance).strip()])]
    return head + "\t".join(["|".join(parts), *values])
