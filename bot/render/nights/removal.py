"""Removing someone from a gathering, and letting them back."""

from bot.nights.gathering import Gathering
from bot.nights.night.state import Night
from bot.render import ids
from bot.render.screen import Button, Item, Menu, Screen
from bot.render.text import plain

MOST_LISTED = 25  # in a menu


def removal(gathering: Gathering, user_id: int) -> Screen:
    return Screen(f"<@{user_id}> was removed from the {gathering.OCCASION}.", pings=(user_id,))


def after_removal(gathering: Gathering, remover_id: int, user_id: int) -> Screen:
    text = "They stay out unless you let them back."
    if isinstance(gathering, Night) and gathering.player_of(remover_id) in gathering.cut_by:
        text += " Whoever removes a rival cannot win the night's title."
    return Screen(
        text, rows=((Button("Let them back", ids.make("let-back", gathering.id, user_id)),),)
    )


def let_back_menu(gathering: Gathering) -> list[Menu]:
    names = {entrant.user_id: plain(entrant.name) for entrant in gathering.entrants}
    barred = gathering.barred[-MOST_LISTED:]
    items = tuple(Item(str(user), names.get(user, f"ID {user}")) for user in barred)
    return [Menu(ids.make("let-back", gathering.id), "Let someone back", items)] if items else []
