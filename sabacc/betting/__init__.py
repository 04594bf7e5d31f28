"""What the games played for credits share: stakes, betting rounds, pots and the match."""
