"""The operator's commands: running the bot, and looking after it."""
