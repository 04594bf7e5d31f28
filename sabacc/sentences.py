"""Sentences as values, which are put into a language only when a reader is known.

Babel extracts each template, so a template is always a literal, and a whole message.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, NoReturn, Self

from babel import Locale
from babel.numbers import format_decimal

_BRITISH = Locale("en", "GB")  # whose lists have no comma before "and"


@dataclass(frozen=True, slots=True, eq=False)
class Reader:
    """Somebody's language: a gettext catalogue, and CLDR's formats. By default, it is English."""

    catalogue: NullTranslations = field(default_factory=NullTranslations)
    locale: Locale = _BRITISH

    def word(self, text: "Argument") -> str:
        if isinstance(text, str):
            return text
        return _number(text, self) if isinstance(text, int) else text.worded(self)


@lru_cache(maxsize=4096)
def _number(number: int, reader: Reader) -> str:
    return format_decimal(number, locale=reader.locale)


ENGLISH = Reader()


class Words:
    """Text that depends on who reads it."""

    __slots__ = ()

    def worded(self, reader: Reader) -> str:
        raise NotImplementedError  # An ABC would slow every `isinstance`.

    def __str__(self) -> NoReturn:
        raise TypeError(f"{self!r} needs a reader: use `reader.word`, or pass it as an argument.")


Text = str | Words  # A plain string is the same in every language: a name, a sign, a mention.
Argument = Text | int


@dataclass(slots=True, init=False)
class Sentence(Words):
    """A whole message with named arguments: `Sentence("{who} folds.", who=name)`."""

    template: str
    arguments: tuple[tuple[str, Argument], ...]

    def __init__(self, template: str, /, **arguments: Argument) -> None:
        self.template, self.arguments = template, tuple(arguments.items())

    def __hash__(self) -> int:
        """Screens are compared by their hashes, and Python gives -1 and -2 the same one."""
        return hash((self.template, *[str(v) if type(v) is int else v for _, v in self.arguments]))

    def filled(self, **arguments: Argument) -> Self:
        """For a sentence that is kept in a table, and gets its arguments later."""
        return type(self)(self.template, **arguments)

    def worded(self, reader: Reader) -> str:
        return self._fill(reader.catalogue.gettext(self.template), reader)

    def _fill(self, template: str, reader: Reader) -> str:
        if not self.arguments:
            return template
        return template.format_map({name: reader.word(value) for name, value in self.arguments})


@dataclass(slots=True, init=False)
class Plural(Sentence):
    """Its `count` picks the form: `Plural("{count} chip", "{count} chips", count=3)`."""

    several: str
    __hash__ = Sentence.__hash__

    def __init__(self, one: str, several: str, /, **arguments: Argument) -> None:
        self.template, self.several, self.arguments = one, several, tuple(arguments.items())

    def filled(self, **arguments: Argument) -> Self:
        return type(self)(self.template, self.several, **arguments)

    def worded(self, reader: Reader) -> str:
        count = dict(self.arguments)["count"]
        assert isinstance(count, int)
        template = reader.catalogue.ngettext(self.template, self.several, abs(count))
        return self._fill(template, reader)


@dataclass(slots=True, init=False)
class InContext(Sentence):
    """For English words that are used in two senses: `InContext("verb", "Deal")`."""

    context: str

    def __init__(self, context: str, template: str, /, **arguments: Argument) -> None:
        self.context, self.template, self.arguments = context, template, tuple(arguments.items())

    def __hash__(self) -> int:
        return hash((self.context, Sentence.__hash__(self)))

    def filled(self, **arguments: Argument) -> Self:
        return type(self)(self.context, self.template, **arguments)

    def worded(self, reader: Reader) -> str:
        return self._fill(reader.catalogue.pgettext(self.context, self.template), reader)


@dataclass(slots=True)
class Formatted(Words):
    """A value that Babel writes: `write(reader, *values)`. `write` is a named function."""

    write: Callable[..., str]
    values: tuple[Any, ...]

    def __hash__(self) -> int:
        return hash((self.write, *[str(v) if type(v) is int else v for v in self.values]))

    def worded(self, reader: Reader) -> str:
        return self.write(reader, *self.values)


@dataclass(slots=True)
class Arranged(Words):
    """Texts that are worded one by one, and then joined or marked up by `arrange`."""

    arrange: Callable[..., str]
    parts: tuple[Argument, ...]

    def __hash__(self) -> int:
        return hash((self.arrange, *[str(v) if type(v) is int else v for v in self.parts]))

    def worded(self, reader: Reader) -> str:
        return self.arrange(*[p if type(p) is str else reader.word(p) for p in self.parts])


def arranged(arrange: Callable[..., str], *parts: Argument) -> Text:
    """`arrange` is a named function, so that equal calls give equal values."""
    for part in parts:
        if type(part) is not str:
            return Arranged(arrange, parts)
    return arrange(*parts)


def translatable(template: str) -> str:
    """Marks a template for Babel where only a string fits. It is made a `Sentence` later."""
    return template
