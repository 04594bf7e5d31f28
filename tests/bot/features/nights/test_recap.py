"""The recap's picture, and the stories that it tells."""

from dataclasses import replace

import pytest

import bot.art
import sabacc
from benchmarks.pictures import noisy_faces
from bot.features.nights import feats, scoring, stories
from bot.features.nights.feats import Feat
from bot.features.nights.screens.recap import recap
from bot.features.nights.state import NIGHT, Guest, Night, Sitting
from bot.tables.house_rules import usual_rules
from sabacc import Event
from sabacc.cards import Die
from sabacc.decks import DECKS
from sabacc.events import Chips, Shown
from sabacc.sentences import ENGLISH
from tests.bot.readings import query
from tests.support.legibility import LetteringCheck
from tests.support.reading import unmarked
from tests.support.screens import AWKWARD_NAMES, moments, seated
from tests.support.world import NAMES

DOUBLES = (Die("4"),) * 2


def night_of(*matches, names=NAMES, records=(), **fields):
    """Each match is a list of points, by player."""
    guests = [Guest(n + 1, name, plan="play", username=f"user_{n}") for n, name in enumerate(names)]
    sittings = [
        Sitting(players=[], table_id="t", number=1, since=0, played=True, points=dict(enumerate(m)))
        for m in matches
    ]
    about = dict(id="n", guild_id=1, channel_id=1, host_id=1, host_name="Han", name="", since=0)
    night = Night(**about, rules=usual_rules(), minutes=90, phase="finished", feats=[*records])
    return replace(night, entrants=guests[: len(matches[0])], sittings=sittings, **fields)


def image(night):
    [found] = recap(night).images.values()
    return found


def told(night):
    return {feat.kind: feat for feat in stories.to_tell(night, scoring.standings(night))}


def shown(seat, cards=2, game="spike", hand="+5 -5", won=True, chips=None):
    score = sabacc.score(game, hand)
    return Shown(seat, tuple(DECKS["sabacc"][:cards]), score.worth, won, score.key, chips=chips)


def played(variant, seed):
    """A table at the end of its match, with the match's events and the moment before each move."""
    draft = seated(variant, None, 4)
    steps = list(moments(draft, seed))
    return draft.table, draft.events, steps


def of_kind(kind, events, unit="credit"):
    return [(f.player, f.amount) for f in feats.in_match(events, unit) if f.kind == kind]


# The stories.


def test_a_shift_is_cruel_to_those_who_had_bet_before_it_and_then_lost():
    events = [
        Event("deal", 0, 2),
        *(Event("blind", 0, 1), Event("blind", 1, 2), Event("raise", 2, 6), Event("call", 3, 6)),
        *(Event("raise", 0, 10), Event("fold", 1), Event("call", 2, 4), Event("call", 3, 4)),
        *(Event("bet", 2, 5), Event("call", 3, 5), Event("call", 0, 5)),
        Event("shift", dice=DOUBLES, shifted=(0, 2, 3)),
        *(Event("bet", 2, 50), Event("leave", 3), Event("raise", 0, 100), Event("fold", 2)),
        Event("walkover", 0, 150),
        # Nobody had bet when this one came.
        *(Event("deal", 1, 2), Event("shift", shifted=(0, 1)), Event("walkover", 1, 4)),
    ]
    assert of_kind("shift", events) == [(2, 15)]


def test_in_kessel_it_is_a_rivals_token_that_comes_before_the_loss():
    lost = Chips(0, 2, 1, 3)
    hands = [shown(0, chips=Chips(1, 0, 0, 6)), *(shown(n, won=False, chips=lost) for n in (1, 2))]
    events = [Event("token", 2, shifted=(0, 1)), Event("showdown", seats=(0,), hands=tuple(hands))]
    assert of_kind("shift", events, "chip") == [(1, 3)]


