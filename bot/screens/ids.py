"""The ids of buttons, menus and forms: `s1|action|table|arguments...`.

Posted buttons outlive upgrades, so an action keeps its name and its arguments for good.
Anyone can read an id, so none holds a secret.
"""

from typing import NamedTuple

_PREFIX = "s1"


class Click(NamedTuple):
    action: str
    subject: str
    args: tuple[str, ...]


def make(action: str, subject: str, *args: object) -> str:
    return "|".join((_PREFIX, action, subject, *map(str, args)))


def is_ours(custom_id: str) -> bool:
    return custom_id.startswith(f"{_PREFIX}|")


def read(custom_id: str) -> Click | None:
    match custom_id.split("|"):
        case [prefix, action, subject, *args] if prefix == _PREFIX:
            return Click(action, subject, tuple(args))
    return None
