"""A player's record, and a server's leaderboards."""

from bot.common.names import STRANGER, told_apart
from bot.features.standings.boards import Period
from bot.features.standings.queries.results import Player, Record, Standing
from bot.features.standings.queries.seasons import Titles
from bot.features.standings.screens import scores
from bot.features.standings.screens.scores import headed
from bot.features.standings.screens.seasons import LONGEST_NAME, month_title, season_name
from bot.screens import ids
from bot.screens.pages import cut_parts, page_of
from bot.screens.screen import Button, Colour, Embed, Screen, in_rows, sections
from bot.screens.text import bold, dotted, escaped, placed, plain, strong, unbroken
from sabacc import VARIANTS
from sabacc.cards import spread
from sabacc.game import places
from sabacc.sentences import Plural, Sentence, Text
from sabacc.words import joined, laid_out, listed, signed

ROOM_FOR_STATS, ROOM = 620, 720
MOST_CROWNS = 3  # that each have a line

PERIODS: dict[Period, Text] = {
    "tonight": Sentence("Tonight"),
    "month": Sentence("This month"),
    "all": Sentence("All time"),
}

_UNRATED = Sentence("Matches against droids alone are not rated.")
_PEOPLE_ONLY = Sentence("Matches against droids alone don't count.")
_NOBODY = Sentence("Nobody is on the board yet. Finish a match with a friend.")
_MATCHES = Plural("{count} match", "{count} matches")


def stats(
    user_id: int, name: Text, records: list[Record], titles: Titles, number: int = 0
) -> Screen:
    """The page after the last has their net credits."""
    title, subject = dotted(Sentence("Stats"), escaped(name)), str(user_id)
    games = ((VARIANTS[record.variant].title, _record(record)) for record in records)
    pages = cut_parts([*games, (Sentence("Titles"), _titles(titles))], ROOM_FOR_STATS)
    nets = [dotted(VARIANTS[r.variant].title, strong(signed(r.net))) for r in records if r.net]
    if nets and number >= len(pages):
        text = headed(scores.NET_CREDITS, scores.ABOUT_NET_CREDITS, nets)
        back = Button(Sentence("Back"), ids.make("stats", subject, 0))
        return Screen(embeds=(Embed(title, text, Colour.HAND, _PEOPLE_ONLY),), rows=((back,),))
    page, text = page_of(pages, number), headed(scores.RATING, scores.ABOUT_RATING)
    text = text if records else Sentence("No finished match in this server yet.")
    footer = _UNRATED if any(record.rating is None for record in records) else ""
    embed = Embed(
        title, text, Colour.HAND, joined("\n", (footer, page.label)), sections(*page.items)
    )
    more = [Button(scores.NET_CREDITS, ids.make("stats", subject, len(pages)))] if nets else []
    return Screen(embeds=(embed,), rows=(*page.rows("stats", subject), *in_rows(more)))


def _titles(titles: Titles) -> list[Text]:
    nights = Plural("🌙 {count} night", "🌙 {count} nights", count=titles.nights)
    cups = Plural("🏆 {count} tournament", "🏆 {count} tournaments", count=titles.tournaments)
    latest = titles.seasons[::-1]
    crowns = [laid_out("👑 {}", season_name(season)) for season in latest]
    if len(latest) > MOST_CROWNS:
        crowns = [Sentence("👑 Seasons {numbers}", numbers=listed(s.number for s in latest))]
    return [*crowns, dotted(nights if titles.nights else "", cups if titles.tournaments else "")]


def _record(record: Record) -> list[Text]:
    rating, best = Sentence("Not rated"), None
    if record.rating is not None:
        rating = Sentence("Rating **{rating}**", rating=record.rating)
    if hand := record.best_hand:
        best = Sentence("Best hand {hand}", hand=joined(": ", (spread(hand.cards), hand.worth)))
    return [
        dotted(rating, _tally(record)),
        best or "",
        Plural("{count} shift survived", "{count} shifts survived", count=record.shifts),
    ]


def _tally(player: Record) -> Text:
    wins = Plural("{count} win in {matches}", "{count} wins in {matches}")
    return wins.filled(count=player.wins, matches=_MATCHES.filled(count=player.matches))


def leaderboard(
    period: Period,
    boards: dict[str, list[Standing]],
    month: str,
    variant: str | None,
    number: int = 0,
) -> Screen:
    """`month` is empty unless it is an earlier one. `variant` is the game that was asked for."""
    title = dotted(Sentence("Leaderboard"), month_title(month) if month else PERIODS[period])
    heading = headed(scores.PLAYERS_BEATEN, scores.ABOUT_PLAYERS_BEATEN)
    if period == "all":
        heading = headed(scores.RATING, scores.ABOUT_RATING)
    games = [(VARIANTS[key].title, _board(period, top)) for key, top in boards.items()]
    page = page_of(cut_parts(games, ROOM), number)
    footer = joined("\n", (_PEOPLE_ONLY, page.label))
    embed = Embed(title, heading if games else _NOBODY, Colour.WIN, footer, sections(*page.items))
    return Screen(embeds=(embed,), rows=page.rows("leaders", period, month, variant or ""))


def _board(period: Period, top: list[Standing]) -> list[Text]:
    by_rating = period == "all"
    ranks = places([-s.rating if by_rating else (-s.beaten, -s.wins, s.matches) for s in top])
    lines, names = [], told_apart(tuple(player.name for player in top), LONGEST_NAME)
    for rank, player, name in zip(ranks, top, names, strict=True):
        score = player.rating if by_rating else str(player.beaten)
        wins = Sentence("won {wins} of {matches}", wins=player.wins, matches=player.matches)
        last = ranks[-1] if by_rating or player.beaten else rank
        lines.append(placed(rank, dotted(bold(name), score, unbroken(wins)), last))
    return lines


def label(player: Player) -> Text:
    """It has the id, since nothing else tells namesakes apart once they have left the server."""
    name, matches = plain(*told_apart((player.name,))), _MATCHES.filled(count=player.matches)
    return dotted(name, matches, Sentence("ID {id}", id=str(player.user_id)))


def confirm_unrank(player: Player) -> Screen:
    text = Sentence(
        "This deletes the stats, ratings and titles of {who} in this server, and cannot be undone. "
        "Past nights, months and seasons keep their places, with “{stranger}” for the name."
    )
    button = Button(Sentence("Unrank them"), ids.make("unrank", str(player.user_id)), "danger")
    return Screen(text.filled(who=bold(label(player)), stranger=STRANGER), rows=((button,),))


def unranked(player: Player) -> Screen:
    text = Sentence("{who} is off the leaderboards. If they play again, they start afresh.")
    return Screen(text.filled(who=bold(label(player))))
