"""What a picture costs to draw and compress, over whole matches of every game."""

import gc
import time
from collections.abc import Iterator
from io import BytesIO
from statistics import mean

from PIL import Image

from benchmarks.figure import Figure, percentile
from bot import art
from bot.screens.picture import Faces, Picture
from sabacc import VARIANTS
from sabacc.sentences import ENGLISH
from tests.support.screens import AWKWARD_NAMES, GAMES, moments, seated

MOST_MS, MOST_KB = 5, 60
RETRIED = 600


def noisy_faces() -> Faces:
    """Noise compresses worse than any portrait."""

    def face() -> bytes:
        bands = [Image.effect_noise((24, 24), 90).resize((96, 96)) for _ in "RGB"]
        Image.merge("RGB", bands).save(out := BytesIO(), "JPEG")
        return out.getvalue()

    return tuple((user, face()) for user in range(1, 9))


def pictures(variant: str, preset: str | None, seats: int, seed: int) -> Iterator[Picture]:
    """In the order of play."""
    for moment in moments(seated(variant, preset, seats, AWKWARD_NAMES), seed):
        posts = (screen for _, screen in moment.posts)
        for screen in filter(None, (moment.table, moment.on_turn, moment.waiting, *posts)):
            yield from (image.picture for image in screen.images.values())


def cost(picture: Picture, faces: Faces) -> tuple[float, int]:
    """In milliseconds of CPU, and in bytes."""
    start = time.process_time()
    size = len(art.fresh_jpeg(picture, ENGLISH, faces))
    return (time.process_time() - start) * 1000, size


async def measure() -> list[Figure]:
    faces, sizes = noisy_faces(), []
    played = {
        seed: [
            picture
            for variant, preset in GAMES
            for seats in (4, VARIANTS[variant].seats[-1])
            for picture in dict.fromkeys(pictures(variant, preset, seats, seed))
        ]
        for seed in (0, 1)
    }
    gc.freeze()  # or the collector's work on these lists would count as a picture's
    for matches in played.values():  # The first fill the caches, as a bot's first minutes do.
        first, again = [], {}
        for picture in matches:
            ms, size = cost(picture, faces)
            first.append(ms)
            sizes.append(size)
            again[picture] = cost(picture, faces)[0]
    # A shared machine has slow spells, so the dearest get several tries, spread out in time.
    for picture in sorted(again, key=again.__getitem__)[-RETRIED:] * 5:
        again[picture] = min(again[picture], cost(picture, faces)[0])
    gc.unfreeze()
    return [
        Figure("Pictures", len(first)),
        Figure("CPU in the order of play: mean", mean(first), "ms", MOST_MS),
        Figure("CPU in the order of play: 95th percentile", percentile(first, 95), "ms", MOST_MS),
        Figure("CPU in the order of play: the most, with new sprites", max(first), "ms"),
        Figure("CPU from cached sprites: the most", max(again.values()), "ms", MOST_MS),
        Figure("Size: mean", mean(sizes) / 1000, "KB"),
        Figure("Size: the most", max(sizes) / 1000, "KB", MOST_KB),
    ]
