"""A pseudo-language, and a proofreader that finds any English in what the bot sends in it.

Its catalogue is made from what Babel extracts, so a sentence that Babel misses stays English.
"""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from itertools import pairwise
from string import ascii_letters

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from simcord.http import router

from bot.art.canvas import Canvas
from bot.art.pen import Pen
from bot.common.cities import every_city
from bot.locales import LANGUAGES, own_name
from bot.transport import payloads
from bot.transport.transport import Transport
from bot.wiring import Wiring
from sabacc.cast import CAST
from sabacc.sentences import ENGLISH, Reader
from tests.support.templates import extracted, forms

# Rare Cyrillic letters, which the pictures' font has in both cases.
_CAPITALS = "".join(chr(0x48A + 2 * n) for n in range(26))
_DISGUISE = str.maketrans(ascii_letters, _CAPITALS.lower() + _CAPITALS)
_UNDO = {disguised: letter for letter, disguised in _DISGUISE.items()}

_COMMAND = r"/sabacc(?:-admin)?(?: host)?(?: [a-z-]+)?(?: [a-z_]+:)*"
_KEPT = re.compile(rf"(\{{\w+\}}|<t:[^>]+>|https://\S+|{_COMMAND})")
_NO_LANGUAGE = re.compile(
    "|".join(
        (
            r"<t:-?\d+:\w>|https:[/∕]\S+|@everyone",
            _COMMAND,
            "`[^`\n]+`",  # what is to be typed, such as a command or `all in`
            r"\b(?:UTC|utc)\b|\b[A-Z][a-z]+(?:/[A-Z][\w-]+)+",  # time zones
            r"(?<![A-Za-z])d\d+",  # dice
            *(persona.name + r"(?:\s[IV]+\b)?" for persona in CAST.values()),
            *(re.escape(own_name(language)) for language in LANGUAGES),
        )
    )
)
_WORD = re.compile("[A-Za-z]+…?")
# The fields of a request that people read. A `value` is read only in an embed or a text box.
_SHOWN = {"content", "title", "description", "text", "name", "label", "placeholder"}
_TEXT_INPUT = 4


def disguised(template):
    pieces = _KEPT.split(template)
    pieces[::2] = (piece.translate(_DISGUISE) for piece in pieces[::2])
    return "".join(pieces)


def undisguised(text):
    return text.translate(_UNDO)


def without_signs(text):
    """Without escapes, and without what is the same in every language."""
    return _NO_LANGUAGE.sub("_", text.replace("\\", "").replace("\u200b", ""))


@cache
def _places():
    """The names of cities and countries, which suggestions of time zones have."""
    in_zones = {city.zone.rpartition("/")[2].replace("_", " ") for city in every_city()}
    return in_zones | {name for city in every_city() for name in city.label.split(", ")}


def without_places(suggestion):
    return ", ".join(part for part in re.split(r", | \(", suggestion) if part not in _places())


@cache
def _compiled():
    catalogue, file = Catalog(locale="en", fuzzy=False), BytesIO()
    for message in extracted():
        if message.id:
            strings = tuple(map(disguised, forms(message)))
            catalogue.add(
                message.id, strings if message.pluralizable else strings[0], context=message.context
            )
    write_mo(file, catalogue)
    return file.getvalue()


class Pseudo(GNUTranslations):
    """`used` has each template that has been asked for."""

    def __init__(self):
        super().__init__(BytesIO(_compiled()))
        self.used = set()

    def gettext(self, template):
        self.used.add(template)
        return super().gettext(template)

    def pgettext(self, context, template):
        self.used.add(template)
        return super().pgettext(context, template)

    def ngettext(self, one, several, count):
        self.used.add(one)
        return super().ngettext(one, several, count)


def _all_disguised(names):
    if isinstance(names, str):
        return disguised(names)
    return {key: _all_disguised(value) for key, value in names.items()}


class PseudoLocale(Locale):
    """English formats, with their words disguised."""

    list_patterns = _all_disguised(ENGLISH.locale.list_patterns)
    months = _all_disguised(ENGLISH.locale.months)
    days = _all_disguised(ENGLISH.locale.days)


def shown_fields(body):
    """Each dictionary and key, at any depth, whose value somebody will read."""
    if isinstance(body, list):
        for item in body:
            yield from shown_fields(item)
    elif isinstance(body, dict):
        has_text = "inline" in body or body.get("type") == _TEXT_INPUT
        for key, value in body.items():
            if not isinstance(value, str):
                yield from shown_fields(value)
            elif key in _SHOWN or (key == "value" and has_text):
                yield body, key


def typed_in(data):
    """The values of a command's options or a pop-up's boxes."""
    for part in (*data.get("options", ()), *data.get("components", ()), data.get("component")):
        if part:
            if isinstance(part.get("value"), str):
                yield part["value"]
            yield from typed_in(part)


