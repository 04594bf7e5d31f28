"""A game night under way."""

from typing import Literal

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.features.gatherings import fixtures
from bot.features.gatherings.kind import Kind
from bot.features.gatherings.session import GatheringSession
from bot.features.gatherings.when import Start
from bot.features.nights import clashes, evening, guests, scoring, seating, weeks
from bot.features.nights.screens.host import confirm_move
from bot.features.nights.screens.night import night_screen, whereabouts
from bot.features.nights.screens.recap import recap
from bot.features.nights.state import NIGHT, Night
from bot.features.standings.queries.seasons import Placing
from bot.screens.screen import Screen
from bot.tables import droids, hosting, lobby
from bot.tables.draft import Draft
from bot.tables.queries import events_of
from bot.tables.session import Session
from bot.tables.stored import events_from
from bot.tables.table import Table
from sabacc import Event
from sabacc.sentences import Sentence, Text


def _leave_lobby(draft: Draft, user: User) -> None:
    table = draft.table
    if table.phase == "lobby":
        if user.id in table.policy.invited and len(table.policy.invited) > 1:
            droids.fill_out(table, coming=len(lobby.missing(table)) - 1)
        fixtures.give_up_place(draft, user)


def _remove(draft: Draft, host: User, user_id: int) -> None:
    if draft.table.phase == "lobby":
        _leave_lobby(draft, User(user_id, ""))
    else:
        fixtures.remove(draft, host, user_id)


def _still_in(session: Session) -> set[int]:
    return seating.still_in(session.table, session.view(None) if session.table.game else None)


class NightSession(GatheringSession[Night]):
    kind = Kind(
        state=Night,
        format=NIGHT,
        sql_table="nights",
        begin=evening.begin,
        screen=night_screen,
        ending=recap,
        whereabouts=whereabouts,
        has_host_page=True,
        sign_up_actions=("going", "sit"),
        ending_action="season",
    )

    async def start_now(self, user: User) -> None:
        await self.change(evening.start, user, self.neighbours(), self._tasks.now())

    def check_move(self, typed: Start, to: Start) -> Screen | None:
        night = self.gathering
        if typed.weekly and not night.weekly:
            raise Refusal("This night is held once. For every week, cancel it and plan another.")
        if typed.weekly and not to.weekly:
            raise Refusal("That would be every week. For that, press **Move every week**.")
        if night.weekly and not to.weekly and to.minutes not in (None, night.minutes):
            raise Refusal(
                "Every week has the same length. Leave out the end, or **Move every week**."
            )
        passed = clashes.weeks_passed(night, to.at, evening.length(to, night.minutes))
        return confirm_move(night, to, passed) if passed else None

    async def cancel(self, user: User, *, for_good: bool) -> None:
        await self.change(evening.cancel, user, for_good=for_good)

    async def move(self, user: User, to: Start) -> None:
        await self.change(evening.move, user, to, self.neighbours(), self._tasks.now())

    async def kick(self, user: User, user_id: int) -> None:
        await self.change(evening.kick, user, user_id)
        if session := self.table_of(user_id):
            await session.change(_remove, user, user_id)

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
            await session.change(_leave_lobby, user)
        if freed := self._freed():  # Now, so that the answer does not speak of a match.
            await self.change(seating.release, *freed, self._tasks.now())

    async def _settle(self, table_id: str, table: Table | None) -> None:
        events: list[Event] = []
        for part in (*table.policy.earlier, table_id) if table else ():
            rows = await events_of(self._database, part)
            events += (event for _, event in events_from(rows))
        await self.change(scoring.settle, table_id, table, events, self._tasks.now())

    def _placings(self, finished: Night) -> list[Placing]:
        counts = scoring.contenders_of(finished)
        return list(scoring.standings(finished).values()) if counts else []

    def _next_week(self, ended: Night) -> Night | None:
        return weeks.next_week(ended, self.neighbours(), self._tasks.now())

    def _table_state(self, session: Session) -> object:
        return super()._table_state(session), _still_in(session)

    def _freed(self) -> tuple[str, dict[int, bool]] | None:
        """A table that some players are out of, and for each whether they are present."""
        night = self.gathering
        for fixture in night.unsettled:
            if session := self.tables.live(fixture.table_id):
                users = {p: night.entrants[p].user_id for p in night.seated_at(fixture)}
                kept = _still_in(session)
                if out := {p: user for p, user in users.items() if user not in kept}:
                    table = session.table
                    return table.id, {p: seating.is_present(table, u) for p, u in out.items()}
        return None

    def _droid_tables(self) -> list[Session]:
        """The tables where one person, who wants to play on, is left with only droids."""
        playing_on = {guest.user_id for guest in self.gathering.entrants if guest.plan == "play"}
        kept = ((session, _still_in(session)) for session in self.running)
        return [session for session, users in kept if len(users) == 1 and users <= playing_on]

    def _play_due(self) -> float | None:
        night = self.gathering
        if night.phase != "running":
            return None
        if self._freed() or not (night.dealing or night.unsettled):
            return night.since  # a time in the past, so at once
        if not night.dealing:
            return evening.closes_at(night)
        lone = len(self._droid_tables())
        due = night.since if lone > 1 else seating.deal_due(night, lone)
        next_start = evening.next_start(night, self.neighbours())
        return min(due or night.last_call, night.last_call, next_start)

    def _play_deadline(self) -> float | None:
        night = self.gathering
        if night.phase != "running":
            return None
        return night.last_call if night.dealing else evening.closes_at(night)

    def _give_back(self, draft: Night, lost: float, now: float) -> None:
        evening.give_back(draft, lost, now)

    async def _run_play(self, now: float) -> None:
        night, lone = self.gathering, self._droid_tables()
        time_is_up = now >= evening.closes_at(night)
        if freed := self._freed():
            await self.change(seating.release, *freed, now)
        elif time_is_up and self.running:
            await self.running[0].change(hosting.close, "time")
        elif time_is_up or not night.dealing:
            await self.change(evening.finish)
        elif now >= min(night.ends_at, evening.next_start(night, self.neighbours())):
            await self.change(evening.stop_dealing)
        elif lone and (night.waiting or len(lone) > 1):
            for session in lone:
                await session.change(hosting.close, "company")
        else:
            busy = {s.table.channel_id for s in self.tables.in_guild(night.guild_id)}
            await self.change(seating.deal, now, busy)
