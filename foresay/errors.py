"""Faults that are not ours. Any other exception is a bug in Foresay."""


class ForesayError(Exception):
    """A mistake that the user can mend. The message says what was given and what to do."""


class ProtocolError(ForesayError):
    """A seat sent something that the protocol does not allow. Holds whatever could be read of it."""

    def __init__(
        self, message: str, reply_to: str | None = None, *, seq: int | None = None, text: str | None = None
    ) -> None:
        super().__init__(message)
        self.reply_to = reply_to
        self.seq = seq
        self.text = text
