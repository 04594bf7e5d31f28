"""Which game each of a night's matches is, and how many its tables seat."""

from dataclasses import replace

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.gatherings import signup
from bot.features.nights.setup import Setup
from bot.features.nights.state import Night
from bot.features.standings.screens.seasons import game_title
from sabacc import VARIANTS
from sabacc.sentences import Sentence, Text


def in_play(night: Night) -> list[str]:
    """Tonight's games: one, unless it rotates by match. A tied vote goes to the first listed."""
    setup = night.setup
    if setup.lineup.how == "vote":
        counts = votes(night)
        return [max(counts, key=counts.__getitem__)]
    return setup.games if setup.lineup.how == "match" else [setup.weeks_game]


def table_size(night: Night) -> int:
    """The most people whom the night puts at one table."""
    seats = max(map(_seats, in_play(night)))
    return min(night.table_size or seats, seats)


def next_game(night: Night, people: int) -> str:
    """The `Sitting.game` of a match that is dealt now to so many.

    It is the one that those who are waiting have gone longest without. So one table takes the
    games in order, and tables whose matches overlap need not keep in step.
    """
    waiting, games = set(night.waiting), in_play(night)
    last_dealt = {
        sitting.game or night.rules.variant: number
        for number, sitting in enumerate(night.sittings)
        if sitting.played or sitting.places is None
        if not waiting or waiting.intersection(sitting.players)
    }
    game = min(games, key=lambda game: (_seats(game) < people, last_dealt.get(game, -1)))
    return "" if game == night.rules.variant else game


def _seats(game: str) -> int:
    return VARIANTS[game].seats[-1]


def variant(night: Night) -> str:
    """The game that the night goes down as. Empty if it is several."""
    played = {sitting.game or night.rules.variant for sitting in night.sittings if sitting.played}
    game, *others = played if played and not night.live else in_play(night)
    return "" if others else game


def title(night: Night) -> Text:
    """What the night's game is called."""
    if night.lineup.how == "vote" and night.phase == "signup":
        return Sentence("A game chosen by vote")
    return game_title(variant(night))


def votes(night: Night) -> dict[str, int]:
    """For each game on the ballot, in its order."""
    return {game: sum(g.vote == game for g in night.entrants) for game in night.setup.games}


def vote(night: Night, user: User, game: str) -> None:
    signup.require_live(night)
    signup.require_welcome(night, user)
    if night.phase != "signup":
        raise Refusal("The vote closed when the night started.")
    if night.lineup.how != "vote" or game not in night.setup.games:
        raise Refusal("That game is not up for a vote. The night's message has what is planned.")
    guest = night.guest(user.id)
    if guest is None or guest.plan != "going":
        raise Refusal("Only those who are going can vote. Press **Going**, and then vote.")
    guest.vote = game


def next_weeks(night: Night) -> Setup:
    """Next week's setup. In a rotation by week, a game keeps its turn until it has been dealt."""
    setup = night.usual_setup
    games, game = setup.games, setup.weeks_game
    if setup.lineup.how != "week" or not night.sittings or game not in in_play(night):
        return setup
    turn = games[(games.index(game) + 1) % len(games)]
    return replace(setup, lineup=replace(setup.lineup, turn=turn))
