"""Start times as people type them. It is 15:00 on Friday 25 December 2026 in New York."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot.common import cities, zones
from bot.common.refusal import Refusal
from bot.features.gatherings import when
from sabacc.sentences import ENGLISH, Reader
from tests.support import times

ZONE = "America/New_York"


def at(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def reading(typed):
    """The time on the zone's clocks, or the refusal."""
    try:
        start = when.read(typed, NOW, ZONE)
    except Refusal as refusal:
        return str(refusal).replace("**", "")
    return f"{datetime.fromtimestamp(start.at, ZoneInfo(ZONE)):%Y-%m-%d %H:%M}"


NOW = at("2026-12-25 15:00")
MEANINGS = {
    "2026-12-25 15:00": ["now", " NOW. ", "3pm", "today 15:00"],
    "2026-12-25 15:30": [
        "in half an hour",
        "in ½ hour",
        "in a half hour",
        "in 30 min",
        "30 minutes from now",
    ],
    "2026-12-25 17:00": ["in 2 hours", "in 2h", "in two hours", f"<t:{int(NOW) + 7200}:R>"],
    "2026-12-25 20:00": [
        *("friday 8pm", "Friday, 8 P.M.", "8pm friday", "fri @ 20:00", "this friday at 8:00pm"),
        *("8pm", "20:00", "20.00", "20h00", "tonight at 8", "8 tonight", "8 o'clock tonight"),
        *("25 dec 8pm", "december 25th 8pm", "25/12 8pm", "12/25 8pm", "2026-12-25 20:00"),
        *("\N{FULLWIDTH DIGIT EIGHT}pm", "friday\xa08pm", "`friday 8pm`", "fridays 8pm"),
    ],
    "2026-12-26 00:00": ["midnight", "friday midnight"],
    "2026-12-26 01:00": ["1am", "tonight 1am"],
    "2026-12-26 08:30": ["tomorrow 08:30", "tomorrow 8:30am", "tomorrow morning 8:30"],
    "2026-12-26 12:00": ["tomorrow noon", "sat 12pm"],
    "2026-12-26 20:00": [
        "tomorrow 20:00",
        "tomorrow at 20",
        "tmrw 8pm",
        "tomorrow evening at 8",
        "sat 26 dec 8pm",
    ],
    "2026-12-27 01:00": ["saturday night at 1"],
    "2026-12-27 20:00": ["in 2 days at 8pm", "day after tomorrow 8pm"],
    "2026-12-31 19:30": ["thurs 7.30pm", "next thursday 730pm"],
    "2027-01-01 14:00": ["friday 2pm", "next friday 2pm", "1 jan 2pm", "01/01 2pm"],
    "2027-03-19 20:00": ["19 march 8pm"],
}
CAUSES = {
    "A bare": ["20", "friday 20", "sat 19-8pm", "sat 19 - 21:00"],
    "am or pm": ["8", "friday 8", "8:30", "friday 10:15", "sat 7-9", "saturday evening at 1"],
    "Is 4": ["sat night 4-7", "tonight at 4:30"],
    "on which it ends": ["10pm until 1am tomorrow", "11pm til 2am sunday"],
    "a date or a time": ["friday 20.10", "tonight 8.05"],
    "not in the afternoon": ["saturday afternoon 11:30", "saturday afternoon 11-2"],
    "not in the night": ["tomorrow night 12pm"],
    "one date in some countries": ["03/04 8pm", "3.4.2027 20:00", "1-2 8pm"],
    "has passed": ["2pm", "today 1am", "yesterday 8pm", "<t:1000>", "2 hours ago", "dec 1 8pm"],
    "90 days": ["1 june 8pm", "in 5 years", "in " + "999 years " * 9, "<t:999999999999>"],
    "time of day": [
        "friday",
        "tomorrow",
        "25 dec",
        "03/04",
        "25:00",
        "13pm",
        "20:75",
        "",
        "tonight",
    ],
    "is a Friday": ["saturday 1 jan 8pm"],
    "this week or": ["next sunday 8pm"],
    "more than one day": ["monday tuesday 8pm", "tomorrow 3 jan 8pm", "every fri and sat 8pm"],
    "`Asia/Kolkata`, `Europe/Dublin` or `Asia/Jerusalem`": ["sat 8pm IST"],
    "is skipped": ["14 march 2:30am"],
    "no such date": ["30 feb 8pm", "31/31 8pm"],
    "not in the morning": ["tomorrow morning 8pm"],
    "minutes before the hour": ["twenty to nine tonight", "ten to 11pm", "ten to midnight"],
    "an end or an offset": ["sat 20:00 -0100", "2027-01-14 20:00 -04:00"],
    "either number": ["at 17 jan 14"],
    "an end and a length": ["sat 7-9pm for 1 hour"],
    "100 characters": ["8pm " * 30],
}
UNREAD = {
    "blursday 8pm": "blursday",
    "8pm Mars/Olympus": "mars/olympus",
    "8pm 9pm": "9pm",
    "every other friday 8pm": "every other",
    "every 2 weeks 8pm": "every 2 weeks",
    "not before 8pm": "not before",
    "8pm til late": "til late",
    "in 01:30": "in",
    "soon": "soon",
    "sat 8pm rest": "rest",
    "sat 8pm man": "man",
    "sat 8pm reading": "reading",
    "sat 8pm dining": "dining",
    "in a bit": "in a bit",
}


