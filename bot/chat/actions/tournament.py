"""Opening a tournament, entering it, starting it and calling it off."""

import discord

from bot.chat.actions.router import anywhere
from bot.chat.tournaments.circuit import Director
from bot.chat.visit import Visit
from bot.render.screen import Screen
from bot.render.tournament import confirm_cancel
from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Refusal, Stale
from bot.tournaments import signup, stages

_THREADS = ("create_public_threads", "send_messages_in_threads")


async def open_sign_up(visit: Visit, name: str, rules: HouseRules, table_size: int) -> None:
    """A channel holds one tournament. Asking again brings its message down."""
    guild_id, channel_id = visit.require_channel(*_THREADS)
    circuit = visit.cantina.tournaments
    if director := circuit.in_channel(channel_id):
        await director.bracket.bring_down(visit.reply)
        await visit.reply.say("This channel already has a tournament, and there it is.")
        return
    if getattr(visit.interaction.channel, "type", None) is not discord.ChannelType.text:
        raise Refusal("A tournament opens threads, so it needs an ordinary text channel.")
    visit.require_allowed()
    now = visit.cantina.services.tasks.now()
    tournament = signup.new_tournament(
        (guild_id, channel_id), visit.user, name, rules, table_size, now
    )
    await (await circuit.open(tournament)).bracket.bring_down(visit.reply)


def _director(visit: Visit, tournament_id: str) -> Director:
    director = visit.cantina.tournaments.find(tournament_id)
    if director is None:
        raise signup.over()
    if director.tournament.channel_id != visit.interaction.channel_id:
        raise Stale
    return director


@anywhere("enter")
async def _enter(visit: Visit, tournament_id: str) -> None:
    director = _director(visit, tournament_id)
    await director.book.change(signup.enter, visit.user)
    await director.bracket.answer(visit.reply)


@anywhere("withdraw")
async def _withdraw(visit: Visit, tournament_id: str) -> None:
    director = _director(visit, tournament_id)
    await director.book.change(signup.withdraw, visit.user)
    await director.bracket.answer(visit.reply)


@anywhere("begin")
async def _begin(visit: Visit, tournament_id: str) -> None:
    director = _director(visit, tournament_id)
    tournament = director.tournament
    signup.require_ready(tournament, visit.user)
    visit.require_channel(*_THREADS)
    tables = stages.tables_for(tournament, len(tournament.entrants))
    visit.cantina.tables.require_room(tournament.guild_id, tables)
    await director.book.change(signup.start, visit.user, visit.cantina.services.tasks.now())
    await director.bracket.answer(visit.reply)


@anywhere("retry")
async def _retry(visit: Visit, tournament_id: str) -> None:
    director = _director(visit, tournament_id)
    visit.require_channel(*_THREADS)
    director.hurry()
    await director.bracket.answer(visit.reply)


@anywhere("cancel")
async def _cancel(visit: Visit, tournament_id: str, sure: str = "") -> None:
    director = _director(visit, tournament_id)
    if sure:
        await director.book.change(signup.cancel, visit.user)
        await visit.reply.privately(Screen("The tournament is called off."))
    else:
        signup.require_host(director.tournament, visit.user, "cancel")
        await visit.reply.whisper(confirm_cancel(director.tournament))
