"""Progress on disk, from one day to the next."""

import hashlib
import json
import os
from contextlib import suppress
from datetime import date
from pathlib import Path

import platformdirs

from foresay.sim.island.rules import Island


def save_path(classroom: str, student: str) -> Path:
    """In the user's data folder, under a hash, since a pseudonym need not be a valid file name."""
    name = hashlib.sha256(f"{classroom}/{student}".encode()).hexdigest()[:16]
    return platformdirs.user_data_path("foresay") / "saves" / f"{name}.json"


class SaveFile:
    """Trouble with the file never stops play: it is left in `problem` for the game to show."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._written = ""
        self.problem = ""

    def load(self, seed: int) -> Island:
        """The saved game, or the next mystery if that one was solved, or a new game from `seed`."""
        if self._path is None:
            return Island(seed)
        try:
            text = self._path.read_text(encoding="utf-8")
            island = Island.from_json(text)
            if island.solved:
                return Island(island.seed + 1)
            return Island.from_json(text, new_day=json.loads(text).get("date") != date.today().isoformat())
        except FileNotFoundError:
            pass
        except ValueError:
            self._set_aside(self._path)
        except OSError as error:
            self._path = None
            self.problem = f"The save file can't be opened ({error.strerror}), so this game won't be saved."
        return Island(seed)

    def store(self, island: Island) -> None:
        state = island.to_json()
        if self._path is None or state == self._written:
            return
        try:
            _replace(self._path, json.dumps({**json.loads(state), "date": date.today().isoformat()}))
            self._written = state
        except OSError as error:
            self.problem = f"Your progress could not be saved ({error.strerror})."

    def _set_aside(self, path: Path) -> None:
        kept = path.with_name(f"{path.name}.unreadable")
        with suppress(OSError):
            path.replace(kept)
        self.problem = f"The saved game can't be read, so this is a new one. The old file is {kept.name}."


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
