"""What `/sabacc forget` says, before and after."""

from collections.abc import Sequence

from bot.features.gatherings import signup
from bot.features.gatherings.state import Gathering
from bot.screens import ids
from bot.screens.screen import Button, Screen
from bot.screens.text import bold, paragraphs
from bot.store.backups import KEEP_DAYS
from sabacc.old_words import count

MOST_LISTED = 5


def asking(user_id: int, hosted: Sequence[Gathering]) -> Screen:
    more = len(hosted) - MOST_LISTED
    text = paragraphs(
        "This deletes all that I have stored about you, in every server, and gives up any seat "
        "that you hold. It cannot be undone. Messages already posted stay as they are.",
        map(_what_becomes_of, hosted[:MOST_LISTED]),
        f"The same goes for the {more} more that you host." * (more > 0),
    )
    return Screen(text, rows=((Button("Forget me", ids.make("forget", str(user_id)), "danger"),),))


def _what_becomes_of(gathering: Gathering) -> str:
    what = f"You host {bold(gathering.name)} in <#{gathering.channel_id}>."
    if heir := signup.heir(gathering):
        return f"{what} {bold(heir.name)} will become its host, and be told."
    if gathering.weekly:
        return f"{what} It will be called off for good, since nobody else is going."
    return f"{what} It will be called off, since nobody else has said that they are coming."


def done(kept: int, *, backed_up: bool) -> Screen:
    """`kept` counts the tables and gatherings that keep the bare id."""
    text = "Done. You were never here."
    if kept:
        text = (
            f"Done, except for {count(kept, 'game')} still in play. A table or a night that you "
            "could rejoin, or were removed from, keeps your id and your score until it ends. "
            "Then they go too, with nothing more for you to do."
        )
    if backed_up:
        text += f" My backups may still have you. Each goes when it is {KEEP_DAYS} days old."
    return Screen(text)
