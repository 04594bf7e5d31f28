"""Players' languages and the text view: choosing them, and seeing that they are kept to."""

from bot.features.settings.users import Users
from sabacc.sentences import Sentence
from tests.support import look, reading
from tests.support.loopback.audit import MISREAD
from tests.support.loopback.party import Party

LOCALES = "en-US", "es-419", "pt-BR", "fr", "de"
_MORE = Sentence("More…")


class TextReader(Party):
    """A player of another party, who goes to a channel of their own to turn pictures off."""

    over = False

    async def step(self):
        page = next((m for m in self.messages(self.host) if m.components), None)
        if self.over:
            return
        if page is None:
            await self.slash(self.host, "help")
        elif switch := reading.control(page, "my-pictures"):
            self.over = reading.parts(switch)[2] == "on"
            if not self.over:
                await self.click(self.host, page, switch)
        else:
            await self.use(self.host, "settings", page)


class PreferenceAudit:
    """What was saved before one life holds for every hand in the next.

    A public table is held to its server's language by the audit of tables.
    """

    def __init__(self, audit, backend, text_readers):
        self._audit, self._sql, self._backend = audit, audit.sql, backend
        self._text_readers = text_readers
        self._users = {}
        backend.watchers.append(self._watch)

    def _watch(self, message):
        user_id = self._backend.reader(message)
        if not (user := self._users.get(user_id)) or not look.is_hand(message):
            return
        wrong, counts = self._audit.problems[MISREAD], self._audit.counts
        if not user.pictures:
            counts["hands in the text view"] += bool(look.cards(message))
            if reading.is_drawn(message):
                wrong.add((user_id, "a picture"))
        if user.locale and (more := reading.control(message, "more")):
            counts[f"hands in {user.locale}"] += bool(look.cards(message))
            if more["label"] != self._backend.language(user_id=user_id).word(_MORE):
                wrong.add((user_id, user.locale, more["label"]))

    def check(self):
        """After each kill."""
        self._users = {key: Users.FORMAT.loads(r) for key, r in self._sql("SELECT * FROM users")}
        for reader in self._text_readers:
            user_id = reader.people[reader.host]
            if reader.over and self._users.get(user_id, Users.DEFAULTS).pictures:
                self._audit.problems[MISREAD].add((user_id, "their choice was lost"))
