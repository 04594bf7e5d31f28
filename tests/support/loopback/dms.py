"""Whether the DMs that people play from show what is saved."""

from bot.tables.screens.table import only_screen
from tests.support import reading


def of(backend, user_id):
    """The messages in a user's DM, newest first."""
    channel_id = backend.dm_channels.get(user_id)
    return reversed(backend.messages[channel_id].values()) if channel_id else iter(())


def back_button(message):
    """That of a page which has taken a panel's place."""
    control = reading.control(message, "hand")
    return control if control and not reading.parts(control)[2:] else None


def _about(backend, user_id, table):
    lasting = (message for message in of(backend, user_id) if not message.is_ephemeral)
    return [m for m in lasting if any(reading.parts(c)[1] == table.id for c in reading.controls(m))]


def _ids(message):
    return [control["custom_id"] for control in reading.controls(message)]


def show_turns(backend, table):
    """At a slow table, each player has one DM at most, and it asks them if the table does."""
    for number, seat in enumerate(table.seats if table.game else ()):
        shown = _about(backend, seat.user_id, table)
        asked = {reading.question(move) for message in shown for move in reading.moves(message)}
        due = {(table.id, number, seat.prompt)} if seat.asked else set()
        if len(shown) > 1 or (asked != due and not any(map(back_button, shown))):
            return False
    return True


def shows_match_alone(backend, table):
    shown = _about(backend, table.host_id, table)
    if not table.live:
        return any("story" in reading.actions(message) for message in shown)
    due = reading.as_message(only_screen(table.policy, table, table.match.view, ()))
    return bool(shown) and (_ids(shown[0]) == _ids(due) or bool(back_button(shown[0])))
