"""One person against droids."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console

import sabacc
from bot.common.names import User
from bot.common.refusal import Refusal
from bot.screens.screen import sections
from bot.screens.text import unbroken
from bot.tables import droids, lobby
from bot.tables.house_rules import HouseRules
from bot.tables.screens.panel import hint_line, panel
from bot.tables.screens.posts import posts
from bot.tables.screens.table import table_screen
from bot.tables.table import Table
from bot.tables.typed import read_move, ready_moves, whole_number
from bot.terminal import markup
from sabacc import Event, IllegalMove, Move, Offer, View
from sabacc.advice import Level
from sabacc.words import with_names

YOU = 0


def play(rules: HouseRules, level: Level, opponents: int, seed: int | None) -> None:
    table = lobby.new_table(0, 0, User(1, "Player"), rules, 0)
    for _ in range(opponents):
        droids.seat_droid(table, level)
    game, events = rules.kind.start(len(table.seats), seed, rules.chosen)
    table.game, table.phase = game, "playing"
    terminal, droid = _Terminal(table), sabacc.droid(level, seed)
    terminal.tell(events)
    while game.result is None:
        seat = game.waiting_on[0]
        move = game.automatic_move(seat)
        if move is None:
            move = terminal.ask(game.view(seat)) if seat == YOU else droid.choose(game.view(seat))
        try:
            terminal.tell(game.play(seat, move))
        except IllegalMove as error:
            terminal.say(str(error))
    terminal.show_table(replace(table, phase="finished"))


class _Terminal:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._console = Console()

    def say(self, markdown: str) -> None:
        self._console.print(markup.text(markdown))

    def tell(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.is_post and event.kind != "roll":
                self._console.print(markup.panel(posts(self._table, [event])[0].embeds[0]))
            elif event.to is None:
                self.say(with_names(event.text, self._table.names))

    def show_table(self, table: Table) -> None:
        self._console.print(markup.panel(table_screen(table, table.match.view).embeds[0]))

    def ask(self, view: View) -> Move:
        if any(offer.public for offer in view.offers):
            self.show_table(self._table)
        # What Discord puts on buttons and in menus must be spelled out here.
        outcomes = (f"{offer.label} → {offer.outcome}" for offer in view.offers if offer.outcome)
        notes = sections(
            ("What each move leaves you", outcomes),
            ("Yours to play", view.hand.notes if view.hand else ()),
        )
        embed = replace(panel(self._table, view).embeds[0], sections=notes)
        self._console.print(markup.panel(embed))
        menu: dict[str, tuple[str, Move | Offer]] = {}
        # Letters, so that a number is always an amount.
        letters = (letter * times for times in (1, 2) for letter in "abcdefgijklmnoprstuvwxyz")
        for offer in view.offers:
            ready: list[tuple[str, Move | Offer]] = [*ready_moves(offer)]
            for label, chosen in ready or [(offer.label, offer)]:
                menu[next(letters)] = with_names(label, self._table.names), chosen
        self.say("  ".join(unbroken(f"**{key}** {label}") for key, (label, _) in menu.items()))
        while True:
            try:
                if move := self._read(view, menu):
                    return move
            except Refusal as refusal:
                self.say(refusal.words)

    def _read(self, view: View, menu: dict[str, tuple[str, Move | Offer]]) -> Move | None:
        typed = self._console.input("Your move (h: hint, q: quit) > ").strip().lower()
        if typed in ("q", "quit"):
            raise EOFError
        if typed in ("h", "hint"):
            self.say(hint_line(self._table, view, sabacc.droid("hard").advise(view)))
            return None
        for key, (label, chosen) in menu.items():
            if typed in (key, label.lower()):
                return chosen if isinstance(chosen, Move) else self._pick(chosen)
        return read_move("play", typed, view, self._table.names)

    def _pick(self, offer: Offer) -> Move:
        assert offer.pick is not None
        choices = dict(enumerate(offer.pick.choices, 1))
        for number, choice in choices.items():
            self.say(f"**{number}** {choice.label}  {choice.preview}")
        typed = self._console.input(f"{offer.label} (numbers, with spaces between) > ")
        numbers = [whole_number(word) or 0 for word in typed.replace(",", " ").split()]
        if not set(numbers) <= set(choices):
            raise Refusal(f"Those are not all numbers from 1 to {len(choices)}.")
        return Move(offer.key, tuple(choices[number].key for number in numbers))
