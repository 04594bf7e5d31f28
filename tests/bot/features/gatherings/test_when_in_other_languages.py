"""Start times in the host's language. It is 14:00 on Tuesday 12 January 2027 in Madrid."""

import random
import re
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot import locales
from bot.common.refusal import Refusal
from bot.features.gatherings import when
from bot.features.gatherings.registry import Gatherings
from sabacc.sentences import ENGLISH, Reader
from tests.support import nights, times
from tests.support.pseudo import Pseudo
from tests.support.templates import extracted, forms
from tests.support.world import private

ZONE = "Europe/Madrid"
NOW = datetime(2027, 1, 12, 14, tzinfo=ZoneInfo(ZONE)).timestamp()
LANGUAGES = ("es", "pt-BR", "fr", "de")


def brief(start):
    """Its label in English, without the server's zone."""
    return ENGLISH.word(start.label).removesuffix(", Madrid").replace(",", "")


def reading(typed, language="en", server="en"):
    host, server = locales.reader(language), locales.reader(server)
    try:
        return brief(when.read(typed, NOW, ZONE, host=host, server=server))
    except Refusal as refusal:
        return str(refusal).replace("**", "")


def misread(table, language, fits):
    texts = ((typed, meant) for meant, row in table.items() for typed in row.split("; "))
    return {t: read for t, meant in texts if not fits(read := reading(t, language), meant)}


