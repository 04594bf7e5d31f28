"""Portuguese, as it is written in Brazil."""

from bot.features.gatherings.when.vocabulary import MONTH, TRANSLATED, WEEKDAY, Vocabulary

_DAYS = "segunda", "terca", "quarta", "quinta", "sexta"

WORDS = Vocabulary(
    before_names={
        # "6ª" is Friday, where it cannot be 6am.
        r"([2-6])a(?: feira|(?= as | \d\d(?::| h)))": lambda found: _DAYS[int(found[1]) - 2],
        rf"({'|'.join(_DAYS)})(s?)(?: feiras?)?": r"\1 feira\2",
        "meia hora": "30 MINUTES",
        "(?:primeiro|1 ?[o°])(?= de)": "1",
        r"(as|das|em|e|a|dia) dez|dez(?= horas| da| e)": r"\1 10",  # and not December
    },
    numbers="um|uma, dois|duas, tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, "
    "treze, catorze|quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte, "
    "vinte e uma?, vinte e duas|vinte e dois, vinte e tres",
    rules={
        "trinta": "30",
        rf"({WEEKDAY}) agora": r"\1",
        "agora(?: mesmo)?|ja": "NOW",
        "d[ae] madrugada": "OVERNIGHT",
        "meio dia": "NOON",
        "meia noite": "MIDNIGHT",
        "n?es[st]a (manha|tarde|noite)": r"TODAY \1",
        "da manha": "IN THE MORNING",
        "da tarde": "IN THE AFTERNOON",
        "da noite": "IN THE NIGHT",
        "(?:(?:de|pela) )?manha|cedo": "MORNING",
        "(?:(?:de|a|pela) )?tarde": "AFTERNOON",
        "(?:(?:de|a|pela) )?noite": "NIGHT",
        "depois de amanha": "DAY AFTER TOMORROW",
        "amanha|amn": "TOMORROW",
        "hoje|hj": "TODAY",
        "ontem": "YESTERDAY",
        "proxima semana|semana q(?:ue)? vem": "NEXT WEEK",
        rf"prox(?:im[ao])? ({WEEKDAY})|({WEEKDAY}) q(?:ue)? vem": r"NEXT \1\2",
        "toda semana|todas as semanas|semanal(?:mente)?": "WEEKLY",
        rf"(?:tod[ao]|tod[ao]s [ao]s)(?= {WEEKDAY})": "EVERY",
        r"dia (\d\d?)": r"\1TH",
        r"dia(?= \d\d?[/.])": "",
        "h|hs|hrs?|horas?": "H",
        "mins?|minutos?": "MINUTES",
        "dias?": "DAYS",
        "semanas?": "WEEKS",
        "mes|meses": "MONTHS",
        r"(?:em|daqui(?: a)?|dentro de)(?= \d)": "IN",
        r"(?:por|durante)(?= \d)": "FOR",
        "em ponto": "",
        "e meia": "PLUS 30",
        "e": "AND",
        rf"({MONTH}) de (\d{{4}})": r"\1-\2",
        r"(?:(?:a partir )?(?:das?|de|do))(?= \d)": "FROM",
        rf"({WEEKDAY}) (1[89]|2[0-2]) as(?= 2[0-4])": r"\1 \2<TH AT|:00 TO>",
        rf"({WEEKDAY}) ([5-9]) as(?= (?:[89]|1[01])\b)": r"\1 \2<TH AT| TO>",
        "ate(?: as?| o)?": "UNTIL",
        r"(?:por volta d|(?:la )?pel|um)as(?= \d)": "AT",
        rf"(?:as|(?<!TH )a){TRANSLATED}|(?:a|aos?)(?= [A-Z])": "TOWARD",  # not "dia 15 a 17"
        rf"(?:d[aeo]|n[ao]s?|o|n?es[st][ae]){TRANSLATED}": "",
    },
    around_place=r"^(?:(?:no )?(?:horario|hora)(?: d[aeo])?|em|de) ",
    places={"br": "America/Sao_Paulo", "sp": "America/Sao_Paulo", "rio": "America/Sao_Paulo"},
    no_places="americana beira conquista contagem dali goma gracas la latina litros loja mataram "
    "mesa mito modesto morena mt nada natal oral pastas plano pt resistencia reuniao saga salta "
    "samba sumida tampa tanta valera virar vitoria",
    usual=("agora", "daqui a 1 hora", "hoje 20h", "amanhã 20h"),
)
