"""Why a request changes nothing."""

from sabacc.sentences import ENGLISH, Argument, Sentence, Words


class Refusal(Exception):
    """Says why, and what to do instead. Only the asker is told.

    It is made like a `Sentence`, or from words that are already made.
    """

    def __init__(self, why: str | Words, /, **arguments: Argument) -> None:
        super().__init__()
        self.words = why if isinstance(why, Words) else Sentence(why, **arguments)

    def __str__(self) -> str:
        return ENGLISH.word(self.words)


class Stale(Refusal):
    """A click on something that no longer applies."""

    def __init__(self, why: str | Words = "", /, **arguments: Argument) -> None:
        super().__init__(why or Sentence("That button is out of date."), **arguments)
