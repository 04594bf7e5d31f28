"""A tournament's messages: the sign-up, the bracket, each table's greeting and the podium."""

from bot.render import ids
from bot.render.lobby import rules_in_force
from bot.render.screen import MOST_CHARACTERS, MOST_EMBEDS, Button, Colour, Embed, Screen, sections
from bot.render.text import clipped, dotted, escaped, paragraphs, placed, plain
from bot.tournaments.signup import MOST_ENTRANTS
from bot.tournaments.tournament import Heat, Tournament
from sabacc.words import count, listed

LONGEST_NAME = 20  # so that 64 of them fit one message


def tournament_screen(tournament: Tournament, trouble: str = "") -> Screen:
    if tournament.phase == "signup":
        return _sign_up(tournament)
    embeds = [_headline(tournament, trouble)]
    for stage in reversed(range(len(tournament.stages))):  # The oldest are the first to go.
        embed = _stage(tournament, stage)
        if len(embeds) == MOST_EMBEDS or sum(map(len, embeds)) + len(embed) > MOST_CHARACTERS:
            break
        embeds.insert(1, embed)
    retry = (Button("Try again", ids.make("retry", tournament.id), "primary"),) * bool(trouble)
    rows = ((*retry, _cancel(tournament)),) if tournament.live else ()
    return Screen(embeds=tuple(embeds), rows=rows)


def _title(tournament: Tournament) -> str:
    return f"🏆 {escaped(tournament.name)}"


def _name(tournament: Tournament, player: int) -> str:
    return escaped(clipped(tournament.entrants[player].name, LONGEST_NAME))


def _cancel(tournament: Tournament) -> Button:
    return Button("Cancel", ids.make("cancel", tournament.id))


def _sign_up(tournament: Tournament) -> Screen:
    names = [_name(tournament, player) for player in range(len(tournament.entrants))]
    text = paragraphs(
        f"{tournament.rules.kind.name}, at tables of up to {tournament.table_size}. "
        "The best of each table go through, down to a final.",
        [f"**Players: {len(names)} of {MOST_ENTRANTS}**", dotted(*names) or "Nobody yet."],
    )
    parts = sections(
        ("House rules", [rules_in_force(tournament.rules)]),
        (
            "Sign-up is open",
            [f"Press Join to play. The host, {escaped(tournament.host_name)}, presses Start."],
        ),
    )
    rows = (
        (
            Button("Join", ids.make("enter", tournament.id), "success"),
            Button("Leave", ids.make("withdraw", tournament.id)),
        ),
        (Button("Start", ids.make("begin", tournament.id), "primary"), _cancel(tournament)),
    )
    embed = Embed(_title(tournament), text, Colour.TABLE, sections=parts)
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
    return Embed(_title(tournament), paragraphs(about, news), colour)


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
    if heat.places is None:
        where = f"<#{heat.thread_id}>" if heat.thread_id and tournament.live else ""
        return [where, dotted(*(_name(tournament, player) for player in heat.players))]
    through = [f"**{_name(tournament, player)}**" for player in heat.through]
    out = [f"~~{_name(tournament, p)}~~" for p in heat.places if p not in heat.through]
    known = (player for player in heat.players if tournament.entrants[player].user_id)
    absent = [_name(tournament, player) for player in known if player not in heat.places]
    return [
        f"✅ {dotted(*through)}" if through else "",
        "A cut of the cards settled the tie." if heat.cut else "",
        dotted(*out),
        f"Did not play: {dotted(*absent)}" if absent else "",
    ]


def _verdict(tournament: Tournament) -> str:
    winners = [f"**{_name(tournament, p)}**" for p, at in tournament.podium.items() if at == 1]
    if not winners:
        return "Nobody stayed to claim the title."
    return f"{listed(winners)} {'takes' if len(winners) == 1 else 'share'} the title."


def podium(tournament: Tournament) -> Screen:
    steps = [placed(at, f"**{_name(tournament, p)}**") for p, at in tournament.podium.items()]
    text = paragraphs(_verdict(tournament), steps)
    return Screen(embeds=(Embed(dotted(_title(tournament), "Podium"), text, Colour.WIN),))


def thread_name(tournament: Tournament, number: int) -> str:
    return dotted(tournament.title(-1, number), plain(tournament.name))


def greeting(tournament: Tournament, number: int, *, moved: bool) -> Screen:
    """Its mentions are what bring the players into the thread."""
    users = tournament.users(tournament.heats[number].players)
    news = (
        "your thread was deleted, so your match goes on here."
        if moved
        else "your table is ready. Press Join to take your seat."
    )
    mentions = listed(f"<@{user}>" for user in users) if users else "Players"
    return Screen(f"{mentions}, {news}", pings=users)


def confirm_cancel(tournament: Tournament) -> Screen:
    button = Button("Call it off", ids.make("cancel", tournament.id, "sure"), "danger")
    return Screen("This closes every table of the tournament, with no winner.", rows=((button,),))
