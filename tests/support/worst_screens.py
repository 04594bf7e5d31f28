"""The screens of everything but play, at their fullest: long names, and every list at its limit."""

import random
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain, product
from string import Formatter
from types import SimpleNamespace

from discord import app_commands

from bot.common.names import LONGEST, User
from bot.common.refusal import Refusal
from bot.features.campaigns import sheet_editing, sheet_entries
from bot.features.campaigns.policy import LONGEST_STAKE, Scene
from bot.features.campaigns.registry import Player
from bot.features.campaigns.screens import character, roll, scene
from bot.features.campaigns.state import Attribute, Character, FromSheet, Pool, Roll, Skill, Trait
from bot.features.check import screens as check
from bot.features.check.messages import allow
from bot.features.closing import screens as closing
from bot.features.daily import deal
from bot.features.daily import queries as daily_rows
from bot.features.daily import screens as daily
from bot.features.gatherings import fixtures
from bot.features.gatherings import screens as gatherings
from bot.features.gatherings.audience import MOST_PINGED
from bot.features.gatherings.state import MOST_PLAYERS, Entrant, Schedule, Weekly
from bot.features.gatherings.when import Start
from bot.features.help.screens import commands_page, menu
from bot.features.history import screens as history
from bot.features.history.stories import Stretch, Viewer
from bot.features.nights import games
from bot.features.nights.feats import Feat
from bot.features.nights.policy import NightTable
from bot.features.nights.screens import editing
from bot.features.nights.screens import night as night_screens
from bot.features.nights.screens.host import confirm_move, host_page
from bot.features.nights.screens.recap import recap
from bot.features.nights.screens.thread import call_screen, greeting
from bot.features.nights.setup import Lineup
from bot.features.nights.state import Call, Guest, LastNight, Night, Sitting
from bot.features.privacy import screens as privacy
from bot.features.review import screens as review
from bot.features.review.reviews import Review
from bot.features.settings.screens import server_page, user_page
from bot.features.settings.servers import (
    MOST_CHANNELS,
    MOST_SETS,
    ChampionRole,
    SeasonLength,
    Server,
)
from bot.features.settings.users import UserSettings
from bot.features.standings.queries import alone
from bot.features.standings.queries.results import TOP, Record, Standing
from bot.features.standings.queries.seasons import (
    Contest,
    Placing,
    Season,
    SeasonBoard,
    Tally,
    Titles,
)
from bot.features.standings.screens import players, seasons
from bot.features.standings.terms import Term
from bot.features.tournaments import stages
from bot.features.tournaments.policy import HeatTable
from bot.features.tournaments.screens import tournament as tournament_screens
from bot.features.tournaments.state import Tournament
from bot.locales import LANGUAGES, own_name
from bot.screens.screen import Screen
from bot.tables import lobby, turns
from bot.tables.draft import Draft
from bot.tables.house_rules import usual_rules
from bot.tables.policy import Ordinary
from bot.tables.screens.by_post import my_tables
from bot.tables.screens.ending import ending
from bot.tables.screens.lobby import lobby_screen
from bot.tables.screens.rules import rules_page
from bot.tables.seat import Seat
from bot.tables.summary import DecidingHand, HeadToHead, PersonalBest, Rating, Streak, Summary
from bot.wiring import FEATURES
from sabacc import VARIANTS, droid
from sabacc.cast import CAST
from sabacc.chance import Chance
from sabacc.pair_test import PairTest
from sabacc.review import judge
from sabacc.sentences import ENGLISH, Sentence
from tests.support.screens import GAMES
from tests.support.templates import extracted

NOW = time.time()
WEEK = 7 * 24 * 60 * 60
LONGEST_TITLE = 50  # of a night, a tournament or a set of house rules
ZONE = "America/Argentina/Buenos_Aires"
# What the names are made of: few letters, many, the widest Latin ones, and full-width ones.
SCRIPTS = {
    "short": "Lando",
    "long": "Maximilian Wolfgang Hammerschmidt ",
    "capitals": "WOW MOM WAMPA MMM WWW ",
    "wide": "银河帝国走私者",
}


