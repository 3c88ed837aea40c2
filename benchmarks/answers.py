"""Right and wrong answers through `foresay ask`, at default settings.

python benchmarks/answers.py                    the island, on the frozen lines
python benchmarks/answers.py LINES.tsv          the island, on a file with the columns text and topics
python benchmarks/answers.py LINES.tsv TABLE    a scenario made from TABLE, and the time that takes
"""

import csv
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import frozen_wording

from foresay.events import Utterance
from foresay.study.answers import rates

FORESAY = [sys.executable, "-m", "foresay"]
OUT_OF_SCOPE = 0.18


def labelled(path: str | None) -> list[tuple[str, set[str]]]:
    if path is None:
        return [
            (line, {topic} - {"none"}) for topic, lines in frozen_wording().topics.items() for line in lines
        ]
    with Path(path).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["text"], set(re.findall(r"[\w.]+", row["topics"])) - {"none"}) for row in rows]


def main(lines_path: str | None = None, table: str | None = None) -> None:
    lines, scenario = labelled(lines_path), "island"
    with tempfile.TemporaryDirectory() as scratch:
        if table:
            os.environ["FORESAY_CACHE"], scenario = f"{scratch}/cache", f"{scratch}/lesson"
            started = time.perf_counter()
            subprocess.run(
                [*FORESAY, "scenario", "new", scenario, "--from", table], check=True, capture_output=True
            )
            print(f"scenario new, with an empty cache: {time.perf_counter() - started:.1f} s")
        asked = "".join(f"{text}\n" for text, _ in lines).encode()
        output = subprocess.run(
            [*FORESAY, "ask", "--json", "--scenario", scenario], input=asked, check=True, capture_output=True
        )
    replies = [Utterance.model_validate_json(line) for line in output.stdout.splitlines()]
    found = rates(zip(replies, (topics for _, topics in lines), strict=True))
    print(f"lines: {len(lines):,}, of which {sum(not topics for _, topics in lines):,} out of scope")
    print(f"right: {found.right:.3f}")
    print(
        f"wrong: {found.wrong:.3f} (in scope {found.wrong_in_scope:.3f}, out of scope {found.wrong_out_of_scope:.3f})"
    )
    print(
        f"wrong, with out-of-scope lines weighted to {OUT_OF_SCOPE:.0%}: {found.wrong_at(OUT_OF_SCOPE):.3f}"
    )
    concerns = [
        (reply.kind == "safety", "safety.concern" in topics)
        for reply, (_, topics) in zip(replies, lines, strict=True)
    ]
    for name, wanted in (("disclosures", True), ("other lines", False)):
        flags = [flagged for flagged, concern in concerns if concern == wanted]
        print(f"{name} flagged: {sum(flags)} of {len(flags):,}")


if __name__ == "__main__":
    main(*sys.argv[1:])
