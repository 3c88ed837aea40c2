"""The student's progress in the game, kept as the facts that the scenario declares."""

from dataclasses import dataclass, field

from pydantic import JsonValue

from foresay.agent.scenario.conditions import Value
from foresay.agent.scenario.schema import Fact, Scenario
from foresay.events import GameEvent

NEW_GAME = "started"
# Facts end up in replies, so a game cannot make them long.
MAX_COLLECTED = 50
MAX_VALUE_CHARS = 200


@dataclass
class TaskState:
    day: int = 1
    facts: dict[str, Value] = field(default_factory=dict)
    progress_at: float = 0
    action_at: float = 0
    actions: int = 0

    def take(self, event: GameEvent, scenario: Scenario, now: float) -> None:
        self.action_at = now
        self.actions += 1
        if event.name == NEW_GAME:
            self.facts.clear()
            self.day, self.progress_at = 1, now
        if isinstance(day := _plain(event.data.get("day")), float) and day >= 1:
            self.day = int(min(day, 1000))
        for name, fact in scenario.facts.items():
            if _concerns(fact, event):
                self._update(name, fact, event, now)

    def value(self, name: str, fact: Fact) -> Value:
        return self.facts.get(name, [] if fact.collect else None if fact.latest else 0.0)

    def _update(self, name: str, fact: Fact, event: GameEvent, now: float) -> None:
        known = self.value(name, fact)
        if fact.latest:
            self.facts[name] = _plain(event.data[fact.latest]) if fact.latest in event.data else known
        elif fact.collect and isinstance(known, list):
            item = _text(event.data.get(fact.collect))
            if item and item not in known and len(known) < MAX_COLLECTED:
                self.facts[name], self.progress_at = [*known, item], now
        elif isinstance(known, int | float):
            self.facts[name], self.progress_at = known + 1, now


def _concerns(fact: Fact, event: GameEvent) -> bool:
    return event.name in fact.event and all(
        _text(event.data.get(key)).casefold() in map(str.casefold, allowed)
        for key, allowed in fact.where.items()
    )


def _plain(value: JsonValue) -> Value:
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e15:
        return float(value)
    return _text(value) or None


def _text(value: JsonValue) -> str:
    if value is None or isinstance(value, dict | list):
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)[:MAX_VALUE_CHARS]
