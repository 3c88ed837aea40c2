"""How long the island takes simulated students at natural pace, talking to the real tutor as they play."""

import statistics

from foresay.agent.brain import Brain, load_brain
from foresay.agent.memory import Memory
from foresay.agent.tutor import Tutor
from foresay.sim.island.rules import Island
from foresay.sim.kinds import Kind, built_in_kinds, built_in_wording
from foresay.sim.lesson import lesson
from foresay.sim.student import Student

SEEDS = range(11)
MAX_LINES = 2000


def minutes(brain: Brain, kind: Kind, seed: int) -> float | None:
    """None if the lesson ended unsolved, as it does on a safeguarding alarm."""
    island, tutor = Island(seed), Tutor(brain, Memory(seed))
    student = Student(brain.knowledge.scenario, built_in_wording(), kind, seed, island)
    unsolved_at = [0.0]

    def note(_event: object, at: float, _decision: object) -> None:
        if not island.solved:
            unsolved_at[0] = at

    for _ in lesson(tutor, student, None, MAX_LINES, note):
        if island.solved:
            return unsolved_at[0] / 60
    return None


def main() -> None:
    brain = load_brain()
    for name in ("diligent", "lost"):
        kind = built_in_kinds()[name]
        for label, variant in (("chatting", kind), ("only playing", kind.model_copy(update={"talks": 0.02}))):
            found = [each for seed in SEEDS if (each := minutes(brain, variant, seed))]
            print(
                f"{name}, {label}: median {statistics.median(found):.0f} min, {min(found):.0f} to "
                f"{max(found):.0f}; {len(found)} of {len(SEEDS)} finished"
            )


if __name__ == "__main__":
    main()
