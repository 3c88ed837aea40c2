"""Where the student has been looking: what "this" means, and whether they are reading."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from foresay.agent.scenario.schema import Scenario
from foresay.events import Fixation, Look, Role, Scene
from foresay.models.features import LONG_AGO_S, Gaze, Referent, age

MAX_GLANCES = 400  # Two minutes of fixations: longer than any line takes to type.
RECENT_S = 4.0
READING_SHARE = 0.35
STARE_S = 2.0  # A longer rest on the chat box is a parked mouse or a daydream, not reading.
MAX_PANEL_S = 180.0  # A panel left open for longer is no longer being read.
MAX_TYPING_S = 90.0  # A line begun longer ago was abandoned.
LOOK_BACK_S = 8.0  # How long before typing a look can still be "this".
CHARS_PER_S = 2.0  # A slow typist, for games that do not say when typing began.
FADE_S = 0.8  # Long enough that a passing glance loses to the look before it, but a full second wins.
WHILE_TYPING = 0.6  # Glances back from the chat box count, but for less than the look that prompted the line.
ALREADY_ASKED = 0.2  # The weight of looks from before the student's previous line.


class Glance(NamedTuple):
    start: float
    end: float
    object: str | None
    role: Role | None


@dataclass
class Attention:
    tracked: bool = False
    glances: list[Glance] = field(default_factory=list)
    scene_at: float = -math.inf
    on_screen: list[str] = field(default_factory=list)  # Only objects that the scenario knows.
    has_chat_box: bool = False
    unseen_s: dict[str, float | None] = field(default_factory=dict)  # None once it has been seen.
    typing_at: float | None = None
    panel_at: float | None = None
    reports: list[str] = field(
        default_factory=list
    )  # Which of `typing` and `reading` the game has ever sent.

    def show(self, scene: Scene, at: float, scenario: Scenario) -> None:
        if at >= self.scene_at:
            self.scene_at = at
            self.on_screen = [each.id for each in scene.objects if each.id in scenario.objects]
            self.has_chat_box = any(_role(each.id, each.role, scenario) == "chat" for each in scene.objects)

    def see(self, look: Fixation | Look, at: float, scenario: Scenario) -> None:
        start, end = (look.start, look.end) if isinstance(look, Fixation) else (at - look.dwell_s, at)
        index = len(self.glances)
        while index and self.glances[index - 1].start >= start:
            index -= 1
        replaced = index < len(self.glances) and self.glances[index].start == start
        role = _role(look.object, look.role, scenario)
        self.glances[index : index + replaced] = [Glance(start, end, look.object, role)]
        del self.glances[:-MAX_GLANCES]
        if look.object in scenario.objects:
            self.unseen_s[look.object] = None

    def wait(self, seconds: float, now: float) -> None:
        """Count time on screen against unseen objects, but only while gaze would have shown a look."""
        if self.tracked and self._recent(now) and self.panel_at is None:
            for name in self.on_screen:
                if (so_far := self.unseen_s.get(name, 0)) is not None:
                    self.unseen_s[name] = so_far + min(seconds, RECENT_S)

    def typing(self, now: float) -> bool:
        return self.typing_at is not None and now - self.typing_at < MAX_TYPING_S

    def reading(self, now: float) -> bool:
        if self.panel_at is not None and now - self.panel_at < MAX_PANEL_S:
            return True
        gaze = self.summary(now)
        return gaze.on_text + gaze.on_chat >= READING_SHARE

    def summary(self, now: float) -> Gaze:
        recent = self._recent(now)
        if not recent and not self.tracked:
            return Gaze()
        seconds: dict[Role | None, float] = dict.fromkeys(("text", "chat", "thing", "control", None), 0)
        read_at = now - LONG_AGO_S
        for start, end, _, role in recent:
            counted = None if role == "chat" and end - start > STARE_S else role
            seconds[counted] += max(0, min(end, now) - max(start, now - RECENT_S))
            read_at = end if counted in ("text", "chat") else read_at
        return Gaze(
            tracked=1,
            fixations=min(len(recent) / 16, 2),
            mean_fixation_s=min(sum(each.end - each.start for each in recent) / max(len(recent), 1), 2),
            on_screen=min(sum(seconds.values()) / RECENT_S, 1),
            on_text=min(seconds["text"] / RECENT_S, 1),
            on_chat=min(seconds["chat"] / RECENT_S, 1),
            on_things=min(seconds["thing"] / RECENT_S, 1),
            since_reading=age(now - read_at),
        )

    def referents(
        self, sent_at: float, chars: int, last_line_at: float, known: Collection[str]
    ) -> dict[str, Referent]:
        """What "this" may mean in a line sent at `sent_at`, likeliest first."""
        typed = self.typing(sent_at)
        began = min(self.typing_at or 0, sent_at) if typed else sent_at
        earliest = began - LOOK_BACK_S - (0 if typed else min(chars / CHARS_PER_S, MAX_TYPING_S))
        looks = self._looks_at_things(earliest, sent_at, known)
        if self.scene_at <= began:  # What had left the screen before the line was begun is not "this".
            gone = {each.object for each in looks if each.start < self.scene_at and each.object in known}
            looks = [each for each in looks if each.object not in gone or each.object in self.on_screen]
        anchor = max((min(each.end, began) for each in looks if each.start < began), default=began)
        weights: dict[str, float] = {}
        dwell_s: dict[str, float] = {}
        ends: dict[str, float] = {}
        for start, end, name, _ in looks:
            assert name is not None
            weight = _weight(max(start, last_line_at), end, anchor)
            weight += ALREADY_ASKED * _weight(start, min(end, last_line_at), anchor)
            weights[name] = weights.get(name, 1e-9) + weight
            dwell_s[name], ends[name] = dwell_s.get(name, 0) + end - start, end
        order = sorted(weights, key=weights.__getitem__, reverse=True)
        total = sum(weights.values())
        return {
            name: Referent(
                share=weights[name] / total,
                margin=(weights[name] - max((weights[each] for each in order[:2] if each != name), default=0))
                / total,
                dwell=min(dwell_s[name], 2) / 2,
                since=age(began - ends[name]),
                before_last_line=ends[name] <= last_line_at,
            )
            for name in order
        }

    def seen_since(self, at: float) -> tuple[str, ...]:
        return tuple({each.object: None for each in self._since(at) if each.object})

    def _looks_at_things(self, earliest: float, sent_at: float, known: Collection[str]) -> list[Glance]:
        looks = [
            each._replace(end=min(each.end, sent_at))
            for each in self._since(earliest)
            if each.start < sent_at and each.role != "chat" and (each.object in known or each.role == "thing")
        ]
        if looks and not self.has_chat_box and looks[-1].object not in known:
            # The game has not said which object is its chat box, and that is where eyes end up.
            return [each for each in looks if each.object != looks[-1].object] or looks
        return looks

    def _recent(self, now: float) -> list[Glance]:
        return self._since(now - RECENT_S)

    def _since(self, earliest: float) -> list[Glance]:
        index = len(self.glances)
        while index and self.glances[index - 1].end > earliest:
            index -= 1
        return self.glances[index:]


def _role(name: str | None, role: Role | None, scenario: Scenario) -> Role | None:
    if role == "thing" and name in scenario.readings:
        return "text"
    if role == "thing" and name and name.lower().startswith("chat") and name not in scenario.objects:
        return "chat"
    return role


def _weight(start: float, end: float, anchor: float) -> float:
    """Dwell, fading with time before `anchor`."""
    if end <= start:
        return 0
    faded = math.exp(min(end - anchor, 0) / FADE_S) - math.exp(min(start - anchor, 0) / FADE_S)
    return FADE_S * faded + WHILE_TYPING * max(0, end - max(start, anchor))
