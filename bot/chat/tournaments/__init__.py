"""Running tournaments on Discord: their threads, and the message that shows the bracket."""
