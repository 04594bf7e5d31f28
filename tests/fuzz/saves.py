"""The library's saved games and events, and the bot's stored records."""

import json
from collections import defaultdict
from functools import cache

import sabacc
from bot.features.campaigns.state import CHARACTER, ROLL
from bot.features.nights.state import NIGHT
from bot.features.settings.servers import Servers
from bot.features.tournaments.state import TOURNAMENT
from bot.tables.messages import record as boards
from bot.tables.queries import TableRow
from bot.tables.stored import TABLE, table_from
from sabacc.chance import Chance
from sabacc.saves.events import dumps_event, loads_event
from tests.bot.readings import FORMATS, query, recorded_games
from tests.fuzz.inputs import NUMBERS, setting, split
from tests.sabacc.random_play import random_move

RELEASES = [path.stem for path in sorted(FORMATS.glob("*.sql"))]
MOVES = 12  # are played in a game that loads


def _load_table(text):
    """Its game is on a second line."""
    record, _, game = text.partition("\n")
    return table_from(TableRow("id", 1, 1, True, 0, record, game))


def _dump_table(table):
    return f"{TABLE.dumps(table)}\n{sabacc.dumps(table.game) if table.game else ''}"


# By the SQL table that holds it: how each kind is loaded and saved, and the column that it is in.
KINDS = {
    "games": (sabacc.loads, sabacc.dumps, None),
    "events": (loads_event, dumps_event, "body"),
    "tables": (_load_table, _dump_table, "record || char(10) || coalesce(game, '')"),
    "boards": (boards.FORMAT.loads, boards.FORMAT.dumps, "record"),
    "servers": (Servers.FORMAT.loads, Servers.FORMAT.dumps, "record"),
    "nights": (NIGHT.loads, NIGHT.dumps, "record"),
    "tournaments": (TOURNAMENT.loads, TOURNAMENT.dumps, "record"),
    "characters": (CHARACTER.loads, CHARACTER.dumps, "record"),
    "rolls": (ROLL.loads, ROLL.dumps, "record"),
}


def check(text):
    kind, saved = split(text, list(KINDS))
    loads, dumps, _ = KINDS[kind]
    try:
        loaded = loads(saved)
    except ValueError as refusal:
        assert not isinstance(refusal, UnicodeError) and str(refusal)
        return
    assert dumps(loads(dumps(loaded))) == dumps(loaded)
    if kind == "games":
        _play_on(loaded)


def _play_on(game):
    luck = Chance.from_seed(1)
    for seat in None, *range(game.players):
        assert len(game.view(seat).seats) == game.players
    for _ in range(MOVES):
        for seat in game.waiting_on[:1]:
            offers = game.view(seat).offers
            assert offers and all(offer.label for offer in offers)
            game.play(seat, random_move(offers, luck))
    sabacc.loads(sabacc.dumps(game))


def _released(kind):
    for release in RELEASES:
        if kind == "games":
            yield from (json.dumps(game["save"]) for game in recorded_games(release))
        elif (kind,) in query(release, "SELECT name FROM sqlite_master"):
            found = query(release, f"SELECT {KINDS[kind][2]} FROM {kind}")
            yield from (text for (text,) in found if text)


@cache
def seeds():
    """What each release stored, as it was then and as it would be stored now."""
    return [
        setting(at) + text
        for at, (kind, (loads, dumps, _)) in enumerate(KINDS.items())
        for old in _released(kind)
        for text in (old, dumps(loads(old)))
    ]


def _places(value):
    """Each list or object within it, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


_ODD = [None, True, False, -1, 0.5, float("inf"), float("nan"), "", "x", "\ud800", [], {}, [[]]]


@cache
def _dictionary():
    """Each value that a key has in some seed, as JSON."""
    found = defaultdict(set)
    lines = (line for seed in seeds() for line in seed[1:].splitlines())
    for holder, key in _places(list(map(json.loads, lines))):
        if isinstance(key, str):
            found[key].add(json.dumps(holder[key]))
    return {key: sorted(values) for key, values in found.items()}


def _like(old, chance):
    """Of the same type, so that it gets past the schema."""
    match old:
        case bool():
            return not old
        case int() | None:
            return chance.choice([(old or 0) + 1, (old or 0) - 1, 0, chance.choice(NUMBERS)])
        case list():
            return chance.choice([[*old, *old[:1]], old[1:], old[::-1], []])
        case dict():
            return dict(list(old.items())[1:])
    return old * 2


def mutate(text, chance):
    """Changes one value, and keeps the JSON well formed."""
    try:
        records = list(map(json.loads, text[1:].splitlines()))
        holder, key = chance.choice(
            [place for place in _places(records) if _wanted(*place, chance)]
        )
    except (ValueError, RecursionError, IndexError):
        return chance.choice(seeds())
    seen = json.loads(chance.choice(_dictionary().get(key, ["0"])))
    news = _like(holder[key], chance), seen, chance.choice(_ODD)
    [holder[key]] = chance.choices(news, weights=(3, 2, 1))
    if chance.random() < 0.03:
        del holder[key]
    return text[:1] + "\n".join(map(json.dumps, records))


def _wanted(holder, key, chance):
    """Most places are cards in a pile, and few of those matter."""
    return isinstance(holder, dict) or chance.random() < 2 / len(holder)
