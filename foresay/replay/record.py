"""What a session file holds: a header, and a log of each input with the decision that it led to."""

from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from foresay.agent.brain import Policy
from foresay.agent.decision import Decision
from foresay.events import Event, Frozen

FORMAT = 1
APPLICATION_ID = 0x46534159  # "FSAY"
SUFFIX = ".session"

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
-- header; start and latest, the tutor's memory; latest_n, the row that latest follows; ended, with the reason
CREATE TABLE session (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE log (
    n INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    arrived REAL NOT NULL,
    type TEXT NOT NULL,
    event TEXT NOT NULL,
    decision TEXT
);
"""

EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])
DECISION = TypeAdapter(Decision)


class Header(Frozen):
    id: str
    started: float  # Unix time.
    classroom: str
    seat: str
    student: str
    title: str
    scenario: str  # SHA-256 of its text, which is kept among the assets.
    model: str  # Likewise. Its card pins the encoder.
    policy: Policy
    version: str  # Of Foresay.


class Entry(NamedTuple):
    at: float  # When it happened, in seconds from the session's start.
    arrived: float  # When it reached the runtime.
    event: Event
    decision: Decision | None = None
