"""What every event of several tables shares: its sign-up, its schedule and its threads."""
