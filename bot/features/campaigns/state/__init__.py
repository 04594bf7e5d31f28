"""Character sheets and rolls, with their stored formats."""
