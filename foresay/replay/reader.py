"""Reading a session, live or finished. Nothing here writes to it."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from foresay.agent.memory import Memory
from foresay.errors import ForesayError
from foresay.replay.record import APPLICATION_ID, DECISION, EVENT, FORMAT, SUFFIX, Entry, Header

FROM_A_SEAT = "type NOT IN ('fixation', 'gaze', 'correction', 'tick', 'generated')"


class SessionReader:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path = path
        self._db = db
        self._values: dict[str, str] = dict(db.execute("SELECT key, value FROM session"))
        if missing := {"header", "start", "latest", "latest_n"} - self._values.keys():
            raise ForesayError(f"{path} is damaged: it has no `{min(missing)}`.")
        self.header = Header.model_validate_json(self._values["header"])
        self.ended = self._values.get("ended")

    def start(self) -> Memory:
        return Memory.from_json(self._values["start"])

    def latest(self) -> tuple[Memory, Iterator[Entry]]:
        """The tutor's memory as last saved, and the entries since."""
        return Memory.from_json(self._values["latest"]), self._entries(
            "n > ? ORDER BY n", int(self._values["latest_n"])
        )

    def entries(self) -> Iterator[Entry]:
        return self._entries("1 ORDER BY n")

    def decisions(self) -> Iterator[Entry]:
        return self._entries("decision IS NOT NULL ORDER BY n")

    def last(self, type_: str | None = None) -> Entry | None:
        return next(self._entries("type = coalesce(?, type) ORDER BY n DESC LIMIT 1", type_), None)

    def last_messages(self, count: int) -> list[Entry]:
        return list(self._entries(f"{FROM_A_SEAT} ORDER BY n DESC LIMIT ?", count))[::-1]

    def last_generated(self, count: int) -> list[Entry]:
        return list(self._entries("type = 'generated' ORDER BY n DESC LIMIT ?", count))[::-1]

    def last_spoken(self, count: int) -> list[Entry]:
        spoken = "json_extract(decision, '$.utterance') IS NOT NULL"
        return list(self._entries(f"{spoken} ORDER BY n DESC LIMIT ?", count))[::-1]

    def _entries(self, where: str, *values: object) -> Iterator[Entry]:
        for at, arrived, event, decision in self._db.execute(
            f"SELECT at, arrived, event, decision FROM log WHERE {where}", values
        ):
            entry = Entry(
                at, arrived, EVENT.validate_json(event), decision and DECISION.validate_json(decision)
            )
            if not _coherent(entry):
                raise ForesayError(f"{self.path} has a damaged entry: its parts do not agree.")
            yield entry


def _coherent(entry: Entry) -> bool:
    if not (isinstance(entry.at, float) and isinstance(entry.arrived, float)):
        return False
    decision = entry.decision
    return not decision or (
        len(decision.candidates) == len(decision.probabilities) > 0
        and bool(decision.spoken) == bool(decision.utterance)
        and all(0 <= at < len(decision.candidates) for at in decision.spoken)
    )


@contextlib.contextmanager
def open_session(path: Path) -> Iterator[SessionReader]:
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            db.execute("BEGIN")  # One view of the file, however much a live runtime adds meanwhile.
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise ForesayError(f"{path} is not a Foresay session.")
            if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise ForesayError(
                    f"{path} is in session format {version}, but this Foresay reads {FORMAT}. Upgrade."
                )
            yield SessionReader(path, db)
    except sqlite3.DatabaseError as error:
        raise ForesayError(f"{path} cannot be read as a session: {error}.") from None
    except ValidationError as error:
        raise ForesayError(f"{path} has a damaged entry: {error.errors()[0]['msg']}.") from None


def find_sessions(path: Path) -> list[Path]:
    if not path.exists():
        raise ForesayError(f"{path} does not exist.")
    if not (found := sorted(path.rglob(f"*{SUFFIX}")) if path.is_dir() else [path]):
        raise ForesayError(f"There are no recorded sessions (*{SUFFIX}) in {path}.")
    return found
