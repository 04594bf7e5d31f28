"""French."""

from bot.features.gatherings.when.vocabulary import MONTH, TRANSLATED, WEEKDAY, Vocabulary

WORDS = Vocabulary(
    before_names={
        "fev": "fevrier",
        r"((?:h|heures?) \d\d) mar": r"\1 mardi",  # and not a day in March
        "(?:une )?demie? heure": "30 MINUTES",
        "un quart d'heure": "15 MINUTES",
        "trois quarts d'heure": "45 MINUTES",
        "premier|1 ?er": "1",
        "sept(?= (?:h|heures|jours))": "7",  # and not September
    },
    numbers="un|une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, "
    "quatorze, quinze, seize, dix sept, dix huit, dix neuf, vingt, vingt et une, vingt deux, "
    "vingt trois",
    rules={
        "trente": "30",
        "maintenant|tout de suite": "NOW",
        "apres demain": "DAY AFTER TOMORROW",
        "demain": "TOMORROW",
        "aujourd'? ?hui|auj|ajd": "TODAY",
        "hier": "YESTERDAY",
        "(?:ce|cet|cette) (matin|apres midi|aprem|soir|nuit)": r"TODAY \1",
        "du mat(?:in)?": "IN THE MORNING",
        "de l'(?:apres midi|aprem)": "IN THE AFTERNOON",
        "du soir": "IN THE EVENING",
        "(?:au )?matin": "MORNING",
        "(?:l')?(?:apres midi|aprem)": "AFTERNOON",
        "(?:au )?soirs?|(?:en|dans la) soiree": "EVENING",
        "nuit": "NIGHT",
        "midi": "NOON",
        "minuit": "MIDNIGHT",
        "semaine pro(?:chaine)?": "NEXT WEEK",
        rf"({WEEKDAY}) pro(?:chain)?|prochain ({WEEKDAY})": r"NEXT \1\2",
        "chaque semaine|toutes les semaines|hebdo(?:madaire)?": "WEEKLY",
        rf"(?:chaque|(?:tous )?les)(?= {WEEKDAY})": "EVERY",
        rf"le ({WEEKDAY})(?![s\w]| \d\d?(?:/| {MONTH}| a ))": r"<|EVERY> \1",  # once, or always
        r"le (\d\d?)": r"\1TH",
        "h|heures?": "H",
        "mn|mins?|minutes?": "MINUTES",
        "j|jours?": "DAYS",
        "semaines?": "WEEKS",
        "mois": "MONTHS",
        r"dans(?= \d)": "IN",
        r"(?:pendant|durant)(?= \d)": "FOR",
        "pile|petantes": "",
        "et demie?": "PLUS 30",
        "et quart": "PLUS 15",
        "moins (?:le )?quart": "MINUS 15",
        "moins": "MINUS",
        r"et(?= \d)": "AND",
        rf"(?:vers|aux alentours de|(?:(?<=DAY )|(?<=TOMORROW ))pour){TRANSLATED}": "AT",
        r"(?:a partir de|des|de)(?= \d| NOON)": "FROM",
        "jusqu'a": "UNTIL",
        rf"a{TRANSLATED}": "TOWARD",
        rf"(?:de la|le|la|ce|a partir du){TRANSLATED}": "",
    },
    around_place=r"^(?:heure(?: de | du | d'| )|a )",
    places={"francaise": "france", "belge": "belgium"},
    no_places="carrefour la mage manger oral parais paries reunion saga sale sucre terminus tete",
    usual=("maintenant", "dans 1 heure", "ce soir 20h", "demain 20h"),
)
