"""The recap that a game night posts when it ends."""

from bot.common.names import told_apart
from bot.features.gatherings.screens import button, ending_title, names
from bot.features.nights import scoring
from bot.features.nights.screens.night import top_lines
from bot.features.nights.state import Night
from bot.features.standings.queries.seasons import Placing
from bot.features.standings.screens.seasons import LONGEST_NAME, MOST_NAMED, USUAL_NAMES, verdict
from bot.screens.names import lettered
from bot.screens.picture import Highlight, Leaderboard, Place
from bot.screens.screen import Colour, Embed, Image, Screen, sections
from bot.screens.text import dotted, paragraphs, strong
from sabacc.cards import spread
from sabacc.sentences import Plural, Sentence, Text, arranged
from sabacc.wording import amount
from sabacc.words import joined, signed

LISTED, DRAWN = 12, 5  # places
LONGEST_HEADING = 30

_CUT = Sentence("{who} stopped play early or removed a rival, and nobody wins a title that way.")
_NO_HAND = Sentence("{who} played no hand out, and nobody wins a title that way.")


def recap(night: Night) -> Screen | None:
    standings, shown = scoring.standings(night), names(night)
    placings, pot, best = list(standings.values()), night.biggest_pot, night.best_hand
    if not (placings or pot or best):
        return None
    pot_lines = [dotted(strong(shown[pot.player]), amount(pot.unit, pot.amount))] if pot else []
    hand_lines = [dotted(strong(shown[best.player]), best.hand.worth)] if best else []
    hand_lines += [spread(best.hand.cards)] if best else []
    parts = sections((Sentence("Biggest pot"), pot_lines), (Sentence("Best hand"), hand_lines))
    kept = len(placings) > LISTED and bool(scoring.contenders_of(night))
    buttons = [button(night, Sentence("All standings"), "scores")] * kept
    buttons.append(button(night, Sentence("Season so far"), "season"))
    text = paragraphs(_champions(night, standings), top_lines(placings, LISTED))
    alt = Sentence("The night's standings and feats, as listed here.")
    image = Image(_picture(night, standings), alt)
    embed = Embed(ending_title(night), text, Colour.WIN, sections=parts, image=image)
    return Screen(embeds=(embed,), rows=(tuple(buttons),))


def _champions(night: Night, standings: dict[int, Placing]) -> Text:
    if not scoring.contenders_of(night):
        return Sentence("No two people finished a match, so there is no champion.")
    shown = names(night)
    news = verdict([shown[player] for player, placing in standings.items() if placing.title])
    untitled = [p for p, placing in standings.items() if placing.place == 1 and not placing.title]
    why = (
        (_CUT if player in night.cut_by else _NO_HAND).filled(who=strong(shown[player]))
        for player in untitled[:MOST_NAMED]
    )
    return joined(" ", [news or Sentence("There is no champion."), *why])


def _picture(night: Night, standings: dict[int, Placing]) -> Leaderboard:
    shown = told_apart(tuple(guest.name for guest in night.entrants), LONGEST_NAME)
    drawn = [arranged(lettered, name) for name in shown]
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
