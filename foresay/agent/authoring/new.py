"""Starting a scenario's folder, from a teacher's table or from a template."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from foresay.agent.scenario.references import MAX_EXAMPLES, MAX_TOPICS
from foresay.agent.scenario.schema import FORMAT, SAFETY_TOPIC
from foresay.errors import ForesayError
from foresay.events import MAX_TEXT_CHARS
from foresay.tables import Row, read_table

TEMPLATE = Path(__file__).parent / "template"
COLUMNS = {
    "topic": ("topic name", "topic id", "intent"),
    "example": ("example question", "question", "student question", "utterance"),
    "reply": ("replies", "answer", "response"),
    "label": (),
    "simple": ("simple reply", "simpler"),
}
OFF_TOPIC = ("none", "off_topic", "off topic", "off-topic")
MAX_NAME_CHARS = 100


def create(folder: Path, table: Path | None = None) -> None:
    """Nothing is written unless the whole table is sound."""
    if folder.exists() and (
        not folder.is_dir()
        or any(not each.name.startswith(".") and each != table for each in folder.iterdir())
    ):
        raise ForesayError(
            f"{folder} already has files in it. Choose a new folder, so that none is overwritten."
        )
    title = re.sub(r"[_\-\s]+", " ", folder.resolve().name).strip() or "this lesson"
    files = {"scenario.yaml": _dump({"format": FORMAT, "title": title, "agent": "Pip"})}
    if table:
        files["topics.yaml"] = _dump(_from_table(table))
    else:
        files |= {
            str(path.relative_to(TEMPLATE)): path.read_text("utf-8") for path in TEMPLATE.rglob("*.yaml")
        }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def _dump(value: dict[str, Any]) -> str:
    return yaml.dump(value, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=100_000)


def _from_table(table: Path) -> dict[str, Any]:
    topics: dict[str, Any] = {}
    off_topic: list[str] = []
    groups = _by_topic(read_table(table, COLUMNS, optional=("label", "simple")))
    for name, rows in groups.items():
        examples = [line for row in rows for line in map(_tidy, row.cells["example"].splitlines()) if line]
        replies, simple, labels = (_column(rows, column) for column in ("reply", "simple", "label"))
        if name.casefold() in OFF_TOPIC and not replies:
            off_topic += examples
            continue
        _check(name, rows, examples, replies)
        topic = {"label": labels[0]} if labels else {}
        topics[name] = topic | {
            "examples": list(dict.fromkeys(examples)),
            "replies": [_plain(each) for each in replies],
        }
        topics[name] |= {"simple": _plain(simple[0])} if simple else {}
    if not topics:
        raise ForesayError(f"{table} has a header but no topics under it.")
    count = len(off_topic) + sum(len(topic["examples"]) for topic in topics.values())
    if len(topics) > MAX_TOPICS or count > MAX_EXAMPLES:
        raise ForesayError(
            f"{table} has {len(topics):,} topics and {count:,} examples. "
            f"The limits are {MAX_TOPICS:,} and {MAX_EXAMPLES:,}."
        )
    return {"topics": topics} | ({"off_topic": off_topic} if off_topic else {})


def _by_topic(rows: list[Row]) -> dict[str, list[Row]]:
    """An empty topic cell, as a merged one is read, goes on with the topic above. `Ice.` and `ice` are one."""
    spelling: dict[str, str] = {}
    groups: dict[str, list[Row]] = {}
    name = ""
    for row in rows:
        if given := _tidy(row.cells["topic"]):
            name = spelling.setdefault(unicodedata.normalize("NFKC", given).casefold().rstrip(".:"), given)
        if not name:
            raise ForesayError(f"{row.place}: the first row under the header has no topic.")
        if (
            row.cells["example"] or row.cells["reply"] or name in groups
        ):  # Otherwise it is a heading or a note.
            groups.setdefault(name, []).append(row)
    return groups


def _column(rows: list[Row], name: str) -> list[str]:
    return list(dict.fromkeys(text for row in rows if (text := _tidy(row.cells.get(name, "")))))


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _plain(reply: str) -> str:
    """A brace in a table is a brace, not the start of a fact's name."""
    return reply.replace("{", "{{")


def _check(name: str, rows: list[Row], examples: list[str], replies: list[str]) -> None:
    place = rows[0].place
    if len(name) > MAX_NAME_CHARS:
        raise ForesayError(
            f"{place}: a topic's name is over {MAX_NAME_CHARS} characters. Are the columns mixed up?"
        )
    if name == SAFETY_TOPIC:
        raise ForesayError(f"{place}: `{name}` is built in, and always screened for. Take its rows out.")
    if not examples or not replies:
        raise ForesayError(
            f"{place}: topic `{name}` has no {'reply' if examples else 'example'} in any of its rows."
        )
    for row in rows:
        if max(len(_plain(cell)) for cell in row.cells.values()) > MAX_TEXT_CHARS:
            raise ForesayError(f"{row.place}: a cell is over the limit of {MAX_TEXT_CHARS:,} characters.")
