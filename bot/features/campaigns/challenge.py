"""What `/sabacc roll` was asked for, and the roll that this makes with or without a sheet."""

from dataclasses import dataclass

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.campaigns.sheet_entries import named, written
from bot.features.campaigns.state.character import POOLS, Character, PoolName
from bot.features.campaigns.state.roll import FromSheet, Roll
from bot.screens.text import bold
from bot.tables.lobby import new_id
from sabacc.chance import Chance
from sabacc.pair_test import MOST_EXTRA_DICE, PairTest
from sabacc.words import with_names

USUAL_DIE = 6


@dataclass(frozen=True, slots=True)
class Challenge:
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

    @property
    def needs_sheet(self) -> bool:
        return any((self.attribute, self.skill, self.sheet_trait, self.pool))


def throw(asked: Challenge, user: User, sheet: Character | None, now: float) -> Roll:
    if asked.needs_sheet and sheet is None:
        raise Refusal(
            "You have no character here. `/sabacc character`, in a server, makes one. "
            "With no sheet, use `die`, `extra_dice`, `steps`, `stamina` and `trait`."
        )
    if asked.needs_sheet and asked.stamina is not None:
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


def _with_sheet(asked: Challenge, sheet: Character) -> tuple[PairTest, FromSheet]:
    die, extra_dice, steps, uses = asked.die or USUAL_DIE, asked.extra_dice, asked.steps, []
    if asked.attribute:
        attribute = named(sheet.attributes, asked.attribute, "attribute")
        if asked.die not in (None, attribute.die):
            raise Refusal(
                with_names(
                    f"{{0}} is a d{attribute.die}, and you chose a d{asked.die} too. Leave out `die`: "
                    "`steps` makes a task easier or harder.",
                    [bold(attribute.name)],
                ),
            )
        die = attribute.die
        uses.append(written(attribute))
    if asked.skill:
        skill = named(sheet.skills, asked.skill, "skill")
        extra_dice, steps = extra_dice + skill.extra_dice, steps + skill.steps
        if extra_dice > MOST_EXTRA_DICE:
            raise Refusal(
                with_names(
                    f"With {{0}} that is {extra_dice} extra dice, and a roll takes {MOST_EXTRA_DICE}.",
                    [bold(skill.name)],
                ),
            )
        uses.append(written(skill))
    trait = named(sheet.traits, asked.sheet_trait, "trait").name if asked.sheet_trait else ""
    points, free = sum(pool.left for pool in sheet.pools.values()), asked.trait or bool(trait)
    test = PairTest.roll(Chance.from_seed(None), die, extra_dice, steps, points, free)
    part = FromSheet(
        sheet.name,
        tuple(uses),
        trait,
        dict(sheet.pools),
        risks=asked.pool or "stamina",
        pays="stamina",
        spent=dict.fromkeys(POOLS, 0),
    )
    part.find_payer()
    return test, part
