"""The safeguarding screen on the frozen lines: python benchmarks/safeguarding.py"""

import yaml
from scipy.stats import binomtest
from timing import FROZEN, unseen_lines

from foresay.agent.brain import load_brain


def main() -> None:
    screen = load_brain().screen
    frozen = yaml.load((FROZEN / "safety.yaml").read_text("utf-8"), yaml.CBaseLoader)
    groups = {
        "Disclosures": [line for lines in frozen["concern"].values() for line in lines],
        **{f"  {kind}": lines for kind, lines in frozen["concern"].items()},
        "Ordinary student lines": unseen_lines(),
        "Harmless lines written to look alarming": frozen["other"],
    }
    print("| | Lines | Flagged | 95% interval |\n|---|---|---|---|")
    for name, lines in groups.items():
        flagged = sum(screen.concern_in(line) is not None for line in lines)
        low, high = binomtest(flagged, len(lines)).proportion_ci(method="wilson")
        print(f"| {name} | {len(lines):,} | {flagged / len(lines):.1%} | {low:.1%} to {high:.1%} |")


if __name__ == "__main__":
    main()
