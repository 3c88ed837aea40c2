"""Writing a session. A row that `append` has returned from survives the death of the process."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from foresay.agent.memory import Memory
from foresay.replay.record import DECISION, SCHEMA, Entry, Header

# A copy of the main file alone, made after a kill, lacks no more than this. More often would slow turns,
# since the first write after each checkpoint waits for the disk.
CHECKPOINT_S = 5.0
READER_WAIT_S = 0.2  # On closing: long enough for a reader that only wants the saved memory.


class SessionWriter:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = sqlite3.connect(path, timeout=0.5, check_same_thread=False)
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0"
        )
        self._db.execute("PRAGMA cache_size = -200")  # It only appends, so 200 KiB a seat is plenty.
        self._unsynced = True
        self._checkpoint_due: float | None = 0

    @classmethod
    def create(cls, path: Path, header: Header, memory: Memory) -> Self:
        partial = path.with_suffix(".partial")  # So that a file with the real name always has its header.
        os.close(os.open(partial, os.O_CREAT | os.O_EXCL, 0o600))
        try:
            with contextlib.closing(sqlite3.connect(partial)) as db, db:
                db.executescript(f"PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; {SCHEMA}")
                start = memory.to_json().decode()
                values = {"header": header.model_dump_json(), "start": start, "latest": start, "latest_n": 0}
                db.executemany("INSERT INTO session VALUES (?, ?)", values.items())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        return cls(path)

    def append(self, entries: Sequence[Entry]) -> None:
        rows = [
            (
                at,
                arrived,
                event.type,
                event.model_dump_json(exclude_none=True),
                decision and DECISION.dump_json(decision, exclude_defaults=True).decode(),
            )
            for at, arrived, event, decision in entries
        ]
        with self._db:
            self._db.executemany("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?)", rows)
        self._unsynced = True

    def save(self, memory: Memory | None, ended: str | None = None) -> None:
        """Keep the tutor's memory as of the last row, so that a restart need not replay the whole log."""
        with self._db:
            if memory:
                self._db.execute("REPLACE INTO session VALUES ('latest', ?)", [memory.to_json().decode()])
                self._db.execute("REPLACE INTO session SELECT 'latest_n', coalesce(max(n), 0) FROM log")
            if ended:
                self._db.execute("REPLACE INTO session VALUES ('ended', ?)", [ended])
        self._unsynced = True

    def sync(self) -> None:
        """Bring the disk up to date. It blocks, and is safe to call from another thread."""
        if self._unsynced:
            self._unsynced = False
            if self._checkpoint_due is None:
                self._checkpoint_due = time.monotonic() + CHECKPOINT_S
            with contextlib.suppress(FileNotFoundError), Path(f"{self.path}-wal").open("r+b") as log:
                os.fsync(log.fileno())
        if self._checkpoint_due is not None and time.monotonic() >= self._checkpoint_due:
            self._checkpoint_due = None
            with contextlib.closing(sqlite3.connect(self.path, timeout=0.5)) as db:
                db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def close(self) -> None:
        """Leave one whole file. It blocks, and may be called from another thread once nothing else is."""
        give_up = time.monotonic() + READER_WAIT_S
        with contextlib.closing(self._db):
            self._db.execute("PRAGMA busy_timeout = 0")
            while not self._leave_wal() and time.monotonic() < give_up:
                time.sleep(0.01)

    def _leave_wal(self) -> bool:
        try:
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            self._db.execute("PRAGMA journal_mode = DELETE").fetchall()
        except sqlite3.OperationalError:  # Refused while someone is reading.
            return False
        return True
