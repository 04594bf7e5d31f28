"""What a server's admins have set."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

from bot.common.refusal import Refusal
from bot.features.settings import queries as store
from bot.store.database import Database
from bot.tables.house_rules import PRESETS, HouseRules, usual_rules
from bot.tables.stored_rules import StoredRules
from sabacc import VARIANTS
from sabacc.notation import tidy
from sabacc.saves.format import Format, Record
from sabacc.words import either

log = logging.getLogger(__name__)

MOST_SETS = MOST_CHANNELS = 25


@dataclass(frozen=True, slots=True)
class Server:
    pictures: bool = True
    sets: dict[str, StoredRules] = field(default_factory=dict)  # of house rules, by name
    default: str | None = None  # one of those
    channels: tuple[int, ...] = ()  # where tables may open, or none for anywhere
    zone: str | None = None  # whose clocks a typed start time goes by

    def named(self, typed: str) -> str:
        for name in self.sets:
            if tidy(name) == tidy(typed):
                return name
        if not self.sets:
            raise Refusal("This server has no saved house rules. `/sabacc-admin save` saves some.")
        raise Refusal("No saved house rules go by that name. Pick one from the list as you type.")

    def saving(self, typed: str, rules: HouseRules) -> Self:
        name = " ".join(typed.split())
        if not name:
            raise Refusal("Give these house rules a name.")
        with suppress(Refusal):
            name = self.named(name)
        if name not in self.sets and len(self.sets) >= MOST_SETS:
            raise Refusal(f"A server can keep {MOST_SETS} sets of house rules. Delete one first.")
        return replace(self, sets=self.sets | {name: rules})

    def deleting(self, typed: str) -> Self:
        gone = self.named(typed)
        sets = {name: rules for name, rules in self.sets.items() if name != gone}
        return replace(self, sets=sets, default=None if self.default == gone else self.default)

    def defaulting(self, typed: str | None) -> Self:
        return replace(self, default=None if typed is None else self.named(typed))

    def allowing(self, channel_id: int | None, allowed: bool) -> Self:
        """None stands for every channel."""
        if channel_id is None:
            if not allowed:
                raise Refusal("Name the channel to take off the list.")
            return replace(self, channels=())
        others = tuple(other for other in self.channels if other != channel_id)
        if not allowed and others == self.channels:
            raise Refusal("That channel is not on the list. List those where tables may open.")
        if allowed and len(others) >= MOST_CHANNELS:
            raise Refusal(f"The list can hold {MOST_CHANNELS} channels. Take one off first.")
        return replace(self, channels=(*others, channel_id) if allowed else others)

    def require_allowed(self, channel_id: int, parent_id: int | None) -> None:
        if self.channels and not {channel_id, parent_id} & set(self.channels):
            where = either(f"<#{channel}>" for channel in self.channels)
            raise Refusal(f"In this server, tables open only in {where}.")

    def starting_rules(
        self, saved: str | None, variant: str | None, preset: str | None, turn_seconds: int | None
    ) -> HouseRules:
        """A saved set, or else the default one, with whatever the host has asked for on top."""
        name = self.default if saved is None else self.named(saved)
        rules = usual_rules() if name is None else self.sets[name]
        if saved is not None and preset is not None:
            raise Refusal("A preset would replace those saved house rules. Choose one or other.")
        if preset is not None and variant is None and preset not in rules.kind.presets:
            variant = next(key for key, kind in VARIANTS.items() if preset in kind.presets)
        if variant not in (None, rules.variant):
            if saved is not None:
                raise Refusal(f"Those house rules are for {rules.kind.name}. Choose one or other.")
            rules = rules.setting("variant", variant)
        if preset is not None:
            if preset not in rules.kind.presets:
                presets = either([PRESETS[key] for key in rules.kind.presets])
                advice = f"Choose {presets}." if rules.kind.presets else "Leave the preset out."
                raise Refusal(f"{PRESETS[preset]} is not a preset of {rules.kind.name}. {advice}")
            rules = replace(rules, chosen={"preset": preset})  # whole, whatever the default set is
        return rules if turn_seconds is None else rules.setting("turn_seconds", turn_seconds)


def _to_format_2(server: Record) -> None:
    server["zone"] = None


SERVER = Format("server", Server, [_to_format_2])
_UNTOUCHED = Server()


class Servers:
    """Kept in memory, since every message asks. Only servers that changed something have a row."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, Server] = {}
        self._lock = asyncio.Lock()

    def __getitem__(self, guild_id: int | None) -> Server:
        return self._known.get(guild_id or 0, _UNTOUCHED)

    async def load(self) -> None:
        for guild_id, record in (await store.load(self._database)).items():
            try:
                self._known[guild_id] = SERVER.loads(record)
            except ValueError:
                log.warning("Server %d: its settings cannot be read. Using the defaults", guild_id)

    def drop(self, guild_id: int) -> None:
        self._known.pop(guild_id, None)

    async def change(self, guild_id: int, edit: Callable[[Server], Server]) -> None:
        async with self._lock:
            server = edit(self[guild_id])
            await store.save(self._database, guild_id, SERVER.dumps(server))
            self._known[guild_id] = server
