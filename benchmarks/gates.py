"""Five gates on simulated students with frozen wording and kinds: python benchmarks/gates.py [STUDENTS]

The share of right answers is set by the plain threshold at 0.5, and each other gate's limit is moved to match it.
"""

import itertools
import sys
from typing import get_args

import numpy as np
from joblib import Parallel, delayed
from timing import FROZEN, frozen_wording

from foresay.agent.brain import MAX_RISK, Brain, load_brain
from foresay.models.detector import Masked, MatchScore
from foresay.models.dialogues import Job
from foresay.models.folder import SCREEN, Model
from foresay.models.linear import Logistic
from foresay.sim.judge import Fault
from foresay.sim.kinds import parse_kinds
from foresay.study.arms import Outcome, Trial
from foresay.study.shipped import Plan, simulate_worlds

LINEAR_WORLDS = 8  # One of each kind of world that the detector trains in: plenty for a linear model.
FAULTS = [fault for fault in get_args(Fault) if fault != "needless repair"]
BINS = (0, 0.02, 0.1, 0.25, 0.5, 1)


def arm(name: str, students: int, right: float | None = None, linear: Logistic | None = None) -> Outcome:
    brain: Brain = load_brain()
    trial = Trial(brain, frozen_wording(), parse_kinds((FROZEN / "kinds.yaml").read_text("utf-8")), students)
    fixed = {
        "No gate": (MatchScore(), 1.0),
        "Threshold": (MatchScore(), 0.5),
        "Detector, default limit": (brain.detector, MAX_RISK),
    }
    if name in fixed:
        return trial.run(*fixed[name])
    matched = {
        "Logistic regression": linear,
        "Detector": brain.detector,
        "Detector, no gaze": Masked(brain.detector, brain.inputs.layout.channels != "gaze"),
    }
    return trial.matched(matched[name], right)


def shown(estimate: tuple[float, float, float], scale: float = 100) -> str:
    return "{:.{d}f} ({:.{d}f}-{:.{d}f})".format(
        *(scale * each for each in estimate), d=1 if scale > 1 else 2
    )


def main(students: int = 100) -> None:
    worlds = simulate_worlds(Plan(worlds=LINEAR_WORLDS), Model.find().files[SCREEN])
    linear = Logistic.fit(
        Job([dialogue for world in worlds for dialogue in world], [], load_brain().inputs.layout), 1
    )
    threshold = arm("Threshold", students)
    names = ["No gate", "Logistic regression", "Detector", "Detector, no gaze", "Detector, default limit"]
    others = Parallel(-1)(delayed(arm)(name, students, threshold.right, linear) for name in names)
    arms = {"No gate": others[0], "Threshold": threshold} | dict(zip(names, others, strict=True))
    print(f"{students} simulated students, {threshold.counts('utterances').sum():,.0f} utterances an arm\n")
    print(
        "| Gate | Limit | Right, % | Breakdowns per 100 utterances | Against the threshold | Good prompts |\n"
        + "|---" * 6
        + "|"
    )
    for name, each in arms.items():
        cells = [
            f"{each.max_risk:.2f}",
            shown(each.share("right", "answerable")),
            shown(each.share("breakdowns", "utterances")),
        ]
        cells += [shown(each.breakdowns_against(threshold), 1), f"{each.counts('good prompts').sum():.0f}"]
        print(f"| {name} | {' | '.join(cells)} |")
    print(f"\n| Per 100 utterances | {' | '.join(FAULTS)} |\n" + "|---" * (len(FAULTS) + 1) + "|")
    for name, each in arms.items():
        print(f"| {name} | {' | '.join(shown(each.share(fault, 'utterances')) for fault in FAULTS)} |")
    risks, broke = np.array(arms["Detector, default limit"].spoken).T
    print("\n| Risk given | Utterances | Mean risk | Broke down |\n|---|---|---|---|")
    for low, high in itertools.pairwise(BINS):
        if (inside := (risks >= low) & (risks < high)).any():
            print(
                f"| {low} to {high} | {inside.sum():,} | {risks[inside].mean():.3f} | {broke[inside].mean():.3f} |"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
