"""What a night's host is shown in private."""

from collections.abc import Sequence

from bot.common.names import User, shown
from bot.features.gatherings import screens
from bot.features.gatherings.screens import button
from bot.features.gatherings.when import Start
from bot.features.nights.state import Night
from bot.screens import ids
from bot.screens.screen import Button, Item, Menu, Screen, in_rows
from bot.screens.text import bold, date_and_time, paragraphs, plain
from sabacc.sentences import Sentence, Text
from sabacc.words import listed

MOST_DATES = 3

MOST_LISTED = 25  # in a menu


def host_page(night: Night, user: User, news: Text = "") -> Screen:
    if night.phase == "signup":
        text = Sentence(
            "The night runs itself. **Edit** has its name, game, house rules, length, table size, "
            "role and host."
        )
        # Translators: A button, and a verb: change the time of a night or a tournament.
        moves = {"one": Sentence("Move")}
        if night.weekly:
            # Translators (each): A button: change the time of this week's night, or of all.
            moves = {"one": Sentence("Move this one"), "all": Sentence("Move every week")}
        rows = (
            tuple(button(night, label, "reschedule", scope) for scope, label in moves.items()),
            (button(night, Sentence("Start now"), "begin"), screens.cancel_button(night)),
        )
        return Screen(
            paragraphs(news, text), rows=(*_let_back_menu(night), _edit_buttons(night), *rows)
        )
    # Translators: A button: deal no more matches, as when a bar is about to close.
    buttons = [button(night, Sentence("Last call"), "last-call")] * night.dealing
    if night.dealing and not night.finale_called:
        buttons.append(button(night, Sentence("Finale now"), "finale"))
    buttons += [button(night, Sentence("Stop repeating"), "once")] * bool(night.weekly)
    last_call = Sentence(
        "**Last call** deals no more matches, and **Finale now** one more. The recap follows. "
        "If others still want to play, whoever presses either cannot win the title."
    )
    in_threads = Sentence(
        "In a table's thread, `/sabacc host` pauses or ends it, or removes a guest for the night. "
        "Stopping others' play like that costs you the title too."
    )
    if user.id != night.host_id and not user.moderator:
        in_threads = Sentence(
            "Pausing or ending a table is for this week's host, {host}. "
            "Removing a guest with `/sabacc host kick` costs you the title.",
            host=bold(shown(night.host_name)),
        )
    return Screen(
        paragraphs(news, last_call if night.dealing else "", in_threads),
        rows=(*_let_back_menu(night), *in_rows(buttons), _edit_buttons(night)),
    )


def _edit_buttons(night: Night) -> tuple[Button, ...]:
    labels = {"one": Sentence("Edit")}
    if night.weekly:
        # Translators (each): A button, for this week's game night or for every week's.
        labels = {"one": Sentence("Edit this one"), "all": Sentence("Edit every week")}
    return tuple(button(night, label, "edit", scope) for scope, label in labels.items())


def _let_back_menu(night: Night) -> list[Menu]:
    known = {guest.user_id: plain(shown(guest.name)) for guest in night.entrants}
    items = tuple(
        Item(str(user), known.get(user, Sentence("ID {id}", id=str(user))))
        for user in night.barred[-MOST_LISTED:]
    )
    # Translators: A menu's prompt: readmit a player who was removed.
    menu = Menu(ids.make("let-back", night.id), Sentence("Let someone back"), items)
    return [menu] if items else []


def confirm_move(night: Night, to: Start, passed: Sequence[float]) -> Screen:
    """`passed` are the weeks that it would take the place of."""
    # Translators: "It" is a weekly night. {when} and {dates} are dates with times.
    text = Sentence(
        "Moving it to {when} takes it past a later week. "
        "There would be no night of its own on {dates}.",
        when=date_and_time(to.at),
        dates=listed(map(date_and_time, passed)),
    )
    if len(passed) > MOST_DATES:
        text = Sentence(
            "Moving it to {when} takes it past later weeks. "
            "There would be no night of its own in any week from {first} to {last}.",
            when=date_and_time(to.at),
            first=date_and_time(passed[0]),
            last=date_and_time(passed[-1]),
        )
    weekly_in = to.zone if to.weekly else ""
    button_id = ids.make("move-anyway", night.id, int(to.at), to.minutes or 0, weekly_in)
    return Screen(text, rows=((Button(Sentence("Move it anyway"), button_id, "danger"),),))
