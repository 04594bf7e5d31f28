"""Across whole matches: what each request shows, against who can see its message."""

import json
import logging
import random
import re
from dataclasses import replace
from pkgutil import resolve_name

import pytest

import sabacc
from bot import art
from bot.screens.picture import Hand, Showdown, TablePicture
from bot.tables.screens import offers
from sabacc.cards import Card
from sabacc.kessel.tokens import TOKENS
from sabacc.sentences import ENGLISH, Text
from tests.support import look
from tests.support.reading import text, token_menu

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
        self.onlooker = world.people[-1]
        self.seen = {person: [set(), set()] for person in (None, self.onlooker, *world.seated)}
        self.deal = self.events = 0
        self.met = set()  # the kinds of thing that it has had to check
        jpeg = art.jpeg

        def recording(picture, *how):
            self.drawn[jpeg(picture, *how)] = picture
            return jpeg(picture, *how)

        monkeypatch.setattr(art, "jpeg", recording)

    def view(self, game, person):
        return game.view(self.world.seated.index(person) if person in self.world.seated else None)

    def learn(self, game):
        if game.view().deal != self.deal:
            self.deal = game.view().deal
            self.seen = {person: [sets[1], set()] for person, sets in self.seen.items()}
        rows = self.world.sql("SELECT body FROM events WHERE number > ?", self.events)
        self.events += len(rows)
        for person, (_, seen) in self.seen.items():
            view = self.view(game, person)
            seen |= on_show(view)
            for event in (json.loads(body) for (body,) in rows):
                if event.get("to") in (None, view.seat):
                    shown = [code for hand in event.get("hands", ()) for code in hand["cards"]]
                    seen |= {LABELS[code] for code in (*event.get("cards", ()), *shown)}

    def messages(self, person):
        if person is None:
            return self.world.public()
        return self.world.ephemerals(person) + person.user.dm_channel.history(viewer=person.user)

    def check(self):
        """Every message that is new or has changed."""
        world, game = self.world, self.world.game
        self.learn(game)
        for person, sets in self.seen.items():
            for message in self.messages(person):
                said = text(message) + str(message.components) + str(world.uploads(message))
                if self.looked_at.get((person, message.id)) == said:
                    continue
                self.looked_at[person, message.id] = said
                pictures = [self.drawn[blob] for blob in world.files(message)]
                self.met |= set(map(type, pictures))
                shown = set(ANY_CARD.findall(said + words_in(pictures))).union(cards_in(pictures))
                assert shown <= sets[0] | sets[1], f"a hidden card: {person}, {said}"
                self.check_owner(message, self.view(game, person), pictures)
                self.check_tokens(said + words_in(pictures), self.view(game, person))
                self.check_names(pictures)

    def check_owner(self, message, view, pictures):
        """Kessel's few faces are soon all seen, so a hand must also be the reader's very own."""
        own = [card.label for card in view.hand.cards] if view.hand else []
        if look.is_hand(message) and look.cards(message):
            assert look.cards(message) == own, "another's hand"
        for picture in pictures:
            hand = picture.hand if isinstance(picture, TablePicture) else picture
            if isinstance(hand, Hand):
                assert cards_in(hand) == own, "another's hand"
        if outcomes := look.outcomes(message):
            outcomes = {label.replace("🗑️", "Discard"): to for label, to in outcomes.items()}
            self.met.add("outcome")
            mine = {offer.label: ENGLISH.word(offer.outcome) for offer in view.offers}
            assert outcomes.items() <= mine.items(), "another's outcome"

    def check_tokens(self, said, view):
        named = {TOKEN_KEYS[name] for name in ANY_TOKEN.findall(said)}
        if not named or (view.seat is not None and view.phase == "tokens"):  # All are on offer.
            return
        told = (event for event in self.world.events() if event.to in (None, view.seat))
        known = {key for event in told for part in (event, *event.parts) for key in part.tokens}
        self.met.add("token")
        # Prime Sabacc is the name of a hand too.
        assert named <= known | {"prime-sabacc"}, f"a hidden token: {said}"

    def check_names(self, pictures):
        """A picture puts a name only to a hand that its owner has shown."""
        drawn = (hand for p in pictures if isinstance(p, Showdown) for hand in p.hands)
        if named := [(ENGLISH.word(hand.person.name), cards_in(hand)) for hand in drawn]:
            self.met.add("name")
            hands = (hand for event in self.world.events() for hand in event.hands)
            shown = [(self.world.seated[h.seat].name, [c.label for c in h.cards]) for h in hands]
            assert all(hand in shown for hand in named), "the wrong name"

    async def look_around(self, person):
        """Open every page that a player's panel leads to, and the one in their DMs."""
        world = self.world
        for labels in (("More", "All in"), ("Hint", "Turn on hints")):
            page = await world.hand(person)
            for label in labels:
                self.check()
                if look.button(page, label):
                    page = (await world.press(person, label, page)).response
                    self.met.add(label)
            self.check()
        await person.user.slash("sabacc hand")
        self.check()


