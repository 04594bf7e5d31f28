"""What the pictures of a table, a hand and a showdown show. They are made from views alone."""

from bot.common.names import FORGOTTEN
from bot.screens import picture
from bot.screens.names import drawn_names
from bot.screens.picture import Back, Centre, Person, Player, Showdown, ShownHand, TablePicture
from bot.screens.text import dotted
from bot.tables.seat import Seat
from bot.tables.table import Table
from bot.tables.talk import persona_at
from sabacc import Event, View
from sabacc.cards import Card
from sabacc.events import Shown
from sabacc.options import is_open_table
from sabacc.sentences import Argument, Sentence, Text
from sabacc.view import Hand, SeatView, Status
from sabacc.words import capitalised, joined, laid_out

_LONGEST_NAME = 12
# Translators (each): A player's last move, under their name in a picture. About 18 letters.
_WITH_A_CARD = {"take": Sentence("took a discard"), "protect": Sentence("protected a card")}
# Translators (each): What a player has yet to do, under their name in a picture. 18 letters.
_LONG_TASKS = {
    "tokens": Sentence("to choose"),
    "prime": Sentence("to pick a die"),
    "protect": Sentence("to protect or not"),
}
_NOTED: set[Status] = {"all-in", "embargoed", "immune"}


def present(table: Table, view: View) -> list[int]:
    """The seats to show. An open table's past players would fill the screen."""
    keeps_all = not is_open_table(view.options)
    return [number for number, seat in enumerate(table.seats) if keeps_all or not seat.left]


def of_table(table: Table, view: View, heading: Text) -> TablePicture:
    """A seat's own view puts it at the foot, with its hand."""
    numbers, people = present(table, view), _people(table)
    foot = numbers.index(view.seat) if view.seat in numbers else 0
    players = tuple(_player(table, view, people[n]) for n in (*numbers[foot:], *numbers[:foot]))
    # People come and go at an open table, and the picture keeps its size.
    places = table.rules.kind.seats[-1] if is_open_table(view.options) else len(players)
    hand = None if view.seat is None else of_hand(view.hand, shifted=is_shifted(table, view))
    return TablePicture(heading, players, places, _centre(view), hand)


def is_shifted(table: Table, view: View) -> bool:
    """Whether a shift has changed the viewer's hand since their last move."""
    shift = None if view.seat is None else table.seats[view.seat].shift
    return shift is not None and shift.deal == view.deal and view.hand is not None


def of_hand(hand: Hand | None, *, shifted: bool = False) -> picture.Hand:
    if hand is None or not hand.cards:
        return picture.Hand((), "")
    return picture.Hand(hand.cards, capitalised(hand.worth), hand.fresh, hand.kept, shifted)


def _people(table: Table) -> list[Person]:
    known = tuple((seat.called, seat.name, seat.username) for seat in table.seats)
    # Translators: in a picture, for a name that its font cannot draw
    names = drawn_names(known, _LONGEST_NAME, Sentence("Seat {number}"))
    users = (seat.user_id if seat.name != FORGOTTEN else None for seat in table.seats)
    return [
        Person(names[number], number, user_id, bool(seat.droid), seat.crowned, persona_at(seat))
        for number, (seat, user_id) in enumerate(zip(table.seats, users, strict=True))
    ]


def _player(table: Table, view: View, person: Person) -> Player:
    seat, shown = table.seats[person.seat], view.seats[person.seat]
    player = Player(
        person,
        shown.stack,
        _note(seat, shown),
        cards=_cards(view, shown),
        locked=shown.locked,
        dealer="dealer" in shown.status,
        staked=shown.staked if view.pot is None and shown.in_match else 0,
        tokens=shown.tokens,
        counts_wins=view.unit == "win",
    )
    last = shown.last
    if table.phase == "playing" and person.seat in view.waiting_on:
        task = _LONG_TASKS.get(view.phase) or view.task_beside_name
        return player._replace(action=capitalised(task), state="on turn")
    if not shown.in_hand:
        why = shown._replace(status=shown.status - {"dealer"}, net=None).tags
        why = (shown.last_words,) if last and last.kind == "junk" and shown.in_match else why
        return player._replace(action=capitalised(why[0]) if why else "", state="idle")
    if last is None:
        return player
    if last.token:
        player = player._replace(short_action=view.wording.token_name(last.token))
    # The card is drawn, and the font has no suits.
    action = capitalised(_WITH_A_CARD.get(last.kind) or shown.last_words)
    aggressive = last.kind in ("bet", "raise", "token", "call-hand")
    return player._replace(action=action, state="aggressive" if aggressive else "playing")


