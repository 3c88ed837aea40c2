"""The CRF and the SVM, and what must hold for every kind of detector."""

import itertools

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.metrics.pairwise import rbf_kernel

from foresay.models import svm
from foresay.models.crf import CRF, Chains
from foresay.models.detector import NB, PB, B, score_dialogue
from foresay.models.dialogues import Dialogue, Job, LabelledTurn, Rows
from foresay.models.inputs import Layout
from foresay.models.kinds import KINDS
from foresay.study.training import scores_on

LAYOUT = Layout(np.array(["text"] * 8), slice(4, 6), slice(6, 8))
HARD = np.eye(3, dtype=np.float32)


def dialogues(label, count=30, turns=8, seed=0):
    """Two candidates a turn. Some turns have no labels, and at some nothing is said."""
    rng = np.random.default_rng(seed)

    def turn():
        features = rng.normal(size=(2, 8)).astype(np.float32) * np.repeat([1, 0.1], 4).astype(np.float32)
        labels = np.array([label(row) for row in features], np.float32) * (rng.random() < 0.8)
        return LabelledTurn(features, labels, int(rng.integers(2)) if rng.random() < 0.8 else None)

    return [Dialogue.of([turn() for _ in range(turns)]) for _ in range(count)]


def binary(row):
    return HARD[B if row[0] > 0 else NB]


def soft(row):
    return (0.1, 0.3, 0.6) if row[0] > 0 else (0.7, 0.2, 0.1)


def fit(kind, train):
    return KINDS[kind].fit(Job(train, [], LAYOUT), min(KINDS[kind].SETTINGS))


@pytest.mark.parametrize("kind", KINDS)
def test_no_later_turn_changes_an_earlier_score(kind):
    detector = fit(kind, dialogues(soft, 12))
    (whole,) = dialogues(soft, 1, 12, seed=1)
    scores = score_dialogue(detector, whole)
    for cut in range(2, len(scores), 2):
        changed = whole.features.copy()
        changed[cut:] *= -1
        again = score_dialogue(detector, whole._replace(features=changed))
        np.testing.assert_allclose(again[:cut], scores[:cut], atol=1e-6)
        assert not np.allclose(again[cut:], scores[cut:])


@pytest.mark.parametrize("kind", ["crf", "svm"])
class TestLabels:
    def test_binary(self, kind):
        test = dialogues(binary, seed=1)
        scores = scores_on(fit(kind, dialogues(binary)), test)
        assert (scores.argmax(axis=1) == Rows.of(test).shares.argmax(axis=1)).mean() > 0.9
        assert scores[:, PB].mean() < 0.02

    def test_soft(self, kind):
        test = dialogues(soft, seed=1)
        scores = scores_on(fit(kind, dialogues(soft)), test)
        assert np.abs(scores - Rows.of(test).shares).mean() < 0.1

    def test_one_class_only(self, kind):
        assert scores_on(fit(kind, dialogues(lambda _: HARD[NB])), dialogues(binary, 2))[:, NB].min() > 0.9

    def test_weights_count(self, kind):
        noise = dialogues(lambda row: HARD[B if row[0] * 1e3 % 1 < 0.3 else NB])
        heavy = [each._replace(labels=each.labels * np.float32([1, 1, 5])) for each in noise]
        light, weighted = (scores_on(fit(kind, each), dialogues(binary, seed=1)) for each in (noise, heavy))
        assert weighted[:, B].mean() > light[:, B].mean() + 0.2

    def test_saved_and_loaded(self, kind):
        detector, (test,) = fit(kind, dialogues(soft)), dialogues(soft, 1, seed=1)
        scores = score_dialogue(KINDS[kind].from_bytes(detector.to_bytes()), test)
        assert scores.dtype == np.float32
        np.testing.assert_allclose(scores, score_dialogue(detector, test), atol=1e-6)
        np.testing.assert_allclose(scores.sum(axis=1), 1, atol=1e-5)


def test_the_crf_gives_the_last_marginal_of_the_chain_so_far():
    rng = np.random.default_rng(0)
    emissions, transitions = rng.normal(size=(2, 4, 3)).astype(np.float32)
    detector = CRF({"weights": HARD, "bias": np.zeros(3, np.float32), "transitions": np.exp(transitions)})
    scores = score_dialogue(detector, Dialogue(emissions, emissions, np.arange(4), np.arange(4)))
    for length in range(1, 5):
        marginal = np.zeros(3)
        for path in itertools.product(range(3), repeat=length):
            potentials = emissions[range(length), path] + transitions[(3, *path[:-1]), path]
            marginal[path[-1]] += np.exp(potentials.sum())
        np.testing.assert_allclose(scores[length - 1], marginal / marginal.sum(), atol=1e-5)


def test_the_crf_is_trained_on_the_scores_that_it_gives_live():
    train = dialogues(soft, 4)
    features, labels = (np.concatenate(each) for each in list(zip(*train, strict=True))[:2])
    chains, table = Chains(train, features, 0), np.random.default_rng(0).normal(size=(12, 3))
    loss, gradient = chains.loss(table.ravel())
    live = CRF({"weights": table[4:], "bias": 0, "transitions": np.exp(table[:4])})
    surprise = -(labels * np.log(np.concatenate([score_dialogue(live, each) for each in train]))).sum()
    assert loss == pytest.approx((surprise + np.square(table[:4]).sum() / 2) / labels.sum(), rel=1e-4)
    numeric = approx_fprime(table.ravel(), lambda each: chains.loss(each)[0], 2e-3)
    np.testing.assert_allclose(gradient, numeric, atol=2e-3)


def test_the_svm_has_a_radial_kernel_and_learns_a_ring():
    points = np.random.default_rng(0).normal(size=(5, 3))
    kernel = svm._kernel(points, points, np.square(points).sum(axis=1))
    np.testing.assert_allclose(kernel, rbf_kernel(points, gamma=1))

    def ring(row):
        return HARD[B if np.hypot(*row[:2]) > 1.2 else NB]

    test = dialogues(ring, seed=1)
    scores = scores_on(fit("svm", dialogues(ring)), test)
    assert (scores.argmax(axis=1) == Rows.of(test).shares.argmax(axis=1)).mean() > 0.85
