"""Training the model that ships: the safeguarding screen on written lines, the detector on simulated lessons."""

import functools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from foresay.agent.brain import Brain
from foresay.agent.building import build
from foresay.models import folder
from foresay.models.detector import MatchScore
from foresay.models.dialogues import Dialogue, Job
from foresay.models.encoder import DEFAULT_ENCODER, Encoder, Floats
from foresay.models.features import NAMES
from foresay.models.inputs import Inputs, InputSpec
from foresay.models.screen import Screen
from foresay.models.screen_fit import fit_screen
from foresay.sim.kinds import built_in_kinds
from foresay.study import simulate, worlds
from foresay.study.progress import Progress
from foresay.study.training import regression_on

LINES = Path(__file__).parent / "lines"
# Practice topics whose lines may be real concerns, so the screen must not learn to pass them.
WELFARE = ("report_bus_behavior", "change_roommate", "feeling_sick", "report_injury", "talk_to_counselor")
# Such a world calibrates the detector. Seven meets each of the eight kinds of world in turn.
HELD_OUT_EVERY = 7


@dataclass(frozen=True)
class Plan:
    seed: int = 0
    worlds: int = 64
    lines: int = 1800  # In each world.
    encoder: str = DEFAULT_ENCODER


@dataclass(frozen=True)
class Hesitant(MatchScore):
    """Holds most prompts back for a while, as a trained detector may, so that later moments are met too."""

    rng: random.Random

    def probabilities(self, features: Floats) -> Floats:
        holds = features[0, NAMES.index("move.prompt")] and self.rng.random() < 0.7
        return super().probabilities(features * (not holds))


@functools.cache
def _encoder(source: str) -> Encoder:
    return Encoder(source, remember=None)


def train_screen(encoder: Encoder) -> bytes:
    files = [
        yaml.load(path.read_text("utf-8"), yaml.CBaseLoader) for path in sorted(LINES.glob("safety*.yaml"))
    ]
    concerns = [line for each in files for lines in each["concern"].values() for line in lines]
    others = [line for each in files for line in each["other"]]
    island = worlds.island()
    for layer in (island.common, island.own, worlds.practice("campus").own, worlds.practice("homework").own):
        others += [
            line for name, topic in layer.topics.items() if name not in WELFARE for line in topic.examples
        ]
        others += layer.off_topic
    others += [line for lines in island.wording.topics.values() for line in lines]
    return fit_screen(
        list(dict.fromkeys(concerns)), list(dict.fromkeys(others)), island.common.slang, encoder
    )


def simulate_worlds(plan: Plan, screen: bytes) -> Iterator[list[Dialogue]]:
    jobs = (delayed(_simulate_world)(plan, number, screen) for number in range(plan.worlds))
    yield from Parallel(n_jobs=-1, return_as="generator")(jobs)


def _simulate_world(plan: Plan, number: int, screen: bytes) -> list[Dialogue]:
    threadpool_limits(1)  # So that sums are added in the same order whatever the number of cores.
    rng, encoder = random.Random(f"{plan.seed}/{number}"), _encoder(plan.encoder)
    world = worlds.make_world(number, rng)
    knowledge, screening = build(world.common, world.own, encoder), Screen(screen, encoder)
    dialogues: list[Dialogue] = []
    left = plan.lines
    while left > 0:
        # Gates from lax to strict, so that both wrong answers and repairs come up, and what follows each.
        brain = Brain(
            knowledge, screening, Inputs(InputSpec(), encoder), Hesitant(rng), rng.uniform(0.25, 0.9)
        )
        plays = world.has_island and rng.random() < 0.3
        lines = rng.randrange(15, 70) if plays else rng.choice([1, 1, 1, 1, 2, 4, 8, 30])
        kinds = built_in_kinds()
        if plays and rng.random() < 0.25:  # Many students mostly play, and seldom type.
            kinds, lines = {name: kind.model_copy(update={"talks": 0.04}) for name, kind in kinds.items()}, 6
        run = simulate.play_island if plays else simulate.chat
        if dialogue := simulate.as_dialogue(run(brain, world.wording, kinds, rng.getrandbits(31), lines)):
            dialogues.append(dialogue)
        left -= lines
    return dialogues


def train_shipped(plan: Plan, out: Path, progress: Progress) -> None:
    from foresay.models import lstm

    encoder = _encoder(plan.encoder)
    progress("Safeguarding screen", 0, 1)
    with threadpool_limits(1):
        screen = train_screen(encoder)
    progress("Safeguarding screen", 1, 1)
    fitted: list[Dialogue] = []
    held_out: list[Dialogue] = []
    for number, dialogues in enumerate(simulate_worlds(plan, screen)):
        (held_out if number % HELD_OUT_EVERY == 1 else fitted).extend(dialogues)
        progress("Simulated lessons", number + 1, plan.worlds)
    epochs = iter(range(1, lstm.EPOCHS + 1))
    job = Job(fitted, held_out, Inputs(InputSpec(), encoder).layout, plan.seed)
    network = lstm.train(job, on_epoch=lambda: progress("Detector", next(epochs), lstm.EPOCHS))
    card = folder.Card(
        trained_on={
            "data": "simulated lessons, with model-written and model-labelled lines",
            "seed": plan.seed,
            "worlds": plan.worlds,
            "dialogues": len(fitted),
            "utterances": sum(len(each.spoken) for each in fitted),
            "candidates": sum(len(each.features) for each in fitted),
        },
        detectors={"lstm.onnx": "lstm"},
        regression=regression_on(network, held_out),
        encoder=folder.Pinned.of(encoder),
        inputs_encoder=folder.Pinned.of(encoder),
    )
    folder.Model.of(card, {"lstm.onnx": network.to_bytes(), folder.SCREEN: screen}).save(
        out, network.weights()
    )