@pytest.mark.parametrize("meant", MEANINGS)
def test_a_time_is_read_as_meant(meant):
    assert not {typed: read for typed in MEANINGS[meant] if (read := reading(typed)) != meant}


@pytest.mark.parametrize("cause", CAUSES)
def test_what_is_unclear_is_refused_with_the_cause(cause):
    assert not {typed: read for typed in CAUSES[cause] if cause not in (read := reading(typed))}


def test_a_zone_is_asked_for_only_when_the_time_needs_one():
    for typed in ("now", "in 2 hours", f"<t:{int(NOW) + 60}>"):
        assert when.read(typed, NOW, None).zone is None
    with pytest.raises(Refusal, match="sabacc-admin timezone"):
        when.read("friday 8pm", NOW, None)
    assert when.read("sat 8pm europe/london", NOW, ZONE) == when.Start(
        at("2026-12-26 20:00", "Europe/London"), "Europe/London"
    )
    assert when.read("21:00 UTC", NOW, None).at == NOW + 3600


def test_an_hour_that_comes_twice_is_refused():
    with pytest.raises(Refusal, match="comes twice"):
        when.read("1 nov 1:30am", at("2026-10-30 12:00"), ZONE)


def test_any_text_gives_a_time_to_come_or_a_refusal():
    chance = random.Random(0)
    words = " ".join(text for texts in (*MEANINGS.values(), *CAUSES.values()) for text in texts)
    pieces = [*words.split(), *UNREAD, "9" * 12, "-", "\u0668pm", "0/0", "year", "weeks", "\0"]
    read = 0
    for _ in range(3000):
        try:
            start = when.read(" ".join(chance.sample(pieces, chance.randint(1, 4))), NOW, ZONE)
        except Refusal:
            continue
        assert NOW <= start.at <= NOW + 90 * 86400
        read += 1
    assert read > 30


def test_a_zone_goes_by_its_name_or_its_city():
    for typed in ("America/New_York", "new york", " NEW_YORK "):
        assert zones.named(typed) == ZONE
    for typed in ("EST", "UTC+2", "../etc/passwd", "Atlantis", "york"):
        with pytest.raises(Refusal, match="big city"):
            zones.named(typed)


def test_a_time_is_refused_rather_than_read_in_part():
    spans = ("in 1,5 hours", "in 2 hours 3", "in 2-3 hours", "in 1 and half an hour")
    for typed in (*spans, "in 1,000 minutes", "in 3 hours tomorrow", "tomorrow 20:00 +2"):
        assert "can't read" in reading(typed), typed
    for typed in (
        "in 1.5 hours",
        "in 1h 30m",
        "in 1 hour and 30 minutes",
        "in ninety minutes",
        "in 1 hour 30",
        "in 1 1/2 hours",
    ):
        assert reading(typed) == "2026-12-25 16:30", typed


def test_the_small_hours_belong_to_the_night_before():
    assert when.read("friday night at 1am", at("2026-12-26 00:15"), ZONE).at == at(
        "2026-12-26 01:00"
    )
    assert when.read("tonight 1am", at("2026-12-26 00:30"), ZONE).at == at("2026-12-26 01:00")