class Cast:
    """People and places with names in one script, which the ruler can show when mentioned."""

    reader = ENGLISH  # for whom pages are cut

    def __init__(self, ruler, script):
        self._script, self.short = SCRIPTS[script], script == "short"
        self.names = [self.name(number) for number in range(MOST_PINGED)]
        self.users = [ruler.member(name) for name in self.names]
        self.title = self.name(0, LONGEST_TITLE)
        self.role = ruler.role(self.name(0))
        self.channel = ruler.thread(self.name(0))
        self.thread = ruler.thread(f"Stage 1, table 10 · 28 Dec, 20:00 UTC · {self.title}")

    def name(self, number, length=LONGEST):
        words = self._script if self.short else self._script * length
        return f"{chr(65 + number // 8)}{chr(97 + number % 8)}{words}"[:length].strip()


def pages(screen_of, *arguments):
    """The first few pages and the last. The argument after these is a page's number."""
    return dict.fromkeys(screen_of(*arguments, number) for number in (0, 1, 2, 99))


def _unusual(rules, seed):
    """With as many house rules changed as will go together."""
    pick = random.Random(seed).choice
    for name, control in (rules.game_controls | rules.table_controls).items():
        values = [value for value, _ in control.choices.values()] or [control.most]
        with suppress(Refusal):
            if name not in ("variant", "preset"):
                others = [value for value in values if value != rules.values()[name]]
                rules = rules.setting(name, pick(others or values))
    return rules


def _house_rules():
    return usual_rules("kessel"), _unusual(usual_rules(), 0)


def rules(cast):
    if not cast.short:  # They name nobody, so once is enough.
        return
    for variant, preset in GAMES:
        usual = usual_rules(variant).setting("preset", preset) if preset else usual_rules(variant)
        for chosen in usual, _unusual(usual, 0), _unusual(usual, 1):
            for tab in range(len(chosen.kind.guide(chosen.options))):
                yield from pages(partial(rules_page, reader=cast.reader), chosen, "table", tab)


def _table(cast, variant, policy=None, most=None):
    host, *guests = map(User, cast.users, cast.names[: most or VARIANTS[variant].seats[-1]])
    draft = Draft(lobby.new_table(1, cast.channel, host, usual_rules(variant), NOW), NOW)
    for guest in guests:
        lobby.join(draft, guest)
    draft.table.policy = policy or draft.table.policy
    return draft


def _dealt(cast, variant, seats=None):
    draft = _table(cast, variant, most=seats)
    table = draft.table
    table.game, events = table.rules.kind.start(len(table.seats), 1, table.rules_in_play.chosen)
    draft.enter("playing")
    draft.tell(*events)
    turns.go_on(draft)
    return draft


@cache
def _played(cast, variant, seats=None):
    draft, player = _dealt(cast, variant, seats), droid("normal", 1)
    while draft.table.live:
        seat = draft.table.match.waiting_on[0]
        turns.play(draft, seat, player.choose(draft.table.match.view(seat)))
        turns.go_on(draft)
    return draft


def _finest_hand(cast):
    """From several matches, since one may have no showdown."""
    events = (event for seats in (2, 3, 4) for event in _played(cast, "spike", seats).events)
    shown = (hand for event in events for hand in event.hands)
    return max(shown, key=lambda hand: len(hand.cards))


async def stories(cast):
    """The first pages of a match of each game, its last, and its text file."""
    found = []
    for variant in VARIANTS:
        draft = _played(cast, variant)
        seen = [(n, event) for n, event in enumerate(draft.events, 1) if event.to in (None, 0)]

        async def stretch(first, seen=seen):
            numbers = range(first, first + history.STRETCH)
            return Stretch(numbers, [(n, event) for n, event in seen if n in numbers])

        viewer, end = Viewer(cast.users[0], 1, 1, cast.reader), len(draft.events) + 1
        story = SimpleNamespace(table=draft.table, viewer=viewer, end=end, stretch=stretch)
        for mark, most in (history.START, 8), (history.Mark(end), 2):
            while mark and most:
                page = await history.page_from(story, mark)
                found.append(history.screen(story, page))
                mark, most = page.following, most - 1
    return [*found, await history.document(story)]


