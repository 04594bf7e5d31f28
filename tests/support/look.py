"""All that tests and benchmarks know of how tables, hands, posts and lobbies look.

A reader of a wording that has gone may find nothing, so no test relies on one for an absence
without also seeing it find something. Names are given and returned as they are shown.
Those that the loopback's players and audit use can read every language, and the rest only English.
"""

import re
from dataclasses import dataclass, field
from functools import cache

from bot import locales
from sabacc.cards import _BY_CODE
from tests.support.reading import (
    BUTTON,
    DANGER,
    action,
    actions,
    controls,
    embeds,
    is_drawn,
    move_key,
    text,
    unmarked,
)

CARD = re.compile(r"[+-]\d+[●■▲♤♧♥♦]|Sylop \(0\)|Joker \(0\)")
NEW_CARD = "(new)"
_NAME = r"\*\*((?:\\.|[^*\\\n])+)\*\*"
_ARROW = " → "
_ROLL = "🎲 "
_ONE_LINE = _ROLL, "👋"


@cache
def _wordings(template):
    """In every language, up to its first argument."""
    catalogues = (locales.reader(code).catalogue for code in locales.LANGUAGES)
    found = (each.gettext(template).partition("{")[0] for each in catalogues)
    return tuple(words.replace("\xa0", " ") for words in found)


@cache
def _card_labels():
    """Each card's in English, by its name in every language."""
    readers = [locales.reader(code) for code in locales.LANGUAGES]
    return {unmarked(r.word(c.words)): c.label for c in _BY_CODE.values() for r in readers}


def _description(message):
    """In a DM, the posts that its reader has missed come first."""
    return embeds(message)[-1].get("description", "").replace("\xa0", " ")


def _facts(message):
    """Of a table, a panel or a hand: its alt text if it is drawn, or its text view as it reads."""
    return _description(message) if is_drawn(message) else unmarked(_description(message))


def _title(message):
    return embeds(message)[-1].get("title", "")


def _section(message, *headings):
    fields = (part for embed in embeds(message) for part in embed.get("fields", ()))
    named = (part for part in fields if part["name"].replace("\xa0", " ").startswith(headings))
    return next((part["value"] for part in named), "").replace("\xa0", " ")


def _number(pattern, words):
    return int(re.search(pattern, words)[1].replace(",", ""))


def _which(phrases, message):
    return next((key for key, phrase in phrases.items() if phrase in text(message)), None)


# Buttons.


def best_label(labels, start):
    """The label that is `start`, or else the plainest of those that begin with its words."""
    fits = [label for label in labels if re.match(rf"{re.escape(start)}($| |…)", label)]
    return min(fits, key=lambda fit: (fit != start, len(fit.partition(_ARROW)[0])), default=None)


def button(message, start):
    found = {c["label"]: c for c in controls(message) if c["type"] == BUTTON}
    return found.get(best_label(found, start))


def button_id(message, start):
    return button(message, start)["custom_id"]


def is_all_in(move):
    costly = action(move) == "move" and move.get("style") == DANGER
    return action(move) == "all-in" or (costly and move_key(move) in ("bet", "call", "raise"))


# Kinds of message.


def is_live(message):
    """Whether a public message is still played from: a table, a bracket or a pair test."""
    return bool(embeds(message) and message.components) and "my-hand" not in actions(message)


def is_table(message):
    """From its lobby to its ending."""
    shown = is_live(message) and ("rules" in actions(message) or is_ending(message))
    return shown or is_closed_night_lobby(message)


def is_lobby(message):
    return bool({"deal", "call-off"} & actions(message)) or is_break(message)


def is_break(message):
    """A night's table before its deal."""
    return {"rules", "break"} <= actions(message)


def is_ending(message):
    return bool(actions(message) & {"again", "story"}) or is_closed_night_lobby(message)


def is_closed_night_lobby(message):
    """Its only button is the night's, and a finale's has none."""
    if not message.components:
        recap = _wordings("The night's recap goes in {channel}.")
        return is_closed(message) and any(words in text(message) for words in recap)
    return bool(embeds(message)) and actions(message) == {"break"}


