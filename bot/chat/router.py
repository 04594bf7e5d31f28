"""From a control's id to its handler. Routing by name lets a button outlive a restart."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager

from bot.chat.request import Request
from bot.common.refusal import Refusal, Stale
from bot.transport import payloads
from sabacc.notation import whole_number

Handler = Callable[..., Awaitable[None]]

Finder = Callable[[Request, str], AbstractAsyncContextManager[Request]]
_ACTIONS: dict[str, tuple[Handler, Finder | None]] = {}


def handles(action: str, find: Finder | None = None) -> Callable[[Handler], Handler]:
    """The handler gets a `Request`, the id's subject and the id's arguments.

    `find` looks the subject up, and gives a richer request that replaces the first two.
    """
    if action in _ACTIONS:
        raise ValueError(f"Two actions are named {action!r}.")
    return lambda handler: _ACTIONS.setdefault(action, (handler, find))[0]


async def route(request: Request) -> None:
    click = payloads.click_of(request.interaction)
    if click is None or click.action not in _ACTIONS:
        raise Stale
    handler, find = _ACTIONS[click.action]
    if find is None:
        await _handle(handler, request, click.subject, *click.args)
        return
    async with find(request, click.subject) as found:
        await _handle(handler, found, *click.args)


async def _handle(handler: Handler, *args: object) -> None:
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
    """What was typed in a `Modal`, which must have had these boxes."""
    boxes = payloads.filled_in(request.interaction)
    if not boxes.keys() >= set(keys):
        raise Stale
    return boxes


async def refuse_if_unknown(request: Request, subject: str) -> None:
    """For a button whose subject is not stored, as after a backup has been restored."""
    message = request.interaction.message
    click = payloads.first_control(message) if message else None
    if subject and click and click.subject == subject and not request.reply.from_private:
        await request.reply.take_buttons_off()
        raise Refusal("I have no record of that any more, so I have taken its buttons off.")
