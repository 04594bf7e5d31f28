"""What a game night looks like."""
