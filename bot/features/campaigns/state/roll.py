"""A player's pair test, from the first throw until it is settled."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.common.refusal import Stale
from bot.features.campaigns.state.character import POOLS, Attribute, Pool, PoolName, Skill
from sabacc import IllegalMove
from sabacc.pair_test import PairTest
from sabacc.saves.format import Format, Record

OPEN_FOR = 15 * 60


@dataclass(slots=True)
class FromSheet:
    """A sheet cannot change while its roll is open, so `pools` are the sheet's until then."""

    character: str
    uses: tuple[Attribute | Skill, ...]
    trait: str
    pools: dict[PoolName, Pool]
    risks: PoolName  # what a failure takes from
    pays: PoolName  # for the next re-roll
    spent: dict[PoolName, int]  # on re-rolls
    lost: int = 0  # to the failure

    @property
    def other_payer(self) -> PoolName | None:
        return next((name for name in POOLS if name != self.pays and self.pools[name].left), None)

    def find_payer(self) -> None:
        if not self.pools[self.pays].left:
            self.pays = self.other_payer or self.pays


@dataclass(slots=True)
class Roll:
    id: str
    user_id: int
    name: str
    reason: str
    test: PairTest
    rerolls: int  # at the start
    prompt: int = 0  # counts the answers, so that an old button is noticed
    settled: bool = False
    sheet: FromSheet | None = None
    rolled_at: Annotated[float, Field(exclude=True)] = 0  # It is saved beside the record.
    time_lost: Annotated[float, Field(exclude=True)] = 0  # to outages since then

    @property
    def settles_at(self) -> float:
        return self.rolled_at + OPEN_FOR + self.time_lost

    def answer(self, choice: str) -> None:
        """`choice` is "accept", "new", "old", a pool to pay with, or a die's number to re-roll."""
        try:
            if choice == "accept":
                self.settle()
            elif choice in ("new", "old"):
                self.test.keep(new=choice == "new")
            elif self.sheet and self.sheet.other_payer and choice == self.sheet.other_payer:
                self.sheet.pays = self.sheet.other_payer
            else:
                self._reroll(int(choice))
        except (IllegalMove, ValueError):
            raise Stale from None
        self.prompt += 1
        self.settle_if_final()

    def _reroll(self, die: int) -> None:
        sheet, free = self.sheet, self.test.trait
        self.test.reroll(die)
        if sheet and not free:
            sheet.pools[sheet.pays] = sheet.pools[sheet.pays].less(1)
            sheet.spent[sheet.pays] += 1
            sheet.find_payer()

    def settle_if_final(self) -> None:
        test = self.test
        if not test.pending and (not test.rerolls or test.best == (1, 1)):
            self.settle()

    def settle(self) -> None:
        if self.settled:
            return
        test, self.settled = self.test, True
        if test.pending:  # It has been paid for.
            test.keep(new=test.new_is_better)
        if sheet := self.sheet:
            sheet.lost = min(test.damage, sheet.pools[sheet.risks].left)
            sheet.pools[sheet.risks] = sheet.pools[sheet.risks].less(sheet.lost)


def _to_format_2(roll: Record) -> None:
    roll.update(settled=False, sheet=None)


def _to_format_3(roll: Record) -> None:
    if sheet := roll["sheet"]:
        sheet["uses"] = list(map(_read_use, sheet["uses"]))


def _read_use(words: str) -> Record:
    """Format 2 stored words, such as "Wits d8" or "Flying +2 dice -1 step"."""
    if found := re.fullmatch(r"(.+) d(\d+)", words):
        return {"name": found[1], "die": int(found[2])}
    found = re.fullmatch(r"(.*?)(?: \+(\d) dic?e)?(?: ([-+]\d) steps?)?", words, re.DOTALL)
    assert found is not None
    return {"name": found[1], "extra_dice": int(found[2] or 0), "steps": int(found[3] or 0)}


ROLL = Format("roll", Roll, [_to_format_2, _to_format_3])
