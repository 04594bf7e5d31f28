"""Where a player of a gathering stands, whatever its format."""

from bot.features.gatherings.state import Gathering
from bot.features.nights.screens import night
from bot.features.nights.state import Night
from bot.features.tournaments import screens as tournament
from bot.features.tournaments.state import Tournament


def whereabouts(gathering: Gathering, user_id: int) -> str:
    if isinstance(gathering, Night):
        return night.whereabouts(gathering, user_id)
    assert isinstance(gathering, Tournament)
    return tournament.whereabouts(gathering, user_id)
