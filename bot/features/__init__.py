"""One folder for each feature. `bot.wiring` lists them."""
