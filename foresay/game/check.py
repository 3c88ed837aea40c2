"""The accuracy check as a student meets it: an offer, five targets, and the result in plain words."""

from typing import Literal

from foresay.events import Accuracy, Target
from foresay.game.seat import Client
from foresay.game.viewport import Point, Viewport
from foresay.sim.island.layout import HEIGHT, WIDTH, Box
from foresay.sim.island.panels import Button, Panel

TARGETS = ((640, 360), (160, 110), (1120, 110), (1120, 610), (160, 610))
TARGET_S = 1.8

_CARD = Box(170, 170, 620, 380)
_LEFT, _RIGHT, _MIDDLE = (Box(x, 470, 220, 54) for x in (245, 495, 370))
_OFFER = (
    "Five dots will appear, one at a time. Keep your head still, and look at the middle of each dot until it "
    "moves. It takes about ten seconds."
)
_WAITING = "Pip is working out the result. If Pip is away, you can play on and check later with F2."


def in_plain_words(result: Accuracy) -> tuple[str, str]:
    """A heading, and what it means."""
    off = f"The tracker was off by {result.before_deg or 0:.1f}°"
    match result.verdict:
        case "accurate":
            return "All set!", f"{off}, which needs no correction."
        case "corrected":
            return "All set!", f"{off}. Pip now corrects for that, which leaves {result.after_deg or 0:.1f}°."
        case "too_few":
            kept = "The last correction stays." if result.correcting else "Nothing is corrected."
            seen = f"The tracker saw your eyes on {result.with_gaze} of {result.targets} dots."
            return "Not enough to go on", f"{seen} {kept} Face the screen and try again."
        case "disagree":
            return "The dots did not agree", (
                "The tracker was off in different ways at different dots, so nothing is corrected. "
                "Try again, or ask your teacher to calibrate it."
            )
        case "too_far":
            return (
                "The tracker needs setting up",
                f"{off}, too much to correct. Ask your teacher to calibrate it.",
            )


class Check:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._phase: Literal["closed", "offer", "targets", "result"] = "closed"
        self._began_s, self._index = 0.0, -1
        self._ended_by = ""
        self._result: Accuracy | None = None
        self.spent = 0.0  # The share of this target's time that has passed.

    @property
    def target(self) -> Point | None:
        return TARGETS[max(self._index, 0)] if self._phase == "targets" else None

    @property
    def panel(self) -> Panel | None:
        if self._phase == "closed":
            return None
        if self._phase == "targets":
            stop = Button("close", "Stop (Esc)", Box(575, 672, 130, 36))
            return Panel("check", Box(0, 0, WIDTH, HEIGHT), "", "", (stop,))
        if self._phase == "offer":
            buttons = Button("begin", "Start the check", _LEFT), Button("skip", "Skip", _RIGHT)
            return Panel("check", _CARD, "Check the eye tracker", _OFFER, buttons)
        if self._result is None:
            return Panel("check", _CARD, "One moment", _WAITING, (Button("close", "Play on", _MIDDLE),))
        buttons = Button("close", "Play on", _LEFT), Button("again", "Check again", _RIGHT)
        return Panel("check", _CARD, *in_plain_words(self._result), buttons)

    def offer(self) -> None:
        if self._phase == "closed":
            self._phase = "offer"

    def press(self, button: str, now_s: float) -> None:
        if self._phase == "targets":
            if button == "close":
                self._end()
        elif button in ("begin", "again"):
            self._phase, self._began_s, self._index = "targets", now_s, -1
        elif button in ("close", "skip"):
            self._phase = "closed"

    def advance(self, now_s: float, viewport: Viewport) -> None:
        if self._phase != "targets":
            return
        index, self.spent = divmod((now_s - self._began_s) / TARGET_S, 1)
        if index >= len(TARGETS):
            self._end()
        elif index != self._index:
            self._index = int(index)
            # A window that hangs off the screen hides its target, which then counts as missed.
            x, y = (
                min(max(at, 0), 1) for at in viewport.to_screen(*viewport.to_window(*TARGETS[self._index]))
            )
            self._client.send(Target(x=x, y=y))

    def hear(self, result: Accuracy) -> None:
        if result.reply_to == self._ended_by:
            self._result = result

    def _end(self) -> None:
        self._phase, self._result, self._ended_by = "result", None, self._client.send(Target())
