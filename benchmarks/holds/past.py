"""A server's past year and a night's past hours, written directly, as playing them takes too long.

Every match is of one game in one channel, and the season has never closed: the worst case.
"""

import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, permutations
from random import Random

from bot.features.daily.deal import day_of
from bot.features.gatherings.state import MOST_PLAYERS
from bot.features.nights import evening, scoring
from bot.features.nights.state import Night, Sitting
from bot.features.review.queries import MOST_KEPT
from bot.features.standings.queries.results import month_of
from bot.store.backups import DAY
from bot.tables import turns
from bot.tables.draft import Draft
from bot.tables.feature import KEEP_TABLES
from tests.support.world import World

YEAR = 365  # days
SEATS = 4
MATCH_MINUTES, NIGHT_TABLE = 10, 8


@dataclass(frozen=True)
class Size:
    regulars: int
    matches_a_day: int
    nights_a_year: int
    guests: int
    night_minutes: int
    shares_a_day: int
    streak: int
    hands: int  # of a match
    decisions: int  # in a match alone

    @classmethod
    def times(cls, scale: int) -> "Size":
        """So many times the usual, or else the most that the bot allows."""
        return cls(
            regulars=50 * scale,
            matches_a_day=10 * scale,
            nights_a_year=52 * scale,
            guests=min(6 * scale, MOST_PLAYERS),
            night_minutes=min(evening.USUAL_MINUTES * scale, evening.LONGEST),
            shares_a_day=10 * scale,
            streak=30 * scale,
            hands=4 * scale,
            decisions=min(20 * scale, MOST_KEPT),
        )


def play_to_last_hand(draft: Draft, size: Size) -> None:
    game = draft.table.match
    while game.view().deal < size.hands:
        seat = game.waiting_on[0]
        turns.play(draft, seat, game.default_move(seat))
    turns.go_on(draft)


def add_year(world: World, size: Size) -> None:
    """Its matches are copies of the one that has just been played. Han is the keenest regular."""
    regulars, chance = [world.han.id, *range(1, size.regulars)], Random(0)
    with closing(sqlite3.connect(world.database)) as db, db:
        _add_matches(db, world, size, regulars, chance)
        _add_nights(db, world, size, regulars, chance)
        _add_dailies(db, world, size, regulars, chance)


def _insert(db: sqlite3.Connection, name: str, rows: list[tuple[object, ...]]) -> None:
    db.executemany(f"REPLACE INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def _add_matches(
    db: sqlite3.Connection, world: World, size: Size, regulars: list[int], chance: Random
) -> None:
    (model, guild, channel, _, _, record, game), now = world.saved()[-1], world.now
    months, ahead = Counter[tuple[str, int]](), Counter[tuple[int, ...]]()
    for number in range(1, YEAR * size.matches_a_day):
        table, ended = f"past{number}", now - number * DAY / size.matches_a_day
        users = chance.sample(regulars[1:], SEATS)
        if number % 10 == 0:
            users[0] = world.han.id
        months.update((month_of(ended, None), user) for user in users)
        ahead.update(permutations(users, 2))
        if ended < now - KEEP_TABLES - DAY:
            continue
        own = record.replace(model, table).replace(str(world.han.id), str(users[0]))
        _insert(db, "tables", [(table, guild, channel, False, ended, own, game)])
        _insert(db, "members", [(user, table) for user in users])
        places = enumerate(users, 1)
        rows = [(table, user, guild, "spike", ended, n, True, SEATS - n) for n, user in places]
        _insert(db, "results", rows)
        if ended < now - KEEP_TABLES:  # Only those that are due to be cleared up need events.
            sql = "INSERT INTO events SELECT ?, number, post, body FROM events WHERE table_id = ?"
            db.execute(sql, (table, model))
    _insert(db, "months", [(guild, "spike", *key, n, n // SEATS, n) for key, n in months.items()])
    _insert(db, "head_to_heads", [(guild, *pair, n) for pair, n in ahead.items()])
    for user in regulars[1:]:
        rating = chance.randrange(800, 1200)
        career = 300, 75, 0, None, None, 300, 75, 25, 3, rating, 0, rating
        _insert(db, "players", [(guild, "spike", user, f"Pilot {user}", *career)])
    _insert(db, "streaks", [(guild, world.han.id, size.streak)])


def _add_nights(
    db: sqlite3.Connection, world: World, size: Size, regulars: list[int], chance: Random
) -> None:
    guild, now = world.guild.id, world.now
    for number in range(1, size.nights_a_year):
        night, ended = f"past{number}", now - number * YEAR * DAY / size.nights_a_year
        about = "night", "", "spike", ended, 1, ended, world.channel.id
        _insert(db, "contests", [(night, guild, *about)])
        guests = [world.han.id, *chance.sample(regulars[1:], size.guests - 1)]
        chance.shuffle(guests)
        rows = [
            (night, guild, user, f"Pilot {user}", place + 1, not place, 0, 9, size.guests - place)
            for place, user in enumerate(guests)
        ]
        _insert(db, "placings", rows)


def _add_dailies(
    db: sqlite3.Connection, world: World, size: Size, regulars: list[int], chance: Random
) -> None:
    """Every regular but Han has shared today's."""
    today = day_of(world.now)
    for day in range(today - YEAR, today + 1):
        users = regulars[1:] if day == today else chance.sample(regulars, size.shares_a_day)
        scores = {user: chance.randrange(200) for user in users}
        _insert(db, "daily_tries", [(user, day, 100, score) for user, score in scores.items()])
        rows = [
            (world.guild.id, day, user, f"Pilot {user}", score, 100, True, None, None)
            for user, score in scores.items()
        ]
        _insert(db, "daily_shares", rows)
    _insert(db, "daily_streaks", [(world.han.id, today - 1, size.streak, size.streak)])


def add_decisions(world: World, size: Size) -> None:
    """Repeat those of the latest match."""
    table = world.saved()[-1][0]
    made = world.sql("SELECT * FROM decisions WHERE table_id = ?", table)
    numbered = zip(range(1, size.decisions + 1), cycle(made))
    with closing(sqlite3.connect(world.database)) as db, db:
        _insert(db, "decisions", [(table, number, *row[2:]) for number, row in numbered])


def add_sittings(night: Night, size: Size) -> None:
    """As many matches as its guests would have played by its end."""
    chance, players = Random(0), list(range(len(night.entrants)))
    tables = -(-len(players) // NIGHT_TABLE)
    for match in range(size.night_minutes // MATCH_MINUTES):
        chance.shuffle(players)
        for table in range(tables):
            places = {player: n for n, player in enumerate(players[table::tables], 1)}
            sitting = Sitting(
                players=list(places), table_id=f"{match}-{table}", number=table + 1, since=0
            )
            sitting.places, sitting.points, sitting.played = places, scoring.points(places), True
            night.sittings.append(sitting)
