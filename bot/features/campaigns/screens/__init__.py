"""What a sheet, a roll and a scene look like."""
