"""German."""

from bot.features.gatherings.when.vocabulary import MONTH, TRANSLATED, WEEKDAY, Vocabulary

_PART = "morgen|vormittag|mittag|nachmittag|abend|nacht"
_HOUR = r"(1[0-2]|[1-9])(?: H)?"

WORDS = Vocabulary(
    before_names={
        "sonnabend(s?)": r"samstag\1",
        rf"([a-z]{{2,}}(?<!mit)tag|mittwoch)({_PART})(s?)": r"\1\3 \2",  # "Freitagabend"
        "maerz": "marz",
        "jae?nner": "januar",
        "so(?= um| gegen| ab| in)": "<SUNDAY|>",  # or "roughly"
        "(?:(?:einer?|ner?) )?halben? stunde": "30 MINUTES",
        "(?:einer? )?viertel ?stunde": "15 MINUTES",
        "(?:einer? )?drei ?viertel ?stunde": "45 MINUTES",
        "anderthalb|eineinhalb": "1.5",
        r"(\d\d?)\. ?(0?[1-9]|1[0-2])\.": r"\1/\2",
        r"(\d\d?)\.(?= )|(?:am|den) (\d\d?)\.": r"\1\2TH",
    },
    numbers="ein|eins|eine|einer|einem|ner, zwei, drei, vier, fue?nf, sechs, sieben, acht, "
    "neun, zehn, elf, zwoe?lf, dreizehn, vierzehn, fue?nfzehn, sechzehn, siebzehn, achtzehn, "
    "neunzehn, zwanzig",
    rules={
        "jetzt|sofort": "NOW",
        r"(tagen?|wochen?) (\d\d?) uhr": r"\1 um \2 uhr",  # not so many hours more
        "uhr|h": "H",
        r"(\d\d?) ?(-|bis) ?(\d\d?(?:[:.]\d\d)? H)": r"\1 H \2 \3",
        "(?:drei ?viertel|viertel vor) " + _HOUR: r"\1 MINUS 15",
        f"viertel nach {_HOUR}": r"\1 PLUS 15",
        f"(?<!vor )(?<!nach )halb {_HOUR}": r"\1 MINUS 30",
        f"(5|10|20) vor {_HOUR}": r"\2 MINUS \1",
        f"(5|10|20) nach {_HOUR}": r"\2 PLUS \1",
        r"([1-5](?::\d\d)?(?: H| [A-Z]+ \d\d)?) nachts": r"\1 OVERNIGHT",
        r"heute(?= in \d+ (?:tag|woche))": "",
        "heute?": "TODAY",
        "gestern": "YESTERDAY",
        "ue?bermorgen": "DAY AFTER TOMORROW",
        rf"(TODAY|TOMORROW|{WEEKDAY}s?|am) morgen": r"\1 MORNING",
        "morgen": "TOMORROW",
        "morgens|(?:in der )?frue?h|vormittags?": "IN THE MORNING",
        r"(?<=[\dH] )mittags|mittags?(?= (?:um |gegen )?\d)|nachmittags?": "IN THE AFTERNOON",
        "abends?": "IN THE EVENING",
        "nachts?": "IN THE NIGHT",
        "mittags?": "NOON",
        "mitternacht": "MIDNIGHT",
        "(?:nae?chste|kommende)[nr]? woche": "NEXT WEEK",
        "(?:nae?chste|kommende)[nr]?": "NEXT",
        "jede woche|woe?chentlich": "WEEKLY",
        rf"(?:jeden|immer(?: am)?)(?= {WEEKDAY})": "EVERY",
        "stunden?|std": "HOURS",
        "minuten?": "MINUTES",
        "tag|tagen?": "DAYS",
        "wochen?": "WEEKS",
        "monat|monaten?": "MONTHS",
        r"in(?= \d)": "IN",
        r"fue?r(?= \d)": "FOR",
        "und": "AND",
        "bis": "UNTIL",
        r"(?:von|ab)(?= \d)": "FROM",
        rf"(?:um|gegen|punkt|ca){TRANSLATED}": "AT",
        rf"(?:am|an|ab|den|dem|der|diese[nmr]){TRANSLATED}": "",
        rf"(\d\d?)TH ({MONTH}) (\d{{4}})": r"\1TH \2-\3",
    },
    around_place=r" (?:orts)?zeit$",
    places={
        **dict.fromkeys(("mez", "mesz"), "cet"),
        **dict.fromkeys(("deutsche", "deutscher", "berliner", "koeln"), "Europe/Berlin"),
        **dict.fromkeys(("wien", "wiener"), "Europe/Vienna"),
        **{"schweizer": "Europe/Zurich", "londoner": "Europe/London"},
    },
    no_places="essen favoriten ist keulen kita landen monster saga",
    usual=("jetzt", "in 1 Stunde", "heute Abend 20 Uhr", "heute 20 Uhr", "morgen 20 Uhr"),
)
