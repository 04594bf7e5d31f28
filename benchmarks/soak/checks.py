"""Every audit of the soak, and when each is made."""

import asyncio
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks.soak.everyone import Everyone
from tests.support import reading, saved
from tests.support.loopback.audit import STUCK, Audit
from tests.support.loopback.campaign_audit import CampaignAudit
from tests.support.loopback.night_audit import NightAudit
from tests.support.loopback.outages import Outages
from tests.support.loopback.party import Party
from tests.support.loopback.preferences import PreferenceAudit
from tests.support.loopback.program import Program
from tests.support.loopback.server import Discord
from tests.support.loopback.solo_audit import SoloAudit

RECORDS_EVERY = 50  # kills. Those checks read all that is saved about their features.
HURRY = 0.1  # seconds between clicks, in the last matches
PATIENCE = 90  # seconds in which nothing has got any further


class Checks:
    def __init__(self, discord: Discord, program: Program, everyone: Everyone) -> None:
        self.audit = audit = Audit(discord, program, [*everyone.tables, *everyone.soloists])
        self._everyone, self._sql = everyone, program.sql
        everyone.field.on_heat = audit.follow
        for evening in everyone.evenings:
            evening.on_thread = audit.follow
        self._nights = [NightAudit(audit, evening) for evening in everyone.evenings]
        self._preferences = PreferenceAudit(audit, discord.backend, everyone.text_readers)
        self._records = [
            CampaignAudit(audit, everyone.casts, everyone.rollers),
            *(SoloAudit(audit, soloist) for soloist in everyone.soloists),
        ]
        self._reported: set[tuple[str, object]] = set()

    def after_kill(self, kill: int) -> None:
        """It reads only the tables that have shown something since the last."""
        self._preferences.check()
        self.audit.check_nothing_lost()
        self.audit.check_errors()
        for records in () if kill % RECORDS_EVERY else self._records:
            records.check()
        self.report(f"by kill {kill}")

    def at_the_end(self, outages: Outages) -> None:
        audit = self.audit
        audit.check_tournaments(self._everyone.field)
        for each in (*self._nights, *self._records, self._preferences):
            each.check()
        audit.check_patience(outages.waited)
        audit.check_breaks()
        audit.check_titles()
        audit.finish()

    def report(self, when: str) -> None:
        """Print the problems that are new."""
        found = {(check, each) for check, some in self.audit.problems.items() for each in some}
        for check, problem in found - self._reported:
            print(f"{when}, {check}: {problem}", file=sys.stderr)
        self._reported = found

    def note_stuck(self, party: Party, why: str) -> None:
        """With what its channel shows, and what is saved."""
        tables = self.audit.tables("channel_id = ?", party.channel_id)
        shown = party.table or next(party.messages(), None)
        where = type(party).__name__, party.channel_id, why, shown and reading.contents(shown)
        self.audit.problems[STUCK].add((*where, *map(saved.rendering, tables[-1:])))

    async def require_current(self) -> None:
        """With no click to help it, every message must catch up. Each party rests until then."""
        audit, field = self.audit, self._everyone.field
        behind = {party: partial(audit.current, party) for party in audit.parties}
        behind[field] = partial(audit.bracket_current, field)
        behind |= {night.evening: night.current for night in self._nights}

        def count_behind() -> int:
            for party, is_current in list(behind.items()):
                party.resting = not is_current()
                if not party.resting:
                    del behind[party]
            return len(behind)

        await _while_it_changes(count_behind, until=lambda: not behind)
        for party in behind:
            self.note_stuck(party, "not current")
            party.resting = False
        self.report("at rest")

    async def require_ended(self) -> None:
        """Every match, tournament and night is played to its end."""
        ends = {}
        for party in self._everyone.all:
            party.asleep, party.closing = set(), True
            ends[party] = asyncio.create_task(party.play(partial(_has_ended, party), HURRY))
        await self.require_current()
        await _while_it_changes(
            lambda: self._sql("SELECT count(*) FROM events"),
            until=lambda: all(end.done() for end in ends.values()),
        )
        for party, end in ends.items():
            if end.cancel() or end.exception():
                self.note_stuck(party, repr(end.exception()) if end.done() else "it did not end")
        await self.require_current()


def _has_ended(party: Party) -> bool:
    return not party.resting and party.over


async def _while_it_changes(progress: Callable[[], object], until: Callable[[], bool]) -> None:
    """A busy machine takes longer, so only standing still counts as being stuck."""
    last, since = progress(), time.monotonic()
    while not until() and time.monotonic() - since < PATIENCE:
        await asyncio.sleep(2)
        if (now := progress()) != last:
            last, since = now, time.monotonic()
