"""For role-playing groups: character sheets, rolls, and scenes at a table."""
