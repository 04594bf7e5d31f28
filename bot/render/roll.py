"""The pair test's one public message."""

from bot.render import ids, scenes
from bot.render.screen import Button, Colour, Embed, Screen, in_rows
from bot.render.text import dotted, escaped, paragraphs
from bot.tables.rolls import Roll
from sabacc.cards import Die
from sabacc.words import count


def roll_screen(roll: Roll) -> Screen:
    test = roll.test
    reason = f": {escaped(roll.reason)}" if roll.reason.strip() else "."
    low, high = test.best
    damage = f" Difference {test.damage}: {test.damage} damage." if test.damage else ""
    left = dotted(
        "Trait unused" if test.trait else "",
        f"Stamina {test.stamina} ({test.spent} spent)" if test.stamina or test.spent else "",
    )
    if test.pending:
        old, new = test.dice[test.pending[0]], test.pending[1]
        choices = {"new": f"Keep the new {new}", "old": f"Keep the old {old}"}
        ask = f"The {old} is re-rolled, and shows **{new}**."
    else:
        choices = {str(n): f"Re-roll the {die}" for n, die in enumerate(test.dice) if test.rerolls}
        ask = ""
    text = paragraphs(
        f"**{escaped(roll.name)}** rolls {len(test.dice)}d{test.size}{reason}",
        [
            "🎲 " + dotted(*(f"**{die}**" for die in test.dice)),
            f"**{test.verdict}** with {low} and {high}.{damage}",
        ],
        [ask, left],
    )
    odds = f"Chance of success: {_percent(test.odds())}"
    if roll.rerolls:
        odds += f", or {_percent(test.odds(roll.rerolls))} with {count(roll.rerolls, 're-roll')}"
    buttons = [
        Button(label, ids.make("roll", roll.id, roll.prompt, key)) for key, label in choices.items()
    ]
    colour = Colour.QUIET if test.damage else Colour.WIN
    figure = scenes.of_dice([Die(str(die), f"d{test.size}") for die in test.dice])
    return Screen(
        embeds=(Embed("Pair test", text, colour, odds, figure=figure),), rows=in_rows(buttons)
    )


def _percent(chance: float) -> str:
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
