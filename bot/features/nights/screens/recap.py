"""What a game night leaves in its channel."""

from bot.common.names import told_apart
from bot.features.gatherings.screens import names, title
from bot.features.nights import scoring
from bot.features.nights.state import Night
from bot.features.standings.queries.seasons import Placing
from bot.features.standings.screens.seasons import LONGEST_NAME, MOST_NAMED, placing_lines, verdict
from bot.screens import ids
from bot.screens.figures import lettered
from bot.screens.picture import Line, Picture, Slot
from bot.screens.screen import Button, Colour, Embed, Figure, Screen, sections
from bot.screens.text import dotted, paragraphs
from sabacc.cards import spread
from sabacc.old_words import count
from sabacc.words import signed

LISTED, DRAWN = 12, 5  # places
LONGEST_HEADING = 30


def recap(night: Night) -> Screen | None:
    standings, shown = scoring.standings(night), names(night)
    placings, pot, best = list(standings.values()), night.biggest_pot, night.best_hand
    if not (placings or pot or best):
        return None
    news = verdict([shown[player] for player, placing in standings.items() if placing.title])
    if scoring.contenders_of(night):
        passed_over = [
            p for p, placing in standings.items() if placing.place == 1 and not placing.title
        ]
        why = (_why_no_title(night, player) for player in passed_over[:MOST_NAMED])
        news = " ".join((news or "There is no champion.", *why))
    else:
        news = "No two people finished a match, so there is no champion."
    more = len(placings) - LISTED
    text = paragraphs(news, [*placing_lines(placings)[:LISTED], f"and {more} more" * (more > 0)])
    parts = sections(
        (
            "Biggest pot",
            [f"**{shown[pot.player]}** · {count(pot.amount, pot.unit)}"] if pot else [],
        ),
        (
            "Best hand",
            [f"**{shown[best.player]}** · {best.hand.worth}", spread(best.hand.cards)]
            if best
            else [],
        ),
    )
    kept = more > 0 and bool(scoring.contenders_of(night))
    buttons = [Button("All standings", ids.make("scores", night.id))] * kept
    buttons.append(Button("Season so far", ids.make("season", night.id)))
    figure = Figure(_picture(night, standings), "The night's standings and feats, as listed here.")
    embed = Embed(dotted(title(night), "Recap"), text, Colour.WIN, sections=parts, figure=figure)
    return Screen(embeds=(embed,), rows=(tuple(buttons),))


def _why_no_title(night: Night, player: int) -> str:
    name = f"**{names(night)[player]}**"
    if player in night.cut_by:
        return f"{name} stopped play early or removed a rival, and nobody wins a title that way."
    return f"{name} played no hand out, and nobody wins a title that way."


def _picture(night: Night, standings: dict[int, Placing]) -> Picture:
    drawn = [lettered(n) for n in told_apart(tuple(g.name for g in night.entrants), LONGEST_NAME)]
    people = count(sum(guest.arrived for guest in night.entrants), "player")
    heading = lettered(night.name, LONGEST_HEADING) or "Sabacc night"
    lines = [Line((), name=heading, note=dotted(night.rules.kind.name, people))]
    for player, placing in list(standings.items())[:DRAWN]:
        lines.append(
            Line((), placing.title, drawn[player], placing.place, signed(placing.score or 0))
        )
    if pot := night.biggest_pot:
        note = dotted(drawn[pot.player], count(pot.amount, pot.unit))
        lines.append(Line((), name="BIGGEST POT", note=note))
    if best := night.best_hand:
        note = dotted(drawn[best.player], lettered(best.hand.worth, LONGEST_HEADING))
        lines.append(Line(tuple(map(Slot, best.hand.cards)), name="BEST HAND", note=note))
    return Picture("recap", tuple(lines))
