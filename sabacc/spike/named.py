"""The named hands of the Galaxy's Edge ranking."""

from collections import Counter

NAMES = (
    "Pure Sabacc",
    "Full Sabacc",
    "Fleet",
    "Prime Sabacc",
    "Yee-Haa",
    "Rhylet",
    "Squadron",
    "Gee Whiz",
    "Straight Khyron",
    "Banthas Wild",
    "Rule of Two",
    "Sabacc with a pair",
    "Sabacc",
    "Nulrhek",
)
_GEE_WHIZ = ((-10, 1, 2, 3, 4), (-4, -3, -2, -1, 10))


def name_zero(values: tuple[int, ...], prime_sabacc: bool) -> tuple[str, int]:
    """Name sorted values that total zero, with the face that parts two hands of that name."""
    x = values[-1]
    if values == (0, 0):
        return "Pure Sabacc", 0
    if values == (-x, -x, 0, x, x):
        return ("Full Sabacc", 0) if x == 10 else ("Fleet", x)
    if values == (-x, 0, x):
        return ("Prime Sabacc", 0) if x == 10 and prime_sabacc else ("Yee-Haa", x)
    if len(values) == 5 and len(set(values)) == 2:
        return "Rhylet", abs(values[2])
    if values == (-x, -x, x, x):
        return "Squadron", x
    if values in _GEE_WHIZ:
        return "Gee Whiz", 0

    faces = sorted(abs(value) for value in values if value)
    if len(values) == 4 and faces == list(range(faces[0], faces[0] + 4)):
        return "Straight Khyron", faces[0]
    sets = {face: size for face, size in Counter(faces).items() if size > 1}
    for face, size in sets.items():
        if size > 2:
            return "Banthas Wild", face
    if sets:
        return "Rule of Two" if len(sets) == 2 else "Sabacc with a pair", min(sets)
    return "Sabacc", 0
