"""The frozen messages that every part shares. They are checked once, at the edge, and trusted inside.

Positions are fractions of the screen from its top left. Times are in seconds.
"""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

MAX_MESSAGE_BYTES = 64 * 1024
MAX_TEXT_CHARS = 2000
MAX_SCENE_OBJECTS = 500
MAX_MESSAGES_PER_S = 100
MAX_DATA_DEPTH = 16
MAX_GENERATED = 4  # Texts for one line. Screening each takes a few passes of the encoder.

Name = Annotated[str, Field(min_length=1, max_length=200)]
Extent = Annotated[float, Field(ge=0)]
OnScreen = Annotated[float, Field(ge=0, le=1)]

# What a look at an object means: a `thing` can be "this"; `text` and `chat` are read; `control` is neither.
Role = Literal["thing", "text", "chat", "control"]
Kind = Literal["answer", "initiative", "repair", "safety", "teacher"]
Outcome = Literal["ok", "timeout", "failed", "busy", "resting", "interrupted"]
Verdict = Literal["accurate", "corrected", "too_few", "disagree", "too_far"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


# From a seat


class Message(Frozen):
    """What every message from a seat carries. A client fills these in as it sends."""

    id: Name = "unsent"
    seq: Annotated[int, Field(ge=0, lt=2**53)] | None = None
    t: float | None = None


class GazeSource(Frozen):
    source_id: Name
    hostname: Name | None = None


class Hello(Message):
    type: Literal["hello"] = "hello"
    student: Name
    gaze: GazeSource | None = None


class SceneObject(Frozen):
    id: Name
    rect: tuple[float, float, Extent, Extent]
    depth: float = 0  # Where objects overlap, the smaller depth is in front.
    role: Role = "thing"


class Scene(Message):
    type: Literal["scene"] = "scene"
    objects: Annotated[tuple[SceneObject, ...], Field(max_length=MAX_SCENE_OBJECTS)]


class GameEvent(Message):
    type: Literal["event"] = "event"
    name: Name
    data: dict[str, JsonValue] = Field(default_factory=dict)


class Text(Message):
    type: Literal["text"] = "text"
    text: str  # At most MAX_TEXT_CHARS, which is checked apart: a longer line is still screened.


class Typing(Message):
    """The first keystroke of a line."""

    type: Literal["typing"] = "typing"


class Look(Message):
    """A look that has just ended, from a game that maps gaze to objects itself."""

    type: Literal["look"] = "look"
    object: Name
    dwell_s: Annotated[float, Field(gt=0, le=60)] = 0.5
    role: Role = "thing"


class Reading(Message):
    """The game has opened or closed something to read."""

    type: Literal["reading"] = "reading"
    active: bool


class Target(Message):
    """A target of the accuracy check is shown here from now on. With no place, the check is over."""

    type: Literal["target"] = "target"
    x: OnScreen | None = None
    y: OnScreen | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if (self.x is None) != (self.y is None):
            raise ValueError("give both `x` and `y`, or neither to end the check")
        return self


class Bye(Message):
    type: Literal["bye"] = "bye"


class Ping(Message):
    """A sign of life and one half of the clock exchange. It is not recorded and takes no `seq`."""

    type: Literal["ping"] = "ping"
    offset_s: float | None = None  # The runtime's clock minus the client's.
    heard: Name | None = None  # The last utterance received.


# From the runtime's own sensors and timers


class Fixation(Frozen):
    """One with the `start` of an earlier one replaces it: it has grown, or a late scene moved its object."""

    type: Literal["fixation"] = "fixation"
    start: float
    end: float
    x: float
    y: float
    object: str | None = None
    role: Role | None = None


class GazeStatus(Frozen):
    type: Literal["gaze"] = "gaze"
    tracked: bool
    detail: str = ""


class Accuracy(Frozen):
    """The result of an accuracy check, which also goes to the seat. Errors are medians over the targets."""

    type: Literal["accuracy"] = "accuracy"
    reply_to: str
    verdict: Verdict
    targets: int
    with_gaze: int
    before_deg: float | None
    after_deg: float | None
    correcting: bool


class Correction(Frozen):
    """What is added to every later fixation. It has no `report` when a change of tracker has cleared it."""

    type: Literal["correction"] = "correction"
    shift: tuple[float, float] = (0, 0)
    report: Accuracy | None = None


class Tick(Frozen):
    type: Literal["tick"] = "tick"


class Generated(Frozen):
    """How the wait for a language model ended. The line that was waiting is answered on this event."""

    type: Literal["generated"] = "generated"
    reply_to: str
    outcome: Outcome
    topic: str = ""  # What the model was asked about.
    texts: tuple[str, ...] = ()
    model: str = ""
    took_s: float = 0


SeatMessage = Hello | Scene | GameEvent | Text | Typing | Look | Reading | Target | Bye
Event = SeatMessage | Fixation | GazeStatus | Correction | Tick | Generated


# To a seat


class Ack(Frozen):
    type: Literal["ack"] = "ack"
    reply_to: str


class Utterance(Frozen):
    type: Literal["utterance"] = "utterance"
    id: str
    reply_to: str | None
    text: str
    kind: Kind
    topic: str | None
    p_breakdown: float
    choices: tuple[str, ...] = ()  # Sending one back as `text` picks it.


class Error(Frozen):
    type: Literal["error"] = "error"
    reply_to: str | None
    message: str
    code: Literal["invalid", "no_session", "rate", "failed"] = "invalid"


class Pong(Frozen):
    type: Literal["pong"] = "pong"
    reply_to: str
    t: float


Reply = Ack | Utterance | Error | Pong | Accuracy


# To the teacher and to a presenter


class Alert(Frozen):
    """A student may have disclosed harm. It never holds their words."""

    type: Literal["alert"] = "alert"
    seat: str
    student: str
    session: str


class Considered(Frozen):
    text: str
    move: str
    topic: str | None
    p_breakdown: float
    spoken: bool
    source: str = "authored"


class Insight(Frozen):
    """Why the agent said what it did, or why it kept silent."""

    type: Literal["insight"] = "insight"
    utterance: str | None
    state: str
    looked_at: str | None
    candidates: tuple[Considered, ...]


class Focus(Frozen):
    """Where the runtime takes the student to be looking now. There is no place while gaze is lost."""

    type: Literal["focus"] = "focus"
    state: str
    x: float | None = None
    y: float | None = None
    object: str | None = None


# What a client passes on to its game.
News = Utterance | Error | Accuracy | Insight | Focus
