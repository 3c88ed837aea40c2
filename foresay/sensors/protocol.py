"""The wire: MQTT topics, and bytes to checked messages."""

import ipaddress
import re
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from foresay.errors import ForesayError, ProtocolError
from foresay.events import (
    MAX_DATA_DEPTH,
    MAX_MESSAGE_BYTES,
    MAX_TEXT_CHARS,
    Focus,
    GameEvent,
    Insight,
    Ping,
    Reply,
    SeatMessage,
    Text,
)

ROOT = "foresay/v1"
DEFAULT_PORT = 1883
LOOPBACK = "127.0.0.1"
# An oversized message is still parsed up to here, which takes about a millisecond, to find its id and text.
MAX_PARSED_BYTES = 1024 * 1024

_INBOUND: TypeAdapter[SeatMessage | Ping] = TypeAdapter(
    Annotated[SeatMessage | Ping, Field(discriminator="type")]
)
_OUTBOUND: TypeAdapter[Reply | Insight | Focus] = TypeAdapter(
    Annotated[Reply | Insight | Focus, Field(discriminator="type")]
)


class Address(NamedTuple):
    host: str = LOOPBACK
    port: int = DEFAULT_PORT

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(?:\[(.+)\]|([^:/\s]+))(?::(\d{1,5}))?", text.strip())
        if not found or not 0 < int(found[3] or DEFAULT_PORT) < 65536:
            raise ForesayError(f"{text!r} is not a broker address. Give HOST:PORT, such as 127.0.0.1:1883.")
        return cls(found[1] or found[2], int(found[3] or DEFAULT_PORT))

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower() == "localhost"

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class SeatName(NamedTuple):
    classroom: str
    seat: str

    @classmethod
    def of_topic(cls, topic: str) -> Self:
        return cls(*topic.split("/")[2:4])

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(r"[^/+#]+/[^/+#]+", text):
            raise ForesayError(f"{text!r} is not a seat. Give CLASS/SEAT without + or #, such as lab/seat1.")
        return cls(*text.split("/"))

    def topic(self, leaf: str) -> str:
        return f"{ROOT}/{self}/{leaf}"

    def __str__(self) -> str:
        return f"{self.classroom}/{self.seat}"


def parse_reply(payload: bytes) -> Reply | Insight | Focus:
    return _OUTBOUND.validate_json(payload)


def parse_message(payload: bytes) -> SeatMessage | Ping:
    """Check one message from a seat, or raise ProtocolError with the cause."""
    if len(payload) > MAX_MESSAGE_BYTES:
        raise _refusal(too_big(len(payload)), _salvage(payload, MAX_PARSED_BYTES))
    fields = _read_object(payload)
    if "id" not in fields:
        raise _refusal("The message has no `id`. Give each message a new one, such as a UUID.", fields)
    try:
        message = _INBOUND.validate_python(fields)
    except ValidationError as error:
        raise _refusal(_describe(error), fields) from None
    if isinstance(message, Text) and len(message.text) > MAX_TEXT_CHARS:
        raise _refusal(too_long(message.text), fields)
    if isinstance(message, GameEvent) and _deeper_than(message.data, MAX_DATA_DEPTH):
        raise _refusal(f"`data` is nested more than {MAX_DATA_DEPTH} deep.", fields)
    return message


def id_of(payload: bytes) -> str | None:
    """The id of a message that is being turned away unread."""
    return _refusal("", _salvage(payload, MAX_MESSAGE_BYTES)).reply_to


def too_big(size: int) -> str:
    return f"The message is {size:,} bytes; the limit is {MAX_MESSAGE_BYTES:,}."


def too_long(text: str) -> str:
    return f"The text is {len(text):,} characters; the limit is {MAX_TEXT_CHARS:,}."


def _salvage(payload: bytes, limit: int) -> dict[str, Any]:
    """The fields that start within the first `limit` bytes, if it is JSON as far as that."""
    start = payload[:limit].decode(errors="ignore").encode()  # The cut may fall inside a character.
    try:
        fields = from_json(start, allow_partial="trailing-strings")
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}


def _read_object(payload: bytes) -> dict[str, Any]:
    try:
        fields = from_json(payload, allow_inf_nan=False)
    except ValueError as error:
        raise ProtocolError(f"The message is not JSON in UTF-8: {error}.") from None
    if not isinstance(fields, dict):
        raise ProtocolError("The message must be one JSON object, with `type` and `id`.")
    return fields


def _refusal(reason: str, fields: dict[str, Any]) -> ProtocolError:
    name, seq, text = fields.get("id"), fields.get("seq"), fields.get("text")
    return ProtocolError(
        reason,
        str(name) if type(name) in (str, int) and 0 < len(str(name)) <= 200 else None,
        seq=seq if type(seq) is int else None,
        text=text if isinstance(text, str) else None,
    )


def _describe(error: ValidationError) -> str:
    first = error.errors(include_url=False, include_input=False)[0]
    if first["type"].startswith("union_tag"):
        return "`type` must be hello, scene, event, text, typing, look, reading, target, ping or bye."
    kind, *path = first["loc"]
    if not path:
        return f"In this {kind} message, {first['msg'].removeprefix('Value error, ')}."
    return f"In this {kind} message, `{'.'.join(map(str, path[:6]))[:200]}`: {first['msg']}."


def _deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in inner)
