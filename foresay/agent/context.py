"""What the detector is told about the moment, whichever candidate it is scoring."""

from foresay.agent.turn import Turn
from foresay.agent.voice import Voice
from foresay.models import features
from foresay.models.features import age

READING_CHARS_PER_S = 14.0  # About 150 words a minute.


def context_of(voice: Voice, turn: Turn | None, feeling: float) -> features.Context:
    memory, task, now = voice.memory, voice.memory.task, voice.memory.now
    reading_s = len(memory.last.text) / READING_CHARS_PER_S if memory.last else 1
    return features.Context(
        turn.words() if turn else features.Words(),
        features.Sentiment(feeling, memory.mood),
        memory.attention.summary(turn.at if turn else now),
        memory.last.move if memory.last else None,
        features.History(
            repairs=min(memory.repairs, 3) / 3,
            since_utterance=age(now - memory.last_at),
            since_line=age(now - memory.line_at),
            unread=max(0, 1 - (now - memory.last_at) / (2 * reading_s)),
            has_focus=bool(turn and turn.focus),
            awaiting_explanation=memory.state == "asked",
        ),
        features.Task(
            sessions_completed=min(task.day - 1, 2) / 2,
            progress=voice.progress,
            since_progress=age(now - task.progress_at),
            since_action=age(now - task.action_at),
            panel_open=memory.attention.panel_at is not None,
            reports_panels="reading" in memory.attention.reports,
            reports_typing="typing" in memory.attention.reports,
        ),
        tuple(memory.exchange),
        memory.attention.seen_since(memory.last_at),
    )
