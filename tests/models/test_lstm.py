import numpy as np
import pytest
import safetensors.torch
import torch

from foresay.models import folder, lstm
from foresay.models.detector import LstmDetector
from foresay.models.dialogues import Dialogue, Job, LabelledTurn
from foresay.models.features import CHANNELS, NAMES
from foresay.models.inputs import Layout

LAYOUT = Layout(CHANNELS, *[slice(len(NAMES), len(NAMES))] * 2)


def remembering(rng):
    """A candidate breaks down if the one spoken a turn earlier had its first feature set."""
    turns, flagged = [], False
    for _ in range(6):
        features = np.zeros((2, len(NAMES)), np.float32)
        features[:, 0] = rng.integers(2, size=2)
        spoken = int(rng.integers(2))
        turns.append(LabelledTurn(features, np.eye(3, dtype=np.float32)[[2 * flagged] * 2], spoken))
        flagged = bool(features[spoken, 0])
    return turns


@pytest.fixture(scope="module")
def trained():
    rng = np.random.default_rng(0)
    dialogues = [Dialogue.of(remembering(rng)) for _ in range(900)]
    return dialogues, lstm.train(Job(dialogues[50:], dialogues[:50], LAYOUT, seed=1))


def test_the_exported_network_remembers_only_what_was_spoken(trained):
    detector = LstmDetector(trained[1].to_bytes())
    rng, right = np.random.default_rng(5), []
    for _ in range(20):
        state = detector.start()
        for features, labels, spoken in remembering(rng):
            probabilities, states = detector.score(state, features)
            right += list(probabilities.argmax(axis=1) == labels.argmax(axis=1))
            state = states[spoken]
    assert np.mean(right) > 0.98


def test_training_again_gives_the_same_weights(trained):
    dialogues, first = trained
    second = lstm.train(Job(dialogues[50:], dialogues[:50], LAYOUT, seed=1))
    assert all(torch.equal(first.state_dict()[name], value) for name, value in second.state_dict().items())


def test_the_shipped_onnx_is_the_shipped_weights_and_names_no_path():
    network = lstm.Network().eval()
    network.load_state_dict(safetensors.torch.load_file(folder.SHIPPED / folder.WEIGHTS))
    data = (folder.SHIPPED / "lstm.onnx").read_bytes()
    detector = LstmDetector(data)
    features = np.random.default_rng(0).random((5, len(NAMES)), np.float32)
    expected = network(torch.from_numpy(features), torch.from_numpy(detector.start()[None]))[0]
    assert np.allclose(detector.score(detector.start(), features)[0], expected.detach(), atol=1e-4)
    assert b".py" not in data
