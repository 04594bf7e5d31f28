"""A guided first hand: the real rules, with stacked cards, loaded dice and a scripted rival.

Nothing in it is left to chance, so the learner's choices so far are all that there is to keep.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from sabacc.advice import Advice
from sabacc.chance import Chance
from sabacc.events import Event
from sabacc.game import AnyGame
from sabacc.moves import IllegalMove, Move, Offer
from sabacc.options import Options
from sabacc.sentences import Text
from sabacc.view import View

T = TypeVar("T")

LEARNER, RIVAL = 0, 1  # their seats


@dataclass(frozen=True, slots=True)
class Lesson:
    game: type[AnyGame]
    options: Options
    cards: tuple[str, ...]  # the codes of those on top of their decks, in the order of dealing
    dice: tuple[int, ...]  # as they fall, over and over
    rival: Callable[[View], Move | None]  # None for the default move
    coach: Callable[[View, Sequence[Event]], Advice]  # given what has happened since the last move
    moral: Callable[[Event], Text]  # of the showdown, or of the walkover
    opening: tuple[tuple[int, Move], ...] = ()  # played before the learner is shown anything


@dataclass(slots=True)
class _Rigged(Chance):
    cards: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    rolls: int = 0

    def roll(self, sides: int = 6) -> int:
        self.rolls += 1
        return self.dice[(self.rolls - 1) % len(self.dice)]

    def shuffle(self, things: list[T]) -> None:
        Chance.shuffle(self, things)
        top = []
        for code in self.cards:
            codes = [getattr(thing, "code", None) for thing in things]
            if code in codes:
                top.append(things.pop(codes.index(code)))
        things += reversed(top)


@dataclass(slots=True)
class Attempt:
    """One go at a lesson. It always waits for the learner, or is over."""

    lesson: Lesson
    game: AnyGame = field(init=False)
    news: list[Event] = field(default_factory=list)  # since the learner's last choice
    strayed: bool = False  # whether that choice was against the coach's advice

    def __post_init__(self) -> None:
        lesson = self.lesson
        chance = _Rigged("lesson", cards=lesson.cards, dice=lesson.dice)
        self.game, _ = lesson.game.start(lesson.options, 2, chance)
        for seat, move in lesson.opening:
            self.game.play(seat, move)
        self._play_rival([])

    @property
    def choices(self) -> list[tuple[Offer, Move]]:
        return [(offer, move) for offer in self.game.offers(LEARNER) for move in _answers(offer)]

    @property
    def advice(self) -> Advice:
        return self.lesson.coach(self.game.view(LEARNER), self.news)

    def choose(self, number: int) -> None:
        """Play the move at this index of `choices`, and then the rival's replies."""
        choices = self.choices
        if not 0 <= number < len(choices):
            raise IllegalMove("The lesson has no such move.")
        _, move = choices[number]
        self.strayed = move != self.advice.move
        self._play_rival(self.game.play(LEARNER, move))

    def _play_rival(self, events: list[Event]) -> None:
        game = self.game
        while RIVAL in game.waiting_on:
            view = game.view(RIVAL)
            move = self.lesson.rival(view)
            if move is None or move.key not in (offer.key for offer in view.offers):
                move = game.default_move(RIVAL)
            events += game.play(RIVAL, move)
        self.news = [event for event in events if event.to in (None, LEARNER)]


def _answers(offer: Offer) -> list[Move]:
    """The moves that answer an offer. A bet has two: its least and its greatest usual size."""
    if offer.pick:
        return [Move(offer.key, (choice.key,)) for choice in offer.pick.choices]
    if offer.amount:
        sizes = offer.amount.usual or (offer.amount.most,)
        return [Move(offer.key, amount=size) for size in sorted({sizes[0], sizes[-1]})]
    return [Move(offer.key)]
