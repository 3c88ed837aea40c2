"""One conversation, as the moments at which a detector would have been consulted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from foresay.models.dialogues import Dialogue, LabelledTurn
from foresay.models.encoder import Floats
from foresay.models.features import Context, Evidence
from foresay.models.inputs import Inputs


@dataclass(frozen=True)
class Moment:
    name: str  # DBDC's turn index, or the utterance's id.
    context: Context
    candidates: Sequence[Evidence]
    labels: Floats  # Each candidate's shares of NB, PB and B; zeros where it has no label.
    spoken: int | None


@dataclass(frozen=True)
class Conversation:
    id: str
    digest: str  # The same wherever this conversation turns up, whatever its labels.
    student: str  # Folds and intervals keep a student's conversations together.
    system: str  # Which chatbot or scenario.
    gated: bool  # A detector was choosing what was said, and so hid its own positives.
    moments: Sequence[Moment]

    def spoken_rows(self) -> Iterator[tuple[Moment, int]]:
        """Each moment at which something was said, with that candidate's row in the dialogue."""
        start = 0
        for moment in self.moments:
            if moment.spoken is not None:
                yield moment, start + moment.spoken
            start += len(moment.candidates)

    def dialogue(self, inputs: Inputs) -> Dialogue:
        return Dialogue.of(
            [
                LabelledTurn(
                    inputs.rows(each.context, each.candidates) * inputs.kept, each.labels, each.spoken
                )
                for each in self.moments
            ]
        )
