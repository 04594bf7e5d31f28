"""Tables of sentences, which are looked up by the facts that they tell."""

from collections.abc import Mapping
from typing import TypeVar

from sabacc.sentences import Argument, Sentence, Text

T = TypeVar("T")
Table = dict[str, Sentence]
Terms = dict[str, Argument]  # every argument that a table's sentences may name


def find(table: Mapping[str, T], kind: str, how: str = "", case: str = "") -> T | None:
    """The entry with the narrowest key: "kind:how:case", "kind:how", "kind:case" or "kind"."""
    for key in f"{kind}:{how}:{case}", f"{kind}:{how}", f"{kind}:{case}", kind:
        if key in table:
            return table[key]
    return None


def fill(sentence: Sentence | None, terms: Terms) -> Text:
    """Only the terms that it names go in, since the others may be private."""
    if sentence is None:
        return ""
    named = (name for name in terms if name == "count" or f"{{{name}}}" in sentence.template)
    return sentence.filled(**{name: terms[name] for name in named})
