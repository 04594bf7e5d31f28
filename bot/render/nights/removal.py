"""Removing someone from a gathering, and letting them back."""

from bot.nights.gathering import Gathering
from bot.nights.night.state import Night
from bot.render import ids
from bot.render.screen import Button, Item, Menu, Screen
from bot.render.text import paragraphs, plain

MOST_LISTED = 25  # in a menu


def removal(gathering: Gathering, user_id: int) -> Screen:
    return Screen(f"<@{user_id}> was removed from the {gathering.OCCASION}.", pings=(user_id,))


def after_removal(gathering: Gathering, remover_id: int, user_id: int) -> Screen:
    cut = gathering.player_of(remover_id) in gathering.cut_by
    cost = "Whoever removes a rival cannot win the title." * cut
    if gathering.phase != "signup" and not isinstance(gathering, Night):
        return Screen(paragraphs(["They are out of the tournament.", cost]))
    text = paragraphs(["They stay out unless you let them back.", cost])
    return Screen(
        text, rows=((Button("Let them back", ids.make("let-back", gathering.id, user_id)),),)
    )


def let_back_menu(gathering: Gathering) -> list[Menu]:
    names = {entrant.user_id: plain(entrant.name) for entrant in gathering.entrants}
    barred = gathering.barred[-MOST_LISTED:]
    items = tuple(Item(str(user), names.get(user, f"ID {user}")) for user in barred)
    return [Menu(ids.make("let-back", gathering.id), "Let someone back", items)] if items else []