@cache
def _reviews(cast, variant):
    """One for each mistake in a match that is played at random."""
    table, player = _dealt(cast, variant).table, droid("random", 0)
    game, found = table.match, []
    while game.waiting_on:
        view = game.view(game.waiting_on[0])
        game.play(view.seat, move := player.choose(view))
        if mistake := judge(view, move):
            found.append(Review(table, [mistake] * 2, 100, 1000))
    return found


def _letters(page, reader):
    [embed] = page.embeds
    return sum(len(reader.word(text)) for text in chain([embed.text], *embed.sections))


def reviews(cast):
    """The longest pairs of mistakes in a match of each game."""
    for variant in VARIANTS:
        found = dict.fromkeys(review.page(each, cast.reader) for each in _reviews(cast, variant))
        yield from sorted(found, key=lambda page: _letters(page, cast.reader))[-3:]


def list_of_tables(cast):
    tables = [_dealt(cast, variant).table for variant in [*VARIANTS] * 3]
    for user in cast.users[:2]:
        yield from pages(my_tables, tables, user, {1: cast.name(0, 100)})


def stats(cast):
    hand = _finest_hand(cast)
    records = [Record(game, 1200, 1100, 2300, 1234, -123_456, hand, True) for game in VARIANTS]
    records[0] = records[0]._replace(rating=None)
    own = alone.Record([(game, 1200, 1100) for game in VARIANTS], [(k, 1100, 1000) for k in CAST])
    for crowns in 0, 3, 60:
        titles = Titles([Season(number, NOW) for number in range(crowns)], crowns, crowns)
        for here in (records, []) if crowns < 60 else (records,):
            yield from pages(
                players.stats, cast.users[0], cast.names[0], here, titles, own, cast.reader
            )


def leaderboards(cast):
    top = [Standing(name, 110, 1200, 1500 - n, 999 - n) for n, name in enumerate(cast.names[:TOP])]
    mixed = [*top[:2], *(player._replace(wins=4, matches=4) for player in top[2:])]
    for period, best in ("all", top), ("all", mixed), ("month", top):
        for boards in {"spike": best}, dict.fromkeys(VARIANTS, best[:5]):
            yield from pages(players.leaderboard, period, boards, "", None)


def endings(cast):
    """A full table, with every line of a summary, and each way in which it can say more."""
    hand = _finest_hand(cast)
    summary = Summary(
        head_to_head=HeadToHead(0, 1, 101, 100),
        streak=Streak(2, 12),
        deciding=DecidingHand(0, 12, 1234, hand),
    )
    booked = dict(gathering_id="id", home_channel=cast.channel, invited=())
    night = NightTable(**booked, number=1, ends_for="latecomer")
    policies = Ordinary(), night, HeatTable(**booked, position=None, advance=1)
    sizes = [("traditional", 4), ("traditional", None), ("kessel", None), ("spike", None)]
    for size, policy, cut in product(sizes, policies, (False, True)):
        table = _played(cast, *size).table.copy()
        table.policy, table.reason = policy, "host" if cut else None
        table.seats[0].stepped_in = cut
        ratings = tuple(Rating(seat, 1234, -53, True) for seat in range(len(table.seats)))
        for best in None, PersonalBest(3, hand):
            table.summary = replace(summary, ratings=ratings, best=best)
            yield ending(table)
    table = _played(cast, "traditional", None).table.copy()
    table.seats[1:] = map(Seat.of_droid, list(CAST.values())[1:])
    table.summary = replace(summary, streak=Streak(0, 12), best=PersonalBest(0, hand))
    yield ending(table)


def _placings(cast, champions):
    people = enumerate(zip(cast.users[:MOST_PLAYERS], cast.names, strict=False), 1)
    return [
        Placing(*who, n if n > champions else 1, 1 < n <= champions, -120, 12) for n, who in people
    ]


def contests(cast):
    for champions in 1, 5:
        contest = Contest("id", 1, "night", cast.title, "spike", NOW, _placings(cast, champions))
        yield from pages(seasons.contest_page, contest)


