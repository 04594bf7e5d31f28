"""What is saved about one place at a table."""

from dataclasses import dataclass
from typing import Self

from bot.common.names import FORGOTTEN, User
from bot.screens.names import username_for_pictures
from sabacc.advice import Level
from sabacc.cards import Card
from sabacc.cast import CAST, Persona
from sabacc.droids import Droid
from sabacc.events import Shown
from sabacc.saves.events import StoredShown

AWAY_AFTER = 2  # timeouts in a row


@dataclass(frozen=True, slots=True)
class Shift:
    deal: int
    held: tuple[Card, ...]  # before it


@dataclass(slots=True)
class Seat:
    user_id: int | None  # None for a droid, unless it has taken over from a leaver
    name: str
    droid: Level | None = None
    prompt: int = 0  # counts the questions put to this seat, so that no answer counts twice
    deadline: float | None = None
    remind_at: float | None = None
    timeouts: int = 0
    left: bool = False
    forfeit: bool = False  # left while still in the match
    handed_over: int | None = None  # the last event before a droid took the seat
    shifts: int = 0
    best_hand: StoredShown | None = None
    dealt: int = 0  # counts its hands, shifts included, so that a button for old cards is refused
    plays_at: float | None = None  # when its move in advance is to be played
    hints: bool = False
    seen: int = 0  # the last event before its player's latest move
    removed: bool = False  # by the host
    held: int | None = None  # its place in the standings when it was kicked, or kicked another
    stepped_in: bool = False  # ended the match early, removed a player, or kept it paused
    paused: bool = False  # whether its player called the latest pause
    character: str = ""  # another name that it plays under
    purse: int | None = None  # its own credits or chips, if not the usual
    username: str = ""  # kept only for pictures, if they cannot draw the name
    shift: Shift | None = None  # the last to change its hand, until its player's next move
    crowned: bool = False
    persona: str = ""  # A droid with none is a stand-in, or was seated by an earlier release.

    @classmethod
    def of(cls, user: User) -> Self:
        seat = cls(user.id, user.name)
        seat.rename(user)
        return seat

    @classmethod
    def of_droid(cls, persona: Persona) -> Self:
        return cls(None, persona.name, persona.level, persona=persona.key)

    def player(self, seed: int | None) -> Droid:
        """For a droid's seat."""
        return CAST[self.persona].droid(seed) if self.persona else Droid(self.droid, seed)

    def rename(self, user: User) -> None:
        self.name, self.username = user.name, username_for_pictures(user.name, user.username)

    def forget_names(self) -> None:
        self.name, self.character, self.username = FORGOTTEN, "", ""
        self.crowned = False

    @property
    def called(self) -> str:
        return self.character or self.name

    def note(self, shown: Shown) -> None:
        if self.human and (self.best_hand is None or shown.merit < self.best_hand.merit):
            self.best_hand = shown

    @property
    def human(self) -> bool:
        return self.user_id is not None and not self.left

    @property
    def asked(self) -> bool:
        return self.deadline is not None and self.plays_at is None

    def stop_clock(self) -> None:
        self.deadline = self.remind_at = self.plays_at = None

    @property
    def away(self) -> bool:
        return self.timeouts >= AWAY_AFTER
