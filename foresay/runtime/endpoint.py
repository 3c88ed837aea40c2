"""Where the generative source's language model is, and whether students' words may go there."""

import os
import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from foresay.errors import ForesayError
from foresay.events import MAX_GENERATED, Name
from foresay.sensors.protocol import Address

# No user, password, query or escape, so that every parser finds the same host and no secret hides in it.
_URL = re.compile(r"https?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:\d{1,5})?(/[\w./~-]*)?", re.ASCII)


class Endpoint(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str
    model: Name
    timeout_s: Annotated[float, Field(gt=0, le=60)] = 2
    key_variable: str | None = None  # The name of the environment variable that holds the API key.
    candidates: Annotated[int, Field(ge=1, le=MAX_GENERATED)] = 1
    concurrency: Annotated[int, Field(ge=1, le=64)] = 4
    words_may_leave_machine: StrictBool = False

    def check(self) -> None:
        parts = urlsplit(self.url) if _URL.fullmatch(self.url) and _parses(self.url) else None
        if parts is None or parts.hostname is None:
            raise ForesayError(
                "The setting `endpoint.url` must be like http://127.0.0.1:8080/v1, with no password or query."
            )
        allowed_out = parts.scheme == "https" and self.words_may_leave_machine
        if not (Address(parts.hostname, parts.port or 0).is_loopback or allowed_out):
            raise ForesayError(
                f"The endpoint {self.url} is not on this machine, and students' words would be sent to it. "
                "If that is allowed, use https and set `words_may_leave_machine = true` under [endpoint]."
            )
        self.key()

    def key(self) -> str | None:
        if self.key_variable is None:
            return None
        key = os.environ.get(self.key_variable, "").strip()
        if not re.fullmatch(r"[!-~]+", key):  # The name is not repeated, in case it is the key itself.
            raise ForesayError(
                "The environment variable that `endpoint.key_variable` names does not hold an API key. "
                "Set it, or leave that setting out."
            )
        return key


def _parses(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False
