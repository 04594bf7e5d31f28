"""What `/sabacc roll` was asked for, and the roll that it makes, with or without a sheet."""

from dataclasses import dataclass

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.campaigns.sheet_entries import named
from bot.features.campaigns.state import POOLS, Character, Entry, FromSheet, PoolName, Roll
from bot.screens.text import bold
from bot.tables.lobby import new_id
from sabacc.chance import Chance
from sabacc.pair_test import MOST_EXTRA_DICE, PairTest
from sabacc.sentences import Plural, Reader

USUAL_DIE = 6


@dataclass(frozen=True, slots=True)
class RollOptions:
    reason: str
    die: int | None
    extra_dice: int
    steps: int
    stamina: int | None  # points for this roll alone, in place of a sheet's
    trait: bool
    attribute: str | None
    skill: str | None
    sheet_trait: str | None
    pool: PoolName | None
    reader: Reader  # A client may send a suggestion's label in place of its value.


def make_roll(asked: RollOptions, user: User, sheet: Character | None, now: float) -> Roll:
    needs_sheet = any((asked.attribute, asked.skill, asked.sheet_trait, asked.pool))
    if needs_sheet and sheet is None:
        raise Refusal(
            "You have no character here. `/sabacc character`, in a server, makes one. "
            "With no sheet, use `die`, `extra_dice`, `steps`, `stamina` and `trait`."
        )
    if needs_sheet and asked.stamina is not None:
        raise Refusal("`stamina` is for a roll with no sheet. Leave it out, and I use your pools.")
    if sheet and asked.stamina is None:
        test, part = _with_sheet(asked, sheet)
    else:
        skill, chance = (asked.extra_dice, asked.steps), Chance.from_seed(None)
        die, stamina = asked.die or USUAL_DIE, asked.stamina or 0
        test, part = PairTest.roll(chance, die, *skill, stamina, asked.trait), None
    roll = Roll(new_id(), user.id, user.name, asked.reason, test, test.rerolls, sheet=part)
    roll.rolled_at = now
    roll.settle_if_final()
    return roll


def _with_sheet(asked: RollOptions, sheet: Character) -> tuple[PairTest, FromSheet]:
    die, extra_dice, steps = asked.die or USUAL_DIE, asked.extra_dice, asked.steps
    uses: list[Entry] = []
    if asked.attribute:
        attribute = named(sheet.attributes, "attribute", asked.attribute, asked.reader)
        if asked.die and asked.die != attribute.die:
            # Translators: d6 is a six-sided die. `die` and `steps` are options' names.
            raise Refusal(
                "{attribute} is a d{sides}, and you chose a d{chosen} too. Leave out `die`: "
                "`steps` makes a task easier or harder.",
                attribute=bold(attribute.name),
                sides=attribute.die,
                chosen=asked.die,
            )
        die = attribute.die
        uses.append(attribute)
    if asked.skill:
        skill = named(sheet.skills, "skill", asked.skill, asked.reader)
        extra_dice, steps = extra_dice + skill.extra_dice, steps + skill.steps
        if extra_dice > MOST_EXTRA_DICE:
            why = Plural(
                "With {skill} that is {count} extra die, and a roll takes {most}.",
                "With {skill} that is {count} extra dice, and a roll takes {most}.",
            ).filled(skill=bold(skill.name), count=extra_dice, most=MOST_EXTRA_DICE)
            raise Refusal(why)
        uses.append(skill)
    if asked.sheet_trait:
        uses.append(named(sheet.traits, "trait", asked.sheet_trait, asked.reader))
    points = sum(pool.left for pool in sheet.pools.values())
    free = asked.trait or bool(asked.sheet_trait)
    test = PairTest.roll(Chance.from_seed(None), die, extra_dice, steps, points, free)
    pools, spent = dict(sheet.pools), dict.fromkeys(POOLS, 0)
    risks = asked.pool or "stamina"
    part = FromSheet(sheet.name, tuple(uses), pools, risks, pays="stamina", spent=spent)
    part.find_payer()
    return test, part
