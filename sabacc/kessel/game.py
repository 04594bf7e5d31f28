"""The run of a game: rounds of three turns, each ending in a reveal."""

from typing import ClassVar

from sabacc.cards import Card
from sabacc.chance import Chance
from sabacc.events import Event
from sabacc.game import Checks, Game
from sabacc.kessel import hands, kits, offers, settlement, tokens, views
from sabacc.kessel.kits import SIDES, Kit
from sabacc.kessel.options import KesselOptions
from sabacc.kessel.state import TURNS, Action, Hold, KesselState, Phase, Player
from sabacc.kessel.tokens import TOKENS
from sabacc.kessel.wording import KesselWording
from sabacc.moves import IllegalMove, Move, Offer
from sabacc.orders import Order
from sabacc.view import SeatView, View


class Kessel(Game[KesselOptions, KesselState]):
    variant = "kessel"
    state_type = KesselState
    kit: ClassVar[Kit] = kits.CARDS
    wording: ClassVar[KesselWording] = KesselWording(kit)

    @classmethod
    def _seat(cls, options: KesselOptions, players: int, chance: Chance) -> KesselState:
        seats = [Player(options.chips) for _ in range(players)]
        return KesselState(chance=chance, players=seats, starter=chance.roll(players) - 1)

    @property
    def players(self) -> int:
        return len(self.state.players)

    @property
    def waiting_on(self) -> tuple[int, ...]:
        queue = self.state.queue
        return (queue[0],) if queue and self.state.phase != "tokens" else tuple(queue)

    def checks(self) -> Checks:
        yield from super().checks()
        state, known = self.state, {None, *TOKENS}
        yield from state.checks(self.kit)
        yield "action", state.action.token in known
        yield "turns", {last.token for last in state.turns.last.values()} <= known
        yield "players", all({*p.tokens, *p.played} <= known for p in state.players)
        chips = sum(player.stock + player.hold.pot for player in state.players)
        yield "players", chips <= (sum(state.purses) or self.players * self.options.chips)

    def _when(self) -> tuple[int, int]:
        return self.state.round, self.state.turn

    def _hold(self, seat: int) -> Hold:
        return self.state.players[seat].hold

    def _fund(self, seat: int, purse: int) -> None:
        self.state.players[seat].stock = purse

    def _add_to_stack(self, seat: int, amount: int) -> None:
        self.state.players[seat].stock += amount

    def _begin(self) -> None:
        if self.options.tokens == "choose":
            self.state.queue = list(range(self.players))
        elif self.options.tokens == "random":
            for seat in range(self.players):
                self._give_tokens(seat, ())
        self._go_on()

    def _go_on(self) -> None:
        """Play on until someone must decide."""
        state = self.state
        while state.result is None:
            if not state.queue:
                self._next_stage()
            elif state.players[state.queue[0]].left:
                self._play_for_leaver(state.queue[0])
            elif state.phase == "imposter" and not state.dice:
                self._reveal(state.queue[0])
            else:
                return
            self._shown.clear()

    def _next_stage(self) -> None:
        state = self.state
        if state.phase == "tokens":
            self._declare_tokens()
            self._deal()
        elif state.phase == "imposter":
            self._tell(settlement.settle(state, self.options))
            if len(state.staying()) == 1 or self._is_last_round():
                self._conclude()
            else:
                state.starter = state.live(state.starter + 1)[0]
                self._deal()
        else:
            state.queue = state.live()
            standing = (self._hold(seat).standing for seat in state.queue)
            if state.turn == TURNS or (self.options.early_end and all(standing)):
                state.phase = "imposter"
            else:
                state.turn += 1

    def _is_last_round(self) -> bool:
        state = self.state
        knocked_out = any(player.out_in and not player.left for player in state.players)
        early = state.last_deal or (state.until_knock_out and knocked_out)
        return early or state.round == self.options.max_rounds

    def _conclude(self) -> None:
        settlement.dismiss_leavers(self.state)
        self.state.queue, self.state.dice = [], ()
        self.state.result = settlement.standings(self.state)

    def _deal(self) -> None:
        state = self.state
        state.round, state.turn, state.phase = state.round + 1, 1, "act"
        state.effects, state.action, state.queue = hands.NO_EFFECTS, Action(), state.live()
        state.orders = {}
        state.piles = [self.kit.set_out(side, state.chance) for side in SIDES]
        self._tell(Event("deal", state.starter))
        for player in state.players:
            player.hold = Hold()
        for seat in state.queue:
            self._hold(seat).cards = [self.kit.draw(state.piles[s], s, state.chance) for s in SIDES]
            self._tell_hand(seat)
        for side in SIDES:
            turned = self.kit.draw(state.piles[side], side, state.chance)
            state.piles[side].discard.append(turned)

    def _tell_hand(self, seat: int, before: tuple[Card, ...] = ()) -> None:
        if self.state.players[seat].left:
            return
        cards = tuple(self._hold(seat).cards)
        self._tell(Event("dealt", seat, to=seat, cards=cards, before=before))

    # Moves.

    def _offers(self, seat: int) -> tuple[Offer, ...]:
        return offers.offers(self.state, self.options, self.wording, seat)

    def _default_move(self, seat: int) -> Move:
        return offers.default(self.state, seat)

    def automatic_move(self, seat: int) -> Move | None:
        state = self.state
        if state.phase != "act" or seat not in self.waiting_on:
            return None
        # Standing for someone at once would tell the table that their tokens are unplayable.
        secret = state.players[seat].tokens and not self.kit.open_tokens and not state.action.token
        return self.ordered_move(seat) if secret else super().automatic_move(seat)

    def orders_on_offer(self, seat: int) -> tuple[Order, ...]:
        """A stand, while the player has an action to come in this round."""
        state = self.state
        to_come = seat in state.staying() and (state.turn < TURNS or seat in state.queue)
        busy = state.phase != "act" and state.queue[:1] == [seat]
        over = state.phase in ("tokens", "imposter") or state.result is not None
        return ("stand",) if to_come and not busy and not over else ()

    def _play(self, seat: int, move: Move) -> None:
        kind, _, which = move.key.partition(":")
        match kind:
            case "draw" | "take":
                self._draw(seat, int(which), face_up=kind == "take")
            case "keep-new" | "keep-old":
                self._discard(seat, keep_new=kind == "keep-new")
            case "stand":
                self._stand(seat)
            case "token":
                self._play_token(seat, which, [int(target) for target in move.picks])
            case "die":
                self._pick_die(seat, int(which))
            case _:
                self._give_tokens(seat, move.picks)
                self._tell(Event("ready", seat))
                self.state.queue.remove(seat)
        self._go_on()

    def _stand(self, seat: int) -> None:
        hold = self._hold(seat)
        if self.state.players[seat].stock and not hold.embargoed:
            hold.tells += ("stood",)
        self._tell(Event("stand", seat))
        self._end_action(seat, stood=True)

    def _draw(self, seat: int, side: int, *, face_up: bool) -> None:
        state, player, piles = self.state, self.state.players[seat], self.state.piles[side]
        if state.action.token != "free-draw":
            player.stock -= 1
            player.hold.pot += 1
        player.hold.tells += ("took" if face_up else "drew",)
        if face_up:
            card = piles.discard.pop()
            self._tell(Event("take", seat, cards=(card,), side=side))
        else:
            card = self.kit.draw(piles, side, state.chance)
            self._tell(Event("draw", seat, side=side))
            self._tell(Event("drawn", seat, to=seat, cards=(card,)))
        state.phase, state.action = "keep", Action(state.action.token, side, card, face_up)
        if face_up and not self.kit.can_throw_back:
            self._discard(seat, keep_new=True)

    def _discard(self, seat: int, *, keep_new: bool) -> None:
        hold, action = self._hold(seat), self.state.action
        side, thrown = action.side, action.drawn
        assert thrown is not None
        if keep_new:
            hold.cards[side], thrown = thrown, hold.cards[side]
        # Work out only what anyone could from the cards that went face up.
        if action.face_up and (thrown is not action.drawn or not self.kit.can_throw_back):
            hold.known[side] = action.drawn
        elif not action.face_up and thrown is hold.known[side]:
            hold.known[side] = None
        self.state.piles[side].discard.append(thrown)
        self._tell(Event("discard", seat, cards=(thrown,)))
        self._end_action(seat, stood=False)

    def _end_action(self, seat: int, *, stood: bool) -> None:
        state, hold = self.state, self._hold(seat)
        hold.standing, hold.embargoed = stood, False
        state.phase, state.action = "act", Action()
        state.queue.remove(seat)

    # Tokens.

    def _give_tokens(self, seat: int, chosen: tuple[str, ...]) -> None:
        if not chosen:
            pool = tokens.pool(self.kit, self.options)
            self.state.chance.shuffle(pool)
            chosen = tuple(pool[: self.kit.tokens_each])
        self.state.players[seat].tokens = [key for key in TOKENS if key in chosen]
        self._tell(self._tokens_of(seat, to=seat))

    def _tokens_of(self, seat: int, how: str = "", to: int | None = None) -> Event:
        return Event("tokens", seat, how=how, to=to, tokens=tuple(self.state.players[seat].tokens))

    def _declare_tokens(self) -> None:
        if self.kit.open_tokens and self.options.tokens != "off":
            parts = tuple(self._tokens_of(seat, "declared") for seat in self.state.staying())
            self._tell(Event("declare", parts=parts))

    def _play_token(self, seat: int, key: str, targets: list[int]) -> None:
        state = self.state
        self._shown.clear()
        state.players[seat].tokens.remove(key)
        state.players[seat].played += (key,)
        state.action.token, self._hold(seat).played_token = key, True
        before = state.effects
        changed = {"exhaustion": targets, "direct-transaction": [seat, *targets]}.get(key, [])
        held = [tuple(self._hold(other).cards) for other in changed]
        self._tell(
            tokens.take_effect(tokens.Play(state, self.options, self.kit, seat, key), targets)
        )
        if changed:
            for other, cards in zip(changed, held, strict=True):
                self._tell_hand(other, cards)
            self._lapse_orders(changed)
        elif key == "prime-sabacc":
            self._roll(seat, "prime", tokens=(key,))
        elif state.orders and state.effects != before:
            self._lapse_orders(state.live())

    def _lapse_orders(self, seats: list[int]) -> None:
        for seat in seats:
            if self.state.orders.pop(seat, None):
                self._tell(Event("lapse", seat, to=seat))

    # Dice.

    def _reveal(self, seat: int) -> None:
        """Turn a hand over, and roll for its next Imposter if it has one."""
        state, hold = self.state, self._hold(seat)
        hold.known = list(hold.cards)
        for side, value in enumerate(hold.values):
            if state.effects.rolls_for(value):
                state.action = Action(side=side)
                self._roll(seat, "imposter", cards=(hold.cards[side],))
                return
        state.queue.remove(seat)

    def _roll(
        self, seat: int, phase: Phase, cards: tuple[Card, ...] = (), tokens: tuple[str, ...] = ()
    ) -> None:
        state = self.state
        state.phase, state.dice = phase, (state.chance.roll(), state.chance.roll())
        self._tell(
            Event("roll", seat, how=phase, cards=cards, dice=views.dice(state), tokens=tokens)
        )
        if state.dice[0] == state.dice[1]:
            self._pick_die(seat, state.dice[0])

    def _pick_die(self, seat: int, value: int) -> None:
        state = self.state
        state.dice = ()
        self._tell(Event("pick", seat, value, state.phase))
        if state.phase == "imposter":
            self._hold(seat).rolled[state.action.side] = value
            return
        if state.effects.prime != value:
            self._lapse_orders(state.live())
        state.phase, state.effects = "act", state.effects.after(f"prime:{value}")

    # Leaving.

    def _leave(self, seat: int) -> None:
        player = self.state.players[seat]
        if player.left or player.out_in is not None:
            raise IllegalMove("Seat {seat} is no longer in the game.", seat=seat)
        player.left = True
        self._tell(Event("leave", seat))
        if self.state.phase == "tokens":
            settlement.dismiss_leavers(self.state)
            self.state.queue = [other for other in self.state.queue if other != seat]
            self.state.starter = self.state.live()[0]
        if len(self.state.staying()) == 1:
            self._conclude()
        self._go_on()

    def _play_for_leaver(self, seat: int) -> None:
        state = self.state
        if state.phase == "keep":
            self._discard(seat, keep_new=False)
        elif state.phase == "prime":
            self._pick_die(seat, min(state.dice))
        elif state.phase == "act":
            self._end_action(seat, stood=True)
        else:
            state.dice = ()
            state.queue.remove(seat)

    # Views.

    def _seat_view(self, seat: int) -> SeatView:
        return views.seat_view(self.state, self.wording, seat)

    def _view(
        self, seat: int | None, waiting_on: tuple[int, ...], offered: tuple[Offer, ...]
    ) -> View:
        state = self.state
        # By position: naming each field would make a decision a tenth slower.
        view = View(
            self.variant,
            self.wording,
            self.options,
            seat,
            state.round,
            self.options.max_rounds,
            state.turn,
            TURNS,
            views.PHASES[state.phase],
            waiting_on,
            "chip",
            self._seat_views(),
            views.piles(state, self.kit),
            views.dice(state),
            None if seat is None else views.hand(state, self.wording, seat),
            offered,
        )
        view.in_force = state.effects
        if seat is not None and offered:
            view.facts = views.facts(state, self.kit, seat)
        return view


class KesselD6(Kessel):
    variant = "kessel-d6"
    kit = kits.D6
    wording = KesselWording(kit)


class KesselD8(Kessel):
    variant = "kessel-d8"
    kit = kits.D8
    wording = KesselWording(kit)
