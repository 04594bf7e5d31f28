"""What is different about a table in a DM. No clock hurries its one player."""

import math
from dataclasses import dataclass

from bot.screens import ids
from bot.screens.refusal import RefusalWithButtons
from bot.screens.screen import Button
from bot.tables import clock, hosting
from bot.tables.draft import Draft
from bot.tables.policy import Phase, Policy, Reason
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tables.table import NO_SERVER, Table
from bot.timekeeping import DAY
from sabacc.sentences import Sentence, Text

LIFE = 30 * DAY  # how long it waits for its player
MOST_TABLES = 1000  # in all DMs


@dataclass
class Solo(Policy):
    KIND = "solo"

    in_dm = True
    in_stats = False
    waits_for_player = LIFE
    idle_rules = "turn_seconds", "stand_in"  # with no clock, and nobody else to play on

    def patience(self, phase: Phase, reason: Reason | None, turn_seconds: int) -> float:
        return clock.LOBBY_LIFE if phase == "lobby" else LIFE

    def advice_when_short(self) -> Text:
        # Translators: "Droids" is a button.
        return Sentence("Press Droids to seat one.")

    def warning_to_end(self) -> Text:
        return Sentence("End this match as it stands?")

    def more_buttons(self, table_id: str) -> list[Button]:
        return [end_button(table_id)]


def end_button(table_id: str) -> Button:
    return Button(Sentence("End match…"), ids.make("end", table_id))


async def make_room(tables: Registry, new: Table) -> None:
    if old := tables.in_channel(new.channel_id):
        await old.change(_close_old_table)
    live = [session for session in tables.in_guild(NO_SERVER) if session.live]
    if len(live) >= MOST_TABLES:  # Most are never finished, so the one idle longest is closed.
        await min(live, key=_last_played).change(hosting.close, "idle")


def _close_old_table(draft: Draft) -> None:
    table = draft.table
    if table.live and table.game:
        raise RefusalWithButtons(
            Sentence("You have a match under way here. Finish it or end it, to start another."),
            Button(Sentence("Back to the match"), ids.make("hand", table.id), "primary"),
            end_button(table.id),
        )
    hosting.close(draft, "host")


def _last_played(session: Session) -> float:
    if session.table.phase != "playing":
        return session.table.since
    return (clock.gives_up_at(session.table) or math.inf) - LIFE
