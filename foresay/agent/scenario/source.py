"""Finding a scenario's files, and merging them over the built-in ones."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from foresay import files
from foresay.agent.scenario.document import AuthoringError, Document, suggest
from foresay.agent.scenario.references import find_mistakes
from foresay.agent.scenario.schema import FORMAT, Scenario, Strict, Topic
from foresay.errors import ForesayError

BUILT_IN = Path(__file__).parents[2] / "scenarios"
COMMON = "common/"
MAX_FILE_BYTES = 4 * 1024 * 1024  # Five times what the most examples allowed would fill.

Parts = list[tuple[Document, Scenario]]


class _Versioned(Strict, extra="ignore"):
    format: int = FORMAT


@dataclass(frozen=True)
class Source:
    """The text of every file that a scenario runs on, the built-in ones too, so that it stands alone."""

    files: dict[str, str]

    @classmethod
    def find(cls, scenario: str | Path) -> Self:
        """`scenario` is a folder, or the name of a built-in one."""
        folder = locate(scenario)
        common = {COMMON + path.name: read_text(path) for path in yaml_files(BUILT_IN / COMMON)}
        return cls(common | {path.name: read_text(path) for path in yaml_files(folder)})

    def to_bytes(self) -> bytes:
        return json.dumps(self.files, sort_keys=True).encode()

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.to_bytes()).hexdigest()

    def layers(self) -> tuple[Scenario, Scenario]:
        """The built-in layer and the author's, or AuthoringError with every mistake."""
        parts = self.parts()
        mistakes: list[str] = []
        common = _merge([part for part in parts if part[0].name.startswith(COMMON)], mistakes)
        own = _merge([part for part in parts if not part[0].name.startswith(COMMON)], mistakes)
        if mistakes := mistakes + find_mistakes(parts, common, overlay(common, own)):
            raise AuthoringError(mistakes)
        return common, own

    def parts(self) -> Parts:
        if (
            version := Document("scenario.yaml", self.files["scenario.yaml"]).read(_Versioned).format
        ) > FORMAT:
            raise ForesayError(
                f"The scenario is in format {version}, but this Foresay reads {FORMAT}. Upgrade."
            )
        parts: Parts = []
        mistakes: list[str] = []
        for document in (Document(name, text) for name, text in sorted(self.files.items())):
            try:
                parts.append((document, document.read(Scenario)))
            except AuthoringError as error:
                mistakes += error.mistakes
        if mistakes:
            raise AuthoringError(mistakes)
        return parts


def locate(scenario: str | Path) -> Path:
    names = sorted(path.parent.name for path in BUILT_IN.glob("*/scenario.yaml"))
    if (Path(scenario) / "scenario.yaml").is_file():
        return Path(scenario)
    if str(scenario) in names:
        return BUILT_IN / scenario
    raise ForesayError(
        f"{str(scenario)!r} is not a folder with a scenario.yaml, nor a built-in scenario "
        f"({', '.join(names)}).{suggest(str(scenario), names)}"
    )


def yaml_files(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in found if not path.name.startswith("."))


def read_text(path: Path) -> str:
    return files.read_text(path, MAX_FILE_BYTES)


def overlay(common: Scenario, own: Scenario) -> Scenario:
    """The author's entries replace built-in ones of the same name, but examples and cues add up."""
    topics = {name: topic for name, topic in common.topics.items() if name not in own.without}
    topics |= {name: _extend(topics.get(name, Topic()), topic) for name, topic in own.topics.items()}
    own_triggers = {trigger.id for trigger in own.triggers}
    return own.model_copy(
        update={
            "topics": topics,
            "off_topic": common.off_topic + own.off_topic,
            "aspects": _add_cues(common.aspects, own.aspects),
            "acts": _add_cues(common.acts, own.acts),
            "slang": common.slang | own.slang,
            "wording": common.wording | own.wording,
            "triggers": own.triggers + tuple(each for each in common.triggers if each.id not in own_triggers),
        }
    )


def _extend(base: Topic, topic: Topic) -> Topic:
    given = {name: getattr(topic, name) for name in topic.model_fields_set}
    return base.model_copy(update=given | {"examples": base.examples + topic.examples})


def _add_cues(
    base: dict[Any, tuple[str, ...]], more: dict[Any, tuple[str, ...]]
) -> dict[Any, tuple[str, ...]]:
    return {name: base.get(name, ()) + more.get(name, ()) for name in base | more}


def _merge(parts: Parts, mistakes: list[str]) -> Scenario:
    merged: dict[str, Any] = {}
    first_seen: dict[tuple[str, ...], str] = {}
    for document, part in parts:
        for section in sorted(part.model_fields_set):
            value = getattr(part, section)
            if isinstance(value, tuple):
                merged[section] = merged.get(section, ()) + value
                continue
            named = isinstance(value, dict)
            merged[section] = merged.get(section, {}) | value if named else value
            for path in [(section, name) for name in value] if named else [(section,)]:
                if (place := first_seen.setdefault(path, document.place(path))) != document.place(path):
                    mistakes.append(document.mistake(path, f"`{path[-1]}` is already at {place}. Keep one."))
    return Scenario.model_construct(**merged)
