"""A conversation as it appears in a terminal."""

import re
import textwrap

from rich.console import Console
from rich.text import Text as Styled

from foresay.events import Error, GameEvent, Insight, News, SeatMessage, Text, Utterance

TURNED_DOWN = 3
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A student's text cannot move the cursor or recolour the terminal."""
    return _CONTROL.sub(" ", text)


class Transcript:
    def __init__(self, agent: str, *, risks: bool) -> None:
        self._agent, self._risks = agent, risks
        self._console = Console(highlight=False, soft_wrap=True)

    def show(self, message: SeatMessage | News) -> None:
        match message:
            case Text():
                self._line(("student: ", "bold cyan"), (message.text, ""))
            case GameEvent(name="entered" | "tested" | "read" | "submitted"):
                self._line((f"  ({message.name} {', '.join(map(str, message.data.values()))})", "dim"))
            case Utterance():
                note = f"  [{message.kind}, breakdown risk {message.p_breakdown:.2f}]" if self._risks else ""
                self._line((f"{self._agent}: ", "bold green"), (message.text, ""), (note, "yellow"))
            case Error():
                self._line((f"error: {message.message}", "red"))
            case Insight() if self._risks:
                self._turned_down(message)

    def _turned_down(self, insight: Insight) -> None:
        verb = "turned down" if insight.utterance else "held back"
        for each in [each for each in insight.candidates if not each.spoken][:TURNED_DOWN]:
            text = textwrap.shorten(each.text, 70, placeholder="...")
            source = "" if each.source == "authored" else f", {each.source}"
            self._line(
                (
                    f"    {verb} (risk {each.p_breakdown:.2f}, {each.topic or each.move}{source}): {text}",
                    "dim",
                )
            )

    def _line(self, *parts: tuple[str, str]) -> None:
        self._console.print(Styled.assemble(*((printable(text), style) for text, style in parts)))
