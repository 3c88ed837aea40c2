"""The two small languages of a scenario: conditions on facts, and `{fact}` placeholders in replies."""

import functools
import operator
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

Value = float | str | list[str] | None
Lookup = Callable[[str], Value]

_NAME = r"[^\W\d][\w.\-]*"
_PLACEHOLDER = re.compile(rf"\{{({_NAME})\}}")
_ORDER = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_FORMS = [
    re.compile(rf"(?P<test>not\s+)?(?P<fact>{_NAME})(?P<value>)"),
    re.compile(rf"(?P<fact>{_NAME})\s*(?P<test>[<>]=?|=)\s*(?P<value>-?\d+(?:\.\d+)?)"),
    re.compile(rf"(?P<fact>{_NAME})\s+(?P<test>is not|is|has|lacks)\s+(?P<value>.+)"),
]


class Condition(NamedTuple):
    fact: str
    test: str
    value: str

    def holds(self, lookup: Lookup) -> bool:
        found = lookup(self.fact)
        if self.test in _ORDER:
            number = len(found) if isinstance(found, list) else found
            return isinstance(number, int | float) and _ORDER[self.test](number, float(self.value))
        if self.test in ("", "not"):
            return bool(found) != (self.test == "not")
        values = found if isinstance(found, list) else [shown(found)]
        return (self.value.casefold() in map(str.casefold, values)) == (self.test in ("is", "has"))


@functools.cache
def parse_condition(text: str) -> Condition:
    for form in _FORMS:
        if found := form.fullmatch(text.strip()):
            return Condition(found["fact"], (found["test"] or "").strip(), found["value"])
    raise ValueError(
        f"{text!r} is not a condition. Write `fact`, `not fact`, `fact >= 3` (or > < <= =), "
        "`fact is value`, `fact is not value`, `fact has value` or `fact lacks value`"
    )


def all_hold(conditions: Iterable[str], lookup: Lookup) -> bool:
    return all(parse_condition(text).holds(lookup) for text in conditions)


def placeholders(template: str) -> list[str]:
    return _PLACEHOLDER.findall(template)


def fill(template: str, lookup: Lookup) -> str | None:
    """The template with its facts put in, or None if one is empty. `{{` is a plain brace."""
    if "{" not in template:
        return template
    parts = template.split("{{")
    values = {name: shown(lookup(name)) for part in parts for name in placeholders(part)}
    if not all(values.values()):
        return None
    return "{".join(_PLACEHOLDER.sub(lambda found: values[found[1]], part) for part in parts)


def shown(value: Value) -> str:
    if isinstance(value, list):
        return listed(value, "and")
    return f"{value:g}" if isinstance(value, int | float) else value or ""


def listed(items: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
