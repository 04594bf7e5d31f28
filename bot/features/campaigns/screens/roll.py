"""The pair test's one public message."""

from bot.common.names import alike
from bot.features.campaigns.screens.character import pools_line
from bot.features.campaigns.state.roll import OPEN_FOR, Roll
from bot.screens import figures, ids
from bot.screens.screen import Button, Colour, Embed, Row, Screen, Style, in_rows
from bot.screens.text import bold, countdown, dotted, escaped, paragraphs, time_of_day
from sabacc.cards import Die
from sabacc.old_words import count
from sabacc.words import listed

_HELP = (
    "A pair succeeds, and the lower the better. With more than two dice, the best two count.",
    "With no pair, the difference between the dice is the damage.",
    "**Re-roll** throws one die again, and you keep the new face or the old. It costs a point "
    "from a pool, unless a trait makes it free.",
    f"**Accept** settles a roll for good. So does your next roll, or {OPEN_FOR // 60} minutes.",
)


def help_screen() -> Screen:
    return Screen(embeds=(Embed("Pair test", paragraphs(*_HELP), Colour.HAND),))


def roll_screen(roll: Roll) -> Screen:
    test, (low, high) = roll.test, roll.test.best
    text = paragraphs(
        _attempt(roll),
        [
            "🎲 " + dotted(*(f"**{die}**" for die in test.dice)),
            f"{low} and {high}: **{test.verdict}**.",
            _damage(roll),
        ],
        [_question(roll), *_means(roll), _clock(roll)],
    )
    colour = Colour.QUIET if test.damage else Colour.WIN
    figure = figures.of_dice([Die(str(die), f"d{test.size}") for die in test.dice])
    title = dotted("Pair test", "Settled" if roll.settled else "")
    return Screen(
        embeds=(Embed(title, text, colour, _odds(roll), figure=figure),), rows=_rows(roll)
    )


def _attempt(roll: Roll) -> list[str]:
    test, sheet, who = roll.test, roll.sheet, bold(roll.name)
    reason = f": {escaped(roll.reason)}" if roll.reason.strip() else "."
    if sheet and not alike(sheet.character, roll.name):
        who = f"{bold(sheet.character)} ({escaped(roll.name)})"
    uses = (*sheet.uses, sheet.trait) if sheet else ()
    return [
        f"{who} rolls {len(test.dice)}d{test.size}{reason}",
        dotted(*(escaped(use) for use in uses if use)),
    ]


def _damage(roll: Roll) -> str:
    damage, sheet = roll.test.damage, roll.sheet
    if not damage:
        return ""
    if sheet is None:
        return f"Difference {damage}: {damage} damage."
    pool = sheet.risks.capitalize()
    if not roll.settled:
        return f"As it stands: {damage} damage to {pool}."
    emptied = "" if sheet.pools[sheet.risks].left else f", which had {sheet.lost} left"
    return f"{damage} damage to {pool}{emptied}."


def _question(roll: Roll) -> str:
    test, sheet = roll.test, roll.sheet
    if test.pending:
        old, new = test.dice[test.pending[0]], test.pending[1]
        return f"The {old} is re-rolled, and shows **{new}**{' again' * (new == old)}."
    if roll.settled or sheet is None:
        return ""
    return "A re-roll is free." if test.trait else f"A re-roll costs 1 {sheet.pays.capitalize()}."


def _means(roll: Roll) -> list[str]:
    """What there is to pay with, and what has been paid."""
    test = roll.test
    if roll.sheet is None:
        stamina = f"Stamina {test.stamina} ({test.spent} spent)" * bool(test.stamina or test.spent)
        return [dotted("Trait unused" * test.trait, stamina)]
    spent = [f"{n} {name.capitalize()}" for name, n in roll.sheet.spent.items() if n]
    return [f"Re-rolls took {listed(spent)}." if spent else "", pools_line(roll.sheet.pools)]


def _clock(roll: Roll) -> str:
    when = roll.settles_at
    return (
        ""
        if roll.settled
        else f"⏳ Settles at {time_of_day(when, seconds=False)}, {countdown(when)}"
    )


def _rows(roll: Roll) -> tuple[Row, ...]:
    def button(label: str, choice: object, style: Style = "secondary") -> Button:
        return Button(label, ids.make("roll", roll.id, roll.prompt, choice), style)

    test = roll.test
    if roll.settled:
        return ()
    if test.pending:
        old, new = test.dice[test.pending[0]], test.pending[1]
        if new == old:
            return ((button(f"Keep the {old}", "old"),),)
        return ((button(f"Keep the new {new}", "new"), button(f"Keep the old {old}", "old")),)
    faces = dict.fromkeys(test.dice if test.rerolls else ())  # Equal dice share a button.
    rerolls = [button(f"Re-roll the {face}", test.dice.index(face)) for face in faces]
    others = [button("Accept", "accept", "primary")]
    if roll.sheet and not test.trait and (other := roll.sheet.other_payer):
        others.append(button(f"Use {other.capitalize()} for re-rolls", other))
    # The last row is where Keep was, so a doubled tap on that must find nothing to lose.
    harmless = Button("How rolls work", ids.make("roll-help", roll.id))
    return (*in_rows(rerolls), tuple(others), (harmless,))


def _odds(roll: Roll) -> str:
    # Nobody means to spend a whole sheet on one roll.
    rerolls = min(roll.rerolls, 1) if roll.sheet else roll.rerolls
    odds = f"Chance of success: {_percent(roll.test.odds())}"
    if rerolls:
        odds += f", or {_percent(roll.test.odds(rerolls))} with {count(rerolls, 're-roll')}"
    return odds


def _percent(chance: float) -> str:
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
