"""Looking into a folder of sessions."""

import contextlib
import sqlite3
from typing import NamedTuple

from foresay.agent.memory import Memory
from foresay.replay.reader import open_session
from foresay.replay.record import Entry, Header


class Recorded(NamedTuple):
    header: Header
    ended: str | None
    start: Memory
    entries: list[Entry]

    def of_type(self, kind):
        return [entry for entry in self.entries if entry.event.type == kind]

    @property
    def ids(self):
        return [entry.event.id for entry in self.entries if hasattr(entry.event, "id")]

    def dwell_s(self, name):
        """The longest fixation on an object."""
        looks = [entry.event for entry in self.of_type("fixation") if entry.event.object == name]
        return max((look.end - look.start for look in looks), default=0)


def recorded(folder, seat=None):
    """The sessions in a folder, oldest first."""
    found = []
    for path in folder.glob("*.session"):
        with open_session(path) as session:
            header = session.header
            if seat in (None, f"{header.classroom}/{header.seat}"):
                found.append(Recorded(header, session.ended, session.start(), list(session.entries())))
    return sorted(found, key=lambda each: each.header.started)


def leftovers(folder):
    """Files that a whole recording does not need."""
    return [
        path.name
        for path in folder.glob("*")
        if path.suffix != ".session" and path.name not in ("assets", ".lock")
    ]


def alter(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.execute(statement, values)
