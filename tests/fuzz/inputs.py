"""What the targets share. An input's first characters choose its setting, and the rest is typed."""

import ast
import re
import zlib

from bot import locales
from tests.fuzz.targets import ROOT

READERS = [locales.reader(language) for language in ("en", "es", "pt-BR", "fr", "de")]
# Characters that change their length, case or kind when they are normalised, and markup.
AWKWARD = [*"²½①٣３𝟗⒈ßİıſﬁﷺ…´¨™№℀ǅ\u0301\u200b\u200d\u202e\u3164\ufe0f\xa0\u2028\x85\x1c\0\n\t"]
AWKWARD += [*"\\{}|<>()[]*_`@#%:;,.+-−/'\"→", "{0}", "{9}", "{name}", "<@1>", "@everyone"]
NUMBERS = [0, 1, 2, 9, 12, 13, 24, 31, 60, 99, 100, 999, 1000, 2**31, 10**12 - 1, 2**63, 10**30]


def split(text, *choices):
    """One of each list of choices, and then the rest of the text."""
    heads = text[: len(choices)].ljust(len(choices), "0")
    pairs = zip(heads, choices, strict=True)
    return *(among[(ord(head) - ord("0")) % len(among)] for head, among in pairs), text[
        len(heads) :
    ]


def setting(*places):
    """The characters that make `split` choose these places in its lists."""
    return "".join(chr(ord("0") + place) for place in places)


def sometimes(text):
    """For a check that costs many times what the others do. A text always gets the same answer."""
    return zlib.crc32(text.encode()) % 4 == 0


def examples(*patterns):
    """The strings that are written in these Python files."""
    files = sorted(file for pattern in patterns for file in ROOT.glob(pattern))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    found = (node.value for node in nodes if isinstance(node, ast.Constant))
    strings = (one.encode(errors="ignore").decode() for one in found if isinstance(one, str))
    return list(dict.fromkeys(strings))


def by_words(heads, texts):
    """A `mutate` whose dictionary is the words of the texts. Coverage cannot see into a regex."""
    words = sorted({word for text in texts for word in (*text.split(), *re.findall(r"\w+", text))})

    def mutate(text, chance):
        head, pieces = list(text[:heads]), re.findall(r"\d+|[^\W\d]+|.", text[heads:], re.DOTALL)
        if head and chance.random() < 0.3:
            head[chance.randrange(len(head))] = setting(chance.randrange(200))
        at, word = chance.randint(0, len(pieces)), chance.choice(words)
        number = chance.choice([chance.choice(NUMBERS), chance.randrange(32)])
        usual = ["", word, f" {word} ", f" {chance.choice(texts)} ", str(number)]
        new = chance.choice([*usual, chance.choice(AWKWARD)])
        if chance.random() < 0.02:  # A repeat is what makes a pattern slow.
            new = "".join(pieces[at : at + chance.randint(1, 4)]) * chance.choice([2, 10, 30, 300])
        pieces[at : at + chance.choice([0, 0, 1, 1, 3])] = [new]
        return "".join(head + pieces)

    return mutate
