"""Waiting for the disk, on threads, so that the loop never does."""

import logging
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from foresay.replay.writer import SessionWriter

SYNC_S = 0.5  # With the time that a round takes, every row is on disk within a second.
THREADS = 8  # Syncs overlap well, and a class must close in under two seconds.

log = logging.getLogger(__name__)


class Disk:
    def __init__(self) -> None:
        self._open: dict[SessionWriter, threading.Lock] = {}
        self._pool = ThreadPoolExecutor(THREADS, "disk")
        self._stopping = threading.Event()
        self._timer = threading.Thread(target=self._keep_syncing, name="disk-timer", daemon=True)
        self._failing = False

    def __enter__(self) -> Self:
        self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._timer.join()
        self._pool.shutdown()

    def watch(self, writer: SessionWriter) -> None:
        self._open[writer] = threading.Lock()

    def close(self, writer: SessionWriter) -> None:
        def close_when_idle(lock: threading.Lock) -> None:
            with lock:
                writer.close()

        self._pool.submit(close_when_idle, self._open.pop(writer))

    def _keep_syncing(self) -> None:
        while not self._stopping.wait(SYNC_S):
            errors = [error for error in self._pool.map(self._sync, self._open.copy()) if error]
            if errors and not self._failing:
                log.error("Recordings are not reaching the disk: %s", errors[0])
            self._failing = bool(errors)

    def _sync(self, writer: SessionWriter) -> Exception | None:
        try:
            with self._open.get(writer) or threading.Lock():
                if writer in self._open:
                    writer.sync()
        except (OSError, sqlite3.Error) as error:
            return error
        return None
