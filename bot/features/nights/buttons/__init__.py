"""What a game night's buttons and forms do."""
