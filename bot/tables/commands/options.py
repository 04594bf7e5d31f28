"""The options that several commands have."""

from discord.app_commands import Choice, Range

from bot.tables.house_rules import LONGEST_TURN, PRESETS, SHORTEST_TURN
from sabacc import VARIANTS

GAMES = [Choice(name=variant.name, value=key) for key, variant in VARIANTS.items()]

PRESET_CHOICES = [Choice(name=name, value=key) for key, name in PRESETS.items()]

Turn = Range[int, SHORTEST_TURN, LONGEST_TURN]
