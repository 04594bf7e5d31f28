"""The named hands of the Galaxy's Edge ranking."""

from collections import Counter

# The least is the best. The bot stores these in merits, so they never change.
RANKS = {
    "pure": 0,
    "full": 1,
    "fleet": 2,
    "prime": 3,
    "yee-haa": 4,
    "rhylet": 5,
    "squadron": 6,
    "gee-whiz": 7,
    "straight": 8,
    "banthas": 9,
    "two-pairs": 10,
    "pair": 11,
    "sabacc": 12,
    "nulrhek": 13,
}
_GEE_WHIZ = ((-10, 1, 2, 3, 4), (-4, -3, -2, -1, 10))


def name_zero(values: tuple[int, ...], prime_sabacc: bool) -> tuple[str, int]:
    """Name sorted values that total zero, with the face that breaks a tie on that name."""
    x = values[-1]
    if values == (0, 0):
        return "pure", 0
    if values == (-x, -x, 0, x, x):
        return ("full", 0) if x == 10 else ("fleet", x)
    if values == (-x, 0, x):
        return ("prime", 0) if x == 10 and prime_sabacc else ("yee-haa", x)
    if len(values) == 5 and len(set(values)) == 2:
        return "rhylet", abs(values[2])
    if values == (-x, -x, x, x):
        return "squadron", x
    if values in _GEE_WHIZ:
        return "gee-whiz", 0

    faces = sorted(abs(value) for value in values if value)
    if len(values) == 4 and faces == list(range(faces[0], faces[0] + 4)):
        return "straight", faces[0]
    sets = {face: size for face, size in Counter(faces).items() if size > 1}
    for face, size in sets.items():
        if size > 2:
            return "banthas", face
    if sets:
        return "two-pairs" if len(sets) == 2 else "pair", min(sets)
    return "sabacc", 0