def is_hand(message):
    """A panel or a DM, whoever it has reached."""
    plays = actions(message) & {"move", "hand", "rebuy", "more", "advance"}
    return bool(embeds(message) and plays) and not is_table(message)


def is_bracket(message):
    """From its sign-up to its verdict."""
    headline = embeds(message)[0].get("title", "") if embeds(message) else ""  # Stages follow it.
    return headline.startswith("🏆") and not is_podium(message)


def is_night(message):
    return bool(embeds(message)) and _title(message).startswith("🌙")


def is_recap(message):
    return "🌙" in text(message) and "season" in actions(message)


def finale_is_next(card):
    return "🏁" in text(card) and "sit" in actions(card)


def in_play_tonight(card):
    """The words of a night's message that name those who are at a table or waiting for one."""
    headings = *_wordings("Sitting out"), *_wordings("Night points")
    return re.findall(r"\w+", re.split("|".join(map(re.escape, headings)), text(card))[0])


def is_podium(message):
    return bool(embeds(message)) and _title(message).endswith(_wordings("Podium"))


def is_reminder(message):
    return not embeds(message) and actions(message) == {"hand"}


def is_post(message):
    """For a public message."""
    has_news = bool(embeds(message)) or message.content.startswith(_ONE_LINE)
    return has_news and not message.components and not is_closed_night_lobby(message)


def live_table(newest_first):
    """None before the first, and while a shift or a showdown is yet to be followed by one."""
    stoppers = (m for m in newest_first if is_table(m) or any(p.ends_table for p in posts(m)))
    newest = next(stoppers, None)
    return newest if newest and is_table(newest) else None


# The lobby.


def _lobby_seats(lobby):
    headings = "Seats: {taken} of {most}", "Here: {here} of {invited}"
    return _section(lobby, *(words for heading in headings for words in _wordings(heading)))


def seated(lobby):
    return re.findall(_NAME, _lobby_seats(lobby))


def entrants(sign_up):
    return _description(sign_up).splitlines()[-1].split(" · ")


def seat_count(lobby):
    """How many it says are seated, and of how many."""
    return tuple(map(int, re.search(r"(?:Seats|Here): (\d+) of (\d+)", text(lobby)).groups()))


def host(lobby):
    return re.search(rf"{_NAME} \(host\)", _lobby_seats(lobby))[1]


def house_rules(lobby):
    """The values that a lobby or a sign-up lists, by the rules' titles."""
    return dict(re.findall(rf"(?:^| · )(.+?) {_NAME}", _section(lobby, "House rules")))


def droids(message):
    """The level of each droid in a lobby or in final standings, by name."""
    return dict(re.findall(rf"{_NAME}(?: \(|[^*\n]* · )(\w+) droid", text(message)))


def length(lobby):
    """The one that is chosen, or None for a custom one, and its minutes."""
    [menu] = (control for control in controls(lobby) if action(control) == "length")
    found = re.match(r"(\w+): about (\d+) min", menu["placeholder"])
    return None if found[1] == "Custom" else found[1].lower(), int(found[2])


# The table in play.

_MOVES = {
    "checks": "check",
    "bets": "bet",
    "calls": "call",
    "raises": "raise",
    "folded": "fold",
    "stood": "stand",
    "drew": "draw",
    "re-rolled": "draw",
    "took": "take",
}
_PAUSES = {
    "away": "Everyone is away",
    "host": "The host called a break",
    "short": "someone to join or rebuy",
}


def awaited(table):
    return re.findall(r"^👉 (.+?)(?: [🤖👑💡])* · ", _facts(table), re.M)


def task(table):
    """What those awaited are to do, in the words of `View.task`."""
    found = re.search(r"^👉 .*? · to (.+?)(?: · |$)", _facts(table), re.M)
    return found and found[1]


def deadline(table):
    return _number(r"(?:Until|⏳) <t:(\d+):[TR]>", text(table))


