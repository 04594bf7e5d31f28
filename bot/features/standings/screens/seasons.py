"""The standings of a night, a tournament or a season."""

from collections.abc import Sequence
from datetime import datetime

from bot.common.names import told_apart
from bot.features.standings.boards import Past
from bot.features.standings.queries.seasons import Contest, Placing, Season, SeasonBoard, Tally
from bot.features.standings.screens.scores import (
    ABOUT_NIGHT_POINTS,
    ABOUT_SEASON_POINTS,
    NIGHT_POINTS,
    SEASON_POINTS,
    headed,
)
from bot.features.standings.terms import Term, last_minute
from bot.screens.pages import cut, cut_lines, length, page_of
from bot.screens.screen import Colour, Embed, Screen
from bot.screens.text import (
    date_and_time,
    dotted,
    escaped,
    numbered_apart,
    paragraphs,
    placed,
    plain,
    strong,
    unbroken,
    written_date,
    written_time,
)
from sabacc import VARIANTS
from sabacc.game import places
from sabacc.notation import tidy
from sabacc.sentences import ENGLISH, Plural, Reader, Sentence, Text
from sabacc.words import laid_out, listed, signed_amount

ROOM, ROOM_FOR_A_SEASON = 900, 760
MOST_NAMED = 4  # champions, before the list that names them all
LONGEST_NAME = 20  # in a list
MOST_AT_THE_TOP = 40  # lines, which is more than any message has room for

MARKS = {"tournament": "🏆", "night": "🌙"}
# Translators (each): The name of an event whose host gave it none.
USUAL_NAMES = {"tournament": Sentence("Sabacc tournament"), "night": Sentence("Sabacc night")}

# Translators: Matches, in a line of a ranking.
_PLAYED = Plural("{count} played", "{count} played")
_NO_TITLE = Sentence("First place takes no title if it cut things short, or played no hand out.")
_NOTHING_YET = Sentence("Nothing has counted yet. `/sabacc night` plans a night.")


def verdict(champions: Sequence[Text]) -> Text:
    """Says who has the title. The names are already escaped."""
    # Translators: {who} is a list of names, whose length picks the form.
    text = Plural("{who} takes the title.", "{who} share the title.")
    if len(champions) > MOST_NAMED:
        text = Plural("{count} player takes the title.", "{count} players share the title.")
    who = listed(map(strong, champions))
    return text.filled(count=len(champions), who=who) if champions else ""


def _names(players: Sequence[Placing | Tally]) -> list[Text]:
    return list(map(escaped, told_apart(tuple(player.name for player in players), LONGEST_NAME)))


def placing_lines(placings: Sequence[Placing]) -> list[Text]:
    lines = []
    for placing, name in zip(placings, _names(placings), strict=True):
        score, matches = (
            "" if placing.score is None else signed_amount(placing.score),
            placing.matches,
        )
        played = "" if matches is None else _PLAYED.filled(count=matches)
        lines.append(
            placed(placing.place, dotted(strong(name), score, unbroken(played)), placings[-1].place)
        )
    return lines


def top_lines(
    lines: Sequence[Text], room: int, reader: Reader = ENGLISH, out_of: int = 0
) -> list[Text]:
    """The first of them, and a count of the rest. Give `out_of` if these are not all."""
    top = cut_lines(lines[:MOST_AT_THE_TOP], room, reader)[0]
    more = (out_of or len(lines)) - len(top)
    return [*top, Plural("and {count} more", "and {count} more", count=more) if more else ""]


def standings_page(
    title: Text, about: Text, placings: Sequence[Placing], number: int, action: str, subject: str
) -> Screen:
    """The `action` turns its pages."""
    page = page_of(cut(placing_lines(placings), ROOM - length(title, about)), number)
    embed = Embed(title, paragraphs(about, page.items), Colour.WIN, page.label)
    return Screen(embeds=(embed,), rows=page.rows(action, subject))


def game_title(variant: str) -> Text:
    """A night of several games has no variant."""
    # Translators: In place of a game's name, for a night that had several.
    return VARIANTS[variant].title if variant else Sentence("Mixed games")


def contest_name(contest: Contest) -> Text:
    return contest.name or USUAL_NAMES[contest.kind]


