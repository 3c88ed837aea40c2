"""Faults that are not ours. Any other exception is a bug in Foresay."""


class ForesayError(Exception):
    """A mistake that the user can mend. The message says what was given and what to do."""


class ProtocolError(ForesayError):
    """A seat sent something that the protocol does not allow."""

    def __init__(self, message: str, reply_to: str | None = None, code: str = "invalid") -> None:
        super().__init__(message)
        self.reply_to = reply_to
        self.code = code
