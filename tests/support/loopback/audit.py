"""Holding what players did and saw against the database."""

import re
import time
from collections import Counter, defaultdict

from bot.features.tournaments.screens.tournament import tournament_screen
from bot.features.tournaments.state import TOURNAMENT
from sabacc import Move
from tests.support import look, reading, saved
from tests.support.loopback.replay import (
    Clicks,
    banners,
    dealt,
    interrupted,
    looks,
    remarks,
    replay,
    with_orders,
)
from tests.support.loopback.server import TOKEN

LOST, TWICE, LEAKED = "moves lost", "moves doubled or unexplained", "hands misdelivered"
STUCK, MISSING, REPEATED = "tables stuck", "posts missing", "posts repeated"
SECRETS, ERRORS = "secrets in the log", "errors in the log"
MISRUN, UNEARNED = "tournaments or nights misrun", "titles without play"
IMPATIENT = "lobbies, check-ins or breaks that did not wait"
CHECKS = (
    LOST,
    TWICE,
    LEAKED,
    STUCK,
    MISSING,
    REPEATED,
    MISRUN,
    IMPATIENT,
    UNEARNED,
    SECRETS,
    ERRORS,
)

_TOKENS = (TOKEN, "simcord_interaction_")  # Every interaction token starts so.


def _renderings(step, last):
    tables = (each for table in looks(step) for each in banners(table, last))
    tables = (each for table in tables for each in remarks(table, last))
    return (look.timeless(words) for table in tables for words in saved.renderings(table))


def _mid_turn(table, news):
    kinds = {event.kind for event in news}
    choosing = table.match.view().phase in ("discard", "protect")
    moves = [event.kind for event in news if event.kind in ("token", "stand")]
    return moves[-1:] == ["token"] or (choosing and bool(kinds & {"draw", "take"}))


