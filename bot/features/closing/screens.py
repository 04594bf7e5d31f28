"""What is said when a season closes, or is set to."""

from bot.features.settings.screens import season_length
from bot.features.settings.servers import Server
from bot.features.standings.queries.seasons import SeasonBoard
from bot.features.standings.screens.scores import ABOUT_SEASON_POINTS, SEASON_POINTS, headed
from bot.features.standings.screens.seasons import (
    MOST_AT_THE_TOP,
    season_lines,
    season_title,
    season_verdict,
    top_lines,
    when_it_closes,
)
from bot.features.standings.terms import Term
from bot.screens import ids
from bot.screens.pages import length
from bot.screens.screen import Button, Colour, Embed, Screen
from bot.screens.text import dotted, paragraphs, strong
from sabacc.sentences import Sentence, Text

ROOM, ROOM_TO_CONFIRM = 560, 460

_BY_ITSELF = Sentence(
    "A season's last night says so on its announcement. I post the champion where that night "
    "was held, and start the next season."
)
_NO_ZONE = Sentence("Months go by UTC until you use `/sabacc-admin timezone`.")


def _leaders(board: SeasonBoard, room: int) -> Text:
    lines = top_lines(season_lines(board, MOST_AT_THE_TOP), room, out_of=len(board.tallies))
    return headed(SEASON_POINTS, ABOUT_SEASON_POINTS, lines)


def confirm_close(board: SeasonBoard) -> Screen:
    number = board.season.number
    button = Button(Sentence("Close the season"), ids.make("close-season", str(number)), "danger")
    text = Sentence(
        "This crowns the leader of season {number} in this channel, and starts the next from "
        "nothing. It cannot be undone."
    )
    leaders = Embed(season_title(board), _leaders(board, ROOM_TO_CONFIRM), Colour.WIN)
    return Screen(text.filled(number=number), (leaders,), ((button,),))


def closing(board: SeasonBoard) -> Screen:
    number, news = board.season.number, season_verdict(board)
    title = Sentence("👑 Season {number} is over", number=number)
    following = Sentence("Season {number} starts from nothing.", number=number + 1)
    text = paragraphs(news, _leaders(board, ROOM - length(news)))
    button = Button(Sentence("All standings"), ids.make("season-page", str(number), "", 0))
    return Screen(embeds=(Embed(title, text, Colour.WIN, following),), rows=((button,),))


def setting_made(server: Server, term: Term, now: float) -> Screen:
    return Screen(
        paragraphs(
            # Translators: A heading, followed by a setting such as "Monthly".
            dotted(strong(Sentence("Seasons close")), season_length(server)),
            when_it_closes(term, now),
            _BY_ITSELF if server.season else "",
            _NO_ZONE if term.monthly and not server.zone else "",
        )
    )