def timeless(words):
    return re.sub(r"<t:\d+", "<t:", words)


def hand_number(table):
    return _number(r"Hand (\d+)", _title(table))


def round_number(table):
    return _number(r"Round (\d+)", f"{_title(table)}\n{_description(table)}")


def hand_words(number, of):
    return f"Hand {number} of {of}"


def round_words(number, of):
    return f"Round {number} of {of}"


def counter(table, name):
    return _number(rf"{name} ([\d,]+)", _facts(table))


def has_time_limit(table):
    return "🔔" in text(table)


def paused_for(table):
    """The `Table.reason` that it gives for a pause, if any."""
    return _which(_PAUSES, table)


def seat_lines(table):
    """What it says of each player who is still in the match, by name."""
    line = r"^(?:👉 )?(.+?)((?: [🤖👑💡])* · [\d,]+(?: \(\d+ in\)| \w+)?(?: · .*)?)$"
    return dict(re.findall(line, _facts(table), re.M))


def knocked_out(table):
    return re.findall(r"^(.+?)(?: [🤖👑💡])* · (?:out|left|removed)\b", _facts(table), re.M)


def seat_line(table, name):
    """That of one of `seat_lines`, in any language. Empty for a player who is not in the match."""
    found = re.search(rf"^(?:👉 )?{re.escape(name)}((?: [🤖👑💡])* · \d.*)", _facts(table), re.M)
    return found[1] if found else ""


def is_away(table, name):
    return any(fact in _wordings("away") for fact in seat_line(table, name).split(" · "))


def chips(table, name):
    """A Kessel player's stack, and what they have put in."""
    found = re.search(r" · (\d+)(?: chips?)?(?: \((\d+) in\))?", seat_lines(table)[name])
    return int(found[1]), int(found[2] or 0)


def locked(table, name):
    found = re.search(r"(\d+) locked", seat_lines(table)[name])
    return int(found[1]) if found else 0


def known_cards(table, name):
    return seat_lines(table)[name].partition("has ")[2].partition(" · ")[0].split(", ")


def joins_next_hand(table, name):
    return any(name in line and "next hand" in line for line in _facts(table).splitlines())


def last_move(table, name):
    """Its kind, with the credits if it cost any: "check", "bet 1000". None for a seat on turn."""
    told = [*seat_lines(table)[name].split(" · "), ""][2]
    kind = _MOVES.get(told.partition(" ")[0])
    return (
        f"{kind} {told.split()[-1].replace(',', '')}" if kind in ("bet", "call", "raise") else kind
    )


def timed_out(table, name):
    return "timed out" in seat_lines(table)[name] or is_away(table, name)


def uses_hints(table, name):
    return "💡" in seat_lines(table)[name]


def droid_took_over(table, name):
    return "🤖" in seat_lines(table)[name]


# The ending.

_RATING = r"[\d,]+\??\s\([-+]?\d+\)"
_CLOSINGS = {
    "host": "ended this table",
    "idle": "packed up",
    "empty": "Everyone has left",
    "replaced": "made way",
}


def _any_title_has(words, message):
    """A private table's ending shares its message with the last showdown."""
    return any(words in embed.get("title", "") for embed in embeds(message))


def is_final(table):
    return _any_title_has("Final\xa0standings", table)


def is_closed(table):
    return any(_any_title_has(words, table) for words in _wordings("Closed"))


def closed_for(table):
    """The `Table.reason` that it gives."""
    return _which(_CLOSINGS, table) if is_closed(table) else None


def places(ending):
    return {name: int(at) for at, name in re.findall(rf"(\d+)\\\. {_NAME}", text(ending))}


def notes(ending):
    """What it says beside each name, apart from a rating."""
    return dict(re.findall(rf"{_NAME} · (.*?)(?: · {_RATING})?$", text(ending), re.M))


def ratings(ending):
    """By name: the rating as it is written, and its move."""
    found = re.findall(rf"{_NAME} · .* · ({_RATING})$", text(ending), re.M)
    return {name: (shown.split()[0], int(shown.split()[1].strip("()"))) for name, shown in found}