class Audit:
    def __init__(self, discord, program, parties):
        self.problems = defaultdict(set)  # by check
        self.counts = Counter()
        self._backend = discord.backend
        self._program = program
        self.parties = []
        self._clicks = Clicks()
        self._hands = set()
        self._unchecked = defaultdict(set)  # by table: what was shown since the last check
        self._reached = {}  # by table: where its replay had got to at the last check
        self._renderings = defaultdict(set)  # by table: of each state replayed so far
        self._clocks = {}  # by table and seat: when last read, its prompt, and its deadline
        self._first_shown = {}  # by table
        self._breaks = set()  # the tables that have shown theirs
        self._backend.watchers.append(self._watch)
        for party in parties:
            self.follow(party)

    def follow(self, party):
        self.parties.append(party)
        party.on_move, party.on_order = self._clicked, self._ordered
        party.on_press = lambda *press: self._clicks.presses.update([press])

    def _clicked(self, question, control, values):
        if reading.action(control) == "token":
            key, *picks = values[0].split()
            move = Move(key, tuple(picks))
        else:
            key, *amount = reading.parts(control)[4:]
            move = Move(key, tuple(values), int(amount[0]) if amount else None)
        self._clicks.moves[question].add(move)

    def _ordered(self, table_id, user_id, cards, order):
        self._clicks.orders[table_id, user_id, cards].add(order)

    def _watch(self, message):
        table_id, reader = reading.table_id(message), self._backend.reader(message)
        if look.is_closed_night_lobby(message):  # It names no table. `current` checks it.
            return
        self._first_shown.setdefault(table_id, time.time())
        if look.is_break(message):
            self._breaks.add(table_id)
        if look.is_hand(message):
            self._hands.add((table_id, reader, tuple(look.cards(message))))
        dealt_table = reader is None and look.is_table(message) and not look.is_lobby(message)
        shown = look.timeless(reading.contents(message)) if dealt_table else None
        questions = tuple(map(reading.question, reading.moves(message)))
        if shown or questions:
            self._unchecked[table_id].add((shown, questions))

    def tables(self, where="1", *values):
        return saved.tables(self._program.sql, where, *values)

    def events(self, table):
        return saved.events(self._program.sql, table)

    def check_nothing_lost(self, parties=None):
        """Every table shown is one that the saved match went through, and no prompt is ahead of it.

        Call it straight after a kill, before a player can make a lost move again.
        """
        channels = {party.channel_id for party in parties or self.parties}
        for table_id in list(self._unchecked):
            [table] = self.tables("id = ?", table_id)
            if table.channel_id not in channels:
                continue
            if table.game:
                self._catch_up(table)
            else:  # A lobby that has closed.
                self._renderings[table_id] = {look.timeless(saved.rendering(table))}
            for shown, questions in self._unchecked.pop(table_id):
                ahead = any(prompt > table.seats[seat].prompt for _, seat, prompt in questions)
                if ahead or (shown and shown not in self._renderings[table_id]):
                    self.problems[LOST].add((table_id, shown, questions))

    def _catch_up(self, table):
        """Replay only what is new, unless what was replayed is no longer what is saved."""
        events = self.events(table)
        start, told = self._reached.get(table.id, (None, []))
        if start is None or events[: len(told)] != told:
            start, self._renderings[table.id] = dealt(table), set()
        for step, _ in self._steps(start, table, events):
            for state in step, *interrupted(step, events, self._clicks):
                self._renderings[table.id].update(_renderings(state, table))
        self._reached[table.id] = step, events[: step.events]

    def _steps(self, start, table, events):
        self._read_clocks(table)
        return replay(start, table, events, self._clicks)

    def _read_clocks(self, table):
        """A turn has run out only past the deadline last saved, or a whole turn after that look."""
        now, turn = time.time(), table.rules.table.turn_seconds
        unread = self._first_shown.get(table.id, now), 0, None
        for number, seat in enumerate(table.seats):
            then, first, deadline = self._clocks.get((table.id, number), unread)
            for prompt in range(first, seat.prompt):
                due = deadline if deadline and prompt == first else then + turn
                if due <= now and not seat.droid:
                    self._clicks.run_out.add((table.id, number, prompt))
            self._clocks[table.id, number] = now, seat.prompt, seat.deadline

    def current(self, party):
        """Whether the channel shows its table as saved, with every post."""
        tables, shown = self.tables("channel_id = ?", party.channel_id), party.table
        if not tables or not shown:
            return not tables
        due, up = self._posts(party)
        contents, table = reading.contents(shown), tables[-1]
        if due - up:
            return False
        return contents in saved.renderings(table) or look.timeless(contents) in self._earlier(
            table
        )

    def tournaments(self, field):
        rows = self._program.sql("SELECT record FROM tournaments ORDER BY rowid")
        every = (TOURNAMENT.loads(record) for (record,) in rows)
        return [tournament for tournament in every if tournament.channel_id == field.channel_id]

    def bracket_current(self, field):
        """Whether the channel shows its tournament as saved, and each heat has its table."""
        tournaments, shown = self.tournaments(field), field.bracket
        if not tournaments or not shown:
            return not tournaments
        last = tournaments[-1]
        opened = {reading.table_id(heat.table) for heat in field.heats if heat.table}
        due = reading.as_message(tournament_screen(last, ""))
        return (
            reading.contents(shown) == reading.contents(due)
            and all(heat.table_id in opened for heat in last.heats)
            and (last.phase != "running" or not all(heat.over for heat in field.heats))
            and field.podiums >= sum(t.phase == "finished" for t in tournaments)
        )

    def _earlier(self, table):
        """What may still be shown of a turn that is half played, since its steps share an edit."""
        events = self.events(table)
        if table.phase != "playing" or not _mid_turn(table, events[-3:]):
            return
        steps = [step for step, _ in self._steps(dealt(table), table, events)]
        after = steps.pop()
        while steps and after.events <= table.events:
            before = steps.pop()
            if not _mid_turn(after, events[before.events : after.events]):
                return
            yield from _renderings(before, table)
            after = before

    def finish(self, parties=None):
        """Check everything, once the tables are at rest. Returns the problems."""
        self.check_nothing_lost(parties)
        self.counts["hands seen"] = sum(bool(cards) for _, _, cards in self._hands)
        for party in parties or self.parties:
            for table in self.tables("channel_id = ? AND game IS NOT NULL", party.channel_id):
                unheld = {hand for hand in self._hands if hand[0] == table.id} - self._replay(table)
                self.problems[LEAKED] |= {h for h in unheld if h[2] or h[1] is None}
            due, up = self._posts(party)
            self.counts["posts"] += due.total()
            self.problems[MISSING] |= {(party.channel_id, post) for post in due - up}
            self.problems[REPEATED] |= {(party.channel_id, post) for post in up - due}
        self.check_log()
        return {check: found for check, found in self.problems.items() if found}

    def check_tournaments(self, field):
        """Each heat had one thread, one greeting and its own players, and the best went through."""
        tournaments = self.tournaments(field)
        finished = sum(tournament.phase == "finished" for tournament in tournaments)
        self.counts["tournaments finished"] += finished
        heats = [heat for t in tournaments for stage in t.stages for heat in stage]
        threads = {c.id for c in self._backend.channels.values() if c.parent_id == field.channel_id}
        wrong = self.problems[MISRUN]
        if threads != {heat.thread_id for heat in heats} or field.podiums != finished:
            wrong.add((field.channel_id, "threads or podiums"))
        wrong |= {(h.channel_id, "greetings") for h in field.heats if h.greetings != 1}
        for tournament in tournaments:
            due = set(range(len(tournament.entrants)))
            for stage in tournament.stages:
                if sorted(player for heat in stage for player in heat.players) != sorted(due):
                    wrong.add((tournament.id, "players"))
                wrong |= {(h.table_id, "result") for h in stage if not self._fair(tournament, h)}
                due = {player for heat in stage for player in heat.through}

    def check_patience(self):
        """While everyone always comes, no table may give up."""
        for table in self.tables("NOT live"):
            if table.reason in ("idle", "walkover"):
                self.problems[IMPATIENT].add((table.id, table.reason))

    def check_breaks(self):
        after_break = {t.id for t in self.tables("game IS NOT NULL") if t.policy.break_for}
        self.counts["breaks shown"] += len(after_break & self._breaks)
        self.problems[IMPATIENT].update(
            (each, "never shown") for each in after_break - self._breaks
        )

    def check_undealt(self, table_id):
        """At the end of an outage that began in its break."""
        if self.tables("id = ? AND game IS NOT NULL", table_id):
            self.problems[IMPATIENT].add((table_id, "dealt in an outage"))

    def check_titles(self):
        """A champion has played a hand out."""
        played = set()
        for table in self.tables():
            if table.policy.refereed and {"showdown", "walkover"} & {
                e.kind for e in self.events(table)
            }:
                played |= {(table.policy.gathering_id, seat.user_id) for seat in table.seats}
        titles = set(self._program.sql("SELECT contest_id, user_id FROM placings WHERE title"))
        self.counts["titles"] += len(titles)
        self.problems[UNEARNED] |= titles - played

    def _fair(self, tournament, heat):
        [table] = self.tables("id = ?", heat.table_id)
        if not table.game or not table.match.result:
            return False
        places = dict(zip((s.user_id for s in table.seats), table.match.result.places, strict=True))
        through = tournament.users(heat.through)
        out = (place for user_id, place in places.items() if user_id not in through)
        return (
            set(places) == set(tournament.users(heat.players))
            and len(through) >= heat.advance
            and max(map(places.get, through)) <= min(out, default=len(places))
        )

    def check_log(self):
        log = self._program.log
        keys = [table.match.state.chance.key for table in self.tables("game IS NOT NULL")]
        self.problems[SECRETS] |= {secret for secret in (*_TOKENS, *keys) if secret in log}
        self.problems[ERRORS] |= set(re.findall(r".*(?:ERROR|Traceback).*", log))

    def _replay(self, table):
        """Every hand that each player has held."""
        replayed = self._steps(dealt(table), table, self.events(table))
        held, (steps, causes) = set(), zip(*replayed, strict=True)
        for step in steps:
            for number, seat in enumerate(step.seats):
                if not seat.droid and (hand := step.match.view(number).hand):
                    held.add((table.id, seat.user_id, tuple(card.label for card in hand.cards)))
        ending = with_orders(table.match.copy(), ())
        ending.end_after_this_deal(False)
        if steps[-1].match.state != ending.state or steps[-1].events != table.events:
            self.problems[TWICE].add((table.id, steps[-1].events))
        for number, seat in enumerate(table.seats):
            if not set(table.match.orders(number)) <= set(self._clicks.ordered(table, seat)):
                self.problems[TWICE].add((table.id, seat.name, "an order that nobody gave"))
        self.counts["moves"] += causes.count("click") + causes.count("order")
        self.counts["moves in advance"] += causes.count("order")
        self.counts["droids' moves"] += causes.count("droid")
        self.counts["timeouts"] += causes.count("timeout")
        self.counts["returns from away"] += causes.count("return")
        self.counts["changes at open tables"] += causes.count("seating")
        self.counts["matches finished"] += table.phase == "finished"
        return held

    def _posts(self, party):
        tables = self.tables("channel_id = ?", party.channel_id)
        due = (post for table in tables for post in saved.posts_due(self._program.sql, table))
        up = (post for message in party.messages() for post in look.posts(message))
        return Counter(due), Counter(up)
