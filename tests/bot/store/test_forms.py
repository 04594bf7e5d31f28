"""Each stored form keeps every value that a release wrote, and refuses what it does not know."""

import json
from copy import deepcopy

import pytest

import sabacc
from bot.common.names import shown
from bot.features.campaigns.policy import Scene
from bot.features.campaigns.state import CHARACTER, ROLL
from bot.features.gatherings.policy import Booking
from bot.features.nights.policy import NightTable
from bot.features.nights.state import NIGHT
from bot.features.settings.servers import Servers
from bot.features.settings.users import Users
from bot.features.tournaments.policy import HeatTable
from bot.features.tournaments.state import TOURNAMENT
from bot.tables.house_rules import RULES, HouseRules, TableOptions
from bot.tables.stored import TABLE
from sabacc.sentences import ENGLISH
from tests.bot.readings import FORMATS, query, recorded_games

FORMS = {"tables": TABLE, "tournaments": TOURNAMENT, "servers": Servers.FORMAT, "rolls": ROLL}
FORMS |= {"nights": NIGHT, "characters": CHARACTER, "users": Users.FORMAT}
RELEASES = [path.stem for path in sorted(FORMATS.glob("*.sql"))]
# Options are completed from written-out values, and the keys of the others are data.
NOT_FIXED_KEYS = {"changes", "chosen", "table", "sets", "places", "points", "pools", "unread"}
NOT_FIXED_KEYS |= {"pings", "strangers"}
MOVED = {"changes": "chosen"}  # by an upgrade
FEATS = {"biggest_pot": "pot", "best_hand": "hand"}
IN_POLICY = dict(tournament_id="gathering_id", channel_id="home_channel", hand_winners="winners")


def stored(kind):
    for release in RELEASES:
        if kind == "games":
            yield from (game["save"] for game in recorded_games(release))
        elif query(release, f"SELECT 1 FROM sqlite_master WHERE name = '{kind}'"):
            yield from (json.loads(r) for (r,) in query(release, f"SELECT record FROM {kind}"))
    # States that release 1 wrote, and its database happens not to hold.
    later = map(json.loads, (FORMATS / "1" / "records.jsonl").read_text("utf-8").splitlines())
    yield from (record for name, record in later if name == kind)


def saved_again(kind, record):
    form = FORMS.get(kind, sabacc)
    return json.loads(form.dumps(form.loads(json.dumps(record))))


def steps_begun(save):
    """What format 1 kept in place of a round and a step's name, counted by today's rules."""
    game = sabacc.loads(json.dumps(save))
    match, now, steps = game.state, (game.state.round, game.state.step), [(0, "deal")]
    for match.round in range(1, game.rounds + 1):
        steps += [(match.round, step) for step in game._steps()]
    return [*steps, (game.rounds, "showdown")].index(now)


