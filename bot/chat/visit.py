"""One user's command or click, from its arrival to its answer."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Concatenate, ParamSpec

import discord

from bot.chat import wire
from bot.chat.cantina import Cantina
from bot.chat.publisher import Publisher
from bot.chat.reply import Reply
from bot.render.text import explain
from bot.store import inboxes
from bot.store.database import StoreError
from bot.tables import droids, lobby, turns
from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Refusal, Stale
from bot.tables.servers import Server
from bot.tables.table import Draft, Table, User
from sabacc.advice import Level
from sabacc.words import listed

log = logging.getLogger(__name__)

P = ParamSpec("P")

_CLOSED_DMS = (
    "I can't DM you, so use **My hand** to see your cards. "
    "If you open your DMs later, `/sabacc dms` turns them back on."
)


class Visit:
    def __init__(self, cantina: Cantina, interaction: discord.Interaction) -> None:
        self.cantina = cantina
        self.interaction = interaction
        self.reply = Reply(interaction, cantina.services.tasks)
        moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
        self.user = User(interaction.user.id, interaction.user.display_name, moderator)
        self._publisher: Publisher | None = None

    @property
    def publisher(self) -> Publisher:
        assert self._publisher is not None
        return self._publisher

    @property
    def table(self) -> Table:
        return self.publisher.session.table

    @property
    def server(self) -> Server:
        return self.cantina.services.servers[self.interaction.guild_id]

    # Finding the table.

    def go_to(self, table_id: str) -> None:
        """The table that a button names."""
        publisher = self.cantina.find(table_id)
        if publisher is None:
            raise Refusal("That table is over. Open another with `/sabacc start`.")
        table = publisher.session.table
        # A DM belongs to no table, so there the user must.
        seated = self.interaction.guild_id is None and self.user.id in table.members
        if self.interaction.channel_id != table.channel_id and not seated:
            raise Stale
        self._arrive(publisher)

    def _arrive(self, publisher: Publisher) -> None:
        self._publisher = publisher
        if self.interaction.guild_id is not None:
            publisher.gallery.permitted = self.interaction.app_permissions.attach_files

    async def go_here(self) -> None:
        """The table in this channel or, from a DM, the one where the user sits."""
        publisher = await table_for(self.cantina, self.interaction)
        if publisher is None:
            where = "in this channel" if self.interaction.guild_id else "where you have a seat"
            raise Refusal(f"There is no table {where}. Open one with `/sabacc start`.")
        self._arrive(publisher)

    async def open_table(self, rules: HouseRules, levels: Sequence[Level] = ()) -> None:
        guild_id, channel_id = self.require_channel()
        self.require_allowed()
        now = self.cantina.services.tasks.now()
        table = lobby.new_table(guild_id, channel_id, self.user, rules, now)
        for level in levels:
            droids.seat_droid(table, level)
        self._arrive(await self.cantina.open(table))
        await self.publisher.board.bring_down(self.reply)

    def require_server(self) -> tuple[int, int]:
        """The ids of the server and the channel."""
        interaction = self.interaction
        if interaction.guild_id is None or interaction.channel_id is None:
            raise Refusal("Tables live in a server's channels. Try this there.")
        return interaction.guild_id, interaction.channel_id

    def require_allowed(self) -> None:
        channel = self.interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        self.server.require_allowed(self.require_server()[1], parent_id)

    def require_channel(self, *more: str) -> tuple[int, int]:
        """Responses need no permissions, but whatever a timer sends does. Ask now."""
        interaction, place = self.interaction, self.require_server()
        in_thread = isinstance(interaction.channel, discord.Thread)
        send = "send_messages_in_threads" if in_thread else "send_messages"
        needed = ("view_channel", send, "embed_links", "read_message_history", *more)
        missing = [
            name.replace("_", " ").title().replace(" In ", " in ")
            for name in dict.fromkeys(needed)
            if not getattr(interaction.app_permissions, name)
        ]
        if missing:
            raise Refusal(
                f"I need {listed(missing)} in this channel. "
                "Ask an admin to allow that, or try another channel."
            )
        return place

    # Acting at it.

    async def change(
        self, action: Callable[Concatenate[Draft, User, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self.publisher.session.change(action, self.user, *args, **kwargs)

    async def show_up(self) -> None:
        seat = self.table.seat_of(self.user.id)
        if self.table.live and seat is not None and self.table.seats[seat].timeouts:
            await self.change(turns.come_back)

    async def show_table(self) -> None:
        await self.publisher.board.answer(self.reply)

    async def show_hand(self, notice: str = "") -> None:
        self.table.require_live()
        seat = self.table.require_seat(self.user)
        self.table.require_dealt()
        panel = self.publisher.panel(seat)
        async with panel.lock:
            await panel.show(self.reply, notice)

    async def show_move(self, *, drew: bool = False) -> None:
        """Answer a move with the table, and with the panel if it has something new to show."""
        self.cantina.throttle.forgive(self.user.id)
        seat = self.table.require_seat(self.user)
        panel = self.publisher.panel(seat)
        on_table = self.reply.source_id is not None and not self.reply.from_private
        view = self.publisher.session.view(seat)
        choosing = view.offers and not any(offer.public for offer in view.offers)
        if on_table and not choosing and not drew:
            await self.show_table()
            return
        async with panel.lock:  # Taken first, so that the old panel is not edited in vain.
            await self.show_table()
            await panel.show(self.reply)

    # Ending the visit.

    async def refuse(self, refusal: Refusal) -> None:
        table = self._publisher.session.table if self._publisher else None
        playing = table and table.live and table.game and table.seat_of(self.user.id) is not None
        if playing and isinstance(refusal, Stale):
            await self.show_hand(explain(refusal))
        else:
            await self.reply.say(explain(refusal))

    async def mention_closed_dms(self) -> None:
        services = self.cantina.services
        is_form = self.reply.response.type is discord.InteractionResponseType.modal
        if self.user.id in services.closed_dms and not is_form:
            services.closed_dms.discard(self.user.id)
            await inboxes.set_state(services.database, self.user.id, "told")
            await self.reply.say(_CLOSED_DMS)

    def __str__(self) -> str:
        return f"Table {self.table.id}" if self._publisher else f"Interaction {self.interaction.id}"


async def table_for(cantina: Cantina, interaction: discord.Interaction) -> Publisher | None:
    if interaction.guild_id is not None:
        session = cantina.tables.in_channel(interaction.channel_id or 0)
        return cantina.showing(session) if session else None
    sessions = await cantina.tables.of_user(interaction.user.id)
    if len(sessions) > 1:
        channels = listed((f"<#{session.table.channel_id}>" for session in sessions[:20]), "or")
        raise Refusal(
            f"You sit at several tables. Use this in {channels}, or press Play on a hand."
        )
    return cantina.showing(sessions[0]) if sessions else None


@asynccontextmanager
async def visiting(cantina: Cantina, interaction: discord.Interaction) -> AsyncIterator[Visit]:
    """Whatever happens inside, the user gets an answer."""
    visit = Visit(cantina, interaction)
    apology = ""
    try:
        try:
            yield visit
        except Refusal as refusal:
            await visit.refuse(refusal)
    except StoreError as error:
        log.warning("%s: the database refused a change: %s", visit, error)
        apology = "I couldn't save that, so nothing has changed. Try again in a moment."
    except wire.FAULTS as error:
        log.warning("%s: no answer got through (%s)", visit, wire.describe(error))
    except Exception:
        log.exception("%s: a request failed", visit)
        apology = "Something went wrong on my side. `/sabacc table` shows where things stand."
    with suppress(*wire.FAULTS, StoreError):
        if apology:
            await visit.reply.say(apology)
        await visit.reply.acknowledge()
        await visit.mention_closed_dms()
    await visit.reply.acknowledge()
