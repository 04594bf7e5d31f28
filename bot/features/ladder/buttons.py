"""Looking over the ladder, and dealing one of its steps."""

from bot.chat.request import Request
from bot.chat.router import answer, handles
from bot.common.refusal import Stale
from bot.features.ladder import queries, screens
from bot.features.ladder.policy import LADDER_BUTTON, Ladder
from bot.features.ladder.steps import STEPS, Step, is_open
from bot.features.solo.messages import deal_alone, lead_to_dm
from bot.screens.refusal import RefusalWithButtons
from bot.screens.screen import Screen
from sabacc.sentences import Sentence


@handles("ladder")
async def open_page(request: Request, key: str = "") -> None:
    """As a new message. With no key, the page is the whole route."""
    await lead_to_dm(request, await _page(request, key))


@handles("ladder-page")
async def _turn_page(request: Request, key: str) -> None:
    if request.reply.in_server:
        raise Stale
    pictures = request.services.transport.pictures(None, request.user.id)
    await pictures.show(await _page(request, key), request.reply.update)


@handles("ladder-pick")
async def _pick(request: Request, _subject: str) -> None:
    await _turn_page(request, answer(request))


@handles("ladder-deal")
async def _deal(request: Request, key: str) -> None:
    step = _open_step(key, await queries.passed_by(request.services.database, request.user.id))
    await deal_alone(request, step.rules, Ladder(step.key), step.rivals, step.head_start)


async def _page(request: Request, key: str) -> Screen:
    passed = await queries.passed_by(request.services.database, request.user.id)
    return screens.step_page(_open_step(key, passed), passed) if key else screens.route_page(passed)


def _open_step(key: str, passed: set[str]) -> Step:
    if key not in STEPS:
        raise Stale
    if not is_open(STEPS[key], passed):
        locked = Sentence("That step is locked until you have passed those before it.")
        raise RefusalWithButtons(locked, LADDER_BUTTON)
    return STEPS[key]
