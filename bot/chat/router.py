"""From a control's id to its handler. Routing by name is what lets buttons outlive restarts."""

from collections.abc import Awaitable, Callable

from bot.chat.request import Request
from bot.common.refusal import Stale
from bot.features.gatherings.finding import session_named
from bot.screens import ids
from bot.tables.request import at
from bot.tables.typed import whole_number
from bot.transport import payloads

Handler = Callable[..., Awaitable[None]]

_HANDLERS: dict[str, Handler] = {}
_AT_TABLE: set[str] = set()


def anywhere(action: str) -> Callable[[Handler], Handler]:
    """The handler gets a `Request`, the id's subject and its arguments."""
    if action in _HANDLERS:
        raise ValueError(f"Two actions are named {action!r}.")
    return lambda handler: _HANDLERS.setdefault(action, handler)


def at_table(action: str) -> Callable[[Handler], Handler]:
    """The id's subject is a table. The handler gets a `TableRequest` and the id's arguments."""
    register = anywhere(action)
    _AT_TABLE.add(action)
    return register


async def route(request: Request) -> None:
    click = ids.read(payloads.custom_id(request.interaction))
    if click is None or click.action not in _HANDLERS:
        raise Stale
    if click.action not in _AT_TABLE:
        await _handle(click.action, request, click.subject, *click.args)
        return
    async with at(request, await session_named(request, click.subject)) as seated:
        if request.interaction.channel_id == seated.table.channel_id and seated.table.live:
            await seated.publisher.table.note_clicked(request.interaction.message, click.subject)
        await seated.show_up()
        await _handle(click.action, seated, *click.args)


async def _handle(action: str, *args: object) -> None:
    handler = _HANDLERS[action]
    most = handler.__code__.co_argcount
    if not most - len(handler.__defaults__ or ()) <= len(args) <= most:
        raise Stale
    await handler(*args)


def number(text: str) -> int:
    found = whole_number(text)
    if found is None:
        raise Stale
    return found


def answer(request: Request) -> str:
    """The one thing that was picked or typed."""
    answers = payloads.answers(request.interaction)
    if len(answers) != 1:
        raise Stale
    return answers[0]


def typed(request: Request, *keys: str) -> dict[str, str]:
    """What was typed in a `LongForm`, which must have had these boxes."""
    boxes = payloads.filled_in(request.interaction)
    if not boxes.keys() >= set(keys):
        raise Stale
    return boxes