MAY = at("2027-05-04 14:00")  # a Tuesday
IN_MAY = {
    "Fri 14 May, 19:30 to 22:00, New York": [
        "May 14 7:30-10pm",
        "14/5 19h30-22h",
        "may 14 7:30pm for 2.5 hours",
    ],
    "Fri 7 May, 19:00 to 21:00, New York": [
        "friday 7-9pm",
        "fri evening 7 to 9",
        "fri 7pm est - 9pm est",
    ],
    "Fri 14 May, 20:00 to 22:00, New York": ["May 14 8pm til 10"],
    "Fri 7 May, 23:00 to 01:00, New York": [
        "friday 11-1am",
        "friday 11 til 1 in the morning",
        "friday 11pm until 1 in the morning",
    ],
    "Fri 7 May, 22:00 to 00:30, New York": ["friday from 10 until 12:30 in the morning"],
    "Sat 8 May, 11:00am to 14:00, New York": ["saturday 11 to 2 in the afternoon"],
    "Fri 7 May, 20:00 for 25 hours, New York": ["friday 8pm for 25 hours"],
    "Fri 7 May, 20:00 for 1530 minutes, New York": ["friday 8pm for 25.5 hours"],
    "Fri 7 May, 09:00 for 13 hours, New York": ["friday 09:00-22:00", "friday 9am-10pm"],
    "Fri 7 May, 13:00 for 13 hours, New York": ["friday 13:00-02:00", "friday 1pm til 2am"],
    "Tue 11 May, 20:00, New York": ["a week from today 8pm"],
    "Wed 5 May, 19:30, New York": ["tomorrow evening 07:30", "half past seven tomorrow night"],
    "Tue 4 May, 20:30, New York": ["eight thirty pm", "8 30pm", "830pmEST", "today 20.30 NY"],
    "Tue 4 May, 20:10, New York": ["ten past eight tonight", "tonight at 8.10"],
    "Tue 4 May, 19:45, New York": ["quarter to 8pm"],
    "Sat 8 May, 00:00, New York": ["friday night at 12"],
    "Wed 5 May, 14:30, New York": ["tomorrow afternoon 02:30"],
    "Wed 5 May, 13:00, New York": ["tomorrow 1:00:00 PM"],
    "Every Fri 7 May, 20:00, New York": [
        "every friday 8pm",
        "fridays at 8pm",
        "friday 8pm weekly",
        "friday nights at 8",
    ],
    "Fri 7 May, 20:00, New York": ["friday 20h", "friday at eight pm", "friday 8pm eastern"],
    "Tue 4 May, 21:00, New York": ["today at 2100"],
    "Sat 8 May, 19:00, New York": ["sat 7 in the evening"],
    "Fri 14 May, 20:00, New York": [
        "the 14th at 8pm",
        "friday next week 8pm",
        "Fri 14 - 8pm",
        "fri 14 20:00",
    ],
    "Tue 4 May, 20:00, New York": ["8pm-ish", "8pm EST", "8ish tonight"],
    "Tue 4 May, 16:00, New York": ["2 hours", "2h"],
    "Tue 4 May, 15:30, New York": ["in 1h30", "an hour and a half"],
    "Tue 4 May, 17:00, New York": ["at 17"],
    "Fri 14 May, 20:00, UTC-04:00": ["2027-05-14T20:00:00-04:00"],
    "Sat 15 May, 00:00, UTC": ["2027-05-15T00:00:00.000Z"],
    "Fri 7 May, 20:00, Europe/London": ["friday 8pm London", "fri 8pm uk time", "fri 8pm bst"],
    "Fri 7 May, 20:00, UTC+02:00": ["friday 20:00 UTC+2"],
    "Fri 7 May, 20:00, Chicago": ["friday 8pm CST"],
}


@pytest.mark.parametrize("label", IN_MAY)
def test_every_word_counts_and_a_label_reads_as_itself(label):
    for typed in (*IN_MAY[label], label):
        assert ENGLISH.word(when.read(typed, MAY, ZONE).label) == label, typed


@pytest.mark.parametrize("typed", UNREAD)
def test_a_word_that_is_not_understood_is_named(typed):
    assert reading(typed).startswith(f"I can't read {UNREAD[typed]} there")


def test_days_are_counted_on_the_calendar_and_hours_are_not():
    now = at("2027-03-10 20:00")
    assert when.read("in 7 days", now, ZONE).at == at("2027-03-17 20:00")
    assert when.read("in 168 hours", now, ZONE).at == at("2027-03-17 21:00")


def test_an_abbreviation_that_the_server_goes_by_is_never_taken_for_anothers():
    assert when.read("fri 8pm IST", MAY, "Asia/Kolkata").zone == "Asia/Kolkata"
    for typed, home in (("fri 8pm CST", "Asia/Shanghai"), ("fri 8pm GMT", "Europe/London")):
        with pytest.raises(Refusal, match=home):
            when.read(typed, MAY, home)


@pytest.mark.parametrize(
    ("abbreviation", "home"),
    [("GMT", "Europe/London"), ("MST", "America/Phoenix"), ("CST", "America/Mexico_City")],
)
def test_of_two_zones_that_agree_this_week_the_servers_own_is_kept(abbreviation, home):
    assert when.read(f"sat 8pm {abbreviation}", NOW, home).zone == home


