"""Every kind of request is one that Discord would take."""

import random

import pytest

import sabacc
from tests.support import look, schema
from tests.support.reading import buttons

AWKWARD = ["*" * 32, "_`" * 16, "@" * 32, "🎲" * 32, "ש*" * 16, "[" * 32, "\\" * 32, "<:" * 16]


def assert_all_fit(world):
    bodies = [request.json for request in world.requests if isinstance(request.json, dict)]
    for body in bodies:
        schema.check_sizes(body)
    assert len(bodies) > 50


@pytest.mark.parametrize("variant", sabacc.VARIANTS)
async def test_a_full_table_with_the_worst_names_fits_every_limit(world, variant, caplog):
    seats = sabacc.VARIANTS[variant].seats[-1]
    world.people[:] = [world.person(name) for name in AWKWARD[:seats]]
    world.han = world.people[0]
    # The table cannot be read by name here, so ask the saved game whose move it is.
    world.awaited = lambda _=None: [world.people[seat] for seat in world.game.waiting_on]
    rules = (
        {"credits": 1_000_000} if "credits" in sabacc.VARIANTS[variant].options.model_fields else {}
    )
    await world.deal(seats, rules, variant=variant)
    await world.play_out(until=lambda: any(p.kind == "showdown" for p in world.posts))
    for person in world.people[1:]:
        await world.slash(person, "leave")
    assert look.is_final(world.table)
    assert_all_fit(world)
    assert "HTTP 400" not in caplog.text


@pytest.mark.skipif(not schema.SCHEMA, reason="SABACC_DISCORD_SCHEMA is not set")
async def test_every_kind_of_request_passes_discords_schema(world):
    han, lando = world.han, world.lando
    await world.lobby(2, {"deck": "double", "ante": 2, "hints": "on"})
    await world.press(han, "Add easy", (await world.press(han, "Add droid")).response)
    await world.press(han, "Deal")
    await world.wait(16)
    await world.press(lando, "Hint", await world.hand(lando))
    await world.type_in(
        lando, await world.press(lando, "Other amount", await world.more(lando)), "3"
    )
    await han.autocomplete(world.channel, "sabacc bet", "amount", "")
    await world.press(world.leia, "Ranking", (await world.press(world.leia, "Rules")).response)
    for command in ("help", "table", "dms", "forget", "host pause", "host resume"):
        await world.slash(han, command)
    await world.restart()
    await world.wait(91)
    await world.play_out()
    await world.press(han, "Play again")
    await world.slash(han, "host end")
    await world.slash(han, "roll", stamina=1)
    await world.press_id(han, next(iter(buttons(world.table).values())))
    await world.deal(2, preset="outlaws")
    chance = random.Random(0)
    for _ in range(12):
        await world.play_turn(chance)

    await world.admin("save", name="Ours")
    await world.slash(han, "host end")
    for command in ("history", "stats", "leaderboard", "tournament"):
        await world.slash(han, command)
    for person, label in ((han, "Join"), (lando, "Join"), (han, "Start")):
        await world.press(person, label)
    await world.wait(301)

    assert_all_fit(world)
    assert schema.check_schema(world.requests) > 25


async def test_suggestions_that_do_not_get_through_log_a_warning_and_no_traceback(world, caplog):
    world.fail("POST", "/interactions/*", status=503)
    await world.han.autocomplete(world.channel, "sabacc bet", "amount", "")
    [lost] = world.unanswered()
    lost.responded = True
    [record] = [record for record in caplog.records if "503" in caplog.handler.format(record)]
    assert (record.levelname, record.exc_info) == ("WARNING", None)
