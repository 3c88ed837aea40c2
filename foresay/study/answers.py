"""Right and wrong answers to single lines, each the first message of a fresh session."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from foresay.events import Utterance


class Rates(NamedTuple):
    right: float  # Of in-scope lines.
    wrong_in_scope: float
    wrong_out_of_scope: float
    wrong: float  # Of all lines.

    def wrong_at(self, out_of_scope_share: float) -> float:
        return (1 - out_of_scope_share) * self.wrong_in_scope + out_of_scope_share * self.wrong_out_of_scope


def rates(replies: Iterable[tuple[Utterance, Collection[str]]]) -> Rates:
    """Each reply comes with the topics accepted for its line: none if it is out of scope.

    A repair is neither right nor wrong, except that asking "which one?" is right where that is the topic.
    """
    counts, right, wrong = [0, 0], 0, [0, 0]
    for reply, accepted in replies:
        counts[not accepted] += 1
        right += reply.topic in accepted
        wrong[not accepted] += reply.kind != "repair" and reply.topic not in accepted
    inside, outside = (max(count, 1) for count in counts)
    return Rates(right / inside, wrong[0] / inside, wrong[1] / outside, sum(wrong) / sum(counts))
