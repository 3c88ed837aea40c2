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
from foresay.events import MAX_TEXT_CHARS

MAX_DEPTH = 16  # Twice the deepest entry that a scenario can hold.
MAX_ENTRIES = 60_000  # Five times the most examples allowed.
MAX_SHOWN = 30
SPOKEN = ("replies", "hints", "otherwise")  # Lists of whole sentences.
QUOTE = 'Put the whole text in "double quotes"'

# What a line that does not parse looks like, and what to tell its author. The first that fits is used.
_SLIPS = (
    (r"^ *\t", "this line is indented with a tab. Use spaces."),
    (r"^ *[^\S ]", "this line is indented with special spaces, as pasted text can be. Type them again."),
    (r"^ *([\u2022\u2013\u2014]|-[^ -])", "an item of a list starts with a plain dash and a space."),
    (r"^```", "this line is not part of the YAML. Take it out."),
    (r"^ *[\w.]+:[^ ]", "a plain space is missing after the colon."),
    (r'^[^"]*"[^"]*$', 'a quote (") opens here and does not close.'),
    (
        r"^[^]]*\[[^]]*$|^[^}]*\{[^}]*$",
        "a bracket opens here. Close it, and put any text in it that has a colon in quotes.",
    ),
    (
        r'^ *(- |[\w.]+: )+"[^"]*" *[^ #]',
        "text goes on after its closing quote. Put all of it in 'single quotes'.",
    ),
    (r"^ *(- |[\w.]+: )+([@%`]|(\{\w*\}|\[[^]]*\]) *[^ #])", f"text cannot start with a symbol. {QUOTE}."),
    (r"""^[^"'{]*:\s[^"'{]*:(\s|$)""", f"a colon splits the text here. {QUOTE}."),
    (r"^ *[^-: ][^:]*$", "this line needs a dash before it, or a colon after its name."),
)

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
    bracketed: bool = False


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
                self._check(event, stack, rows)
                self._add(event, stack)
        return stack[0].value[0] if stack[0].value else None

    def _check(self, event: Any, stack: list[_Open], rows: list[str]) -> None:
        line, problem = event.start_mark.line + 1, _problem(event, stack)
        if len(self._lines) > MAX_ENTRIES:
            problem = f"the file has more than the limit of {MAX_ENTRIES:,} entries."
        if not problem and isinstance(event, yaml.ScalarEvent) and not event.style:
            line, problem = _misread(event, stack[-1], rows)
        if problem:
            raise AuthoringError([f"{self.name}:{line}: {problem}"])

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
            stack.append(_Open(path, value, bracketed=bool(event.flow_style)))

    def _syntax(self, error: yaml.MarkedYAMLError) -> str:
        unclosed = error.context and re.search("quoted|flow (seq|map)|simple key", error.context)
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line + 1 if mark else 1
        row = "".join(self.text.split("\n")[line - 1 : line])[:MAX_TEXT_CHARS]
        general = f"this line does not fit here. Line it up with others of its kind. If it is text: {QUOTE.lower()}."
        return f"{self.name}:{line}: {next((advice for slip, advice in _SLIPS if re.search(slip, row)), general)}"


def _problem(event: Any, stack: list[_Open]) -> str | None:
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
    return None


def _misread(event: Any, parent: _Open, rows: list[str]) -> tuple[int, str | None]:
    """Unquoted text that YAML accepts, but would join, cut or split against its author's meaning."""
    start, end = event.start_mark, event.end_mark
    if end.line > start.line and parent.bracketed:
        return start.line + 1, "a closing bracket or a comma is missing at the end of this line."
    if end.line > start.line and re.match(r"[\w.]+:[^ ]", event.value):
        return start.line + 1, "a plain space is missing after the colon."
    if end.line > start.line:
        return start.line + 2, (
            "this line would be joined to the one above. Give each item a dash and a space, and line "
            'the dashes up. Put text that runs over several lines in "double quotes".'
        )
    after = rows[end.line][end.column : end.column + MAX_TEXT_CHARS] if end.line < len(rows) else ""
    if re.match(r"\s+#\S", after):
        return end.line + 1, f"the # here would cut the text short. {QUOTE}."
    if isinstance(parent.value, dict):
        split = parent.key is None and bool(parent.value) and not after.lstrip().startswith(":")
    else:
        spoken = bool(parent.path) and (parent.path[-1] in SPOKEN or parent.path[0] == "wording")
        split = spoken and bool(re.match(r", *\S", after)) and not event.value.endswith((".", "!", "?"))
    return (
        end.line + 1,
        f"a comma would split the text here. {QUOTE}." if parent.bracketed and split else None,
    )


def _causes(error: ValidationError) -> list[ErrorDetails]:
    """The errors, less those that only follow from another."""
    found = error.errors()
    explained = {each["loc"][:size] for each in found for size in range(len(each["loc"]))}
    split_by_colon = {each["loc"][:-1] for each in found if each["loc"][-1:] == ("say",)}
    return [
        each
        for each in found
        if each["loc"] not in explained
        and not (each["type"] == "extra_forbidden" and each["loc"][:-1] in split_by_colon)
    ]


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
        case "model_type" | "string_type" if isinstance(error["input"], list):
            return f"`{name}` takes a single entry here, not a list."
        case "model_type" | "dict_type":
            return f"`{name}` needs `name: value` entries under it. Check its indent, and theirs."
        case "literal_error":
            return f"{error['input']!r} is not allowed here. Use {error['ctx']['expected']}."
        case "string_too_long":
            return f"this text is over the limit of {error['ctx']['max_length']:,} characters."
        case "too_short" | "string_too_short":
            return f"`{name}` has an empty entry here."
    return f"`{name}`: {error['msg'].removeprefix('Value error, ')}."


def _field_names() -> list[str]:
    return [name for model in Strict.__subclasses__() for name in model.model_fields]


def suggest(name: str, known: Sequence[str]) -> str:
    close = difflib.get_close_matches(name.lower(), [each for each in known if each != name], n=1, cutoff=0.7)
    return f" Did you mean `{close[0]}`?" if close else ""
