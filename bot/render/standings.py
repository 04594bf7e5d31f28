"""A player's record, and a server's leaderboards."""

from bot.render.screen import Colour, Embed, Screen, sections
from bot.render.text import dotted, escaped, placed
from bot.store.results import Record, Standing
from bot.tables.standings import Period
from sabacc import VARIANTS
from sabacc.game import places
from sabacc.words import count

PERIODS: dict[Period, str] = {"tonight": "Tonight", "month": "This month", "all": "All time"}

_UNRATED = "Matches against droids alone are not rated."


def stats(name: str, records: list[Record]) -> Screen:
    parts = sections(*((VARIANTS[record.variant].name, _record(record)) for record in records))
    text = "" if records else "No finished match in this server yet."
    footer = _UNRATED if any(record.rating is None for record in records) else ""
    return Screen(embeds=(Embed(dotted("Stats", escaped(name)), text, Colour.HAND, footer, parts),))


def _record(record: Record) -> list[str]:
    rating = "not rated" if record.rating is None else f"rating **{record.rating:,}**"
    return [
        dotted(_tally(record.wins, record.matches), rating),
        f"Best hand {record.best_hand}" if record.best_hand else "",
        f"{count(record.shifts, 'shift')} survived",
    ]


def _tally(wins: int, matches: int) -> str:
    return f"{count(wins, 'win')} in {matches:,} match{'es' * (matches != 1)}"


def leaderboard(period: Period, boards: dict[str, list[Standing]]) -> Screen:
    title = dotted("Leaderboard", PERIODS[period])
    order = "By rating." if period == "all" else "By wins."
    lines = {VARIANTS[key].name: _board(period, top) for key, top in boards.items()}
    if len(lines) == 1:  # A longer list than a section would hold.
        [(name, board)] = lines.items()
        text, parts = "\n".join((f"**{name}**", *board)), sections()
    else:
        text = "" if lines else "Nobody is on the board yet. Finish a match with a friend."
        parts = sections(*lines.items())
    return Screen(embeds=(Embed(title, text, Colour.WIN, f"{order} {_UNRATED}", parts),))


def _board(period: Period, top: list[Standing]) -> list[str]:
    ranks = places([-s.rating if period == "all" else (-s.wins, s.matches) for s in top])
    lines = []
    for rank, player in zip(ranks, top, strict=True):
        rating = f"{player.rating:,}" if period == "all" else ""
        name, tally = f"**{escaped(player.name)}**", _tally(player.wins, player.matches)
        lines.append(placed(rank, dotted(name, rating, tally)))
    return lines
