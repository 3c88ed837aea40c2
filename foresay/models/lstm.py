"""The multimodal LSTM: its one definition, its training, and its export. Only this module needs torch."""

import contextlib
import io
import logging
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn

from foresay.models.dialogues import Dialogue, Job, standardiser
from foresay.models.encoder import Floats
from foresay.models.features import NAMES

WIDTH = 96
MEMORY = 32
EPOCHS = 14
BATCH_TURNS = 320
LEAST_BATCHES = 16  # In an epoch, so that a small corpus still gets enough steps.
LEARNING_RATE = 4e-3
FINE_TUNING_RATE = 1e-3
GAZE_DROPOUT = 0.15  # Share of dialogues shown without gaze, since a tracker is often missing.


class Network(nn.Module):
    """Scores a candidate by the step that the LSTM would take if it were spoken."""

    mean: Tensor
    scale: Tensor

    def __init__(self, inputs: int = len(NAMES)) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("scale", torch.ones(inputs))
        self.mix = nn.Sequential(nn.Linear(inputs, WIDTH), nn.SiLU(), nn.Dropout(0.1))
        self.cell = nn.LSTMCell(WIDTH, MEMORY)
        self.judge = nn.Sequential(nn.Linear(WIDTH + MEMORY, WIDTH // 2), nn.SiLU(), nn.Linear(WIDTH // 2, 3))
        self.temperature = nn.Parameter(torch.ones(()), requires_grad=False)

    def start(self) -> Floats:
        return np.zeros(2 * MEMORY, np.float32)

    @torch.no_grad()
    def score(self, state: Floats, features: Floats) -> tuple[Floats, Floats]:
        probabilities, states = self(torch.from_numpy(features), torch.from_numpy(state[None]))
        return probabilities.numpy(), states.numpy()

    def to_bytes(self) -> bytes:
        return _export(self)

    def weights(self) -> bytes:
        return safetensors.torch.save(self.state_dict())

    def begin_from(self, weights: bytes) -> None:
        """Take over a network whose inputs are the first of these. Further inputs start with no effect."""
        ours, theirs = self.state_dict(), safetensors.torch.load(weights)
        ours["mix.0.weight"].zero_()
        for name, value in theirs.items():
            ours[name][..., *map(slice, value.shape[-1:])] = value

    def embed(self, features: Tensor) -> Tensor:
        mixed: Tensor = self.mix((features - self.mean) / self.scale)
        return mixed

    def step(self, mixed: Tensor, state: Tensor) -> Tensor:
        return torch.cat(self.cell(mixed, (state[:, :MEMORY], state[:, MEMORY:])), dim=1)

    def logits(self, mixed: Tensor, state: Tensor) -> Tensor:
        logits: Tensor = self.judge(torch.cat([mixed, state[:, :MEMORY]], dim=1)) / self.temperature
        return logits

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        mixed = self.embed(features)
        states = self.step(mixed, state.expand(mixed.shape[0], -1))
        return self.logits(mixed, states).softmax(dim=1), states

    def unroll(self, dialogues: Sequence[Dialogue], features: Tensor) -> Tensor:
        """The logits of every candidate of every turn. Only spoken candidates carry the state forward."""
        mixed = self.embed(features)
        offsets = np.cumsum([0, *(len(each.features) for each in dialogues)])
        spoken = [torch.from_numpy(each.spoken + at) for each, at in zip(dialogues, offsets, strict=False)]
        states = [torch.zeros(len(dialogues), 2 * MEMORY)]
        for inputs in mixed[nn.utils.rnn.pad_sequence(spoken)].unbind():
            states.append(self.step(inputs, states[-1]))
        before = np.concatenate([each.after for each in dialogues])
        dialogue = np.repeat(np.arange(len(dialogues)), np.diff(offsets))
        return self.logits(mixed, self.step(mixed, torch.stack(states)[before, dialogue]))


def train(
    job: Job, epochs: int = EPOCHS, start: bytes | None = None, on_epoch: Callable[[], None] = lambda: None
) -> Network:
    """Fit, from scratch or gently from the weights `start`, then calibrate on the held-out dialogues."""
    torch.manual_seed(job.seed)
    torch.set_num_threads(1)  # More threads add sums in an order that varies from run to run.
    rng, rate = np.random.default_rng(job.seed), FINE_TUNING_RATE if start else LEARNING_RATE
    network = Network(len(job.layout.channels))
    rows = np.concatenate([each.features for each in job.train])
    network.mean, network.scale = map(torch.from_numpy, standardiser(rows, job.layout))
    if start:
        network.begin_from(start)
    is_gaze = job.layout.channels == "gaze"
    plan = [_batches(job.train, rng) for _ in range(epochs)]
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, sum(map(len, plan)) + 1)
    for batches in plan:
        for batch in batches:
            blind = rng.random(len(batch)) < GAZE_DROPOUT
            features = [each.features * ~(hide & is_gaze) for each, hide in zip(batch, blind, strict=True)]
            logits = network.unroll(batch, torch.from_numpy(np.concatenate(features)))
            loss = nn.functional.cross_entropy(logits, _labels(batch), reduction="sum") / BATCH_TURNS
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            schedule.step()
        on_epoch()
    if job.held_out:
        _calibrate(network.eval(), job.held_out)
    return network.eval()


def _export(network: Network) -> bytes:
    example = (torch.zeros(2, len(network.mean)), torch.zeros(1, 2 * MEMORY))
    shapes = {"features": {0: torch.export.Dim("candidates")}, "state": None}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), contextlib.redirect_stdout(io.StringIO()):
        program = torch.onnx.export(
            network.eval(), example, dynamo=True, dynamic_shapes=shapes, verbose=False
        )
    assert program is not None
    proto = program.model_proto
    graph = proto.graph
    part: Any
    for part in (
        proto,
        graph,
        *graph.node,
        *graph.input,
        *graph.output,
        *graph.value_info,
        *graph.initializer,
    ):
        del part.metadata_props[:]  # Stack traces, with the paths of the machine that trained it.
    return bytes(proto.SerializeToString())


def _labels(dialogues: Sequence[Dialogue]) -> Tensor:
    return torch.from_numpy(np.concatenate([each.labels for each in dialogues]))


def _batches(dialogues: Sequence[Dialogue], rng: np.random.Generator) -> list[list[Dialogue]]:
    """Dialogues of about the same length go together, so that little of a batch is padding."""
    batches: list[list[Dialogue]] = [[]]
    turns, size = 0, min(BATCH_TURNS, sum(len(each.spoken) for each in dialogues) / LEAST_BATCHES)
    for at in np.argsort([len(each.spoken) * rng.uniform(0.6, 1.4) for each in dialogues], kind="stable"):
        if turns >= size:
            batches.append([])
            turns = 0
        batches[-1].append(dialogues[at])
        turns += len(dialogues[at].spoken)
    return [batches[at] for at in rng.permutation(len(batches))]


@torch.no_grad()
def _calibrate(network: Network, held_out: Sequence[Dialogue]) -> None:
    logits = network.unroll(held_out, torch.from_numpy(np.concatenate([each.features for each in held_out])))
    labels = _labels(held_out)
    tried = torch.linspace(0.5, 3, 51)
    network.temperature.mul_(
        min(tried, key=lambda each: float(nn.functional.cross_entropy(logits / each, labels)))
    )