def _board(cast, closed_at):
    tallies = [Tally(p.user_id, p.name, 1200 - p.place, 12, 50) for p in _placings(cast, 4)]
    return SeasonBoard(Season(12, closed_at), tallies, set(cast.users[:4]), "traditional")


def season(cast):
    for closed_at in None, NOW:
        yield from pages(
            seasons.season_page, _board(cast, closed_at), Term(12, True, NOW + 60), NOW
        )


def closing_a_season(cast):
    yield closing.confirm_close(_board(cast, None))
    yield closing.closing(_board(cast, NOW))
    yield closing.setting_made(Server(season=SeasonLength(None, NOW, 1)), Term(12, True), NOW)


def _gathering(kind, cast, chosen, **fields):
    return kind(
        **dict(id="id", guild_id=1, channel_id=cast.channel, since=NOW, rules=chosen),
        **dict(host_id=cast.users[0], host_name=cast.names[0], name=cast.title),
        schedule=Schedule(NOW + WEEK, weekly=Weekly(ZONE, "")),
        **fields,
    )


def _night(cast, people, chosen=None, plans=("going", "going", "going", "cant")):
    guests = [
        Guest(cast.users[n], cast.names[n], plan=plans[n % len(plans)]) for n in range(people)
    ]
    fields = dict(minutes=120, entrants=guests, last_of=LastNight(12, monthly=True))
    return _gathering(Night, cast, chosen or usual_rules(), **fields)


def _night_under_way(cast, people, idle=0, level=False):
    """Everybody has played a match. All but the `idle` are in another."""
    night = _night(cast, people, plans=("play", "break"))
    night.phase, night.last_call = "running", NOW
    for number, first in enumerate(range(0, people, 4), 1):
        seated = list(range(first, min(first + 4, people)))
        table = dict(number=number, since=NOW, thread_id=cast.thread)
        points = {player: 12 - player * (not level) for player in seated}
        night.sittings.append(
            Sitting(players=seated, table_id="", places={}, played=True, points=points, **table)
        )
        if playing := [player for player in seated if player < people - idle]:
            night.sittings.append(Sitting(players=playing, table_id=str(number), **table))
        for player in playing:
            night.entrants[player].table_id = str(number)
    return night


def night_announcements(cast):
    for people, chosen in product((4, 16, MOST_PLAYERS), _house_rules()):
        yield night_screens.night_screen(_night(cast, people, chosen), "", cast.reader)
        for how in "match", "vote":
            night = _night(cast, people, chosen)
            night.lineup, night.table_size = Lineup(how, tuple(VARIANTS)), 4
            for guest in night.entrants[::3]:
                guest.unsure = True
            yield night_screens.night_screen(night, "", cast.reader)


_CROWDS = (4, 0), (4, 2), (8, 0), (8, 4), (12, 0), (12, 4), (MOST_PLAYERS, 0), (MOST_PLAYERS, 32)


def night_cards(cast):
    for crowd, trouble in product(_CROWDS, ("", gatherings.CANNOT_POST)):
        yield night_screens.night_screen(_night_under_way(cast, *crowd), trouble, cast.reader)


def _last_tables(cast):
    """A night whose last eight guests are new to their thread, before a match and the finale."""
    for people, level, finale in product((8, MOST_PLAYERS), (False, True), (False, True)):
        night = _night_under_way(cast, people, idle=8, level=level)
        players = list(range(people - 8, people))
        place = dict(table_id="last", thread_id=cast.channel, number=16, since=NOW)
        night.sittings.append(sitting := Sitting(players=players, finale=finale, **place))
        night.finale_called = finale
        for guest in night.entrants[-8:]:
            guest.plan, guest.table_id = "play", sitting.table_id
        yield night, sitting


def greetings(cast):
    for night, sitting in _last_tables(cast):
        yield greeting(night, sitting, cast.reader)
    yield call_screen(night, Call("id", "seated", sitting.players, cast.channel, NOW))
    yield call_screen(night, Call("id", "away", list(range(1, 16, 2)), cast.channel, NOW))


def breaks(cast):
    for (night, sitting), variant in product(_last_tables(cast), VARIANTS):
        for night.rules in usual_rules(variant), _unusual(usual_rules(variant), 0):
            table = fixtures.table_for(night, sitting, None, NOW)
            del table.seats[VARIANTS[variant].seats[-1] :]
            yield lobby_screen(table.policy, table)