READ = {
    "es": {
        "Tue 12 Jan 14:00": "ahora; ¡ya!",
        "Tue 12 Jan 14:30": "en media hora; en 30 min",
        "Tue 12 Jan 15:30": "en hora y media; en una hora y media; en 1,5 horas; en 1h30",
        "Tue 12 Jan 16:00": "en 2 horas; dentro de dos horas; en 2h",
        "Tue 12 Jan 20:00": "20h; 20 horas; 20hs; esta tarde a las 8; mar 20:00; mar 12 ene 20h",
        "Tue 12 Jan 21:30": "hoy a las 9 y media de la noche; esta noche a las 9:30",
        "Wed 13 Jan 00:00": "a medianoche; hoy a las 12 de la noche",
        "Wed 13 Jan 10:00am": "mañana por la mañana a las 10; manana a las diez de la manana",
        "Wed 13 Jan 12:45pm": "mañana a la una menos cuarto de la tarde",
        "Wed 13 Jan 21:00": "mañana 21h; MANANA 21:00; miércoles 9 p. m.; mañana noche a las 9",
        "Wed 13 Jan 15:20": "mañana a las 3:20 de la tarde",
        "Thu 14 Jan 12:00pm": "pasado mañana al mediodía; jueves a las 12 del mediodía",
        "Fri 15 Jan 20:00": "viernes 20:00; el viernes a las 8 de la tarde; 15 de enero 20:00; "
        "viernes 15 a las 20; el 15 a las 20:00; vie. 8pm; 15/1 20h; friday a las 20; "
        "viernes 15 de enero de 2027, 20:00 hrs; viernes 20:00 hora de España",
        "Fri 15 Jan 20:00 to 22:00": "viernes de 8 a 10 de la noche; viernes de 20 a 22h; "
        "viernes 20:00-22:00; viernes 20h durante 2 horas; viernes desde las 20 hasta las 22",
        "Sat 16 Jan 11:00am to 14:00": "sábado de 11 a 2 de la tarde",
        "Sat 16 Jan 22:00 to 02:00": "sábado de 10 de la noche a 2 de la madrugada",
        "Fri 22 Jan 20:00": "viernes de la semana que viene a las 20:00",
        "Tue 2 Feb 20:00": "mar 2 feb 20:00",
        "Tue 2 Mar 20:00": "2 mar 20:00; mar 2 mar 20:00; 2/3 20:00; Mar 2nd 8pm",
        "Every Fri 15 Jan 20:00": "todos los viernes 20:00; cada viernes 20h; los viernes 8pm",
        "Fri 15 Jan 20:00 Santo Domingo": "viernes 20:00 Santo Domingo",
        "Fri 15 Jan 20:00 Los Angeles": "viernes 20:00 hora de Los Ángeles; viernes 8pm LA",
    },
    "pt-BR": {
        "Tue 12 Jan 14:00": "agora",
        "Tue 12 Jan 14:10": "em dez minutos",
        "Tue 12 Jan 16:00": "daqui a 2 horas; daqui 2h; em duas horas",
        "Tue 12 Jan 22:00": "hoje às dez da noite; hj 22h; hoje à noite às 10",
        "Wed 13 Jan 00:00": "meia-noite; hoje à meia noite; hoje 0h",
        "Wed 13 Jan 00:30": "meia-noite e meia",
        "Wed 13 Jan 12:30pm": "amanhã ao meio-dia e meia",
        "Wed 13 Jan 20:00": "amanhã às 8 da noite; amanha 20h; quarta 20 horas",
        "Thu 14 Jan 09:00": "depois de amanhã de manhã às 9; quinta 09h",
        "Fri 15 Jan 20:00": "sexta 20h; sex 20:00; 6ª feira 20h; dia 15 às 20h; sexta 15 às 20h; "
        "na sexta, 15 de janeiro, às 20h; 15/01 20h",
        "Fri 15 Jan 20:30": "sexta-feira às 20h30; sexta feira 20h30min; sexta 8 e meia da noite",
        "Fri 15 Jan 20:00 to 22:00": "sexta das 20 às 22h; sexta 20h às 22h; sexta 20h até 22h",
        "Mon 18 Jan 20:00": "segunda 20h; próxima segunda 20h; segunda que vem às 20",
        "Tue 2 Mar 20:00": "2/3 20h; 2 mar 20h; às 20:00 dia 2/3",
        "Every Fri 15 Jan 20:00": "toda sexta 20h; às sextas-feiras 20h; todas as sextas às 20h",
        "Fri 15 Jan 20:00 Sao Paulo": "sexta 20h horário de Brasília; sexta 20h Rio de Janeiro",
    },
    "fr": {
        "Tue 12 Jan 14:00": "maintenant",
        "Tue 12 Jan 14:30": "dans une demi-heure",
        "Tue 12 Jan 15:30": "dans 1h30; dans 1 h 30; dans une heure et demie",
        "Tue 12 Jan 16:00": "dans 2h; dans deux heures; cet après-midi à 4h",
        "Tue 12 Jan 17:30": "à 17 h 30 mar.",
        "Tue 12 Jan 19:00": "ce soir à sept heures; dix-neuf heures",
        "Tue 12 Jan 20:00": "20h; 20 h; 20 heures; aujourd’hui 20h; mar. 20h",
        "Tue 12 Jan 21:00": "ce soir à 21h; ce soir 9h; à 9h du soir",
        "Wed 13 Jan 00:00": "ce soir à minuit",
        "Wed 13 Jan 20:00": "demain 20 h; demain soir vers 8h; mercredi 20h00",
        "Thu 14 Jan 12:00pm": "après-demain midi; apres demain a midi",
        "Fri 15 Jan 20:00": "20h 15 janvier; vendredi 15 à 20h; le vendredi 15 janv. à 20h",
        "Fri 15 Jan 20:30": "vendredi 20h30; ven. 20 h 30; ce vendredi à 8h et demie du soir",
        "Fri 15 Jan 20:45": "vendredi 9h moins le quart du soir",
        "Fri 15 Jan 20:00 to 22:00": "vendredi de 20h à 22h; vendredi 20h-22h",
        "Mon 1 Mar 20:00": "le 1er mars à 20h; 1/3 20h; lundi premier mars 20h",
        "Every Fri 15 Jan 20:00": "tous les vendredis 20h; chaque vendredi à 20h",
        "Fri 15 Jan 20:00 Paris": "vendredi 20h heure de Paris; vendredi 20h (heure française)",
    },
    "de": {
        "Tue 12 Jan 14:00": "jetzt",
        "Tue 12 Jan 14:30": "in einer halben Stunde",
        "Tue 12 Jan 15:30": "in anderthalb Stunden; in 1,5 Std.",
        "Tue 12 Jan 16:00": "in 2 Stunden; in zwei Stunden; in 2h",
        "Tue 12 Jan 20:30": "heute Abend halb 9; heute um halb neun abends; 20 Uhr 30; 20.30 Uhr",
        "Wed 13 Jan 08:00": "morgen früh um 8; Mittwochmorgen 8 Uhr; morgen um 8 Uhr morgens",
        "Wed 13 Jan 12:30pm": "morgen Mittag um halb eins",
        "Wed 13 Jan 20:00": "morgen um 8 Uhr abends; Morgen 20h; morgen so gegen 20 Uhr",
        "Thu 14 Jan 20:00": "übermorgen 20 Uhr; uebermorgen um 20; Do 20:00",
        "Fri 15 Jan 08:00": "friday 8 am",
        "Fri 15 Jan 20:00": "Freitag 20 Uhr; 15.1. 20:00; am 15. Januar um 20 Uhr; 20 Uhr 15.01.; "
        "Freitagabend um acht; Fr, den 15.01.2027, 20Uhr; am Freitag ab 20 Uhr; Fr 20 Uhr MEZ",
        "Fri 15 Jan 20:10": "Freitag 20.10 Uhr; Freitag Abend zehn nach acht",
        "Fri 15 Jan 20:30": "Fr. 20.30 Uhr",
        "Fri 15 Jan 20:45": "Freitag Abend viertel vor 9; Freitagabend dreiviertel neun",
        "Fri 15 Jan 19:00 to 22:00": "Freitag 19 - 22 Uhr; Freitag von 19 bis 22 Uhr",
        "Sat 16 Jan 20:00": "Sonnabend 20 Uhr",
        "Sun 17 Jan 20:00": "So 20 Uhr; So. 20:00",
        "Tue 2 Mar 20:00": "2.3. 20:00; 2. März 20 Uhr; 2. Maerz 20 Uhr",
        "Every Fri 15 Jan 20:00": "jeden Freitag 20 Uhr; freitags 20 Uhr; immer freitags um 20",
        "Fri 15 Jan 20:00 Berlin": "Freitag 20 Uhr deutscher Zeit",
    },
}
REFUSED = {
    "es": {
        "am or pm": "viernes a las 8; mañana 10:00; viernes 9h; mañana a las 12 de la mañana",
        "this week or": "el próximo viernes 20:00; el viernes que viene 20h",
        "more than one way": "sábado a las 2 de la madrugada; en 15 días a las 20h; mar 15 20:00",
        "some countries": "2/3 8pm; 2/3 at 20:00",
        "time of day": "mañana; viernes por la tarde; viernes 15 por la noche",
        "read después there": "viernes 20:00 después",
        "can't read": "cada dos viernes 20h; el viernes pasado 20h; hasta las 22:00; "
        "del 15 al 17; viernes 15 y 16 a las 20; viernes 20:00 hora central; todos los días 20h",
        "either number": "a las 20 enero 15",
        "read mesa there": "viernes 21h mesa",
        "read victoria there": "viernes 21h victoria; el viernes a las 21:00 victoria",
        "read latina there": "viernes 21h hora latina",
        "is a Friday": "sábado 15 de enero 20:00",
    },
    "pt-BR": {
        "am or pm": "sexta 8h; amanhã às 10; sexta 11h30",
        "this week or": "sexta que vem 20h",
        "more than one way": "sexta 00h; 3h; natal 20h",
        "can't read": "sexta 20h PT; sexta passada 20h; há 2 horas; todo dia 20h; dia 15 a 17",
        "more than one day": "segunda e quarta 20h; toda segunda sexta 20h",
        "read vitória there": "sexta 20h vitória",
    },
    "fr": {
        "am or pm": "vendredi 9h; demain 10h30",
        "this week or": "vendredi prochain 20h",
        "more than one way": "3h; 1h30; le vendredi à 20h; dans 15 jours à 20h",
        "can't read": "vendredi dernier 20h; avant 20h; "
        "un vendredi sur deux 20h; 20h30 jeudi réunion",
        "time of day": "le 1er mars; tous les vendredis",
        "read manger there": "vendredi 20h manger",
    },
    "de": {
        "am or pm": "Freitag 8 Uhr; morgen halb 9; um 8 am Freitag",
        "this week or": "nächsten Freitag 20 Uhr",
        "more than one way": "so gegen 20 Uhr; Samstag halb 2 nachts; in 8 Tagen 20 Uhr",
        "a date or a time": "Freitag 20.10",
        "has passed": "heute Morgen um 8",
        "can't read": "jeden zweiten Freitag 20 Uhr; übernächsten Freitag 20 Uhr; vor 20 Uhr; "
        "heute Abend 5 vor halb 9; Freitag 20 Uhr Essen",
        "time of day": "übermorgen; freitags",
        "read favoriten there": "Freitag 20 Uhr Favoriten",
    },
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_time_is_read_as_meant(language):
    assert not misread(READ[language], language, str.__eq__)


def test_a_city_whose_name_is_a_word_is_read_with_its_country():
    assert "Vancouver" in reading("viernes 21h Victoria Canada", "es")
    assert "London" in reading("friday 8pm Reading UK")


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_unclear_is_refused_with_the_cause(language):
    assert not misread(REFUSED[language], language, str.__contains__)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_known_moment_is_read_rightly_or_refused_and_never_misread(language):
    chance, host, read = random.Random(0), locales.reader(language), 0
    for _ in range(200):
        now, home, typed, meant = times.example_in(host.locale, chance)
        try:
            start = when.read(typed, now, home, host=host)
        except Refusal:
            continue
        assert start == when.Start(meant, home), (typed, home, now)
        read += 1
        stray = chance.choice(times.STRAYS[host.locale.language])
        with suppress(Refusal):
            when.read(f"{stray} {typed}", now, home, host=host)
            pytest.fail(f"{stray} was passed over in {typed}")
    assert read > 160


@pytest.mark.parametrize("language", LANGUAGES)
def test_english_is_read_whoever_types_it(language):
    chance, other = random.Random(0), locales.reader(language)

    def read(**readers):
        with suppress(Refusal):
            return when.read(typed, now, home, **readers)

    for _ in range(100):
        now, home, typed, *_ = times.example(chance)
        if english := read():
            assert read(host=other) == read(server=other) == english, (typed, home, now)


def test_hours_after_days_could_be_a_wait_or_a_time_of_day():
    unclear = ("es", "en 2 días 20 horas"), ("fr", "dans 2 jours 20h"), ("de", "in 2 days 20h")
    for language, typed in unclear:
        assert "`Fri 15 Jan, 10:00am, Madrid` or `Thu 14 Jan, 20:00" in reading(typed, language)
    assert reading("in 2 Tagen 20 Uhr", "de") == "Thu 14 Jan 20:00"


def test_the_servers_language_is_read_where_the_hosts_cannot_be():
    assert reading("Freitag 20 Uhr", server="de") == "Fri 15 Jan 20:00"
    assert reading("Freitag 20 Uhr", "fr", server="de") == "Fri 15 Jan 20:00"
    assert "am or pm" in reading("Freitag 8 Uhr", server="de")
    assert "some countries" in reading("2/3 20:00", server="de")
    assert reading("mar 2 20:00", server="es") == "Tue 2 Mar 20:00"
    assert "can't read freitag" in reading("Freitag 20:00", server="es")


def test_a_language_with_no_file_of_words_has_its_names_and_english():
    for code, typed in ("it", "venerdi 20:00"), ("pl", "15 stycznia at 8pm"), ("ru", "пт 20:00"):
        start = when.read(typed, NOW, ZONE, host=Reader(locale=Locale(code)))
        assert brief(start) == "Fri 15 Jan 20:00"


@pytest.mark.parametrize("language", [*locales.LANGUAGES, "pseudo", "it", "ja"])
def test_a_label_reads_back_however_it_is_worded(language):
    if language in locales.LANGUAGES:
        host = locales.reader(language)
    else:
        host = Reader(Pseudo()) if language == "pseudo" else Reader(locale=Locale(language))
    chance, zones = random.Random(0), (ZONE, "America/Santo_Domingo", "Europe/London", "UTC+02:00")
    for _ in range(60):
        at = NOW + 1800 * chance.randrange(48 * 365)
        minutes = chance.choice([None, None, 90, 180, 25 * 60])
        start = when.Start(at, chance.choice(zones), minutes, weekly=chance.random() < 0.3)
        for label in host.word(start.label), ENGLISH.word(start.label):
            assert when.read(label, at - 86400 * chance.randrange(80), ZONE, host=host) == start


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ways_in_a_refusal_are_the_suggestions_and_each_is_read(language):
    host = locales.reader(language)
    for typed in REFUSED[language]["more than one way"].split("; "):
        with pytest.raises(Refusal) as refusal:
            when.read(typed, NOW, ZONE, host=host)
        offered = when.suggestions(typed, NOW, ZONE, host)
        assert offered and re.findall("`(.+?)`", host.word(refusal.value.words)) == list(offered)
        for label, sent in offered.items():
            assert when.read(label, NOW, ZONE, host=host) == when.read(sent, NOW, ZONE, host=host)


@pytest.mark.parametrize(
    ("language", "begun"), [("es", "maña"), ("pt-BR", "aman"), ("fr", "dem"), ("de", "Mittwoch um")]
)
def test_a_start_that_is_half_typed_is_completed(language, begun):
    [sent] = when.suggestions(begun, NOW, ZONE, locales.reader(language)).values()
    assert reading(sent, language) == "Wed 13 Jan 20:00"


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_example_in_a_catalogue_is_read(language):
    """They are in backticks, or listed in a box's hint or an option's description."""
    host, march = locales.reader(language), NOW + 60 * 86400
    hints = {forms(message)[0] for message in extracted() if message.id}
    examples = []
    for english in (hint for hint in hints if "friday 8pm" in hint):
        text = host.catalogue.gettext(english)
        listed = re.split(r"(?:,| (?:or|o|ou|oder)\b)+ ", text.rpartition(": ")[2])
        examples += re.findall("`([^/`][^`]*)`", re.sub("`/.*?`", "", text)) or listed
    assert len(examples) > 10
    for example in (example for example in examples if "{" not in example):
        starts = []
        for now in NOW, march:  # A date must be within reach.
            with suppress(Refusal):
                starts.append(when.read(example, now, ZONE, host=host))
        assert starts, example


async def test_a_host_plans_and_moves_a_night_in_their_language(world):
    def starts():
        return f"{datetime.fromtimestamp(nights.starts_at(world), ZoneInfo(ZONE)):%a %H:%M}"

    german = locales.reader("de")
    await world.admin("timezone", zone="Madrid")
    assert "can't read" in private(await nights.plan(world, "Freitag 20:00"))
    world.locales[world.han.id] = "de"
    refused = private(await nights.plan(world, "Freitag 8 Uhr"))
    evening, _ = await world.han.autocomplete(world.channel, "sabacc night", "when", "Fr 8 Uhr")
    assert evening["name"].startswith("Fr.") and evening["name"] in refused
    await nights.plan(world, evening["name"])
    assert starts() == "Fri 20:00"
    asked = await nights.as_host(world, german.catalogue.gettext("Move"))
    await world.type_in(world.han, asked, "Samstagabend halb 9")
    assert starts() == "Sat 20:30"


async def test_a_tournament_and_the_pop_up_read_the_servers_language(world):
    await world.admin("timezone", zone="Madrid")
    await world.set_language("es")
    await world.slash(world.lando, "tournament", when="sábado a las 9 de la noche")
    shown = await world.from_menu(world.han, "Plan a night")
    await world.han.submit_modal(shown, {"when": "todos los viernes 20h", "name": ""})
    planned = (session.gathering.schedule for session in world.env.bot.services[Gatherings])
    local = (datetime.fromtimestamp(each.starts_at, ZoneInfo(ZONE)) for each in planned)
    assert sorted(f"{start:%a %H:%M}" for start in local) == ["Fri 20:00", "Sat 21:00"]
