"""The options that several commands have."""

from discord.app_commands import Choice, Range

from bot.tables.house_rules import LONGEST_TURN, PRESETS, SHORTEST_TURN
from sabacc import VARIANTS
from sabacc.sentences import ENGLISH

GAMES = [Choice(name=ENGLISH.word(variant.title), value=key) for key, variant in VARIANTS.items()]

PRESET_CHOICES = [Choice(name=ENGLISH.word(name), value=key) for key, name in PRESETS.items()]

Turn = Range[int, SHORTEST_TURN, LONGEST_TURN]
