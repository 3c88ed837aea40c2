"""What the further sources of candidates do on the island.

python benchmarks/sources.py                      right and wrong answers with each retrieval source
python benchmarks/sources.py CONFIG.toml [N]      what becomes of N texts from that file's endpoint (60)
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
from answers import labelled

from foresay.agent.brain import TutorSettings, load_brain
from foresay.agent.tutor import Tutor
from foresay.events import Text
from foresay.runtime.settings import Settings
from foresay.runtime.single import generating
from foresay.study.answers import rates


def retrieval() -> None:
    lines = labelled(None)
    for sources in ((), ("examples",), ("neural",), ("examples", "neural")):
        brain, started = load_brain(TutorSettings(sources=sources)), time.process_time()
        decisions = [Tutor(brain).handle(Text(text=line), 0) for line, _ in lines]
        took_ms = 1000 * (time.process_time() - started) / len(lines)
        found = rates((each.utterance, topics) for each, (_, topics) in zip(decisions, lines, strict=True))
        retrieved = np.mean([each.candidates[each.spoken[0]].source != "authored" for each in decisions])
        print(
            f"{'+'.join(sources) or 'authored':16} of {len(lines)}: right {found.right:.1%}, "
            f"wrong {found.wrong:.1%}, retrieved and spoken {retrieved:.1%}, {took_ms:.1f} ms of CPU a turn"
        )


def generative(config: str, count: str = "60") -> None:
    settings = Settings.load(Path(config), sources=["generative"])
    brain, fates, waits_s = load_brain(settings), Counter(), []
    lines = [line for line, _ in labelled(None)]
    random.Random(0).shuffle(lines)
    with generating(settings.asked()) as generate:
        for line in lines:
            if len(waits_s) == int(count):
                break
            tutor, message = Tutor(brain), Text(text=line)
            if request := tutor.request_for(message, 0):
                tutor.hold(message, 0)
                generated = generate(request)
                decision = tutor.handle(generated, 0)
                spoken = decision.candidates[decision.spoken[0]]
                passed = "spoken" if spoken.source == "generative" else "not chosen"
                if passed == "spoken" and spoken.text in request.instruction:
                    passed = "spoken, a copy of the notes"
                fate = [each.reason for each in decision.rejected] or [passed]
                fates.update(fate if generated.texts else [generated.outcome])
                waits_s.append(generated.took_s)
                print(f"{line} -> {generated.texts} {fate} {[each.detail for each in decision.rejected]}")
    print(dict(fates), "median and 95th percentile wait, s:", np.percentile(waits_s, [50, 95]).round(1))


if __name__ == "__main__":
    generative(*sys.argv[1:]) if sys.argv[1:] else retrieval()
