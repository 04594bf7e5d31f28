"""Which drawings each message has, since one that is uploaded again reloads on every screen."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.screens.screen import Screen, fingerprint
from sabacc.sentences import Reader

MOST_KEPT = 20_000  # messages


class Uploads:
    """Every send and edit passes through it. A message that it is unsure of is left out."""

    def __init__(self) -> None:
        self._known: dict[int | None, object] = {}  # a fingerprint, or a mark during an edit

    def note_sent(self, message_id: int | None, screen: Screen, reader: Reader) -> None:
        self._note(message_id, _drawings(screen, reader))

    def forget(self, message_id: int | None) -> None:
        self._known.pop(message_id, None)

    @contextmanager
    def editing(self, message_id: int | None, screen: Screen, reader: Reader) -> Iterator[bool]:
        """Around an edit. It gives whether the message has the screen's files already."""
        before, after = self._known.pop(message_id, ""), _drawings(screen, reader)
        mark = self._known[message_id] = object()
        try:
            yield bool(after) and after == before
        finally:
            # Of two edits at once, either may land last.
            alone = self._known.pop(message_id, None) is mark and isinstance(before, str)
        if alone:
            self._note(message_id, after)

    def _note(self, message_id: int | None, drawings: str) -> None:
        if message_id and drawings:
            self._known[message_id] = drawings
            if len(self._known) > MOST_KEPT:
                del self._known[next(iter(self._known))]


def _drawings(screen: Screen, reader: Reader) -> str:
    """Empty if it has other files. Left out of an edit, an embed's picture may show twice."""
    others = screen.document or any(embed.image and not embed.drawing for embed in screen.embeds)
    images = tuple(screen.images.values())
    return "" if others or not images else fingerprint(images, reader)
