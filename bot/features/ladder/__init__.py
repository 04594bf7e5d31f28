"""A run of cantinas to climb alone, each with its rivals, game and twist."""
