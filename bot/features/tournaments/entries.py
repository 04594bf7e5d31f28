"""Entering a tournament, leaving it and starting it."""

import random

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.gatherings import schedule, signup
from bot.features.gatherings.state import MOST_PLAYERS, Entrant
from bot.features.gatherings.when import Start
from bot.features.tournaments import stages
from bot.features.tournaments.state import Tournament
from bot.tables.registry import Registry
from sabacc.sentences import Plural

_FULL = Plural(
    "The tournament is full: it takes {count} player.",
    "The tournament is full: it takes {count} players.",
    count=MOST_PLAYERS,
)


def require_only_a_start(start: Start) -> None:
    if start.weekly or start.minutes is not None:
        raise Refusal("A tournament is held once, and lasts until its final. Give only its start.")


def enter(tournament: Tournament, user: User) -> None:
    signup.require_signup(tournament)
    signup.require_welcome(tournament, user)
    if tournament.player_of(user.id) is not None:
        raise Refusal("You are already on the list.")
    if len(tournament.entrants) >= MOST_PLAYERS:
        raise Refusal(_FULL)
    tournament.entrants.append(Entrant(user.id, tournament.name_for(user)))


def withdraw(tournament: Tournament, user: User) -> None:
    signup.require_signup(tournament)
    player = tournament.player_of(user.id)
    if player is None:
        raise Refusal("You are not on the list.")
    del tournament.entrants[player]


def drop_out(tournament: Tournament, user: User) -> None:
    """At any time. Once it has started, the bracket keeps their name."""
    if tournament.phase != "running":
        withdraw(tournament, user)
        return
    player = tournament.player_of(user.id)
    if player is None or tournament.fixture_of(user.id) is None:
        raise Refusal("You are already out of the tournament.")
    tournament.entrants[player].withdraw()


def kick(tournament: Tournament, user: User, user_id: int) -> None:
    """Whoever removes a rival who is still in cannot win the title."""
    still_in = tournament.fixture_of(user_id) is not None
    signup.kick(tournament, user, user_id)
    if still_in:
        tournament.note_cut(user.id)


def start(tournament: Tournament, user: User, tables: Registry, now: float) -> None:
    signup.require_signup(tournament)
    signup.require_host(tournament, user, tournament.WORDING.host_starts)
    if len(tournament.entrants) < 2:
        raise Refusal("A tournament needs 2 players. Wait for more to press Join.")
    needed = stages.tables_for(tournament, len(tournament.entrants))
    tables.require_room(tournament.guild_id, needed)
    begin(tournament, now)


def begin(tournament: Tournament, now: float) -> None:
    players = list(range(len(tournament.entrants)))
    if len(players) < 2 and tournament.schedule:
        tournament.schedule.outcome = "short"
        schedule.give_notice(tournament, "short")
        tournament.miss(now)
        return
    schedule.note_start(tournament, now)
    random.shuffle(players)
    tournament.phase = "running"
    stages.begin(tournament, players, now)
