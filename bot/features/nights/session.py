"""A game night under way."""

from functools import cached_property
from typing import Literal

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.gatherings.kind import Kind
from bot.features.gatherings.session import GatheringSession
from bot.features.gatherings.when import Start
from bot.features.nights import clashes, evening, games, guests, matches, scoring, weeks
from bot.features.nights.dealer import Dealer
from bot.features.nights.screens.guest import whereabouts
from bot.features.nights.screens.host import confirm_move
from bot.features.nights.screens.night import night_screen
from bot.features.nights.screens.recap import recap
from bot.features.nights.screens.thread import greeting
from bot.features.nights.state import NIGHT, Night
from bot.features.standings.queries.seasons import Placing
from bot.screens.screen import Screen
from bot.tables.queries import events_of
from bot.tables.session import Session
from bot.tables.stored import events_from
from bot.tables.table import Table
from sabacc import Event
from sabacc.sentences import Sentence, Text


class NightSession(GatheringSession[Night]):
    kind = Kind(
        state=Night,
        format=NIGHT,
        sql_table="nights",
        begin=evening.begin,
        screen=night_screen,
        greeting=greeting,
        ending=recap,
        whereabouts=whereabouts,
        game_title=games.title,
        variant=games.variant,
        has_host_page=True,
        sign_up_actions=("going", "sit"),
        ending_action="season",
    )

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self, self._tasks.now)

    async def start_now(self, user: User) -> None:
        await self.change(evening.start, user, self.neighbours(), self._tasks.now())

    def check_move(self, typed: Start, to: Start) -> Screen | None:
        night = self.gathering
        if typed.weekly and not night.weekly:
            raise Refusal("This night is held once. For every week, cancel it and plan another.")
        if typed.weekly and not to.weekly:
            raise Refusal("That would be every week. For that, press **Move every week**.")
        passed = clashes.weeks_passed(night, to.at, evening.length(to, night.minutes))
        return confirm_move(night, to, passed) if passed else None

    async def cancel(self, user: User, *, for_good: bool) -> None:
        await self.change(evening.cancel, user, for_good=for_good)

    async def move(self, user: User, to: Start) -> None:
        await self.change(evening.move, user, to, self.neighbours(), self._tasks.now())

    async def kick(self, user: User, user_id: int) -> None:
        await self.change(evening.kick, user, user_id)
        if session := self.table_of(user_id):
            await session.change(matches.remove, user, user_id)

    async def forget(self, user_id: int) -> None:
        for fixture in self.gathering.unsettled:
            table = await self.tables.recall(fixture.table_id)
            if table and table.game and user_id in table.members:
                await self.change(guests.note_forgotten_seat, table, user_id)
        await super().forget(user_id)

    async def note_stopped(self, user: User) -> Text:
        await self.change(evening.note_cut, user)
        return Sentence("Whoever stops a match cannot win the night's title.")

    async def withdraw(self, user: User) -> None:
        await self.step_out(user, "home")

    async def step_out(self, user: User, plan: Literal["break", "home"]) -> None:
        await self.change(guests.step_out, user, plan)
        if session := self.table_of(user.id):
            await session.change(matches.leave_lobby, user)
            await self._dealer.release_leavers()  # Now, so that the answer speaks of no match.

    async def _settle(self, table_id: str, table: Table | None) -> None:
        events: list[Event] = []
        for part in (*table.policy.earlier, table_id) if table else ():
            rows = await events_of(self._database, part)
            events += (event for _, event in events_from(rows))
        shown, ends = self.tables.find(table_id), [event for event in events if event.ends_hand]
        pause = shown.pause_after(ends[-1]) if shown and ends else 0
        await self.change(scoring.settle, table_id, table, events, self._tasks.now(), pause)

    def _placings(self, finished: Night) -> list[Placing]:
        counts = scoring.contenders_of(finished)
        return list(scoring.standings(finished).values()) if counts else []

    def _next_week(self, ended: Night) -> Night | None:
        return weeks.next_week(ended, self.neighbours(), self._tasks.now())

    def _table_state(self, session: Session) -> object:
        table = session.table
        stage = table.phase, bool(table.resumes_at), table.game and session.view(None).deal
        return super()._table_state(session), session.retired, matches.people(table), stage

    def _play_due(self) -> float | None:
        return self._dealer.next_due()

    def _play_deadline(self) -> float | None:
        night = self.gathering
        if night.phase != "running":
            return None
        if not night.dealing:
            return evening.closes_at(night)
        return night.ends_at if night.finale_called else night.last_call

    def _give_back(self, draft: Night, lost: float, now: float) -> None:
        evening.give_back(draft, lost, now)

    async def _run_play(self, now: float) -> None:
        await self._dealer.take_step()
        self._set_timer()
