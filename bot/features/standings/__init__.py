"""Stats, ratings, leaderboards and seasons."""
