"""Holding a channel's game nights against their tables, and against what their guests saw."""

import re
from collections import Counter
from itertools import permutations
from math import fsum

from pytest import approx

from bot.features.nights.screens.night import night_screen
from bot.features.nights.screens.recap import recap
from bot.features.nights.state import NIGHT
from tests.support import reading, saved
from tests.support.loopback.audit import IMPATIENT, MISRUN

FIRST = 12  # night points for first place


class NightAudit:
    def __init__(self, audit, evening):
        self._audit, self._sql, self.evening = audit, audit.sql, evening
        self._counts, self._wrong = audit.counts, audit.problems[MISRUN]

    def nights(self):
        rows = self._sql("SELECT record FROM nights ORDER BY rowid")
        every = (NIGHT.loads(record) for (record,) in rows)
        return [night for night in every if night.channel_id == self.evening.channel_id]

    def current(self):
        """Whether each night has one message, as saved, and each that is over has one recap."""
        nights, evening = self.nights(), self.evening
        cards = [reading.contents(card) for card in reversed(evening.cards)]
        reader = evening.discord.backend.language(evening.guild_id)
        screens = (night_screen(night, "", reader) for night in nights)
        due = [reading.contents(reading.as_message(screen, reader)) for screen in screens]
        recaps = sum(recap(night) is not None for night in nights if not night.live)
        return cards == due and len(evening.recaps) == recaps

    def check(self):
        """Once the last night is over."""
        nights, ours = self.nights(), self._audit.tables("guild_id = ?", self.evening.guild_id)
        if not self.current():
            self._wrong.add((self.evening.channel_id, "messages or recaps"))
        for night in nights:
            self._counts["nights finished"] += night.phase == "finished"
            tables = [table for table in ours if table.policy.series == night.id]
            self._check_tables(night, {table.id: table for table in tables})
            self._check_finale(night)
            self._check_placings(night)
        for thread in self.evening.threads:
            [night] = (n for n in nights if thread.channel_id in n.channels)
            self._check_greetings(night, thread)
            self._check_pings(night, thread)
        self._counts["presses of Sit out"] += self.evening.sit_outs.total()

    def _check_tables(self, night, tables):
        """Each was one sitting's, had that sitting's people, and was scored as it ended."""
        if sorted(tables) != sorted(sitting.table_id for sitting in night.sittings):
            self._wrong.add((night.id, "tables"))
            return
        for sitting in night.sittings:
            table = tables[sitting.table_id]
            seated = sorted(seat.user_id for seat in table.seats if seat.human)
            if table.game and seated != sorted(night.entrants[p].user_id for p in sitting.players):
                self._audit.problems[IMPATIENT].add((table.id, "dealt without someone"))
            points = {night.entrants[p].user_id: won for p, won in sitting.points.items()}
            if points != approx(self._points(table)):
                self._wrong.add((table.id, "points"))
            self._counts["matches on nights"] += bool(points)
            self._counts["of those, ended early"] += bool(points and table.policy.ends_for)
            self._counts["finales"] += bool(points and sitting.finale)

    def _points(self, table):
        """Not by the bot's own sums, which are under test."""
        if table.phase != "finished":
            return {}
        points, places = Counter(), table.match.result.places
        people = [(s.user_id, at) for s, at in zip(table.seats, places, strict=True) if s.human]
        hands = sum(event.ends_hand for event in saved.events(self._sql, table))
        share = hands / table.policy.hands if table.policy.ends_for else 1
        share **= 0.5 if table.rules.variant.startswith("kessel") else 1
        for (user_id, place), (_, rival) in permutations(people, 2):
            lead = (place < rival) - (place > rival)
            points[user_id] += FIRST * share * lead / (len(people) - 1)
        return dict(points)

    def _check_finale(self, night):
        """Nobody played two, and if it was called, only one who stayed may have been left over."""
        finales = Counter(p for s in night.sittings if s.finale and s.played for p in s.players)
        called = {player for s in night.sittings if s.finale for player in s.players}
        left_over = [p for p, g in enumerate(night.entrants) if g.playing_on and p not in called]
        if max(finales.values(), default=1) > 1 or (night.finale_called and len(left_over) > 1):
            self._wrong.add((night.id, "finale"))

    def _check_placings(self, night):
        """The season has each match once."""
        won = {}
        for sitting in night.sittings:
            for player, points in sitting.points.items():
                won.setdefault(night.entrants[player].user_id, []).append(points)
        due = [(user_id, round(fsum(each)), len(each)) for user_id, each in won.items()]
        query = "SELECT user_id, score, matches FROM placings WHERE contest_id = ?"
        if sorted(self._sql(query, night.id)) != sorted(due):
            self._wrong.add((night.id, "placings"))

    def _check_greetings(self, night, thread):
        """A table has one with the standings. If another thread made them, they may come after."""
        here = [s for s in night.sittings if s.thread_id == thread.channel_id]

        def follows_points(sitting, others):
            return any(other.points and other.since < sitting.since for other in others)

        least = sum(bool(s.players) and follows_points(s, here) for s in here)
        most = sum(follows_points(s, night.sittings) for s in here)
        shown = sum(bool(greeting.embeds) for greeting in thread.greetings)
        self._counts["greetings with standings"] += shown
        if not least <= shown <= most:
            self._wrong.add((thread.channel_id, "greetings", least, shown, most))

    def _check_pings(self, night, thread):
        """Once for each time that a guest came to it. Whoever sits out may leave no other trace."""
        pings = Counter(re.findall(r"<@(\d+)>", " ".join(m.content for m in thread.greetings)))
        for player, guest in enumerate(night.entrants):
            due, staying, played = 0, False, False
            for sitting in night.sittings:
                here, seated = sitting.thread_id == thread.channel_id, player in sitting.players
                due += here and seated and not staying
                played |= here and seated and sitting.played
                staying = (here and seated) or (staying and not (here or seated))
            sent, doubt = pings[str(guest.user_id)], self.evening.sit_outs[guest.user_id]
            self._counts["pings to a night's table"] += sent
            if abs(sent - due) > doubt or (played and not sent):
                self._wrong.add((thread.channel_id, "pings", guest.name, due, sent))
