"""Who plays in the soak, and what they play."""

from itertools import cycle
from random import Random

from bot.tables.house_rules import SHORTEST_TURN
from sabacc import VARIANTS
from tests.support.loopback.campaign import PURSES, Cast, Roller
from tests.support.loopback.evening import Evening
from tests.support.loopback.field import Field
from tests.support.loopback.party import Party, gather
from tests.support.loopback.preferences import LOCALES, TextReader
from tests.support.loopback.server import Discord
from tests.support.loopback.slow_party import SlowParty
from tests.support.loopback.soloists import Climber, Regular

LONG_TURN = {"turn_seconds": 300}  # so that none may time out
GAMES = [
    {"variant": key} | LONG_TURN | ({"preset": preset} if preset else {})
    for key, variant in VARIANTS.items()
    for preset in (None, *variant.presets)
]
WITH_DROIDS = [{"variant": key, "droids": 2} | LONG_TURN for key in VARIANTS]
SLEEPY = [{"variant": key, "turn_seconds": SHORTEST_TURN} for key in VARIANTS]
OPEN = [{"variant": key, "open_table": True} | LONG_TURN for key in ("spike", "traditional")]
SLOW = [{"variant": key, "turn_seconds": 24 * 60 * 60} for key in ("spike", "kessel")]
SCENES = [{"variant": key} | LONG_TURN for key in PURSES]
NIGHTS = [{"variant": key} for key in ("spike", "kessel", "coruscant-shift")]
TOURNAMENTS = [{"variant": "spike", "table_size": 3} | LONG_TURN]
OF_EACH = 2  # on the ladder, at the daily deal, and rolling from sheets
TEXT_VIEW = 6  # one player in so many


class Everyone:
    """Of every five `tables`, two are plain. The others have droids, short turns or open seats."""

    def __init__(self, discord: Discord, tables: int, seed: int) -> None:
        share, open_tables = tables // 5, [*OPEN, *(game | {"droids": 1} for game in OPEN)]
        self.sleepy = gather(discord, share, 3, [SLEEPY[0] | {"droids": 1}, *SLEEPY[1:]], seed + 2)
        self.casts = gather(discord, len(SCENES), 3, SCENES, seed + 4, Cast)
        self.tables: list[Party] = [
            *gather(discord, tables - 3 * share, 3, GAMES, seed),
            *gather(discord, share, 2, WITH_DROIDS, seed + 1),
            *self.sleepy,
            *gather(discord, share, 3, open_tables, seed + 3),
            *self.casts,
            *gather(discord, len(SLOW), 3, SLOW, seed + 5, SlowParty),
        ]
        self.soloists = [
            *gather(discord, OF_EACH, seed=seed + 6, kind=Climber),
            *gather(discord, OF_EACH, seed=seed + 7, kind=Regular),
        ]
        self.rollers = gather(discord, OF_EACH, seed=seed + 8, kind=Roller)
        [self.field] = gather(discord, 1, 6, TOURNAMENTS, seed, Field)
        self.evenings = [
            gather(discord, 1, 7, [game], seed + number, Evening)[0]
            for number, game in enumerate(NIGHTS)
        ]
        self.all = [*self.tables, *self.soloists, *self.rollers, self.field, *self.evenings]
        self.text_readers: list[TextReader] = []
        self._give_preferences(discord, Random(seed))
        self.all += self.text_readers

    def _give_preferences(self, discord: Discord, chance: Random) -> None:
        """Servers take turns at the languages. Most players have another than their server's."""
        backend, locales = discord.backend, chance.sample(LOCALES, len(LOCALES))
        for guild, locale in zip(backend.guilds.values(), cycle(locales)):
            guild.preferred_locale = locale
        for party in self.all:
            for name, user_id in party.people.items():
                backend.locales[user_id] = chance.choice(LOCALES)
                if not chance.randrange(TEXT_VIEW):
                    place = discord, party.guild_id, {name: user_id}, {}, Random(user_id)
                    self.text_readers.append(TextReader(*place))
