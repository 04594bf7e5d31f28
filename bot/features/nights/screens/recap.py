"""The recap that a game night posts when it ends."""

from dataclasses import replace
from itertools import chain

from bot.common.names import told_apart
from bot.features.gatherings.screens import button, ending_title, names
from bot.features.nights import scoring
from bot.features.nights.state import Night
from bot.features.standings.queries.seasons import Placing
from bot.features.standings.screens.seasons import (
    LONGEST_NAME,
    MOST_NAMED,
    USUAL_NAMES,
    placing_lines,
    top_lines,
    verdict,
)
from bot.screens.images import drawing
from bot.screens.names import lettered
from bot.screens.pages import length, length_of_part
from bot.screens.picture import Highlight, Leaderboard, Place
from bot.screens.screen import Colour, Embed, Screen, sections
from bot.screens.text import dotted, paragraphs, strong
from sabacc.cards import spread
from sabacc.sentences import Plural, Sentence, Text, arranged
from sabacc.wording import amount
from sabacc.words import joined, listed, signed

ROOM, ROOM_IN_A_CAPTION, ROOM_IN_ALT_TEXT = 820, 240, 900
DRAWN = 5  # places
LONGEST_HEADING = 30

_CUT = Plural(
    "{who} stopped play early or removed a rival, and nobody wins a title that way.",
    "{who} stopped play early or removed a rival, and nobody wins a title that way.",
)
_NO_HAND = Plural(
    "{who} played no hand out, and nobody wins a title that way.",
    "{who} played no hand out, and nobody wins a title that way.",
)


def recap(night: Night) -> Screen | None:
    standings, shown = scoring.standings(night), names(night)
    placings, pot, best = list(standings.values()), night.biggest_pot, night.best_hand
    if not (placings or pot or best):
        return None
    pot_lines = [dotted(strong(shown[pot.player]), amount(pot.unit, pot.amount))] if pot else []
    hand_lines = [dotted(strong(shown[best.player]), best.hand.worth)] if best else []
    hand_lines += [spread(best.hand.cards)] if best else []
    feats = (Sentence("Biggest pot"), pot_lines), (Sentence("Best hand"), hand_lines)
    title, news = ending_title(night), _champions(night, standings)
    room = ROOM - length(title, news) - sum(map(length_of_part, feats))
    lines = top_lines(placing_lines(placings), room) if room > 0 else []
    embed = Embed(title, paragraphs(news, lines), Colour.WIN, sections=sections(*feats))
    caption, picture = [strong(title), news], _picture(night, standings)
    # A picture would leave out a name that its font lacks.
    named = [*list(standings)[:DRAWN], *(feat.player for feat in (pot, best) if feat)]
    if length(*caption) <= ROOM_IN_A_CAPTION and all(_drawn_names(night)[n] for n in named):
        words = [
            title,
            *top_lines(placing_lines(placings), ROOM_IN_ALT_TEXT),
            *chain(*embed.sections),
        ]
        embed = replace(embed, drawing=drawing(caption, picture, words))
    buttons = [button(night, Sentence("Season so far"), "season")]
    if scoring.contenders_of(night):  # Only then are its standings kept.
        buttons.append(button(night, Sentence("All standings"), "scores"))
    return Screen(embeds=(embed,), rows=(tuple(buttons),))


def _champions(night: Night, standings: dict[int, Placing]) -> Text:
    if not scoring.contenders_of(night):
        return Sentence("No two people finished a match, so there is no champion.")
    shown = names(night)
    news = verdict([shown[player] for player, placing in standings.items() if placing.title])
    untitled = [p for p, placing in standings.items() if placing.place == 1 and not placing.title]
    named, why = untitled[:MOST_NAMED], []
    for reason, cut in (_CUT, True), (_NO_HAND, False):
        if who := [strong(shown[player]) for player in named if (player in night.cut_by) == cut]:
            why.append(reason.filled(who=listed(who), count=len(who)))
    return joined(" ", [news or Sentence("There is no champion."), *why])


def _drawn_names(night: Night) -> list[Text]:
    shown = told_apart(tuple(guest.name for guest in night.entrants), LONGEST_NAME)
    return [arranged(lettered, name) for name in shown]


def _picture(night: Night, standings: dict[int, Placing]) -> Leaderboard:
    drawn = _drawn_names(night)
    came = sum(guest.arrived for guest in night.entrants)
    about = dotted(night.rules.kind.title, Plural("{count} player", "{count} players", count=came))
    heading = _heading(night.name) or USUAL_NAMES[night.KIND]
    places = tuple(
        Place(placing.place, drawn[player], signed(placing.score or 0), placing.title)
        for player, placing in list(standings.items())[:DRAWN]
    )
    highlights = []
    if pot := night.biggest_pot:
        note = dotted(drawn[pot.player], amount(pot.unit, pot.amount))
        highlights.append(Highlight(Sentence("BIGGEST POT"), note))
    if best := night.best_hand:
        note = dotted(drawn[best.player], arranged(_heading, best.hand.worth))
        highlights.append(Highlight(Sentence("BEST HAND"), note, best.hand.cards))
    return Leaderboard(heading, about, places, tuple(highlights))


def _heading(text: str) -> str:
    return lettered(text, LONGEST_HEADING)
