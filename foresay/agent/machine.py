"""The dialogue's state machine, as one table. A move that the table does not allow is never a candidate."""

from typing import Literal, Protocol, get_args

from transitions import Machine

from foresay.events import Kind
from foresay.models.features import Move

State = Literal[
    "listening", "asked", "offered", "asked_which", "asked_again", "redirected", "concerned", "supported"
]
STATES: tuple[State, ...] = get_args(State)
_UNCONCERNED = tuple(state for state in STATES if state != "concerned")

REPLIES: tuple[Move, ...] = ("answer", "follow_up", "hint", "identify", "simplify", "retry")
REPAIRS: tuple[Move, ...] = ("which", "offer", "rephrase", "redirect")  # In the order they are tried.
FIXED: tuple[Move, ...] = ("safety", "support")  # Spoken whatever the detector says.

# Triggers, the states they may leave, and where they lead. Besides the moves there are two triggers:
# `ask`, when what was just said put a question to the student, and `lapse`, when they let it pass.
TABLE: tuple[tuple[tuple[str, ...], tuple[State, ...], State], ...] = (
    (REPLIES, STATES, "listening"),
    (("chat",), _UNCONCERNED, "listening"),
    (("prompt",), ("listening",), "listening"),
    (("ask",), ("listening",), "asked"),
    (("feedback",), ("asked",), "listening"),
    (("pick",), ("offered", "redirected"), "listening"),
    (("which",), ("listening", "asked", "offered", "asked_again", "redirected"), "asked_which"),
    (("offer",), ("listening", "asked", "asked_which", "redirected"), "offered"),
    (("rephrase",), ("listening", "asked", "asked_which", "offered", "redirected"), "asked_again"),
    (("redirect",), ("listening", "asked_again"), "redirected"),
    (("safety",), STATES, "concerned"),
    (("support",), ("concerned", "supported"), "supported"),
    (("lapse",), STATES, "listening"),
)

# One machine serves every tutor, since the state lives in each one's own memory.
_MACHINE = Machine(
    None,
    states=STATES,
    transitions=[[trigger, list(sources), to] for triggers, sources, to in TABLE for trigger in triggers],
    initial="listening",
    auto_transitions=False,
)


class Stateful(Protocol):
    state: State


def allows(state: State, trigger: str) -> bool:
    return state in _MACHINE.events[trigger].transitions


def make(dialogue: Stateful, trigger: str) -> None:
    if not allows(dialogue.state, trigger):  # Only when replay follows a record made under other rules.
        dialogue.state = next(sources[0] for triggers, sources, _ in TABLE if trigger in triggers)
    _MACHINE.events[trigger].trigger(dialogue)


def kind_of(move: Move) -> Kind:
    if move in FIXED:
        return "safety"
    return "repair" if move in REPAIRS else "initiative" if move == "prompt" else "answer"


def diagram() -> str:
    """The table in Mermaid, for the docs."""
    edges = [
        f"    {source} --> {to}: {'reply' if triggers == REPLIES else triggers[0]}"
        for triggers, sources, to in TABLE
        for source in ({STATES: ["any"], _UNCONCERNED: ["any_but_concerned"]}.get(sources) or sources)
    ]
    return "\n".join(["stateDiagram-v2", *edges])
