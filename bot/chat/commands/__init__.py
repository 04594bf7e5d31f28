"""The slash commands, by subject. `bot.chat.cog` joins all but `admin` into `/sabacc`."""
