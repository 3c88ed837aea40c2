"""One YAML file as an author wrote it: every value a string, and every mistake tied to its line."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from foresay.agent.scenario.schema import Path, Strict
from foresay.errors import ForesayError

MAX_DEPTH = 16  # Twice the deepest entry that a scenario can hold.
MAX_SHOWN = 30
QUOTE = 'Put the whole text in "double quotes"'

Model = TypeVar("Model", bound=BaseModel)


class AuthoringError(ForesayError):
    def __init__(self, mistakes: Sequence[str]) -> None:
        more = [f"... and {len(mistakes) - MAX_SHOWN} more"] if len(mistakes) > MAX_SHOWN else []
        super().__init__("\n".join([*mistakes[:MAX_SHOWN], *more]))
        self.mistakes = list(mistakes)


@dataclass
class _Open:
    """A list or mapping that is still being read."""

    path: Path
    value: Any
    key: str | None = None


@dataclass
class Document:
    name: str
    text: str
    _lines: dict[Path, int] = field(default_factory=lambda: {(): 1})

    def read(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self._parse() or {})
        except yaml.MarkedYAMLError as error:
            raise AuthoringError([self._syntax(error)]) from None
        except yaml.reader.ReaderError as error:
            line = self.text.encode()[: error.position].count(b"\n") + 1
            raise AuthoringError([f"{self.name}:{line}: {error.reason}. Save it as plain text."]) from None
        except ValidationError as error:
            found = [self.mistake(each["loc"], _explain(each)) for each in _causes(error)]
            raise AuthoringError(found) from None

    def place(self, path: Path) -> str:
        while path not in self._lines:
            path = path[:-1]
        return f"{self.name}:{self._lines[path]}"

    def mistake(self, path: Path, message: str) -> str:
        return f"{self.place(path)}: {message}"

    def _parse(self) -> Any:
        # PyYAML's own loaders keep no line numbers, and let a repeated key silently replace the first.
        rows = self.text.split("\n")
        stack = [_Open((), [])]
        for event in yaml.parse(self.text, yaml.CBaseLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                stack.pop()
            elif isinstance(event, yaml.NodeEvent):
                if problem := _problem(event, stack, rows):
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
                self._add(event, stack)
        return stack[0].value[0] if stack[0].value else None

    def _add(self, event: Any, stack: list[_Open]) -> None:
        parent = stack[-1]
        if isinstance(parent.value, dict) and parent.key is None:
            parent.key = event.value
            self._lines[*parent.path, event.value] = event.start_mark.line + 1
            return
        path = (*parent.path, len(parent.value) if parent.key is None else parent.key) if stack[1:] else ()
        self._lines.setdefault(path, event.start_mark.line + 1)
        scalar = isinstance(event, yaml.ScalarEvent)
        value = event.value if scalar else {} if isinstance(event, yaml.MappingStartEvent) else []
        if parent.key is None:
            parent.value.append(value)
        else:
            parent.value[parent.key], parent.key = value, None
        if not scalar:
            stack.append(_Open(path, value))

    def _syntax(self, error: yaml.MarkedYAMLError) -> str:
        unclosed = error.context and re.search("quoted|flow|simple key", error.context)
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        if not error.context and (error.problem or "").endswith("."):
            return f"{self.name}:{line}: {error.problem}"
        advice = (
            "Indent with spaces, line up the items of a list, and put text that has : [ { or quotes in quotes"
        )
        return f"{self.name}:{line}: {error.problem}. {advice}."


def _problem(event: Any, stack: list[_Open], rows: list[str]) -> str | None:
    parent = stack[-1]
    is_key = isinstance(parent.value, dict) and parent.key is None
    if event.anchor or getattr(event, "tag", None):
        return f"text cannot start with *, & or !. {QUOTE}."
    if len(stack) > MAX_DEPTH:
        return f"entries are nested more than {MAX_DEPTH} deep."
    if len(stack) == 1 and parent.value:
        return "a second document starts here. Take out the line of dashes above it."
    if not isinstance(event, yaml.ScalarEvent):
        return f"text cannot start with a bracket. {QUOTE}." if is_key else None
    if is_key and event.value in parent.value:
        return f"`{event.value}` appears twice here. Merge the two, or rename one."
    end: Any = event.end_mark
    if not event.style and end.line < len(rows) and re.match(r"\s+#\S", rows[end.line][end.column :]):
        return f"the # here would cut the text short. {QUOTE}."
    return None


def _causes(error: ValidationError) -> list[ErrorDetails]:
    """The errors, less those that only follow from another."""
    found = error.errors()
    explained = {each["loc"][:size] for each in found for size in range(len(each["loc"]))}
    return [each for each in found if each["loc"] not in explained and not _is_stray_colon_key(each, found)]


def _is_stray_colon_key(error: ErrorDetails, found: list[ErrorDetails]) -> bool:
    parent = error["loc"][:-1]
    return error["type"] == "extra_forbidden" and any(each["loc"] == (*parent, "say") for each in found)


def _explain(error: ErrorDetails) -> str:
    name = next(
        (key for key in reversed(error["loc"]) if isinstance(key, str) and key != "[key]"), "the file"
    )
    match error["type"]:
        case "string_type" | "missing" if isinstance(error["input"], dict) and (
            error["type"] == "string_type" or name == "say"
        ):
            return f"this should be text, but a colon or brace splits it. {QUOTE}."
        case "missing":
            return f"`{name}` is missing here."
        case "extra_forbidden":
            return (
                f"`{name}` is not known here.{suggest(name, _field_names())} Check its spelling and indent."
            )
        case "model_type" | "dict_type":
            return f"`{name}` needs `name: value` entries under it."
        case "too_short" | "string_too_short":
            return f"`{name}` has an empty entry here."
    return f"`{name}`: {error['msg'].removeprefix('Value error, ')}."


def _field_names() -> list[str]:
    return [name for model in Strict.__subclasses__() for name in model.model_fields]


def suggest(name: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(name.lower(), [each for each in known if each != name], n=1, cutoff=0.7)
    return f" Did you mean `{close[0]}`?" if close else ""