def guest_lists(cast):
    planned = _night(cast, MOST_PLAYERS, _house_rules()[1])
    voting = replace(_night(cast, 4, planned.rules), lineup=Lineup("vote", tuple(VARIANTS)))
    for night in planned, voting, _night_under_way(cast, MOST_PLAYERS, 32):
        yield from pages(night_screens.guest_list, night, cast.reader)


def recaps(cast):
    hand = _finest_hand(cast)
    for people, level, cut in product((4, 8, MOST_PLAYERS), (False, True), (0, 4)):
        night = _night_under_way(cast, people, level=level)
        night.feats = [
            Feat("pot", 1, "spike", 123_456, "credit"),
            Feat("hand", 2, "spike", hand=hand),
            Feat("shift", 3, "spike", 12_345, "credit"),
            Feat("beaten", 0, "spike", hand=hand),
        ]
        night.phase, night.cut_by = "finished", list(range(cut))
        screen = recap(night, cast.reader)
        yield from (screen, screen.without_pictures())


def host_pages(cast):
    for night in _night(cast, 4), _night_under_way(cast, 4):
        night.barred = cast.users[:4]
        for user_id in night.host_id, 0:  # this week's host, and the usual one
            yield host_page(night, User(user_id, ""), Sentence("This is the last of these nights."))
    for weeks in 3, 52:
        passed = [NOW + week * WEEK for week in range(weeks)]
        yield confirm_move(night, Start(NOW, ZONE), passed)


def editing_a_night(cast):
    for chosen in _house_rules():
        night = _night(cast, 4, chosen)
        night.usual, night.lineup = night.setup, Lineup("match", tuple(VARIANTS))
        editor = editing.Editor(night, every_week=False)
        news = Sentence("{who} is the host. They can't ping the night's role.", who=cast.names[0])
        yield editing.overview(editor, cast.reader, news)
        yield editing.rules_page(editor, has_saved=True)
        yield editing.game_page(editor)


def notices(cast):
    night = _night(cast, MOST_PLAYERS, plans=("going",))
    for night.schedule.notice in "late", "invite", "moved":
        yield from gatherings.notices(night, night.schedule, games.title(night), None, cast.users)


def _tournament(cast, people, size, chosen=None):
    entrants = list(map(Entrant, cast.users[:people], cast.names))
    return _gathering(Tournament, cast, chosen or usual_rules(), table_size=size, entrants=entrants)


def sign_ups(cast):
    for people, chosen in product((4, 16, MOST_PLAYERS), _house_rules()):
        tournament = _tournament(cast, people, 8, chosen)
        yield tournament_screens.tournament_screen(tournament, "", cast.reader)


def _stages(cast, people, size):
    """A tournament at the start of each stage, and at its end, which is a tie."""
    tournament, through = _tournament(cast, people, size), list(range(people))
    tournament.phase = "running"
    while len(tournament.heats) != 1:
        stages.begin(tournament, through, NOW)
        for heat in tournament.heats:
            heat.thread_id = cast.thread
        yield tournament
        for heat in tournament.heats:
            heat.places, heat.played, heat.cut = dict.fromkeys(heat.players, 1), True, True
            heat.through = heat.players[: heat.advance]
        if len(tournament.heats) > 1:
            tournament.entrants[heat.players[-1]].withdraw()
        through = [player for heat in tournament.heats for player in heat.through]
    tournament.phase = "finished"
    yield tournament


_FIELDS = (4, 4), (8, 8), (6, 3), (12, 6), (16, 4), (MOST_PLAYERS, 3), (MOST_PLAYERS, 8)


def brackets(cast):
    for field in _FIELDS:
        for tournament in _stages(cast, *field):
            for trouble in "", gatherings.CANNOT_POST:
                yield tournament_screens.tournament_screen(tournament, trouble, cast.reader)


