"""What one seat's player is shown, and when they are notified, however it is delivered."""

from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen, digest
from bot.tables import clock
from bot.tables.messages.deliveries import Delivery
from bot.tables.messages.record import SentHand
from bot.tables.screens.by_post import turn_dm
from bot.tables.screens.panel import STALLED, dm, panel
from bot.transport.reply import Reply
from sabacc import View
from sabacc.sentences import Text
from sabacc.words import joined

D_co = TypeVar("D_co", bound=Delivery, covariant=True)


class Alert(NamedTuple):
    """A player is notified once of each deal and of each occasion."""

    deal: int | None = None
    occasion: str = ""  # a key, never shown
    dealt_in: bool = True  # If not, the deal is no news.
    until_sent: bool = False  # An edit does not count as telling the player.
    urgent: bool = False  # It is sent even to a player who seems to be watching.


class SeatMessage(Mirror, Generic[D_co]):
    """It is edited as the table changes, and sent anew when an edit would go unnoticed."""

    def __init__(self, delivery: D_co) -> None:
        self.delivery, self._context = delivery, delivery.context
        super().__init__(self._context.tasks, f"{self._context.session.name}, a player's message")
        self._digest: tuple[object, str] = None, ""  # the table's state, and its digest then

    def stale(self) -> bool:
        delivery, alert = self.delivery, self._alert()
        if alert is None:
            return False
        if delivery.has_unwanted() or self._must_send(alert):
            return True
        # Only the seat's own screen is compared, so a page or a notice stays until it changes.
        return delivery.can_edit() and self._shows(alert) != delivery.shown.shows

    def stale_at(self) -> float | None:
        until = self.delivery.watched_until
        return until if self._tasks.now() < until else None

    async def before_step(self) -> None:
        table = self.delivery.table_message
        if self.delivery.kind == "panel" and table.sending:  # It belongs below the table's posts.
            await table.idle()

    async def step(self) -> None:
        alert, screen = self._alert() or Alert(), self._render()
        anew = self._must_send(alert)
        await self.delivery.deliver(screen, self._due(alert, screen, sent=anew), anew=anew)

    async def show(self, reply: Reply, page: Screen | None = None, notice: Text = "") -> None:
        """Answer with the seat's screen, or with a page in its place. The caller holds the lock."""
        alert, screen = self._alert() or Alert(), self._render()
        await self.delivery.answer(reply, page or screen, self._due(alert, screen), notice)
        self.retry_now()

    def _render(self) -> Screen:
        context, seat, reader = self._context, self.delivery.seat, self.delivery.reader
        table, session = context.table, context.session
        match self.delivery.kind:
            case "panel":
                screen = panel(table, session.view(seat))
                return replace(screen, text=STALLED) if session.stalled and table.live else screen
            case "hand":
                return dm(table, session.view(seat))
            case "turn":
                unseen, late = context.unseen_by(seat), context.reminders(seat) > 1
                return turn_dm(table, session.view, seat, unseen, reader, late=late)
            case "table":
                return self.delivery.table_message.render()

    def _shows(self, alert: Alert, screen: Screen | None = None) -> str:
        delivery, session = self.delivery, self._context.session
        state = session.table.version, session.stalled, alert.urgent
        if state != self._digest[0] or screen:
            gist = hand_gist(session.view(delivery.seat)) if delivery.kind == "hand" else None
            self._digest = state, digest(gist or screen or self._render(), delivery.reader)
        return self._digest[1]

    def _alert(self) -> Alert | None:
        """None while the message is to be left as it is."""
        context, kind, number = self._context, self.delivery.kind, self.delivery.seat
        table = context.table
        if number < 0 or kind == "table" or (kind != "panel" and table.resumes_at):
            return None
        seat = table.seats[number]
        if kind == "panel":
            if seat.left or table.phase != "playing" or table.resumes_at:
                return Alert()
            # `since` changes after a break, which makes the same question news again.
            return Alert(seat.dealt, f"{seat.prompt} {table.since}" if seat.asked else "")
        view = context.session.view(number)
        if kind == "hand":  # It waits for the outcome while its player chooses a discard.
            settled = view.hand and view.hand.cards and view.hand.fresh is None
            return Alert(view.deal) if settled and table.live and seat.human else None
        if seat.user_id in table.forgetting or context.session.awaits_lost_time:
            return None
        dealt_in, late = view.hand is not None and not seat.away, context.reminders(number) > 1
        until_sent = seat.asked and not late  # Having seen their turn, they may yet walk away.
        alert = Alert(view.deal, self._occasion(number), dealt_in, until_sent, urgent=late)
        return Alert() if seat.left else alert

    def _occasion(self, number: int) -> str:
        table, seat = self._context.table, self._context.table.seats[number]
        if not table.live:
            return "over"
        if clock.pause_is_ending(table, self._tasks.now()):
            return f"pause {table.since} {table.extended_by}"
        if reminders := self._context.reminders(number):
            return f"{seat.remind_at} {reminders}"
        return f"away {seat.timeouts}" if seat.away else ""

    def _must_send(self, alert: Alert) -> bool:
        delivery, shown = self.delivery, self.delivery.shown
        new_deal = alert.dealt_in and alert.deal not in (None, shown.deal)
        new_occasion = alert.occasion not in ("", shown.occasion)
        unnoticed = (new_deal or new_occasion) and (alert.urgent or not delivery.is_watched())
        return unnoticed and delivery.can_send(for_turn=new_occasion)

    def _due(self, alert: Alert, screen: Screen, *, sent: bool = False) -> SentHand:
        due = replace(self.delivery.shown, shows=self._shows(alert, screen))
        if alert.deal is not None:
            due.deal = alert.deal
        if alert.occasion and (sent or not alert.until_sent):
            due.occasion = alert.occasion
        return due


def hand_gist(view: View) -> Text:
    """All that is worth an edit to a hand's DM."""
    assert view.hand is not None
    return joined(" ", [*(card.code for card in view.hand.cards), view.hand.worth])