def test_a_streak_is_three_wins_with_none_between():
    wins = [Event("walkover", seat, 4) for seat in (0, 0, 1, 0, 1, 1, 1, 1)]
    assert of_kind("streak", wins) == [(1, 3), (1, 4)]


@pytest.mark.parametrize("variant", ["spike", "traditional", "coruscant-shift", "kessel"])
def test_stories_rest_on_nothing_that_was_hidden(variant):
    table, events, _ = played(variant, 1)
    unit, turned_over = table.match.view().unit, [hand for e in events for hand in e.hands]
    found = list(feats.in_match(events, unit))
    public = [event for event in events if event.to is None]
    assert len(public) < len(events)
    assert found == list(feats.in_match(public, unit))
    hands = [feat.hand for feat in found if feat.hand]
    assert hands
    assert all(hand in turned_over for hand in hands)


def test_each_game_keeps_its_own_records_and_a_droid_sets_none():
    night = night_of([12, 4, -4])  # The fourth seat is nobody's.
    best = {}
    for variant in ("spike", "kessel"):
        table, events, _ = played(variant, 2)
        night.sittings[0].table_id = table.id
        stories.note(night, table, events)
        best[variant] = min(hand.merit for e in events for hand in e.hands if hand.seat < 3)
    assert {f.game: f.merit for f in night.feats if f.kind == "hand"} == best
    assert {(f.game, f.unit) for f in night.feats if f.kind == "pot"} == {
        ("spike", "credit"),
        ("kessel", "chip"),
    }
    assert {feat.player for feat in night.feats} <= {0, 1, 2}
    assert NIGHT.loads(NIGHT.dumps(night)).feats == night.feats


def test_a_comeback_is_the_longest_climb_from_below_zero_to_above_it():
    matches = [-12, -4, 4, 12], [-4, 12, -12, 4], [12, 4, -4, -12], [12, -12, 4, -4]
    night = night_of(*matches)
    assert told(night)["comeback"] == Feat("comeback", 0, amount=24)
    assert "Comeback: Han · from -16 night points to +8" in ENGLISH.word(image(night).alt)
    assert not told(night_of(*matches[:3][::2]))  # Han only got back to nothing.


def test_ties_and_spare_stories_go_to_those_not_yet_mentioned():
    records = [
        *(Feat("pot", player, "spike", 40, "credit") for player in (0, 1, 2)),
        Feat("hand", 1, "spike", hand=shown(1)),
        Feat("shift", 0, "spike", 9, "credit"),
        Feat("streak", 0, "spike", 3),
        Feat("beaten", 3, "spike", hand=shown(3, won=False)),
    ]
    found = told(night_of([12, 4, -4, -12], records=records))
    assert {kind: feat.player for kind, feat in found.items()} == {
        "pot": 2,
        "hand": 1,
        "shift": 0,
        "beaten": 3,
    }


def test_on_a_night_of_several_games_a_story_names_its_own():
    records = Feat("pot", 0, "spike", 90, "credit"), Feat("pot", 1, "kessel", 7, "chip")
    night = night_of([12, -12], [12, -12], records=records)
    night.sittings[1].game = "kessel"
    alt = ENGLISH.word(image(night).alt)
    assert "Biggest pot: Lando · 7 chips in one round · Kessel Sabacc" in alt


def test_a_night_of_version_0_2_keeps_its_pot_and_its_hand():
    nights = [NIGHT.loads(record) for (record,) in query("2", "SELECT record FROM nights")]
    scored = [night for night in nights if scoring.standings(night)]
    assert scored
    for night in scored:
        assert {"pot", "hand"} <= set(told(night))
        assert f"{told(night)['pot'].amount} credits" in ENGLISH.word(image(night).alt)


# The picture.


