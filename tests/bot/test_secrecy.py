"""Across whole matches: what each request shows, against who can see its message."""

import json
import logging
import random
import re

import pytest

import sabacc
from bot import art
from bot.render import scenes
from sabacc.cards import Card
from tests.bot.world import text

GAMES = [
    (key, preset)
    for key, variant in sabacc.VARIANTS.items()
    for preset in variant.presets or [None]
]


def on_show(view):
    """The labels of every card that this view has."""
    cards = [card for pile in view.piles for card in pile.face_up or ()]
    cards += [card for seat in view.seats for card in seat.known]
    return {card.label for card in (*cards, *(view.hand.cards if view.hand else ()))}


class Watch:
    """Collects the cards that each person has had a right to see in this deal or the last."""

    def __init__(self, world, monkeypatch):
        self.world, self.drawn, self.looked_at = world, {}, {}
        self.seen = {person: [set(), set()] for person in (None, *world.seated)}
        self.deal = self.events = 0
        png = art.png

        def recording(picture):
            slots = [slot.thing for line in picture.lines for slot in line.slots]
            self.drawn[png(picture)] = {thing.label for thing in slots if isinstance(thing, Card)}
            return png(picture)

        monkeypatch.setattr(art, "png", recording)

    def learn(self):
        world, game = self.world, self.world.game
        if game.view().deal != self.deal:
            self.deal = game.view().deal
            self.seen = {person: [sets[1], set()] for person, sets in self.seen.items()}
        rows = world.sql("SELECT body FROM events WHERE number > ?", self.events)
        self.events += len(rows)
        for person, (_, seen) in self.seen.items():
            seat = world.seated.index(person) if person else None
            seen |= on_show(game.view(seat))
            for event in (json.loads(body) for (body,) in rows):
                if event.get("to") in (None, seat):
                    shown = [code for hand in event.get("hands", ()) for code in hand["cards"]]
                    seen |= {LABELS[code] for code in (*event.get("cards", ()), *shown)}

    def check(self):
        world = self.world
        self.learn()
        for person, sets in self.seen.items():
            messages = (
                world.public() if person is None else world.dms(person) + world.panels(person)
            )
            for message in messages[-3:]:
                said = text(message) + str(message.components) + str(world.uploads(message))
                if self.looked_at.get(message.id) != said:
                    self.looked_at[message.id] = said
                    shown = set(ANY_CARD.findall(said))
                    shown.update(*(self.drawn[blob] for blob in world.files(message)))
                    assert shown <= sets[0] | sets[1], (person, said)


LABELS = {code: card.label for code, card in sabacc.cards._BY_CODE.items()}
ANY_CARD = re.compile(
    r"(?<![\w+-])(?:"
    + "|".join(map(re.escape, sorted(LABELS.values(), key=len, reverse=True)))
    + r")(?!\d)"
)


@pytest.mark.parametrize(("variant", "preset"), GAMES)
async def test_no_message_shows_a_card_that_its_reader_has_no_right_to(
    world, monkeypatch, caplog, variant, preset
):
    caplog.set_level(logging.INFO)
    await world.lobby(3, variant=variant, **({"preset": preset} if preset else {}))
    watch, chance = Watch(world, monkeypatch), random.Random(1)
    await world.press(world.han, "Deal")
    for _ in range(60):
        watch.check()
        if world.over:
            break
        await world.play_turn(chance)

    assert len(watch.drawn) > 5
    secrets = [world.game.state.chance.key, *world.tokens()]
    sent = json.dumps([request.json for request in world.requests])
    assert not [secret for secret in secrets if secret in caplog.text or secret in sent]
    assert not re.search(r'"custom_id": "[^"]*(?:circle|square|triangle|sand|blood)', sent)


async def test_the_watch_would_catch_a_leak(world, monkeypatch):
    await world.lobby(2)
    watch = Watch(world, monkeypatch)
    monkeypatch.setattr(
        "bot.render.scenes.of_piles", lambda _: scenes.of_hand(world.game.view(0).hand)
    )
    await world.press(world.han, "Deal")
    with pytest.raises(AssertionError):
        watch.check()
