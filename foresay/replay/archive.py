"""The folder that a runtime records into, and what it knows of the sessions already there."""

import logging
import secrets
import time
from datetime import date
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock, Timeout

from foresay.agent.brain import Recipe
from foresay.agent.memory import Memory
from foresay.errors import ForesayError
from foresay.replay import assets
from foresay.replay.reader import open_session
from foresay.replay.record import SUFFIX, Header
from foresay.replay.writer import SessionWriter
from foresay.sensors.protocol import SeatName

log = logging.getLogger(__name__)


class Filed(NamedTuple):
    path: Path
    header: Header

    @property
    def seat(self) -> SeatName:
        return SeatName(self.header.classroom, self.header.seat)


class Archive:
    def __init__(self, folder: Path, recipe: Recipe, title: str) -> None:
        self.folder = folder
        self.left_open: list[Filed] = []
        self.last_at_seat: dict[SeatName, Filed] = {}
        self._recipe = recipe
        self._ran_with = {
            "scenario": recipe.source.digest,
            "model": recipe.model.digest,
            "policy": recipe.policy,
        }
        self._title, self._version = title, version("foresay")
        self._last_of_student: dict[tuple[str, str, str], Filed] = {}
        self._lock = FileLock(folder / ".lock", timeout=0, mode=0o600, thread_local=False)

    def __enter__(self) -> Self:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            assets.keep(self.folder, self._recipe)
        except Timeout:
            raise ForesayError(
                f"Another Foresay is recording in {self.folder}. Give this one its own --out."
            ) from None
        except OSError as error:
            raise ForesayError(f"Sessions cannot be recorded in {self.folder}: {error.strerror}.") from None
        self._scan()
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def can_continue(self, header: Header) -> bool:
        """A session keeps one scenario, model and setting from start to end, or it could not be replayed."""
        return all(getattr(header, name) == value for name, value in self._ran_with.items())

    def create(self, seat: SeatName, student: str, now: float) -> tuple[SessionWriter, Header, Memory]:
        name = f"{time.strftime('%Y%m%d-%H%M%S', time.localtime(now))}-{secrets.token_hex(4)}"
        who = {"classroom": seat.classroom, "seat": seat.seat, "student": student, "title": self._title}
        header = Header.model_validate(
            {"id": name, "started": now, "version": self._version} | who | self._ran_with
        )
        memory = self._starting_memory(header)
        writer = SessionWriter.create(self.folder / f"{name}{SUFFIX}", header, memory)
        self._note(Filed(writer.path, header))
        return writer, header, memory

    def _note(self, filed: Filed) -> None:
        self.last_at_seat[filed.seat] = self._last_of_student[_student(filed.header)] = filed

    def _starting_memory(self, header: Header) -> Memory:
        seed = secrets.randbits(32)
        if earlier := self._last_of_student.get(_student(header)):
            new_day = date.fromtimestamp(header.started) != date.fromtimestamp(earlier.header.started)
            try:
                with open_session(earlier.path) as session:
                    return session.latest()[0].carried_over(seed, new_day=new_day)
            except ForesayError as error:
                log.warning("%s The student's progress starts afresh.", error)
        return Memory(seed)

    def _scan(self) -> None:
        found: list[tuple[Filed, bool]] = []
        for path in self.folder.glob(f"*{SUFFIX}"):
            try:
                with open_session(path) as session:
                    found.append((Filed(path, session.header), session.ended is not None))
            except ForesayError as error:
                log.warning("%s It is left as it is.", error)
        for filed, ended in sorted(found, key=lambda each: each[0].header.started):
            self._note(filed)
            if not ended:
                self.left_open.append(filed)


def _student(header: Header) -> tuple[str, str, str]:
    return header.classroom, header.student, header.title
