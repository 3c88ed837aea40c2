"""Finding a corpus in the files, folders and zips that a user names."""

import functools
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from foresay import files
from foresay.errors import ForesayError
from foresay.models.encoder import Encoder
from foresay.models.folder import Model
from foresay.models.inputs import GENDERS
from foresay.replay.record import SUFFIX as SESSION_SUFFIX
from foresay.replay.rerun import Brains
from foresay.study.corpus import dbdc, sessions
from foresay.study.corpus.conversation import Conversation
from foresay.study.progress import Progress, silent
from foresay.tables import read_table

MAX_LOG_BYTES = 8 * 1024 * 1024  # Fifty times the challenge's largest.
_SPLITS = {"dev": "dev", "train": "dev", "development": "dev", "eval": "eval", "ref": "eval", "test": "eval"}


class WhichPart(ForesayError):
    """The data holds both a development and an evaluation set."""

    def __init__(self, path: Path, parts: Sequence[str]) -> None:
        listed = "".join(f"\n  --part {part}" for part in parts)
        super().__init__(f"{path} holds both development and evaluation data. Which should be used?{listed}")
        self.parts = parts


class Corpus(NamedTuple):
    conversations: list[Conversation]
    sources: list[str]  # For reports and cards: each path's last name, with the parts of it that were read.
    from_sessions: bool


class _Log(NamedTuple):
    name: str  # Within the folder or zip.
    open: Callable[[], IO[Any]]


def load_corpus(
    paths: Sequence[Path],
    encoder: Encoder,
    *,
    part: str | None = None,
    genders: Path | None = None,
    weigh: bool = False,
    progress: Progress = silent,
) -> Corpus:
    """`part` keeps the DBDC files whose path has those folders in a row, such as `en/dev`.

    `weigh` discounts annotators who hardly vary. That is for training only: scores count every label alike.
    """
    logs: list[tuple[str, dbdc.Log]] = []
    recordings: dict[str, Path] = {}
    sources: list[str] = []
    for path in paths:
        if not path.exists():
            raise ForesayError(f"{path} does not exist.")
        found = sorted(path.rglob(f"*{SESSION_SUFFIX}")) or [path] * (path.suffix == SESSION_SUFFIX)
        recordings |= {each.name: each for each in found}
        chosen = _read_logs(path, part)
        if not found and not chosen:
            raise ForesayError(
                f"{path} has no recorded sessions (*{SESSION_SUFFIX}) or DBDC files (*{dbdc.SUFFIX})."
            )
        logs += chosen
        parts = sorted({_part_of(name)[0] for name, _ in chosen if _part_of(name)[1]})
        sources.append(path.resolve().name + (f" ({', '.join(parts)})" if parts else ""))
    if logs and recordings:
        raise ForesayError(
            "The data has both recorded sessions and DBDC files, whose inputs differ. Give one kind."
        )
    if logs:
        progress("Encoding", 0, 1)
        conversations = dbdc.conversations(logs, encoder, weigh=weigh)
        progress("Encoding", 1, 1)
    else:
        conversations = list(_replayed(list(recordings.values()), encoder, genders, progress))
    if not conversations:
        raise ForesayError("The agent says nothing in this data.")
    return Corpus(conversations, sources, bool(recordings))


def _replayed(
    paths: list[Path], encoder: Encoder, genders: Path | None, progress: Progress
) -> Iterator[Conversation]:
    brains, known = (
        Brains(encoder.source if encoder.digest == Model.find().card.encoder.digest else None),
        _read_genders(genders) if genders else {},
    )
    for done, path in enumerate(paths, 1):
        if conversation := sessions.conversation_of(path, brains, known):
            yield conversation
        progress("Replaying", done, len(paths))


def _read_genders(path: Path) -> dict[str, str]:
    """Anything but these two is taken as not reported, as in the paper."""
    spellings = dict.fromkeys(("f", "female", "girl"), GENDERS[0]) | dict.fromkeys(
        ("m", "male", "boy"), GENDERS[1]
    )
    rows = read_table(path, {"student": ("pseudonym",), "gender": ("sex",)})
    return {cells["student"]: spellings.get(cells["gender"].casefold(), "") for _, cells in rows}


def _read_logs(path: Path, part: str | None) -> list[tuple[str, dbdc.Log]]:
    if path.is_file() and path.suffix.lower() == ".zip":
        try:
            with zipfile.ZipFile(path) as archive:
                found = [_Log(name, functools.partial(archive.open, name)) for name in archive.namelist()]
                return _parse(path, found, part)
        except (zipfile.BadZipFile, RuntimeError, EOFError) as error:
            raise ForesayError(f"{path} cannot be read as a zip: {error}.") from None
    root = path if path.is_dir() else path.parent
    every = sorted(path.rglob("*")) if path.is_dir() else [path]
    found = [_Log(each.relative_to(root).as_posix(), functools.partial(each.open, "rb")) for each in every]
    return [
        (f"{root.resolve().name}/{name}" if "/" not in name else name, log)
        for name, log in _parse(path, found, part)
    ]


def _parse(path: Path, found: list[_Log], part: str | None) -> list[tuple[str, dbdc.Log]]:
    every = [
        each for each in found if each.name.lower().endswith(dbdc.SUFFIX) and "/." not in f"/{each.name}"
    ]
    wanted = "/" + (part or "").replace("\\", "/").strip("/").lower() + "/"
    chosen = [each for each in every if not part or wanted in f"/{each.name.lower()}"]
    if every and not chosen:
        parts = sorted({_part_of(each.name)[0] for each in every})
        raise ForesayError(f"{path} has no part {part!r}. It has {', '.join(parts[:20])}.")
    parts_and_splits = {_part_of(each.name) for each in chosen}
    if len({split for _, split in parts_and_splits if split}) > 1:
        raise WhichPart(path, _with_common_ends(sorted(name for name, split in parts_and_splits if split)))
    logs = []
    for name, opened in chosen:
        with opened() as file:
            data = file.read(MAX_LOG_BYTES + 1)
        if len(data) > MAX_LOG_BYTES:
            raise ForesayError(f"{name} is over the limit of {MAX_LOG_BYTES // 2**20} MiB.")
        logs.append((name, dbdc.parse(name, files.decode(data, Path(name)))))
    return logs


def _part_of(name: str) -> tuple[str, str | None]:
    """The folders down to the one that says whether this is development or evaluation data, and which it says."""
    folders = PurePosixPath(name).parent.parts
    for depth, folder in reversed(list(enumerate(folders, 1))):
        if split := next(
            (_SPLITS[word] for word in re.split(r"[\W_]+", folder.lower()) if word in _SPLITS), None
        ):
            return "/".join(folders[:depth]), split
    return "/".join(folders), None


def _with_common_ends(parts: list[str]) -> list[str]:
    """First the endings, such as `en/dev`, that take in several annotation versions."""
    ends = ["/".join(part.split("/")[-2:]) for part in parts]
    return [*sorted({end for end in ends if ends.count(end) > 1}), *parts]