def highlights(ending):
    return re.findall(r"^(?:⚔️|🔥|⭐|🎴) (.*)", text(ending).replace("**", ""), re.M)


def credits(ending):
    """Each player's stack, or at an open table what they have won or lost, in the order shown."""
    found = re.findall(rf"{_NAME} · (?:([-+]?[\d,]+) credit|even\b)", text(ending))
    return {name: int(number.replace(",", "") or 0) for name, number in found}


def winner(ending):
    return re.search(rf"{_NAME} takes the match", text(ending))[1]


# A panel or a DM.


def is_on_turn(panel):
    return _title(panel).startswith("Your move") if embeds(panel) else False


def waiting_for(panel):
    """Whom a waiting panel names."""
    return re.findall(_NAME, re.search(r"^Waiting for .*", text(panel), re.M)[0])


def _held(hand):
    held, known = [], _card_labels()
    for group in _facts(hand).partition("\n")[0].split(" · "):
        labels, mark = re.fullmatch(r"(.*?)(?: \((\D+)\))?", group).groups("")
        held += [(known[label], mark) for label in labels.split(", ") if label in known]
    return held


def cards(hand):
    """The labels of the cards that it shows as the reader's own."""
    return [label for label, _ in _held(hand)]


def marked(hand, mark):
    """Those of them that are "new", "locked" or "protected"."""
    return [label for label, shown in _held(hand) if shown == mark]


def outcome(panel, label):
    """What it says that a move would make of the hand."""
    return button(panel, label)["label"].partition(_ARROW)[2]


def outcomes(message):
    """Those on all its buttons, by the label before them."""
    labels = (control.get("label", "") for control in controls(message))
    return dict(label.split(_ARROW) for label in labels if _ARROW in label)


def orders(panel):
    """The moves in advance that it shows as given."""
    return [c["label"].removesuffix(" ✓") for c in controls(panel) if "✓" in c.get("label", "")]


def is_late_warning(reminder):
    return "nearly up" in reminder.content


def hinted(panel):
    """The label of the move that a hint advises."""
    return re.search(r"\*\*(.+?)\.\*\*", panel.content)[1]


# A lesson.


def advised(lesson):
    """The label of the move that its coach names, or None at its end."""
    found = re.search(r"(?:Press|Pick) \*\*(.+?)\*\*(?:\.| from the menu\.)$", text(lesson), re.M)
    return found and found[1]


# Posts.

_POSTS = {
    "": "roll",
    "Shift!": "shift",
    "Showdown": "showdown",
    "No showdown": "walkover",
    "Abilities": "declare",
    "New host": "host",
}


@dataclass(frozen=True)
class Post:
    title: str
    text: str
    pictured: bool = field(compare=False)

    @property
    def kind(self):
        """That of its event."""
        tokens = *_wordings("Shift token · {tokens}"), *_wordings("Ability · {tokens}")
        if self.title.replace("\xa0", " ").startswith(tokens):
            return "token"
        return _POSTS.get(self.title.partition(" · ")[0])

    @property
    def ends_table(self):
        """Whether the table message starts afresh below it."""
        return self.kind not in ("roll", "token")

    @property
    def hand(self):
        return _number(r"Hand (\d+)", self.title)

    def cards_shown_by(self, name):
        found = re.search(rf"\. {re.escape(name)}.*\n(.*)", self.text)
        return CARD.findall(found[1]) if found else []


def posts(message):
    if not is_post(message):
        return []
    lines = (line for line in message.content.splitlines() if line.startswith(_ONE_LINE))
    rest = (
        [Post(_title(message), _facts(message), bool(message.attachments))]
        if embeds(message)
        else []
    )
    return [Post("", line, False) for line in lines] + rest


def showdown_words(hand):
    return f"Showdown · Hand {hand}"


SHOWDOWN = "Showdown"


def sends_a_roll(body):
    """Whether a request's body has the post of a roll with no shift."""
    return f"'{_ROLL}" in str(body)
