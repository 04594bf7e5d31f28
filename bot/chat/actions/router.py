"""From a control's id to its handler. Routing by name is what lets buttons outlive restarts."""

from collections.abc import Awaitable, Callable

from bot.chat import wire
from bot.chat.visit import Visit
from bot.render import ids
from bot.tables.refusal import Stale
from bot.tables.typed import whole_number

Handler = Callable[..., Awaitable[None]]

_AT_TABLE: dict[str, Handler] = {}
_ANYWHERE: dict[str, Handler] = {}


def at_table(action: str) -> Callable[[Handler], Handler]:
    """The id's subject is a table on show. The handler gets the visit and the id's arguments."""
    return lambda handler: _AT_TABLE.setdefault(action, handler)


def anywhere(action: str) -> Callable[[Handler], Handler]:
    """The handler gets the visit, the id's subject and its arguments."""
    return lambda handler: _ANYWHERE.setdefault(action, handler)


async def route(visit: Visit) -> None:
    click = ids.read(wire.custom_id(visit.interaction))
    if click and click.action in _ANYWHERE:
        handler, args = _ANYWHERE[click.action], (click.subject, *click.args)
    elif click and click.action in _AT_TABLE:
        handler, args = _AT_TABLE[click.action], click.args
        visit.go_to(click.subject)
        await visit.show_up()
    else:
        raise Stale
    most = handler.__code__.co_argcount - 1
    if not most - len(handler.__defaults__ or ()) <= len(args) <= most:
        raise Stale
    await handler(visit, *args)


def number(text: str) -> int:
    found = whole_number(text)
    if found is None:
        raise Stale
    return found


def answer(visit: Visit) -> str:
    """The one thing that was picked or typed."""
    answers = wire.answers(visit.interaction)
    if len(answers) != 1:
        raise Stale
    return answers[0]