def test_a_known_moment_is_read_rightly_or_refused_and_never_misread():
    chance, read = random.Random(0), 0
    for _ in range(4000):
        now, home, typed, *meant = times.example(chance)
        offered = [
            when.read(label, now, home) for label in when.suggestions(typed, now, home, ENGLISH)
        ]
        try:
            start = when.read(typed, now, home)
        except Refusal:
            continue
        assert [start.at, start.minutes] == meant, (typed, home, now)
        assert [(s.at, s.minutes) for s in offered] == [tuple(meant)], (typed, home, now)
        read += 1
        with pytest.raises(Refusal):
            when.read(f"{chance.choice(times.STRAY)} {typed}", now, home)
    assert read > 3200


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Barcelona", "Europe/Madrid"),
        ("Mumbai", "Asia/Kolkata"),
        ("São Paulo", "America/Sao_Paulo"),
        ("sao paulo", "America/Sao_Paulo"),
        ("New York City", "America/New_York"),
        ("İstanbul", "Europe/Istanbul"),
        ("lodz", "Europe/Warsaw"),
        ("Cologne", "Europe/Berlin"),
        ("St. Louis, Missouri", "America/Chicago"),
        ("Valencia, Spain", "Europe/Madrid"),
        ("Austin, TX", "America/Chicago"),
        ("Den Haag", "Europe/Amsterdam"),
        ("Aarhus", "Europe/Copenhagen"),
        ("Reykjavik", "Atlantic/Reykjavik"),
    ],
)
def test_a_city_gives_its_zone(typed, zone):
    assert zones.named(typed) == zone


def test_rivals_of_a_like_size_are_offered_as_choices():
    with pytest.raises(Refusal, match="`America/Caracas` or `Europe/Madrid`"):
        zones.named("Valencia")
    first = list(zones.like("valencia").items())[:2]
    assert [zone for _, zone in first] == ["America/Caracas", "Europe/Madrid"]


def test_no_city_loses_its_name_to_what_another_was_once_called():
    largest = {cities.spelling(city.name): city for city in reversed(cities.every_city())}
    assert not [city for city in largest.values() if city.zone not in cities.zones_of(city.name)]
    assert zones.named("Islamabad") == "Asia/Karachi"
    assert "Europe/London" in cities.zones_of("Newcastle")


def test_every_city_is_listed_under_its_name_and_its_label_reads_as_its_zone():
    for city in cities.every_city():
        assert zones.named(f"{city.label} ({city.zone})") == city.zone
    for city in random.Random(0).sample(cities.every_city(), 100):
        assert city.zone in list(zones.like(city.name).values())[:25]
        start = when.Start(MAY + 3600, city.zone)
        assert when.read(ENGLISH.word(start.label), MAY, ZONE) == start


async def test_the_reading_is_shown_as_it_is_typed_and_both_where_there_are_two(world):
    async def offered(typed, command="night"):
        found = await world.han.autocomplete(world.channel, f"sabacc {command}", "when", typed)
        return [choice["name"] for choice in found]

    await world.admin("timezone", zone="New York City")
    assert await offered("jan 15 7:30-10pm") == ["Thu 15 Jan, 19:30 to 22:00, New York"]
    assert await offered("friday 8:30", "tournament") == [
        "Fri 2 Jan, 20:30, New York",
        "Fri 2 Jan, 08:30, New York",
    ]
    assert (await offered(""))[0] == "Now"
    assert await offered("satur") == ["Sat 3 Jan, 20:00, New York"]
    assert not await offered("blursday")


def test_a_time_that_has_just_passed_is_not_taken_for_a_later_week_or_month():
    now = at("2027-05-08 00:15")
    assert when.read("night of the 7th at 1am", now, ZONE).at == now + 45 * 60
    with pytest.raises(Refusal, match="has passed"):
        when.read("friday midnight", now, ZONE)


@pytest.mark.parametrize("typed", ["1:00:00 PM", "1pm", "13:00"])
def test_for_a_time_that_has_just_passed_tomorrows_is_offered(typed):
    now = at("2027-05-04 14:00")
    with pytest.raises(Refusal, match=f"<t:{int(now) - 3600}:F>, and that has passed"):
        when.read(typed, now, ZONE)
    [(label, sent)] = when.suggestions(typed, now, ZONE, ENGLISH).items()
    assert label == "Wed 5 May, 13:00, New York"
    assert when.read(sent, now, ZONE).at == at("2027-05-05 13:00")


@pytest.mark.parametrize("typed", ["today 1pm", "May 1 8pm", "2 hours ago", "yesterday 8pm"])
def test_no_other_day_is_offered_for_one_that_was_named(typed):
    assert not when.suggestions(typed, at("2027-05-04 14:00"), ZONE, ENGLISH)


def test_a_suggestion_is_worded_for_its_reader_and_what_it_sends_still_reads_back():
    french = Reader(locale=Locale("fr"))
    found = when.suggestions("sat at 8", NOW, ZONE, french)
    assert list(found) == ["sam. 26 déc., 20:00, New York", "sam. 26 déc., 08:00, New York"]
    assert list(map(reading, found.values())) == ["2026-12-26 20:00", "2026-12-26 08:00"]