class Proofreader:
    """Makes the bot speak the pseudo-language, and notes in `leaks` where it does not.

    It must be made before the bot. With `undo`, Discord gets English, for a test to read.
    """

    def __init__(self, patch, undo=False):
        self.catalogue = Pseudo()
        self.leaks = {}  # by its English words: a text that has them, with those in «marks»
        self.checked = set()  # the kinds of thing that it has read
        self._undo = undo
        self._backend = None
        self._typed = {"everyone"}  # words, and pairs of them. A name may have "@everyone".
        self._typed_alone = set()
        self._offered = set()  # the values of choices and suggestions, which nobody types
        reader, dispatch = Reader(self.catalogue, PseudoLocale("en", "GB")), router.dispatch
        draw, write = Pen.text, Canvas.write

        def checked_dispatch(backend, method, path, **request):
            if backend is not self._backend:
                self._backend = backend
                backend.subscribers.insert(0, self._note_event)
            self._check_request(path, request.get("json"), request.get("files") or ())
            return dispatch(backend, method, path, **request)

        def checked_draw(pen, x, y, words, *style):
            self.check(words if len(words) > 1 else "", "picture")  # One letter is an initial.
            draw(pen, x, y, words, *style)

        def checked_write(canvas, text, *place, **style):
            self.check(canvas.reader.word(text), "picture")
            return write(canvas, text, *place, **style)

        patch.setattr(Canvas, "write", checked_write)
        patch.setattr(Wiring, "_reader_for", lambda *_: reader)
        patch.setattr(router, "dispatch", checked_dispatch)
        patch.setattr(Pen, "text", checked_draw)
        if undo:
            _read_back_in_english(patch)

    def assert_no_english(self):
        if self.leaks:
            raise AssertionError("\n".join(("English, «marked» here:", *self.leaks.values())))

    def allow(self, typed):
        """Words that were typed together pass only together, or "in" would pass everywhere."""
        for phrase in re.split(r"[^A-Za-z ]+", without_signs(typed)):
            words = phrase.split()
            self._typed.update(words, map(" ".join, pairwise(words)))
            if len(words) == 1:
                self._typed_alone.update(words)

    def _note_event(self, event, payload):
        for value in typed_in(payload["data"]) if event == "INTERACTION_CREATE" else ():
            if value not in self._offered:
                self.allow(value)

    def check(self, text, kind):
        self.checked.add(kind)
        if kind == "suggestion":
            text = without_places(text)
        rest = without_signs(text)
        if self._english_in(rest) and self._backend:
            backend = self._backend
            roles = (role for guild in backend.guilds.values() for role in guild.roles.values())
            for thing in (*backend.users.values(), *backend.guilds.values(), *roles):
                self.allow(f"{thing.name}, {getattr(thing, 'global_name', '') or ''}")
        if english := self._english_in(rest):
            marked = _WORD.sub(lambda w: f"«{w[0]}»" if w[0] in english else w[0], rest)
            marked = marked.replace("» «", " ")
            start = max(marked.find("«") - 60, 0)
            example = f"{kind}: {undisguised(marked[start : start + 200])!r}"
            self.leaks.setdefault(" ".join(dict.fromkeys(english)), example)

    def _english_in(self, text):
        found = list(_WORD.finditer(text))
        words = [word[0] for word in found]
        english = []
        for at, word in enumerate(words):
            pairs = (" ".join(pair) for pair in pairwise(words[max(at - 1, 0) : at + 2]))
            quoted = text[: found[at].start()].endswith(tuple('“"`*'))
            if not (
                word in (self._typed if quoted else self._typed_alone)
                or any(map(self._was_typed, pairs))
                or (word.endswith("…") and self._was_typed(word))
            ):
                english.append(word)
        return english

    def _was_typed(self, words):
        if words.endswith("…"):  # They were cut short.
            return any(typed.startswith(words[:-1]) for typed in self._typed)
        return words in self._typed

    def _check_request(self, path, body, files):
        self._offered.update(_choices(body))
        if path.endswith("/commands"):  # Their descriptions are Discord's to localise.
            return
        for holder, key in shown_fields(body):
            self.check(holder[key], _kind(path, body, holder, key))
            if self._undo:
                holder[key] = undisguised(holder[key])
        for file in files:
            if file.description:
                self.check(file.description, "alt text")
                if self._undo:
                    file.description = undisguised(file.description)
            elif file.filename.endswith(".txt"):
                text = file.fp.getvalue().decode()
                self.check(text, "text file")
                if self._undo:
                    file.fp = BytesIO(undisguised(text).encode())


def _choices(body):
    for part in body if isinstance(body, list) else [body] if isinstance(body, dict) else ():
        yield from (choice["value"] for choice in part.get("choices") or ())
        yield from _choices(part.get("options") or part.get("data"))


def _kind(path, body, holder, key):
    if path.endswith("/threads"):
        return "thread name"
    if "/scheduled-events" in path:
        return "scheduled event"
    if path.endswith("/callback") and body["type"] in (8, 9):
        return "suggestion" if body["type"] == 8 else "pop-up"
    if key in ("label", "placeholder"):
        return "button" if "style" in holder else "menu"
    return "content" if key == "content" else "embed"


def _read_back_in_english(patch):
    """The bot compares what it sent with what Discord has, which is undisguised."""
    shows, resembles, own_threads = payloads.shows, payloads.resembles, Transport.own_threads

    patch.setattr(payloads, "shows", lambda sent, screen, _: shows(sent, screen, _UNDOING))
    patch.setattr(payloads, "resembles", lambda sent, screen, _: resembles(sent, screen, _UNDOING))
    patch.setattr(
        Transport,
        "own_threads",
        lambda self, where, name, since: own_threads(self, where, _UNDOING.word(name), since),
    )


class _Undoing(Reader):
    """English, even for text that was worded in the pseudo-language before it reached the edge."""

    def word(self, text):
        return undisguised(ENGLISH.word(text))


_UNDOING = _Undoing()