# Translators (each): Beside a stack in a picture, in about 8 letters, for any gender.
def _note(seat: Seat, shown: SeatView) -> Text:
    """The most pressing, since there is room for one."""
    if not shown.in_match:
        return ""
    if seat.away:
        return Sentence("away")
    if noted := shown.status & _NOTED:
        return shown._replace(status=noted).tags[0]
    if seat.timeouts:
        # Translators: ran out of time on the last turn
        return Sentence("late")
    # Translators: this player uses hints
    return Sentence("hints") if seat.hints else ""


def _cards(view: View, shown: SeatView) -> tuple[Card | Back, ...]:
    """Those that everyone has seen are face up."""
    if not shown.in_hand or view.phase == "tokens":
        return ()
    decks = [pile.deck for pile in view.piles if pile.face_up is None]
    if shown.cards is not None:
        return *[Back(decks[0])] * (shown.cards - len(shown.known)), *shown.known
    # A hand has one from each of two decks or dice.
    known = {card.suit.partition("-")[0]: card for card in shown.known}
    backs = {deck: Back(deck) for deck in decks} or dict.fromkeys(("left", "right"), Back("cup"))
    return tuple(known.get(side) or back for side, back in backs.items())


def _centre(view: View) -> Centre:
    pots = [laid_out("{} {}", name, credits) for name, credits in view.counters]
    # Translators: in a picture, once the ante has risen. About 18 letters.
    ante = Sentence("Ante now {amount}", amount=view.risen_ante) if view.risen_ante else ""
    notes = tuple(filter(None, (*pots[1:], ante)))
    piles: list[Card | Back | None] = []
    # While a die is being picked, the dice take the piles' place.
    for pile in () if view.phase in ("prime", "imposter") else view.piles:
        if pile.face_up is None:
            piles.append(Back(pile.deck))
        else:
            piles.append(pile.face_up[-1] if pile.face_up else None)
    # Translators: a noun, under the dice in a picture. About 10 letters.
    target = Sentence("Target") if any(die.kind == "gold" for die in view.dice) else ""
    pot = pots[0] if pots else ""
    return Centre(tuple(piles), view.dice, target, pot, notes, view.tokens_in_force)


def of_showdown(table: Table, showdown: Event) -> Showdown:
    people = _people(table)
    hands = (
        ShownHand(people[h.seat], h.cards, capitalised(h.worth), outcome(h, showdown), h.won)
        for h in showdown.hands
    )
    ranking = ranked_by(showdown)
    return Showdown(dotted(showdown.title if len(ranking) < 3 else "", *ranking), tuple(hands))


def ranked_by(showdown: Event) -> list[Argument]:
    """Its target, or the names of the tokens in force."""
    if showdown.dice:
        # Translators: a noun. {faces} is a number and a suit: "+5, circle".
        return [Sentence("Target {faces}", faces=joined(", ", (d.words for d in showdown.dice)))]
    in_force = (part for part in showdown.parts if part.kind == "in-force")
    return [showdown.wording.terms(part)["tokens"] for part in in_force]


# Translators (each): A player's result, in a picture. About 18 letters. {stock} is chips left.
def outcome(hand: Shown, showdown: Event) -> Text:
    """In fewer words than the hand's own."""
    if any(part.kind == "out" and part.seat == hand.seat for part in showdown.parts):
        return Sentence("is out")
    if chips := hand.chips:
        if lost := chips.lost + chips.taxed:
            return Sentence("lost {lost}, has {stock}", lost=lost, stock=chips.stock)
        if chips.back:
            # Translators: {back} is the chips that they get back.
            return Sentence("{back} back, has {stock}", back=chips.back, stock=chips.stock)
        return Sentence("has {stock}", stock=chips.stock)
    pots = [part for part in showdown.parts if part.kind == "pay" and hand.seat in part.seats]
    if pots and all(len(pot.seats) == 1 for pot in pots):
        return Sentence("takes {credits}", credits=sum(pot.amount for pot in pots))
    if not hand.net:
        return Sentence("even") if hand.net == 0 else Sentence("wins") if hand.won else ""
    net = Sentence("up {credits}") if hand.net > 0 else Sentence("down {credits}")
    return net.filled(credits=abs(hand.net))
