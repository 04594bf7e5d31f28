"""Work that simcord's preview does after every move, done more cheaply."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from simcord.preview import Preview, _markdown, _media

_new_parser = _markdown._markdown_parser


def take(preview: Preview) -> None:
    """These are private names, since it has no setting for either."""
    preview._media_worker = worker = _media.MediaWorker()
    vars(worker).update(_decode=_decode_here)
    vars(_markdown).update(_markdown_parser=_same_parser)


async def _decode_here(_key: str, blob: bytes, media_time: float | None) -> _media.MediaInfo:
    """simcord starts a process to check each picture. Ours are the bot's own, and one a move."""
    return _media._process_media(blob, media_time)


def _same_parser(policy: Mapping[str, bool | str], context: Mapping[str, Any]) -> Any:
    """simcord builds a parser for each piece of text, which takes far longer than parsing it."""
    parser, its_context = _parser_for(tuple(policy.items()))
    its_context.clear()
    its_context.update(context)
    return parser


@cache
def _parser_for(policy: tuple[tuple[str, bool | str], ...]) -> tuple[Any, dict[str, Any]]:
    context: dict[str, Any] = {}  # The parser looks names up in it as it reads.
    return _new_parser(dict(policy), context), context