def whole_brackets(cast):
    tournaments = [_tournament(cast, 64, 8, _house_rules()[1])]
    for size in 3, 8:
        *_, finished = _stages(cast, MOST_PLAYERS, size)
        tournaments += next(_stages(cast, MOST_PLAYERS, size)), finished
    for tournament in tournaments:
        yield from pages(tournament_screens.field_page, tournament, cast.reader)


def podiums(cast):
    for people in 4, 8:
        *_, finished = _stages(cast, people, 8)
        yield tournament_screens.podium(finished)


def server_settings(cast):
    sets = {cast.name(n, LONGEST_TITLE): usual_rules("traditional") for n in range(MOST_SETS)}
    server = Server(True, sets, next(iter(sets)), (cast.channel,) * MOST_CHANNELS, ZONE)
    server = replace(server, season=SeasonLength(52, NOW, cast.channel))
    server = replace(server, champion_role=ChampionRole(cast.role))
    notice = Sentence("The time zone is set. Nights that are already planned keep their times.")
    language = max(LANGUAGES, key=lambda code: len(own_name(code)))
    yield from pages(lambda number: server_page(server, {}, number, notice, language))
    yield from pages(lambda number: server_page(server, {}, number, "", language))
    yield server_page(Server(zone=ZONE), {}, 0, notice, language)


def _commands_by_heading():
    found = defaultdict(dict)
    for commands in (each for feature in FEATURES for each in feature.COMMANDS if each.HELP):
        for command in commands(services=None).walk_app_commands():
            if isinstance(command, app_commands.Command):
                found[commands.HELP[1]][f"sabacc {command.qualified_name}"] = command.description
    return found


def menus(cast):
    yield menu(in_server=True)
    yield commands_page(_commands_by_heading(), {"sabacc": cast.channel})
    for pictures, dms, reminders in product((True, False), ("on", "off"), (True, False)):
        user = UserSettings(dms, reminders=reminders)
        yield user_page(user, Server(pictures=pictures), admin=True)


def checks(cast):
    """Every step failing for want of every permission, and every step passing."""
    step = Sentence("Swap a picture in a private message")
    missing = ["View Channel", "Embed Links", "Create Public Threads", "Send Messages in Threads"]
    notes = [f"I archived <#{cast.channel}>. Deleting it takes Manage Threads, which I don't need."]
    for finding in check.Finding(step, "failed", allow(missing)), check.Finding(step, "passed"):
        yield from check.report([finding] * 12, notes * 2, cast.reader)


def forgetting(cast):
    for people in 1, 4:
        yield from pages(privacy.asking, cast.users[0], [_night(cast, people)] * 12, cast.reader)
    yield privacy.done(12, backed_up=True)


def _sheet(cast):
    return Character(
        cast.names[1],
        tuple(Attribute(name, 12) for name in cast.names[: sheet_editing.MOST_ATTRIBUTES]),
        tuple(Skill(name, 4, -4) for name in cast.names[: sheet_editing.MOST_SKILLS]),
        tuple(map(Trait, cast.names[: sheet_editing.MOST_TRAITS])),
        dict.fromkeys(("stamina", "health"), Pool(100, 100)),
    )


def _roll(cast, dice, reason):
    sheet, test = (
        _sheet(cast),
        PairTest(Chance.from_seed(1), 12, [1, 3, 5, 7, 10, 12][:dice], 9, False),
    )
    uses = (sheet.attributes[0], sheet.skills[0], sheet.traits[0]) if reason else ()
    spent = dict.fromkeys(sheet.pools, 10)
    part = FromSheet(sheet.name, uses, sheet.pools, "stamina", "stamina", spent)
    return Roll("id", 1, cast.names[0], cast.name(0, reason), test, 9, sheet=part, rolled_at=NOW)


def sheets(cast):
    sheet = _sheet(cast)
    yield character.sheet_page(1, Player(None, []), Sentence("Your sheet is deleted."), cast.reader)
    for rolls in [], [_roll(cast, 2, 0)]:
        yield from pages(character.sheet_page, 1, Player(sheet, rolls), "", cast.reader)
    rested = character.rested(dict.fromkeys(sheet.pools, Pool(10, 100)))
    yield character.sheet_page(1, Player(sheet, []), rested, cast.reader)
    typed = sheet_editing.boxes(sheet, cast.reader)
    for box in sheet_editing.BOXES:
        typed[box] = f"{cast.name(0, 60)} +1 d4"
        mistakes = sheet_editing.edit(wrong := replace(sheet), typed, cast.reader)
        yield character.sheet_page(1, Player(wrong, []), character.unsaved(mistakes), cast.reader)


