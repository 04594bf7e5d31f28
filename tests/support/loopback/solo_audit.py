"""Holding a lone player's ladder, daily scores and record against the matches that they played."""

from collections import Counter

from bot.features.ladder.steps import STEPS
from tests.support import reading
from tests.support.loopback.audit import LOST, MISCOUNTED, MISSING, REPEATED
from tests.support.loopback.soloists import Climber


def _played_out(table):
    return table.phase == "finished" and table.reason is None


def _won(table):
    return _played_out(table) and table.match.result.places[0] == 1


def _score(table):
    return table.match.view().seats[0].stack if _played_out(table) else None


class SoloAudit:
    def __init__(self, audit, soloist):
        self._audit, self._sql, self._soloist = audit, audit.sql, soloist
        self._counts, self._wrong = audit.counts, audit.problems[MISCOUNTED]
        self._noted = Counter()

    def _rows(self, columns, source, where="1"):
        query = f"SELECT {columns} FROM {source} WHERE user_id = ? AND {where}"
        return self._sql(query, self._soloist.user_id)

    def _require(self, what, found, due):
        if found != due:
            self._wrong.add((self._soloist.channel_id, what, repr(found), repr(due)))

    def check(self):
        """At any time when the program is not running."""
        soloist = self._soloist
        tables = self._audit.tables("channel_id = ?", soloist.channel_id)
        over = {table.id for table in tables if not table.live}
        self._audit.problems[LOST].update((each, "its ending") for each in soloist.ended - over)
        self._check_record(tables)
        if isinstance(soloist, Climber):
            self._check_ladder(tables)
        else:
            self._check_tries(tables)
            self._check_streak(tables)
            self._check_shares(tables)

    def _check_record(self, tables):
        """Each match is in it once. One that was cut short may be, but never as a win."""
        [(matches, wins)] = self._rows("total(matches), total(wins)", "alone_games", "with_dms")
        self._require("wins", wins, sum(map(_won, tables)))
        least, most = sum(map(_played_out, tables)), sum(not table.live for table in tables)
        self._require("matches", matches, min(max(matches, least), most))

    def _check_ladder(self, tables):
        """Steps are dealt in order, and passed by each win and by nothing else."""
        passed = []
        for table in tables:
            step = table.policy.step_key
            self._require("an open step", step in list(STEPS)[: len(passed) + 1], True)
            self._require("a pass", table.policy.verdict == "passed", _won(table))
            if _won(table) and step not in passed:
                passed.append(step)
        self._require("steps", sorted(s for (s,) in self._rows("step", "ladder")), sorted(passed))
        self._note("matches on the ladder", sum(not table.live for table in tables))
        self._note("steps passed", len(passed))

    def _check_tries(self, tables):
        """One a day, with the day's own cards, and with the score that its match ended on."""
        days = [table.policy.day for table in tables]
        self._require("tries", days, sorted(set(days)))
        rows = dict(self._rows("day, credits", "daily_tries"))
        for table in tables:
            if table.live:  # It has a row, unless a kill came straight after the deal.
                rows.setdefault(table.policy.day, None)
            same_day = "json_extract(record, '$.policy.day') = ?", table.policy.day
            keys = {other.match.state.chance.key for other in self._audit.tables(*same_day)}
            self._require("a day's shuffles", len(keys), 1)
        self._require("scores", rows, {table.policy.day: _score(table) for table in tables})
        self._note("daily scores", sum(map(_played_out, tables)))

    def _check_streak(self, tables):
        runs = {}  # by day: how many in a row had been played by then
        for table in filter(_played_out, tables):
            runs[table.policy.day] = runs.get(table.policy.day - 1, 0) + 1
        due = [(max(runs), runs[max(runs)], max(runs.values()))] if runs else []
        self._require("streak", self._rows("last_day, days, best", "daily_streaks"), due)

    def _check_shares(self, tables):
        """Whoever was told that a score is shared has it on the board, and in one post."""
        soloist, problems = self._soloist, self._audit.problems
        scores = {table.policy.day: _score(table) for table in tables}
        board = dict(self._rows("day, credits", "daily_shares"))
        self._require("board", board, {day: scores.get(day) for day in {*board, *soloist.shared}})
        home = soloist.discord.backend.messages[soloist.home_id].values()
        buttons = (reading.control(m, "daily-board") for m in home if not m.is_ephemeral)
        posts = Counter(int(reading.parts(button)[1]) for button in buttons if button)
        problems[MISSING].update((soloist.home_id, day) for day in soloist.shared - set(posts))
        problems[REPEATED].update((soloist.home_id, day) for day in posts if posts[day] > 1)
        self._note("daily scores shared", len(soloist.shared))

    def _note(self, name, count):
        """In place of what an earlier check counted."""
        self._counts[name] += count - self._noted[name]
        self._noted[name] = count