def parts_of(picture):
    if isinstance(picture, tuple | list):
        return [part for each in picture for part in parts_of(each)]
    return [picture]


def cards_in(picture):
    return [part.label for part in parts_of(picture) if isinstance(part, Card)]


def words_in(picture):
    return " ".join(ENGLISH.word(part) for part in parts_of(picture) if isinstance(part, Text))


TOKEN_KEYS = {
    ENGLISH.word(token.name): key for key, token in TOKENS.items() if key != "general-tariff-all"
}
ANY_TOKEN = re.compile("|".join(sorted(TOKEN_KEYS, key=len, reverse=True)))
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
    assert all(map(world.panels, world.seated))  # Nobody has asked for one.
    await world.press(watch.onlooker, "My hand")
    for turn in range(60):
        watch.check()
        if world.over:
            break
        if turn in (4, 29):
            await watch.look_around(world.on_turn)
        elif turn % 10 == 5:
            await world.chat(2)
            person = chance.choice(world.seated)
            if look.button(panel := await world.hand(person), "More"):
                await world.press(person, "More", panel)
            watch.check()
        unplayed = variant.startswith("kessel") and "token" not in world.kinds()
        if unplayed and (menu := token_menu(panel := await world.hand(world.on_turn))):
            await world.pick(world.on_turn, panel, menu["placeholder"], menu["options"][0]["value"])
        else:
            await world.play_turn(chance)

    assert watch.met >= {"More", "Turn on hints", TablePicture, Hand, Showdown, "name"}
    if variant.startswith("kessel"):
        assert watch.met >= {"outcome", "token"}
        assert "token" in world.kinds()
    assert len(watch.drawn) > 5
    secrets = [world.game.state.chance.key, *world.tokens()]
    sent = json.dumps([request.json for request in world.requests])
    assert not [secret for secret in secrets if secret in caplog.text or secret in sent]
    assert not re.search(r'"custom_id": "[^"]*(?:circle|square|triangle|sand|blood)', sent)


def rivals_view(world, view):
    return world.game.view(1 - view.seat)


LEAKS = {
    "a hand in the table's picture": (
        "bot.tables.screens.pictures.of_table",
        lambda world, real: lambda table, _, heading: real(table, world.game.view(0), heading),
        "a hidden card",
    ),
    "a panel for the wrong player": (
        "bot.tables.messages.panel.panel",
        lambda world, real: lambda table, view, **how: real(table, rivals_view(world, view), **how),
        "a hidden card",
    ),
    "More… for the wrong player": (
        "bot.tables.screens.panel.more_page",
        lambda world, real: lambda table, view: real(table, rivals_view(world, view)),
        "a hidden card",
    ),
    "an outcome on the table": (
        "bot.tables.screens.offers.public_rows",
        lambda *_: offers.private_rows,
        "another's outcome",
    ),
    "names swapped at the showdown": (
        "bot.tables.screens.pictures.of_showdown",
        lambda _, real: lambda table, event: real(replace(table, seats=table.seats[::-1]), event),
        "the wrong name",
    ),
}


@pytest.mark.parametrize("leak", LEAKS)
async def test_the_watch_would_catch_a_leak(world, monkeypatch, leak):
    target, leaking, complaint = LEAKS[leak]
    await world.lobby(2, {"betting": False})
    watch = Watch(world, monkeypatch)
    monkeypatch.setattr(target, leaking(world, resolve_name(target)))
    await world.press(world.han, "Deal")
    with pytest.raises(AssertionError, match=complaint):
        watch.check()
        await watch.look_around(world.han)
        for _ in range(6):
            await world.press(world.on_turn, "Stand")
            watch.check()