def contest_page(contest: Contest, number: int = 0) -> Screen:
    placings = contest.placings
    about = paragraphs(
        dotted(game_title(contest.variant), f"<t:{int(contest.ended_at)}:D>"),
        verdict([name for name, p in zip(_names(placings), placings, strict=True) if p.title]),
        _NO_TITLE if any(p.place == 1 and not p.title for p in placings) else "",
        headed(NIGHT_POINTS, ABOUT_NIGHT_POINTS) if contest.kind == "night" else "",
    )
    title = laid_out("{} {}", MARKS[contest.kind], escaped(contest_name(contest)))
    return standings_page(title, about, placings, number, "placings", contest.id)


def season_page(board: SeasonBoard, current: Term, now: float, number: int = 0) -> Screen:
    lines, heading = season_lines(board), headed(SEASON_POINTS, ABOUT_SEASON_POINTS)
    news: Text
    if (closed_at := board.season.closed_at) is None:
        news, end = "" if lines else _NOTHING_YET, when_it_closes(current, now)
    else:
        news = season_verdict(board)
        # Translators: Of a season.
        end = Sentence("Closed on {date}.").filled(date=f"<t:{int(closed_at)}:D>")
    page = page_of(cut(lines, ROOM_FOR_A_SEASON - length(news, heading, end)), number)
    text = paragraphs(news, heading, page.items, end)
    embed = Embed(season_title(board), text, Colour.WIN, page.label)
    rows = page.rows("season-page", str(board.season.number), board.variant or "")
    return Screen(embeds=(embed,), rows=rows)


def when_it_closes(term: Term, now: float) -> Text:
    if term.cutoff is not None and term.cutoff <= now:
        return Sentence("This season closes when its last night is over.")
    if term.cutoff is not None:
        when = date_and_time(last_minute(term.cutoff))
        return Sentence("This season closes on {when}.", when=when)
    if term.monthly:
        return Sentence("This season closes at the end of the first month that has a result.")
    if term.nights_left:
        return Plural(
            "This season closes after {count} more night.",
            "This season closes after {count} more nights.",
            count=term.nights_left,
        )
    return Sentence("This season runs until an admin closes it.")


def season_title(board: SeasonBoard) -> Text:
    game = Sentence("{game} only", game=VARIANTS[board.variant].title) if board.variant else ""
    return dotted(laid_out("👑 {}", season_name(board.season)), game)


def season_lines(board: SeasonBoard, most: int | None = None) -> list[Text]:
    tallies, lines = board.tallies[:most], []
    ranks = places([(-tally.points, -tally.titles) for tally in board.tallies])
    for rank, name, tally in zip(ranks, _names(tallies), tallies, strict=False):
        titles = Plural("{count} title", "{count} titles", count=tally.titles)
        line = dotted(strong(name), tally.points, titles if tally.titles else "")
        lines.append(placed(rank, line, ranks[-1]))
    return lines


def season_verdict(board: SeasonBoard) -> Text:
    if not board.tallies:
        # Translators: The season had no results.
        return Sentence("Nothing counted.")
    top = [tally for tally in board.tallies if tally.user_id in board.champions]
    top = board.tallies[: board.tallies.index(top[-1]) + 1] if top else []
    named = zip(_names(top), top, strict=True)  # Namesakes are numbered as in the list.
    return verdict([name for name, tally in named if tally.user_id in board.champions])


def season_name(season: Season) -> Text:
    return Sentence("Season {number}", number=season.number)


def month_title(month: str) -> Text:
    return written_date(datetime.strptime(month, "%Y-%m"), "yMMMM")


def past_labels(
    found: dict[str, Past], typed: str, zone: str | None, reader: Reader
) -> dict[str, str]:
    """The labels, by key, that have every word of what was typed."""

    def label(past: Past) -> Text:
        if isinstance(past, Contest):
            return dotted(plain(contest_name(past)), written_time(past.ended_at, zone))
        return season_name(past) if isinstance(past, Season) else month_title(past)

    labels = numbered_apart({key: reader.word(label(past)) for key, past in found.items()})
    words = tidy(typed).split()
    return {key: text for key, text in labels.items() if all(w in tidy(text) for w in words)}