@pytest.mark.parametrize(
    ("points", "podium", "below", "more"),
    [
        ([12, -12], [1, 2], [], ""),
        ([8, 8, -4, -12], [1, 1, 3], [4], ""),
        ([12, 0, 0, 0, 0, 0, -12], [1], [2, 2, 2, 2, 2, 7], ""),
        ([0] * 7, [1] * 5, [1, 1], ""),
        (range(64), [1, 2, 3], [4, 5, 6, 7, 8], "and 56 more"),
    ],
)
def test_those_who_tie_stand_on_one_step(points, podium, below, more):
    picture = image(night_of(list(points), names=[f"Pilot {n}" for n in range(64)])).picture
    assert [place.number for place in picture.podium] == podium
    assert [place.number for place in picture.others] == below
    assert ENGLISH.word(picture.more) == more
    assert all(p.person.crowned == (p.number == 1) for p in (*picture.podium, *picture.others))


def test_a_leader_with_no_title_has_no_crown():
    picture = image(night_of([12, -12], cut_by=[0])).picture
    assert [(place.number, place.person.crowned) for place in picture.podium] == [
        (1, False),
        (2, False),
    ]


def test_a_name_that_the_font_lacks_is_drawn_as_a_username_and_a_stranger_has_no_face():
    night = night_of([12, 4, -4, -12], names=["韓ソロ", "ランド", "Leia", "Kay"])
    night.entrants[1].username = ""
    night.entrants[2].forget_names()
    people = [place.person for place in image(night).picture.podium]
    assert [ENGLISH.word(person.name) for person in people] == ["@user_0", "Player 2", "A stranger"]
    assert [user for user, _ in recap(night).with_faces(bytes).images[0].faces] == [1, 2, 4]


def fullest_nights():
    game, many = "traditional", [f"{'W' * 28}{n}" for n in range(64)]
    longest = [
        Feat("pot", 1, game, 123_456, "credit"),
        Feat("hand", 0, game, hand=shown(0, 6, hand="+5 -5 +2 +3 -5")),
        Feat("shift", 1, game, 12_345, "credit", dice=DOUBLES),
        Feat("beaten", 1, game, hand=shown(1, 6, hand="+5 -5 +2 +3 -5")),
    ]
    mixed = night_of([-144, 144], [288, -288], records=longest, names=many, name="W" * 50)
    mixed.sittings[0].game = game
    yield mixed
    yield night_of(list(range(-150, 170, 5)), records=longest, names=many)
    yield night_of([120] * 64, records=longest, names=many, cut_by=[0, 1])
    yield night_of([120, 108, 96, 96, 96, 0, 0, 0], records=longest, names=AWKWARD_NAMES)
    yield night_of([12, -12], cut_by=[0], records=[Feat("streak", 1, game, 12)])
    yield replace(night_of([0, 0], records=longest[:2]), sittings=[])  # against droids alone


def test_the_fullest_recaps_can_be_read_and_their_alt_text_has_every_fact(monkeypatch):
    lettering = LetteringCheck(monkeypatch)
    for night in fullest_nights():
        picture, alt = image(night).picture, ENGLISH.word(image(night).alt)
        assert lettering.examine(picture, noisy_faces()).height <= 700
        assert len(bot.art.jpeg(picture, ENGLISH, noisy_faces())) <= 250_000
        assert alt.count(" played") == len(picture.podium) + len(picture.others)
        assert all(f"{ENGLISH.word(story.title)}: " in alt for story in picture.stories)
    assert not lettering.faults


def test_the_text_view_has_the_places_and_the_stories():
    records = Feat("pot", 1, "spike", 40, "credit"), Feat("hand", 2, "spike", hand=shown(2))
    night = night_of([12, 4, -4, -12], records=records)
    [embed] = recap(night).without_pictures().embeds
    lines = unmarked(ENGLISH.word(embed.text)).splitlines()
    assert set(ENGLISH.word(image(night).alt).splitlines()[1:]) == set(filter(None, lines))
    assert lines[2].startswith("Night points: ")
    assert "Biggest pot: Lando · 40 credits in one hand" in lines
