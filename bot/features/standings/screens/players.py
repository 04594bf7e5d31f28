"""A player's record, and a server's leaderboards."""

from bot.common.names import STRANGER, told_apart
from bot.features.standings.boards import Period
from bot.features.standings.queries.results import Record, Standing
from bot.features.standings.queries.seasons import Titles
from bot.features.standings.screens.seasons import month_name, titles_won
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, sections
from bot.screens.text import bold, dotted, escaped, placed, plain
from sabacc import VARIANTS
from sabacc.game import places
from sabacc.old_words import count
from sabacc.words import signed

PERIODS: dict[Period, str] = {"tonight": "Tonight", "month": "This month", "all": "All time"}

_UNRATED = "Matches against droids alone are not rated."


def stats(name: str, records: list[Record], titles: Titles) -> Screen:
    games = ((VARIANTS[record.variant].name, _record(record)) for record in records)
    parts = sections(("Titles", titles_won(titles)), *games)
    text = "" if records else "No finished match in this server yet."
    footer = _UNRATED if any(record.rating is None for record in records) else ""
    return Screen(embeds=(Embed(dotted("Stats", escaped(name)), text, Colour.HAND, footer, parts),))


def _record(record: Record) -> list[str]:
    rating = "not rated" if record.rating is None else f"rating **{record.rating:,}**"
    return [
        dotted(_tally(record.wins, record.matches), rating),
        f"Net credits {signed(record.net)}" if record.net else "",
        f"Best hand {record.best_hand}" if record.best_hand else "",
        f"{count(record.shifts, 'shift')} survived",
    ]


def _tally(wins: int, matches: int) -> str:
    return f"{count(wins, 'win')} in {_matches(matches)}"


def _matches(number: int) -> str:
    return f"{number:,} match{'es' * (number != 1)}"


def pick_label(user_id: int, name: str, matches: int) -> str:
    """With the id, which alone tells namesakes apart once they have left the server."""
    return dotted(plain(*told_apart((name,))), _matches(matches), f"ID {user_id}")


def leaderboard(
    period: Period, boards: dict[str, list[Standing]], month: str | None = None
) -> Screen:
    title = dotted("Leaderboard", month_name(month) if month else PERIODS[period])
    order = "By rating." if period == "all" else "By players beaten."
    lines = {VARIANTS[key].name: _board(period, top) for key, top in boards.items()}
    if len(lines) == 1:  # A longer list than a section would hold.
        [(name, board)] = lines.items()
        text, parts = "\n".join((f"**{name}**", *board)), sections()
    else:
        text = "" if lines else "Nobody is on the board yet. Finish a match with a friend."
        parts = sections(*lines.items())
    return Screen(embeds=(Embed(title, text, Colour.WIN, f"{order} {_UNRATED}", parts),))


def _board(period: Period, top: list[Standing]) -> list[str]:
    by_rating = period == "all"
    ranks = places([-s.rating if by_rating else (-s.beaten, -s.wins, s.matches) for s in top])
    lines, names = [], told_apart(tuple(player.name for player in top))
    for rank, player, shown in zip(ranks, top, names, strict=True):
        score = f"{player.rating:,}" if by_rating else f"beat {player.beaten:,}"
        name, tally = f"**{escaped(shown)}**", _tally(player.wins, player.matches)
        last = ranks[-1] if by_rating or player.beaten else rank
        lines.append(placed(rank, dotted(name, score, tally), last))
    return lines


def confirm_unrank(user_id: int, name: str, matches: int) -> Screen:
    text = (
        f"This deletes the stats, ratings and titles of {bold(pick_label(user_id, name, matches))} "
        "in this server, and cannot be undone. Past nights, months and seasons keep their places, "
        f"with “{STRANGER}” for the name."
    )
    return Screen(
        text, rows=((Button("Unrank them", ids.make("unrank", str(user_id)), "danger"),),)
    )
