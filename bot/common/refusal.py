from collections.abc import Sequence


class Refusal(Exception):
    """Why a request changes nothing, and what to do instead. Only the asker is told.

    `{0}` in the text stands for `names[0]`, since names must be escaped where they are shown.
    """

    def __init__(self, text: str, names: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.text = text
        self.names = names


class Stale(Refusal):
    """A click on something that no longer applies."""

    def __init__(
        self, text: str = "That button is out of date.", names: Sequence[str] = ()
    ) -> None:
        super().__init__(text, names)
