"""A tournament's messages: the sign-up, the bracket and the podium."""

from bot.features.gatherings import schedule
from bot.features.gatherings.screens import names, podium_title, retry_button, start_lines, title
from bot.features.gatherings.state import MOST_PLAYERS
from bot.features.tournaments.state import Heat, Tournament
from bot.screens import ids
from bot.screens.screen import MOST_CHARACTERS, MOST_EMBEDS, Button, Colour, Embed, Screen, sections
from bot.screens.text import dotted, escaped, paragraphs, placed
from bot.tables.screens.house_rules import rules_in_force
from sabacc.old_words import count
from sabacc.words import listed


def tournament_screen(tournament: Tournament, trouble: str = "") -> Screen:
    if tournament.phase == "signup":
        return _sign_up(tournament)
    embeds = [_headline(tournament, trouble)]
    for stage in reversed(range(len(tournament.stages))):  # The oldest are the first to go.
        embed = _stage(tournament, stage)
        if len(embeds) == MOST_EMBEDS or sum(map(len, embeds)) + len(embed) > MOST_CHARACTERS:
            break
        embeds.insert(1, embed)
    rows = ((*retry_button(tournament, trouble), _cancel(tournament)),) if tournament.live else ()
    return Screen(embeds=tuple(embeds), rows=rows)


def _name(tournament: Tournament, player: int) -> str:
    return names(tournament)[player]


def _cancel(tournament: Tournament) -> Button:
    return Button("Cancel", ids.make("cancel", tournament.id))


def _sign_up(tournament: Tournament) -> Screen:
    players, planned = names(tournament), schedule.awaited(tournament)
    host = escaped(tournament.host_name)
    start = (
        f"It starts by itself. The host is {host}."
        if planned
        else f"The host, {host}, presses Start."
    )
    text = paragraphs(
        start_lines(planned) if planned else "",
        f"{tournament.rules.kind.name}, at tables of up to {tournament.table_size}. "
        "The best of each table go through, down to a final.",
        [f"**Players: {len(players)} of {MOST_PLAYERS}**", dotted(*players) or "Nobody yet."],
    )
    parts = sections(
        ("House rules", [rules_in_force(tournament.rules)]),
        (
            "Sign-up is open",
            [f"Press Join to play. {start}"],
        ),
    )
    move = [Button("Move", ids.make("reschedule", tournament.id, "one"))] * bool(
        tournament.schedule
    )
    rows = (
        (
            Button("Join", ids.make("enter", tournament.id), "success"),
            Button("Leave", ids.make("withdraw", tournament.id)),
        ),
        (Button("Start", ids.make("begin", tournament.id), "primary"), *move, _cancel(tournament)),
    )
    embed = Embed(title(tournament), text, Colour.TABLE, sections=parts)
    return Screen(embeds=(embed,), rows=rows)


def _headline(tournament: Tournament, trouble: str) -> Embed:
    host = f"hosted by {escaped(tournament.host_name)}" if tournament.live else ""
    about = dotted(tournament.rules.kind.name, count(len(tournament.entrants), "player"), host)
    if tournament.phase == "cancelled":
        news, colour = "This tournament has been called off.", Colour.QUIET
    elif tournament.phase == "finished":
        news, colour = _verdict(tournament), Colour.WIN
    else:
        news, colour = f"⚠️ {trouble}" if trouble else "Each table has its own thread.", Colour.TABLE
    return Embed(title(tournament), paragraphs(about, news), colour)


def _stage(tournament: Tournament, stage: int) -> Embed:
    heats = tournament.stages[stage]
    playing = tournament.live and heats is tournament.heats
    colour = Colour.TABLE if playing else Colour.QUIET
    if len(heats) == 1:
        return Embed("Final", paragraphs(_heat(tournament, heats[0])), colour)
    parts = sections(*((f"Table {n}", _heat(tournament, heat)) for n, heat in enumerate(heats, 1)))
    return Embed(f"Stage {stage + 1}", _stakes(heats[0].advance), colour, sections=parts)


def _stakes(advance: int) -> str:
    best = "The winner of each table goes" if advance == 1 else f"The best {advance} of a table go"
    return f"{best} through."


def _heat(tournament: Tournament, heat: Heat) -> list[str]:
    gone = [player for player in heat.players if tournament.entrants[player].withdrawn]
    # Only at the last table that they were drawn for.
    later = tournament.stages[next(n for n, s in enumerate(tournament.stages) if heat in s) + 1 :]
    gone = [p for p in gone if not any(p in other.players for s in later for other in s)]
    withdrew = f"Withdrew: {dotted(*(_name(tournament, p) for p in gone))}" if gone else ""
    players = [player for player in heat.players if player not in gone]
    if heat.places is None:
        where = f"<#{heat.thread_id}>" if heat.thread_id and tournament.live else ""
        return [where, dotted(*(_name(tournament, player) for player in players)), withdrew]
    through = [f"**{_name(tournament, player)}**" for player in heat.through if player in players]
    out = [f"~~{_name(tournament, p)}~~" for p in heat.places if p not in (*heat.through, *gone)]
    known = (player for player in players if tournament.entrants[player].user_id)
    absent = [_name(tournament, player) for player in known if player not in heat.places]
    return [
        f"✅ {dotted(*through)}" if through else "",
        "A cut of the cards settled the tie." if heat.cut else "",
        dotted(*out),
        f"Did not play: {dotted(*absent)}" if absent else "",
        withdrew,
    ]


def _verdict(tournament: Tournament) -> str:
    winners = [f"**{_name(tournament, p)}**" for p, at in tournament.podium.items() if at == 1]
    leaders = {player for heat in tournament.heats for player in heat.through}
    if not winners and leaders & set(tournament.cut_by):
        return "The winner cut a match short or removed a rival, so there is no champion."
    if not winners:
        return "No final was played out, so there is no champion."
    return f"{listed(winners)} {'takes' if len(winners) == 1 else 'share'} the title."


def podium(tournament: Tournament) -> Screen:
    places, last = tournament.podium, len(tournament.entrants)
    if len(places) == last:
        last = max(places.values())
    steps = [placed(at, f"**{_name(tournament, p)}**", last) for p, at in places.items()]
    text = paragraphs(_verdict(tournament), steps)
    return Screen(embeds=(Embed(podium_title(tournament), text, Colour.WIN),))


def whereabouts(tournament: Tournament, user_id: int) -> str:
    """Where one of its players stands."""
    if tournament.phase == "signup":
        return "You are on the list. Your table gets a thread when the tournament starts."
    player, heat = tournament.player_of(user_id), tournament.match_of(user_id)
    if player is not None and tournament.entrants[player].withdrawn:
        return "You have withdrawn from the tournament. You can watch."
    if heat is None:
        return "You are out of the tournament. You can watch."
    if heat.places is not None:
        return "You are through. You will be pinged in a new thread once every table has finished."
    if heat.thread_id is None:
        return "Your table is being set up. You will be pinged in its thread."
    return f"Your table is in <#{heat.thread_id}>."