def parts(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts(part, (*path, key))


def edits(kind):
    """A copy of a record with one of its objects, for each place where an object is stored."""
    seen = set()
    for record in stored(kind):
        for version in (record, saved_again(kind, record)):
            for path, part in parts(version):
                place = version is record, version.get("variant"), path
                if isinstance(part, dict) and place not in seen:
                    seen.add(place)
                    copy = deepcopy(version)
                    yield copy, path, dict(parts(copy))[path]
    assert seen


def assert_kept_in_policy(record, path, value):
    policy = TABLE.loads(json.dumps(record)).policy
    if len(path) == 1:
        assert isinstance(policy, Booking if path == ("booking",) else Scene) == bool(value)
    elif path[1] == "title":
        assert ENGLISH.word(policy.title) == value
    elif path[1] == "kind":
        assert isinstance(policy, NightTable if value == "night" else HeatTable)
    elif len(path) == 2:
        now = getattr(policy, IN_POLICY.get(path[1], path[1]), 0)  # A night's `advance` was 0.
        assert now == (tuple(value) if isinstance(value, list) else value), path


@pytest.mark.parametrize("kind", [*FORMS, "games"])
def test_every_stored_value_survives_loading_and_saving(kind):
    records = list(stored(kind))
    assert records
    for record in records:
        again = saved_again(kind, record)
        kept = dict(parts(again))
        if ("state", "step") in kept and record["format"] == 1:
            kept["state", "step"] = steps_begun(again)
        for path, value in parts(record):
            if kind == "tables" and path[:1] == ("log",):  # See the next test.
                assert path not in kept
                continue
            if kind == "tables" and path[:1] in (("booking",), ("scene",)):
                assert_kept_in_policy(record, path, value)
                continue
            if path == ("name",) and value in ("Sabacc night", "Sabacc tournament"):
                assert kept[path] == ""
                assert ENGLISH.word(FORMS[kind].loads(json.dumps(record)).called) == value
                continue
            if path[-1:] in (("name",), ("host_name",)) and value == "A stranger":
                assert kept[path] == ""
                assert ENGLISH.word(shown(kept[path])) == value
                continue
            if path[-1:] == ("standing_order",):
                assert again["state"]["orders"].get(str(path[2])) == (["stand"] if value else None)
                continue
            if kind == "tables" and path[2:] == ("orders",):  # test_advance.py has some to keep.
                assert value == []
                continue
            in_words = kind == "tables" and record.get("format", 1) < 3
            if in_words and path[2:3] in (("best_hand",), ("best_merit",)):
                seat, hand = record["seats"][path[1]], again["seats"][path[1]]["best_hand"]
                now = (hand["told"][0], hand["merit"]) if hand else (None, [])
                assert now == (seat["best_hand"], seat["best_merit"])
                continue
            if path[:3] == ("state", "result", "notes"):  # An upgrade keeps them as they were told.
                path = ("state", "result", "told", *path[3:])
            if kind == "nights" and path[:1] and path[0] in FEATS:
                kinds = [feat["kind"] for feat in again["feats"]]
                assert (FEATS[path[0]] in kinds) == bool(record[path[0]])
                if not record[path[0]]:
                    continue
                path = ("feats", kinds.index(FEATS[path[0]]), *path[1:])
            now = kept[tuple(MOVED.get(key, key) for key in path)]
            if path == ("cut_by",) and not isinstance(value, list):  # It has become a list.
                assert now == ([] if value is None else [value])
            elif isinstance(value, list):
                assert len(now) == len(value), path
            elif not isinstance(value, dict) and path[-1] != "format":
                assert now == value, path
        assert "format" in again
        assert saved_again(kind, again) == again


def test_the_log_that_an_upgrade_drops_only_copied_the_last_events():
    logs = 0
    for table, record in query("1", "SELECT id, record FROM tables"):
        bodies = query("1", f"SELECT body FROM events WHERE table_id = '{table}' ORDER BY number")
        events = (json.loads(body) for (body,) in bodies)
        told = [event["text"] for event in events if event.get("to") is None]
        assert json.loads(record)["log"] == told[-6:]
        logs += bool(told)
    assert logs


@pytest.mark.parametrize("kind", [*FORMS, "games"])
def test_an_unknown_key_anywhere_is_an_error(kind):
    for record, _, part in edits(kind):
        part["unknown"] = 0
        with pytest.raises(ValueError, match=r"damaged|no option"):
            saved_again(kind, record)


@pytest.mark.parametrize("kind", FORMS)
def test_a_missing_key_is_not_filled_in_from_a_default(kind):
    for record, path, part in edits(kind):
        if not path or path[-1] not in NOT_FIXED_KEYS:
            for key in part.keys() - {"format"}:
                value = part.pop(key)
                with pytest.raises(ValueError, match="damaged"):
                    saved_again(kind, record)
                part[key] = value


@pytest.mark.parametrize("kind", FORMS)
def test_a_later_format_is_refused(kind):
    with pytest.raises(ValueError, match="Upgrade"):
        saved_again(kind, next(stored(kind)) | {"format": 99})


@pytest.mark.parametrize("variant", sabacc.VARIANTS)
def test_house_rules_are_stored_with_every_option(variant):
    record = json.loads(RULES.dumps(HouseRules(variant)))
    assert record["chosen"].keys() == sabacc.VARIANTS[variant].options.model_fields.keys()
    assert record["table"].keys() == TableOptions.model_fields.keys()
