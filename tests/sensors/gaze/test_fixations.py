from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.screen import DESKTOP

PLACES = np.array([(0.2, 0.2), (0.5, 0.3), (0.8, 0.7), (0.3, 0.8)])


def looks(hz, noise_deg=0.0, seed=0):
    """Half a second at each place."""
    t = np.arange(2 * hz) / hz
    noise = np.random.default_rng(seed).normal(0, noise_deg, (len(t), 2)) / DESKTOP.degrees
    return np.array([t, *(PLACES[(t * 2).astype(int)] + noise).T])


def detect(samples):
    detector = FixationDetector()
    return detector.push(*samples) + detector.finish()


def assert_four_looks(fixations):
    assert np.allclose([(f.x, f.y) for f in fixations], PLACES, atol=0.02)
    assert np.allclose(
        [(f.start, f.end) for f in fixations], [(i / 2, i / 2 + 0.5) for i in range(4)], atol=0.11
    )


@pytest.mark.parametrize("noise_deg", [0, 0.1, 0.5])
@pytest.mark.parametrize("hz", [30, 60, 120, 300, 2000])
def test_every_rate_gives_the_same_looks(hz, noise_deg):
    assert_four_looks(detect(looks(hz, noise_deg)))


def test_a_blink_and_a_wild_sample_do_not_end_a_fixation():
    samples = looks(120, 0.1)
    samples[1:, 20:40] = np.nan
    samples[1:, 90] = 0.99
    assert_four_looks(detect(samples))


def test_a_gap_and_a_run_of_lost_samples_act_alike():
    samples = np.array([np.arange(200) / 100, np.full(200, 0.5), np.full(200, 0.5)])
    samples[1:, 50:150] = np.nan
    assert detect(samples) == detect(samples[:, np.isfinite(samples[1])])
    assert [(f.start, f.end) for f in detect(samples)] == [(0, 0.49), (1.5, 1.99)]
    assert len(FixationDetector().push(*samples[:, :100])) == 1


def test_repeated_and_reversed_stamps_are_absorbed():
    samples = looks(2000, 0.1)
    samples[0] = np.floor(samples[0] * 1000) / 1000
    samples[0, 300::700] -= 0.08
    assert_four_looks(detect(samples))


@pytest.mark.parametrize("step_s", [-1000, 1000])
def test_a_clock_step_gives_no_negative_or_giant_fixation(step_s):
    samples = looks(120)
    samples[0, 90:] += step_s
    fixations = detect(samples)
    assert len(fixations) == 5
    assert all(0 < f.end - f.start <= 0.5 for f in fixations)


def test_a_still_mouse_is_one_open_fixation_that_grows():
    detector = FixationDetector()
    assert detector.open_fixation() is None
    for second in range(60):
        assert detector.push(second + np.arange(60) / 60, np.full(60, 0.25), np.full(60, 0.75)) == []
        fixation = detector.open_fixation()
        assert (fixation.start, fixation.x, fixation.y) == pytest.approx((0, 0.25, 0.75))
        assert fixation.end > second + 0.95


def test_following_a_slow_object_is_looking_and_a_sweep_is_not():
    t = np.arange(240) / 120
    following = detect([t, 0.1 + 0.1 * t, np.full_like(t, 0.5)])
    assert len(following) > 3
    assert sum(f.end - f.start for f in following) > 1.8
    assert detect([t[:60], 2 * t[:60], t[:60]]) == []


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    hz=st.sampled_from([30, 120, 500, 2000]),
    seed=st.integers(0, 1000),
    cuts=st.lists(st.floats(0, 1), max_size=40),
    step_s=st.sampled_from([0, 0, -5, 5]),
)
def test_chunking_changes_nothing(hz, seed, cuts, step_s):
    rng = np.random.default_rng(seed)
    samples = looks(hz, rng.uniform(0, 1), seed)
    count = samples.shape[1]
    samples[0] -= (rng.random(count) < 0.05) * rng.uniform(0, 0.08, count)
    samples[0, rng.integers(count) :] += step_s
    samples[0, rng.integers(count)] = np.nan
    samples[1:, (lost := rng.integers(count)) : lost + rng.integers(hz // 2)] = np.nan
    detector, chunked, opened = FixationDetector(), [], set()
    for first, stop in pairwise([0, *sorted(int(cut * count) for cut in cuts), count]):
        chunked += detector.push(*samples[:, first:stop])
        opened |= {fixation.start} if (fixation := detector.open_fixation()) else set()
    chunked += detector.finish()
    assert chunked == detect(samples)
    assert opened <= {f.start for f in chunked}
    assert step_s < 0 or all(a.end <= b.start for a, b in pairwise(chunked))
