"""The sentences that differ from one kind of gathering to another."""

from collections.abc import Mapping
from dataclasses import dataclass

from sabacc.sentences import Plural, Sentence, Text


@dataclass(frozen=True, kw_only=True)
class Wording:
    ending: Sentence  # the heading of its last post
    starts_now: Sentence
    confirm_start: Sentence  # {when}
    confirm_cancel: Sentence
    confirm_cancel_running: Sentence
    cancelled: Sentence
    removed: Sentence  # {who}
    removed_for_good: Text = ""  # if it takes no latecomers
    notices: Mapping[str, Sentence]  # {name}, {game} and {when}

    # Refusals.
    needs_channel: Sentence
    hosts_too_many: Plural
    has_started: Sentence
    is_over: Sentence
    was_cancelled: Sentence
    open_another: Sentence
    not_in: Sentence
    barred: Sentence
    host_starts: Sentence
    host_moves: Sentence
    host_cancels: Sentence
    host_removes: Sentence
    host_lets_back: Sentence
