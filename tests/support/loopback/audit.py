"""Holding what players did and saw against the database."""

import re
import time
from collections import Counter, defaultdict

from bot.features.tournaments.screens.tournament import tournament_screen
from bot.features.tournaments.state import TOURNAMENT
from sabacc import Move
from tests.support import look, reading, saved
from tests.support.loopback import dms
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
MISCOUNTED = "ladders or daily deals miscounted"
MISCAST, MISREAD = "scenes or sheets wrong", "messages in the wrong language or view"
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
    MISCOUNTED,
    MISCAST,
    MISREAD,
    SECRETS,
    ERRORS,
)

_TOKENS = (TOKEN, "simcord_interaction_")  # Every interaction token starts so.


def _gist(words):
    """Without the times and the crowns, which change with no event."""
    return look.timeless(words).replace(" 👑", "")


def _renderings(step, last, reader):
    tables = (each for table in looks(step) for each in banners(table, last))
    tables = (each for table in tables for each in remarks(table, last))
    return (_gist(words) for table in tables for words in saved.renderings(table, reader))


def _hands(table):
    for number, seat in enumerate(table.seats):
        if not seat.droid and (hand := table.match.view(number).hand):
            yield seat.user_id, tuple(card.label for card in hand.cards)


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
        self._program, self.sql = program, program.sql
        self.parties = []
        self._clicks = Clicks()
        self._unchecked = defaultdict(set)  # by table: what was shown since the last check
        self._hands = defaultdict(set)  # by table: each reader and cards shown since then
        self._held = defaultdict(set)  # by table: each player and hand replayed so far
        self._logged = 0  # how much of the log has been read
        self._reached = {}  # by table: where its replay had got to at the last check
        self._renderings = defaultdict(set)  # by table: of each state replayed so far
        self._clocks = {}  # by table and seat: when last read, its prompt, and its deadline
        self.first_shown = {}  # by table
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
        self.first_shown.setdefault(table_id, time.time())
        if look.is_break(message):
            self._breaks.add(table_id)
        hand = look.is_hand(message) or (reader and "more" in reading.actions(message))
        if hand and reading.embeds(message):
            self._hands[table_id].add((reader, tuple(look.cards(message))))
            self._unchecked.setdefault(table_id, set())
        dealt_table = reader is None and look.is_table(message) and not look.is_lobby(message)
        shown = _gist(reading.contents(message)) if dealt_table else None
        questions = tuple(map(reading.question, reading.moves(message)))
        if shown or questions:
            self._unchecked[table_id].add((shown, questions, reader))

    def tables(self, where="1", *values):
        return saved.tables(self.sql, where, *values)

    def events(self, table):
        return saved.events(self.sql, table)

    def check_nothing_lost(self, parties=None):
        """Every table shown is one that the saved match went through, and no prompt is ahead of it.

        Every hand and private move that was shown is its reader's own.
        Call it straight after a kill, before a player can make a lost move again.
        """
        channels = {party.channel_id for party in parties or self.parties}
        for table_id in list(self._unchecked):
            if not (table := next(iter(self.tables("id = ?", table_id)), None)):
                self.problems[LOST].add((table_id, "the whole table"))
                continue
            if table.channel_id not in channels:
                continue
            if table.game:
                self._catch_up(table)
            else:  # A lobby that has closed.
                self._renderings[table_id] = set(map(_gist, self._renderings_of(table)))
            for shown, questions, reader in self._unchecked.pop(table_id):
                ahead = any(prompt > table.seats[seat].prompt for _, seat, prompt in questions)
                if ahead or (shown and shown not in self._renderings[table_id]):
                    self.problems[LOST].add((table_id, shown, questions))
                if reader and any(table.seats[seat].user_id != reader for _, seat, _ in questions):
                    self.problems[LEAKED].add((table_id, reader, questions))
            for reader, cards in self._hands.pop(table_id, ()):
                self.counts["hands seen"] += bool(cards)
                if reader is None or (cards and (reader, cards) not in self._held[table_id]):
                    self.problems[LEAKED].add((table_id, reader, cards))

    def _renderings_of(self, table):
        return saved.renderings(table, self._backend.language(table.guild_id))

    def _catch_up(self, table):
        """Replay only what is new, unless what was replayed is no longer what is saved."""
        events = self.events(table)
        start, told = self._reached.get(table.id, (None, []))
        if start is None or events[: len(told)] != told:
            start, self._renderings[table.id] = dealt(table), set()
        reader = self._backend.language(table.guild_id)
        for step, _ in self._steps(start, table, events):
            self._held[table.id].update(_hands(step))
            if not table.policy.in_dm:
                for state in step, *interrupted(step, events, self._clicks):
                    self._renderings[table.id].update(_renderings(state, table, reader))
        self._reached[table.id] = step, events[: step.events]

    def _steps(self, start, table, events):
        self._read_clocks(table)
        return replay(start, table, events, self._clicks)

    def _read_clocks(self, table):
        """A turn has run out only past the deadline last saved, or a whole turn after that look."""
        now, turn = time.time(), table.rules.table.turn_seconds
        unread = self.first_shown.get(table.id, now), 0, None
        for number, seat in enumerate(table.seats):
            then, first, deadline = self._clocks.get((table.id, number), unread)
            for prompt in range(first, seat.prompt):
                due = deadline if deadline and prompt == first else then + turn
                if due <= now and not seat.droid:
                    self._clicks.run_out.add((table.id, number, prompt))
            self._clocks[table.id, number] = now, seat.prompt, seat.deadline

    def current(self, party):
        """Whether the channel shows its table as saved, with every post. So must its DMs."""
        newest = "rowid = (SELECT max(rowid) FROM tables WHERE channel_id = ?)"
        if not (table := next(iter(self.tables(newest, party.channel_id)), None)):
            return True
        if table.policy.in_dm:
            return dms.shows_match_alone(self._backend, table)
        if not party.table or (table.slow and not dms.show_turns(self._backend, table)):
            return False
        contents = reading.contents(party.table)
        if contents in self._renderings_of(table) or _gist(contents) in self._earlier(table):
            due, up = self._posts(party)
            return not due - up
        return False

    def tournaments(self, field):
        rows = self.sql("SELECT record FROM tournaments ORDER BY rowid")
        every = (TOURNAMENT.loads(record) for (record,) in rows)
        return [tournament for tournament in every if tournament.channel_id == field.channel_id]

    def bracket_current(self, field):
        """Whether the channel shows its tournament as saved, and each heat has its table."""
        tournaments, shown = self.tournaments(field), field.bracket
        if not tournaments or not shown:
            return not tournaments
        last = tournaments[-1]
        opened = {reading.table_id(heat.table) for heat in field.heats if heat.table}
        reader = self._backend.language(field.guild_id)
        due = reading.as_message(tournament_screen(last, "", reader), reader)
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
            yield from _renderings(before, table, self._backend.language(table.guild_id))
            after = before

    def finish(self, parties=None):
        """Check everything, once the tables are at rest. Returns the problems."""
        self.check_nothing_lost(parties)
        for party in parties or self.parties:
            for table in self.tables("channel_id = ? AND game IS NOT NULL", party.channel_id):
                self._replay(table)
            if not self._backend.channels[party.channel_id].guild_id:
                continue  # A match alone has its posts within its one message.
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

    def check_patience(self, waited):
        """Everyone always comes, so a table may give up only if a slow machine kept them away.

        `waited(start, end)` says whether they had their full time between those moments.
        """
        for table in self.tables("NOT live"):
            if table.reason in ("idle", "walkover"):
                if waited(self.first_shown.get(table.id, table.since), table.since):
                    self.counts["tables that waited in vain"] += 1
                else:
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
        titles = set(self.sql("SELECT contest_id, user_id FROM placings WHERE title"))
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
        self.check_errors()
        log = self._program.log
        keys = [table.match.state.chance.key for table in self.tables("game IS NOT NULL")]
        self.problems[SECRETS] |= {secret for secret in (*_TOKENS, *keys) if secret in log}

    def check_errors(self):
        news, self._logged = self._program.log_from(self._logged)
        lines = news.splitlines()
        self.problems[ERRORS].update(line for line in lines if re.search("ERROR|Traceback", line))

    def _replay(self, table):
        replayed = self._steps(dealt(table), table, self.events(table))
        steps, causes = zip(*replayed, strict=True)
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
        self.counts["matches played by DM"] += table.phase == "finished" and table.slow

    def _posts(self, party):
        tables = self.tables("channel_id = ?", party.channel_id)
        reader = self._backend.language(party.guild_id)
        due = (post for table in tables for post in saved.posts_due(self.sql, table, reader))
        up = (post for message in party.messages() for post in look.posts(message))
        return Counter(due), Counter(up)
