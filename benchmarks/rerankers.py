"""Every reranker, live, on simulated students with development wording: python benchmarks/rerankers.py [STUDENTS]

The same students meet each one, STUDENTS in each of the island and the two practice scenarios.
"""

import sys
from collections import Counter
from dataclasses import replace

from foresay.agent.brain import Brain, TutorSettings, load_brain
from foresay.agent.machine import FIXED, REPAIRS
from foresay.models.rerankers import RERANKERS
from foresay.sim.kinds import built_in_kinds
from foresay.study import worlds
from foresay.study.arms import Outcome, counts_of
from foresay.study.reranking.chats import words_of
from foresay.study.simulate import chat, play_island

LINES = 40
FIRST_SEED = 10**6  # Clear of the students that the shipped detector was trained on.


def student(brain: Brain, world: worlds.World, seed: int, types: set[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    said: set[str] = set()
    play = play_island if world.has_island else chat
    for turn in play(brain, world.wording, built_in_kinds(), seed, LINES):
        spoken = [turn.decision.candidates[at] for at in turn.decision.spoken]
        counts.update(counts_of(turn))
        for each in (each for each in spoken if each.move not in (*FIXED, *REPAIRS)):
            counts["repeats"] += each.pieces[-1] in said
            said.add(each.pieces[-1])
            types.update(words_of(each.text))
    return counts


def main(students: int = 20) -> None:
    places = [(load_brain(), worlds.island())] + [
        (load_brain(TutorSettings(scenario=str(worlds.PRACTICE / name))), worlds.practice(name))
        for name in ("campus", "homework")
    ]
    print("| Reranker | Right, % | Breakdowns | Against `none` | Repeated wordings | Word types |")
    print("|---" * 6 + "|")
    outcomes = []
    for name in RERANKERS:
        types: set[str] = set()
        counts = [
            student(replace(brain, reranker=replace(brain.reranker, name=name)), world, seed, types)
            for brain, world in places
            for seed in range(FIRST_SEED, FIRST_SEED + students)
        ]
        outcomes.append(outcome := Outcome(places[0][0].max_risk, counts, []))
        broken, repeated = (100 * outcome.share(each, "utterances")[0] for each in ("breakdowns", "repeats"))
        against = "{:.2f} ({:.2f}-{:.2f})".format(*outcome.breakdowns_against(outcomes[0]))
        cells = f"{100 * outcome.right:.1f} | {broken:.2f} | {against} | {repeated:.2f} | {len(types):,}"
        print(f"| `{name}` | {cells} |", flush=True)
    print(f"\nCounts are per 100 utterances, of {outcomes[0].counts('utterances').sum():,.0f} in an arm.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
