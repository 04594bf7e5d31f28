"""Holding what players did and saw against the database. For tables with no droids or timeouts."""

import re
from collections import Counter, defaultdict

from bot.render.posts import posts
from bot.store.tables import EventRow, TableRow
from bot.tables import records
from sabacc import Move
from sabacc.view import with_names
from tests.loopback import reading
from tests.loopback.replay import replay
from tests.loopback.server import TOKEN

LOST, TWICE, LEAKED = "moves lost", "moves doubled or unexplained", "hands misdelivered"
STUCK, MISSING, REPEATED = "tables stuck", "posts missing", "posts repeated"
SECRETS, ERRORS = "secrets in the log", "errors in the log"
CHECKS = (LOST, TWICE, LEAKED, STUCK, MISSING, REPEATED, SECRETS, ERRORS)

_TOKENS = (TOKEN, "simcord_interaction_")  # Every interaction token starts so.


class Audit:
    def __init__(self, discord, program, parties):
        self.problems = defaultdict(set)  # by check
        self.counts = Counter()
        self._backend = discord.backend
        self._program = program
        self._parties = parties
        self._clicks = defaultdict(set)  # by question
        self._hands = set()
        self._unchecked = defaultdict(set)  # by table: what was shown since the last check
        self._backend.watchers.append(self._watch)
        for party in parties:
            party.on_move = self._clicked

    def _clicked(self, question, control, values):
        key, *amount = reading.parts(control)[4:]
        self._clicks[question].add(Move(key, tuple(values), int(amount[0]) if amount else None))

    def _watch(self, message):
        table_id, reader = reading.table_id(message), self._backend.reader(message)
        if reading.is_hand(message):
            first_line = reading.description(message).partition("\n")[0]
            self._hands.add((table_id, reader, tuple(re.findall(r"\*\*(.+?)\*\*", first_line))))
        lines = tuple(reading.last_moves(message))
        questions = tuple(map(reading.question, reading.moves(message)))
        if lines or questions:
            self._unchecked[table_id].add((lines, questions))

    def tables(self, where="1", *values):
        rows = self._program.sql(f"SELECT * FROM tables WHERE {where} ORDER BY rowid", *values)
        return [records.table_from(TableRow(*row)) for row in rows]

    def events(self, table):
        query = "SELECT number, post, body FROM events WHERE table_id = ? ORDER BY number"
        rows = [EventRow(*row) for row in self._program.sql(query, table.id)]
        return [event for _, event in records.events_from(rows)]

    def check_nothing_lost(self):
        """Call it straight after a kill, before a player can make a lost move again."""
        unchecked, self._unchecked = self._unchecked, defaultdict(set)
        for table_id, sights in unchecked.items():
            [table] = self.tables("id = ?", table_id)
            public = (event.text for event in self.events(table) if event.to is None)
            story = "\n".join(with_names(line, table.names) for line in public)
            for lines, questions in sights:
                ahead = any(prompt > table.seats[seat].prompt for _, seat, prompt in questions)
                if ahead or "\n".join(lines) not in story:
                    self.problems[LOST].add((table_id, lines, questions))

    def current(self, party):
        """Whether the channel shows its table as saved, with every post."""
        tables, shown = self.tables("channel_id = ?", party.channel_id), party.table
        if not tables or not shown:
            return not tables
        table = tables[-1]
        log = [with_names(line, table.names) for line in table.log]
        same = reading.last_moves(shown) == log if table.live else party.over
        due, up = self._posts(party)
        return same and reading.table_id(shown) == table.id and not due - up

    def finish(self, parties=None):
        """Check everything, once the tables are at rest. Returns the problems."""
        self.check_nothing_lost()
        self.counts["hands seen"] = len(self._hands)
        for party in parties or self._parties:
            for table in self.tables("channel_id = ? AND game IS NOT NULL", party.channel_id):
                unheld = {hand for hand in self._hands if hand[0] == table.id} - self._replay(table)
                self.problems[LEAKED] |= {h for h in unheld if h[2] or h[1] is None}
            due, up = self._posts(party)
            self.counts["posts"] += due.total()
            self.problems[MISSING] |= {(party.channel_id, post) for post in due - up}
            self.problems[REPEATED] |= {(party.channel_id, post) for post in up - due}
        self.check_log()
        return {check: found for check, found in self.problems.items() if found}

    def check_log(self):
        log = self._program.log
        keys = [table.match.state.chance.key for table in self.tables("game IS NOT NULL")]
        self.problems[SECRETS] |= {secret for secret in (*_TOKENS, *keys) if secret in log}
        self.problems[ERRORS] |= set(re.findall(r".*(?:ERROR|Traceback).*", log))

    def _replay(self, table):
        """Every hand that each player has held."""
        held, steps = set(), list(replay(table, self.events(table), self._clicks))
        for step in steps:
            for number, seat in enumerate(step.seats):
                if hand := step.match.view(number).hand:
                    held.add((table.id, seat.user_id, tuple(card.label for card in hand.cards)))
        if steps[-1].match.state != table.match.state or steps[-1].events != table.events:
            self.problems[TWICE].add((table.id, steps[-1].events))
        self.counts["moves"] += len(steps) - 1
        self.counts["matches finished"] += table.phase == "finished"
        return held

    def _posts(self, party):
        due = Counter(
            (embed.title, embed.text)
            for table in self.tables("channel_id = ?", party.channel_id)
            for event in self.events(table)
            if event.title
            for embed in posts(table, [event]).embeds
        )
        embeds = (
            e for message in party.messages() if not message.components for e in message.embeds
        )
        return due, Counter((embed["title"], embed["description"]) for embed in embeds)