def posted_sheets(cast):
    yield from pages(character.posted, cast.names[0], _sheet(cast))


def rolls(cast):
    yield roll.HELP
    for dice, reason in product((2, 4, 6), (0, 30, 90, 200)):
        made = _roll(cast, dice, reason)
        yield roll.roll_screen(made, cast.reader)
        yield roll.roll_screen(replace(made, sheet=None), cast.reader)
        made.answer("0")
        yield roll.roll_screen(made, cast.reader)
        made.settle()
        yield roll.roll_screen(made, cast.reader)


def scenes(cast):
    yield from pages(scene.scene_page, _table(cast, "spike").table, "")
    table = _table(cast, "spike", Scene(cast.names[0], cast.name(0, LONGEST_STAKE), True)).table
    for seat, name in zip(table.seats, cast.names[8:], strict=False):
        seat.character, seat.purse = name, 100_000
    faults = (
        "⚠️ The name is unchanged. A name needs a letter or a sign that can be seen.\n"
        "⚠️ The purse is unchanged. A purse takes a whole number from 1 to 1,000,000."
    )
    for notice in "", faults:
        yield from pages(scene.scene_page, table, notice)


def daily_deals(cast):
    day = deal.day_of(NOW)
    rivals = sorted(CAST.values(), key=lambda rival: len(cast.reader.word(rival.reputation)))[-2:]
    today = deal.Deal(day, deal.keys_for("", day), rivals, 300)
    yield daily.invitation(today, daily_rows.Streak(day, 1000, 1000), cast.channel)
    done = daily_rows.Try(day, 300, 100)
    yield daily.offering_share(daily.result(done, 1000, 1000, day), done, cast.channel)
    yield daily.post("", cast.names[0], done, 1000)
    entries = [daily_rows.Entry(n + 1, n, cast.name(n % 20), 100, 300) for n in range(2000)]
    for board in pages(daily.board, day, entries, 1999):
        yield replace(board, text="Your score is shared. Here is that server's board.")


def _template(message, reader):
    if message.pluralizable:
        return reader.catalogue.ngettext(*message.id, 2)
    return reader.catalogue.pgettext(message.context, message.id)


def refusals(cast):
    """The longest sentences that the bot has, with a name in every gap, and its longest list."""
    templates = sorted((_template(message, cast.reader) for message in extracted()), key=len)[-10:]
    for template in templates:
        gaps = (name for _, name, *_ in Formatter().parse(template) if name)
        yield Screen(template.format_map(dict.fromkeys(gaps, f"**{cast.title}**")))
    try:
        sheet_entries.named(_sheet(cast).skills, "skill", "?" * 100, cast.reader)
    except Refusal as refusal:
        yield Screen(refusal.words)


PUBLIC = (
    endings,
    night_announcements,
    night_cards,
    greetings,
    breaks,
    recaps,
    notices,
    sign_ups,
    brackets,
    podiums,
    posted_sheets,
)
# Those that can be either are here, where they are taller.
PRIVATE = (
    *(rules, list_of_tables, stats, leaderboards, contests, season, closing_a_season, guest_lists),
    *(
        host_pages,
        editing_a_night,
        whole_brackets,
        server_settings,
        menus,
        checks,
        forgetting,
        daily_deals,
        sheets,
        rolls,
        scenes,
        reviews,
        refusals,
    ),
)
KINDS = *PUBLIC, *PRIVATE


async def every_kind(casts, reader):
    """The screens of each kind, as they are made for a reader."""
    for cast in casts:
        cast.reader = reader
    found = {kind: [screen for cast in casts for screen in kind(cast)] for kind in KINDS}
    found[stories] = [screen for cast in casts for screen in await stories(cast)]
    return {kind: list(dict.fromkeys(screens)) for kind, screens in found.items()}
