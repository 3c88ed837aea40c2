"""The detector's inputs. One function makes them for training, live use and replay.

Each is known before the utterance is spoken, and means the same in any scenario. An absent channel is all zeros.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np

from foresay.models.encoder import Floats

Move = Literal[
    "answer",
    "chat",
    "follow_up",
    "hint",
    "identify",
    "pick",
    "simplify",
    "retry",
    "feedback",
    "which",
    "offer",
    "rephrase",
    "redirect",
    "prompt",
    "safety",
    "support",
]
MOVES: tuple[Move, ...] = get_args(Move)
MAX_EXCHANGE = 20
LONG_AGO_S = 600.0  # Anything older, or that never happened, counts as this old.


def age(seconds: float) -> float:
    """A duration on a log scale from 0 to 1."""
    return math.log1p(min(max(seconds, 0), LONG_AGO_S)) / math.log1p(LONG_AGO_S)


def length(text: str) -> float:
    return min(len(text) / 300, 2)


def information(text: str) -> float:
    """How much a reply says, from 0 to 1."""
    return min(len(set(text.split())) / 20, 1)


def mood_after(mood: float, feeling: float) -> float:
    return mood + 0.3 * (feeling - mood)


class Words(NamedTuple):
    """The student's line as a whole, and its dialogue act."""

    present: float = 0
    length: float = 0
    question: float = 0
    pronoun: float = 0
    corrected: float = 0  # Share of words respelt.
    unknown: float = 0  # Share of words that the scenario never uses.
    off_topic: float = 0
    off_topic_score: float = 0
    off_topic_nearest: float = 0
    best: float = 0
    best_score: float = 0
    best_nearest: float = 0
    entropy: float = 0
    like_last_line: float = 0
    yes: float = 0
    no: float = 0
    missed: float = 0
    unsure: float = 0
    puzzled: float = 0
    aspect: float = 0
    like_missed: float = 0  # Cosine to the nearest cue.
    like_puzzled: float = 0
    like_aspect: float = 0
    two_questions: float = 0


class Match(NamedTuple):
    """How well the line, or the part of it that was used, fits the candidate's topic."""

    confidence: float = 0  # The candidate source's own score.
    probability: float = 0
    log_odds: float = 0
    score: float = 0
    margin: float = 0
    nearest: float = 0
    nearest_margin: float = 0
    typical: float = 0  # `nearest`, against how near the topic's own examples are to each other.
    centre: float = 0
    centre_margin: float = 0
    odds: float = 0
    odds_margin: float = 0
    lexical: float = 0
    coverage: float = 0
    rarest_missing: float = 0
    examples: float = 0
    cohesion: float = 0  # How near the topic's examples are to each other.
    crowding: float = 0  # How near its centre is to another topic's.
    reply_similarity: float = 0
    cued: float = 0
    cue_share: float = 0
    cue_nearness: float = 0
    last_resort: float = 0  # It has been said before, but there is nothing new to say instead.
    offered: float = 0
    rejected: float = 0
    in_focus: float = 0
    clause: float = 0
    joined: float = 0
    length: float = 0
    repetition: float = 0
    information: float = 0


class Sentiment(NamedTuple):
    line: float = 0
    mood: float = 0  # A running mean over the student's lines.


class Gaze(NamedTuple):
    """The last few seconds of fixations."""

    tracked: float = 0
    fixations: float = 0
    mean_fixation_s: float = 0
    on_screen: float = 0
    on_text: float = 0
    on_chat: float = 0
    on_things: float = 0
    since_reading: float = 0


class Referent(NamedTuple):
    """How the student looked at the object that the candidate is about."""

    share: float = 0
    margin: float = 0
    dwell: float = 0
    since: float = 0
    before_last_line: float = 0


class History(NamedTuple):
    repairs: float = 0  # In a row.
    since_utterance: float = 1
    since_line: float = 1
    unread: float = 0  # Share of the last utterance that there has not been time to read.
    has_focus: float = 0
    awaiting_explanation: float = 0


class Task(NamedTuple):
    sessions_completed: float = 0
    progress: float = 0
    since_progress: float = 0
    since_action: float = 0
    panel_open: float = 0
    reports_panels: float = 0  # Whether the game has ever said so: if not, silence about it means little.
    reports_typing: float = 0


class Timeliness(NamedTuple):
    """What has happened since the event that a prompt is about."""

    waited: float = 0
    actions_since: float = 0


class Spoken(NamedTuple):
    by_student: bool
    text: str


class Context(NamedTuple):
    words: Words
    sentiment: Sentiment
    gaze: Gaze
    last_move: Move | None
    history: History
    task: Task
    # Only models with inputs of their own use these.
    exchange: tuple[Spoken, ...] = ()  # The last MAX_EXCHANGE things said, oldest first.
    seen: tuple[str, ...] = ()  # Objects looked at since the last utterance.
    gender: str | None = None

    @property
    def line(self) -> str:
        """The student's words that await a reply."""
        return self.exchange[-1].text if self.exchange and self.exchange[-1].by_student else ""


class Evidence(NamedTuple):
    move: Move
    match: Match = Match()
    referent: Referent = Referent()
    timeliness: Timeliness = Timeliness()
    text: str = ""


_LAYOUT: tuple[tuple[str, str, Sequence[str]], ...] = (
    ("text", "words", Words._fields),
    ("sentiment", "sentiment", Sentiment._fields),
    ("gaze", "gaze", Gaze._fields),
    ("moves", "last", MOVES),
    ("moves", "history", History._fields),
    ("task", "task", Task._fields),
    ("text", "move", MOVES),
    ("text", "match", Match._fields),
    ("gaze", "referent", Referent._fields),
    ("task", "timeliness", Timeliness._fields),
)
NAMES = tuple(f"{group}.{name}" for _, group, names in _LAYOUT for name in names)
CHANNELS = np.array([channel for channel, _, names in _LAYOUT for _ in names])
_ONE_HOT = {move: tuple(float(move == each) for each in MOVES) for move in (*MOVES, None)}


def featurize(context: Context, candidates: Sequence[Evidence]) -> Floats:
    """A row for each candidate, with the columns of NAMES."""
    words, sentiment, gaze, last_move, history, task = context[:6]
    shared = (*words, *sentiment, *gaze, *_ONE_HOT[last_move], *history, *task)
    rows = np.empty((len(candidates), len(NAMES)), np.float32)
    rows[:, : len(shared)] = shared
    rows[:, len(shared) :] = [
        (*_ONE_HOT[each.move], *each.match, *each.referent, *each.timeliness) for each in candidates
    ]
    return rows
