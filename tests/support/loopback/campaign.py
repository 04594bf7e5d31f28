"""A simulated role-playing group: its scenes at a table, and its rolls from character sheets."""

import re

from tests.support import reading
from tests.support.loopback.party import Party

IN_CHARACTER = "ix"  # after a player's name
PURSES = {"spike": (60, 80, 120), "kessel": (3, 4, 5)}  # in the order of the players
POOL = 100  # points each of Stamina and Health
ROLLS = 0.3  # the share of idle steps


def stake_at(table_id):
    return f"crate {table_id[:4]}"


class Cast(Party):
    """Its host sets a scene before each deal. One of Kessel is a single hand."""

    def player(self, shown):
        return shown.removesuffix(IN_CHARACTER)

    @property
    def purses(self):
        return dict(zip(self.people, PURSES[self.options["variant"]], strict=True))

    @property
    def single_hand(self):
        return self.options["variant"] == "kessel"

    async def _get_ready(self):
        lobby, host = self.table, self.host
        words, table_id = reading.text(lobby), reading.table_id(lobby)
        lines = {name: rf"{name}{IN_CHARACTER}.* · {n}\b" for name, n in self.purses.items()}
        uncast = [name for name, line in lines.items() if not re.search(line, words)]
        if self._standing or (not uncast and stake_at(table_id) in words):
            await super()._get_ready()
            return
        page = next(self.messages(host), None)
        actions = reading.actions(page) if page and reading.table_id(page) == table_id else ()
        if "scene-stake" in actions:
            await self._set_scene(page, uncast)
        elif "scene" in actions:
            await self.use(host, "scene", page)
        else:
            await self.use(host, "lobby-more")

    async def _set_scene(self, page, uncast):
        """The stake comes last, so the lobby shows it only once all is set."""
        seats = {tuple(reading.parts(c)[::2]): c for c in reading.controls(page)}
        if uncast:
            name = uncast[0]
            typed = {"name": name + IN_CHARACTER, "purse": str(self.purses[name])}
            if seat := seats.get(("scene-seat", str(self.people[name]))):
                await self.fill_in(self.host, page, seat, typed)
            else:
                await self.use(self.host, "lobby-more")
        elif self.single_hand and (single := seats.get(("scene-single", "1"))):
            await self.click(self.host, page, single)
        else:
            stake = {"stake": stake_at(reading.table_id(page))}
            await self.fill_in(self.host, page, reading.control(page, "scene-stake"), stake)


class Roller(Party):
    """Makes a sheet, and then rolls from it, and pays for re-rolls."""

    def __init__(self, discord, guild_id, players, options, chance):
        super().__init__(discord, guild_id, 1, options, chance)
        self.has_sheet = False  # as they have been shown

    @property
    def over(self):
        newest = next(self.messages(), None)
        return newest is None or not newest.components

    async def step(self):
        if not self.has_sheet:
            await self._make_sheet()
        elif not self.over:
            roll = next(self.messages())
            choices = [c for c in reading.controls(roll) if reading.action(c) == "roll"]
            control = self._chance.choice(choices)
            values = [option["value"] for option in control.get("options", ())[:1]]
            await self._click_maybe_twice(self.host, roll, control, values)
        elif self._chance.random() < ROLLS:
            await self.slash(self.host, "roll")

    async def _make_sheet(self):
        page = next((m for m in self.messages(self.host) if m.components), None)
        if page is None:
            await self.slash(self.host, "character")
        elif "sheet-rest" in reading.actions(page):
            self.has_sheet = True
        else:
            typed = dict.fromkeys(("attributes", "skills", "traits"), "")
            typed |= {"name": "Tavi", "pools": f"Stamina {POOL}, Health {POOL}"}
            await self.fill_in(self.host, page, reading.control(page, "sheet-edit"), typed)
