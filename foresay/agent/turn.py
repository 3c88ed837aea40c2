"""One student line, understood in the light of what came before it."""

import functools

from foresay.agent import phrasing
from foresay.agent.decision import Candidate, Choice
from foresay.agent.knowledge import Line
from foresay.agent.scenario.schema import Act
from foresay.agent.voice import Voice
from foresay.models.features import Referent, Words

FOCUS_S = 240.0  # How long "it" can still mean the last answer's subject.
QUICK_S = 12.0  # A line this soon after the last may be the rest of it.
SAME_QUESTION = 0.85  # Cosine between two lines.
CERTAIN = 0.97  # Above this match, a line is not worth comparing with cues.
LIKE_A_CUE = 0.72
SURE = 0.8  # Above this match, a line is not worth another pass of the encoder.
MAX_SPLIT_WORDS = 50


class Turn:
    def __init__(self, voice: Voice, text: str, at: float) -> None:
        self.voice = voice
        self.knowledge = knowledge = voice.knowledge
        self.memory = memory = voice.memory
        self.text = text
        self.at = at
        self.line = knowledge.read(text)
        self.acts = knowledge.acts.find(self.line.words)
        self.is_question = "?" in text or phrasing.is_question(self.line.words)
        self.like_last_line = knowledge.likeness(self.line, memory.line) if memory.line else 0.0
        self.focus = memory.focus if at - memory.focus_at < FOCUS_S else None
        self.choices = memory.last.choices if memory.last and memory.state != "listening" else ()

    @functools.cached_property
    def like_acts(self) -> dict[Act, float]:
        return self.knowledge.act_vectors.nearness(self.line) if self._may_lean_on_context else {}

    @functools.cached_property
    def like_aspects(self) -> dict[str, float]:
        return self.knowledge.aspect_vectors.nearness(self.line) if self._may_lean_on_context else {}

    @property
    def _may_lean_on_context(self) -> bool:
        stands_alone = self.line.best_chance > CERTAIN and self.line.best_does == "answer"
        return self.memory.last is not None and not (stands_alone and not self.line.aspects)

    @functools.cached_property
    def answered(self) -> Candidate | None:
        """The agent's last utterance, if it was an answer that the student could now object to."""
        last = self.memory.last
        return last if last and self.focus and last == self.focus and last.move != "prompt" else None

    @functools.cached_property
    def complains(self) -> bool:
        """The student says that the last answer missed the point."""
        if not self.answered:
            return False
        missed = self.acts.get("missed", 0)
        refuses = self.acts.get("no") == 1 and "unsure" not in self.acts and self.memory.state == "listening"
        like_missed, like_puzzled = (self.like_acts.get(act, 0) for act in ("missed", "puzzled"))
        sounds_so = (missed > 0 or like_missed > like_puzzled) and self.line.chance_of("confused") > 0.3
        return missed >= 0.5 or refuses or sounds_so

    @functools.cached_property
    def repeats(self) -> bool:
        """The student asks again what has just been answered."""
        if not self.answered or self.answered.move not in ("answer", "simplify", "retry"):
            return False
        if self.like_last_line < SAME_QUESTION or self.line.best_does != "answer":
            return False
        before = self.knowledge.read(self.memory.line)
        return before.best == self.line.best and list(before.aspects) == list(self.line.aspects)

    @property
    def declines(self) -> bool:
        refusal = max(self.acts.get("no", 0), self.acts.get("missed", 0))
        return bool(self.choices) and (refusal >= 0.5 or self._sounds_like() in ("no", "missed"))

    def _sounds_like(self) -> Act | None:
        act = max(self.like_acts, key=self.like_acts.__getitem__, default=None)
        return act if act and self.like_acts[act] >= LIKE_A_CUE else None

    @functools.cached_property
    def picked(self) -> tuple[Choice, float] | None:
        """The offered choice that the line picks, and how plainly."""
        for choice in self.choices:
            if self.knowledge.speller.spell(choice.label).words == self.line.words:
                return choice, 1.0
        positions = {"first": 0, "second": 1, "third": 2, "last": len(self.choices) - 1}
        for act, share in self.acts.items():
            if 0 <= positions.get(act, -1) < len(self.choices):
                return self.choices[positions[act]], share
        if self.choices and ("yes" in self.acts or self._sounds_like() == "yes") and not self.declines:
            return self.choices[0], self.acts.get("yes", 0.5) / len(self.choices)
        return None

    @functools.cached_property
    def about_last_question(self) -> bool:
        """The line comments on the exchange, and asks nothing new."""
        picks = self.picked is not None and self.picked[1] >= 0.3 and self.memory.state != "redirected"
        return bool(self.memory.question) and (self.complains or self.declines or picks)

    @functools.cached_property
    def question(self) -> Line:
        return self.knowledge.read(self.memory.question) if self.about_last_question else self.line

    @functools.cached_property
    def rejected(self) -> list[str]:
        """The topics and objects that `question` has turned out not to be about."""
        if self.declines:
            return [*self.memory.rejected, *(choice.object or choice.topic or "" for choice in self.choices)]
        if self.answered and (self.complains or self.repeats):
            return [*self.memory.rejected, self.answered.object or self.answered.topic or ""]
        return self.memory.rejected if self.about_last_question else []

    @functools.cached_property
    def clauses(self) -> tuple[Line | None, Line | None]:
        """Two questions; or None and a question that was buried in chatter; or neither."""
        words = self.line.words
        split = phrasing.split_at_question(words) if len(words) <= MAX_SPLIT_WORDS else None
        if split is None:
            return None, None
        head, tail = (" ".join(part) for part in split)
        marked = "?" in self.text.rstrip("?! ")
        if marked or (phrasing.is_question(split[0]) and len(split[0]) > 2):
            return self.knowledge.read(head), self.knowledge.read(tail)
        unsure = self.line.best_chance < SURE or self.line.best_does in (None, "chat", "ack")
        return None, self.knowledge.read(tail) if unsure else None

    @functools.cached_property
    def joined(self) -> Line | None:
        """This line and the one before, where that was left unanswered a moment ago."""
        memory = self.memory
        unanswered = memory.repairs or (memory.last and memory.last.move in ("chat", "follow_up"))
        if not unanswered or self.at - memory.line_at > QUICK_S or self.about_last_question:
            return None
        short = len(self.line.words) <= 6 and not phrasing.is_question(self.line.words)
        return self.knowledge.read(f"{memory.line} {self.line.text}") if short and memory.line else None

    @functools.cached_property
    def referents(self) -> dict[str, Referent]:
        objects = self.voice.scenario.objects
        found = self.memory.attention.referents(self.at, len(self.text), self.memory.line_at, objects)
        return {name: referent for name, referent in found.items() if name not in self.rejected}

    def words(self) -> Words:
        line = self.line
        return self.knowledge.describe(line)._replace(
            question=self.is_question,
            pronoun=not phrasing.PRONOUNS.isdisjoint(line.words),
            like_last_line=self.like_last_line,
            yes=self.acts.get("yes", 0),
            no=self.acts.get("no", 0),
            missed=self.acts.get("missed", 0),
            unsure=self.acts.get("unsure", 0),
            puzzled=self.acts.get("puzzled", 0),
            like_missed=self.like_acts.get("missed", 0),
            like_puzzled=self.like_acts.get("puzzled", 0),
            like_aspect=max(self.like_aspects.values(), default=0),
            aspect=max(line.aspects.values(), default=0),
            two_questions=self.clauses[0] is not None,
        )
