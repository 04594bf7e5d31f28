"""The standings of a night, a tournament or a season."""

from collections.abc import Sequence
from datetime import datetime

from bot.common.names import told_apart
from bot.features.standings.boards import Past, SeasonBoard
from bot.features.standings.queries.seasons import Contest, Placing, Season, Titles
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen
from bot.screens.text import dotted, escaped, on_the_clocks, paragraphs, placed, plain
from sabacc import VARIANTS
from sabacc.game import places
from sabacc.old_words import count
from sabacc.words import listed, signed

SHOWN = 25  # of a season's players
MOST_NAMED = 4  # champions, before the list that names them all
EMBED_LINES = 32

_SCORING = "A point for each night or tournament played, and one for each person finished ahead of."


_NO_TITLE = "First place takes no title if it cut things short, or played no hand out."


def verdict(champions: Sequence[str]) -> str:
    if len(champions) > MOST_NAMED:
        return f"{len(champions)} players share the title."
    who = listed(f"**{name}**" for name in champions) if champions else ""
    return who and f"{who} {'takes' if len(champions) == 1 else 'share'} the title."


def _shown(names: Sequence[str]) -> list[str]:
    return list(map(escaped, told_apart(tuple(names), LONGEST_NAME)))


def placing_lines(placings: Sequence[Placing]) -> list[str]:
    lines = []
    for placing, name in zip(placings, _shown([p.name for p in placings]), strict=True):
        score = "" if placing.score is None else signed(placing.score)
        played = "" if placing.matches is None else f"{placing.matches} played"
        lines.append(
            placed(placing.place, dotted(f"**{name}**", score, played), placings[-1].place)
        )
    return lines


def standings_page(title: str, about: str, placings: Sequence[Placing]) -> Screen:
    """One embed could not hold 64 long names."""
    lines = placing_lines(placings)
    first = Embed(title, paragraphs(about, lines[:EMBED_LINES]), Colour.WIN)
    rest = [Embed("", paragraphs(lines[EMBED_LINES:]), Colour.WIN)] * (len(lines) > EMBED_LINES)
    return Screen(embeds=(first, *rest))


def contest_page(contest: Contest) -> Screen:
    shown = zip(_shown([p.name for p in contest.placings]), contest.placings, strict=True)
    about = paragraphs(
        dotted(VARIANTS[contest.variant].name, f"<t:{int(contest.ended_at)}:D>"),
        verdict([name for name, placing in shown if placing.title]),
        _NO_TITLE * any(placing.place == 1 and not placing.title for placing in contest.placings),
    )
    return standings_page(f"{MARKS[contest.kind]} {escaped(contest.name)}", about, contest.placings)


def season_name(season: Season) -> str:
    return f"Season {season.number}"


def season_page(board: SeasonBoard) -> Screen:
    tallies = board.tallies[:SHOWN]
    ranks = places([(-tally.points, -tally.titles) for tally in tallies])
    rows = list(zip(ranks, _shown([tally.name for tally in tallies]), tallies, strict=True))
    more = len(board.tallies) - SHOWN
    lines = [
        placed(
            rank,
            dotted(
                f"**{name}**", count(t.points, "point"), count(t.titles, "title") * bool(t.titles)
            ),
            ranks[-1] + (more > 0),
        )
        for rank, name, t in rows
    ]
    if board.season.closed_at is None:
        news = "So far." if lines else "Nothing has counted yet. `/sabacc night` plans a night."
    else:
        champions = [name for _, name, tally in rows if tally.user_id in board.champions]
        result = verdict(champions) if lines else "Nothing counted."
        news = f"Closed on <t:{int(board.season.closed_at)}:D>. {result}"
    text = paragraphs(news.strip(), [*lines, f"and {more} more" * (more > 0)])
    game = f"{VARIANTS[board.variant].name} only" if board.variant else ""
    return Screen(
        embeds=(Embed(dotted(f"👑 {season_name(board.season)}", game), text, Colour.WIN, _SCORING),)
    )


def confirm_close(board: SeasonBoard) -> Screen:
    number = board.season.number
    button = Button("Close the season", ids.make("close-season", str(number)), "danger")
    text = (
        f"This crowns the leader of season {number} in this channel, and starts the next from "
        "nothing. It cannot be undone."
    )
    return Screen(text, season_page(board).embeds, ((button,),))


def titles_won(titles: Titles) -> list[str]:
    return [
        *(f"👑 {season_name(season)}" for season in reversed(titles.seasons)),
        dotted(
            f"{MARKS['night']} {count(titles.nights, 'night')}" * bool(titles.nights),
            f"{MARKS['tournament']} {count(titles.tournaments, 'tournament')}"
            * bool(titles.tournaments),
        ),
    ]


def month_name(month: str) -> str:
    return f"{datetime.strptime(month, '%Y-%m'):%B %Y}"


def past_label(past: Past, zone: str | None) -> str:
    """For a list that has no markup, and so no reader's own dates."""
    if isinstance(past, Contest):
        return dotted(plain(past.name), on_the_clocks(past.ended_at, zone))
    return season_name(past) if isinstance(past, Season) else month_name(past)


LONGEST_NAME = 20  # so that 64 of them fit one message

MARKS = {"tournament": "🏆", "night": "🌙"}
