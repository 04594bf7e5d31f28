"""The line that says that a night is its season's last."""

from bot.features.nights.state import Night
from sabacc.sentences import Sentence, Text


def last_night_line(night: Night) -> Text:
    if (last := night.last_of) is None:
        return ""
    if not last.monthly:
        return Sentence("👑 **The last night of season {number}.**", number=last.season)
    # Until the month is out, somebody can plan another.
    return Sentence("👑 **The last night planned in season {number}.**", number=last.season)
