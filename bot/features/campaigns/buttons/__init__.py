"""The buttons of a sheet, a roll and a scene."""
