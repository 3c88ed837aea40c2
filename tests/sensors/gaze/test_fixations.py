import time
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.fixation_scores import confusion, covered, kappa
from benchmarks.gaze_data import degrade, read_lund, simulate, unsteady
from foresay.events import SceneObject
from foresay.sensors.gaze.fixations import FixationDetector
from foresay.sensors.gaze.scenes import SceneMapper
from foresay.sensors.gaze.screen import DESKTOP

PLACES = np.array([(0.2, 0.2), (0.5, 0.3), (0.8, 0.7), (0.3, 0.8)])


def looks(hz, noise_deg=0.0, seed=0):
    """Half a second at each place."""
    t = np.arange(2 * hz) / hz
    noise = np.random.default_rng(seed).normal(0, noise_deg, (len(t), 2)) / DESKTOP.degrees
    return np.array([t, *(PLACES[(t * 2).astype(int)] + noise).T])


def detect(samples, screen=DESKTOP):
    detector = FixationDetector(screen)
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


def test_a_short_loss_and_a_wild_sample_do_not_end_a_fixation():
    samples = looks(120, 0.1)
    samples[1:, 20:29] = np.nan
    samples[1:, 90] = 0.99
    assert_four_looks(detect(samples))


def test_a_blink_is_no_part_of_the_look_that_it_interrupts():
    samples = looks(120, 0.1)[:, :60]
    samples[1:, 18:42] = np.nan
    assert np.allclose([(f.start, f.end) for f in detect(samples)], [(0, 0.14), (0.35, 0.49)], atol=0.02)


@pytest.mark.parametrize("row", [0, 1, 2])
@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf, 1e308])
def test_an_impossible_value_is_a_lost_sample(row, value):
    samples = looks(120, 0.1)
    samples[row, 30::60] = value
    assert_four_looks(detect(samples))


def test_nothing_in_gives_nothing_out():
    detector = FixationDetector()
    assert detector.push([], [], []) == detector.finish() == []
    assert detect([np.zeros(500), np.full(500, 0.5), np.full(500, 0.5)]) == []


def test_samples_may_follow_a_finish_and_are_not_changed():
    samples, detector = looks(120, 0.1), FixationDetector()
    samples[0, 50] -= 0.05
    given = samples.copy()
    fixations = detector.push(*given[:, :120]) + detector.finish()
    assert_four_looks(fixations + detector.push(*given[:, 120:]) + detector.finish())
    assert np.array_equal(given, samples)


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


@pytest.mark.parametrize("deg_s", [3, 10, 20])
@pytest.mark.parametrize(("hz", "noise_deg"), [(60, 0.1), (300, 0.5), (1000, 0.02)])
def test_pursuit_dwells_on_each_object_that_it_passes_over(hz, noise_deg, deg_s):
    width = 4 / DESKTOP.degrees[0]
    t = np.arange(0, 24 / deg_s, 1 / hz)
    noise = np.random.default_rng(0).normal(0, noise_deg, (len(t), 2)) / DESKTOP.degrees
    mapper = SceneMapper()
    mapper.show(0, tuple(SceneObject(id=str(i), rect=(i * width, 0.4, width, 0.2)) for i in range(6)))
    located = mapper.locate(detect([t, t * deg_s / DESKTOP.degrees[0] + noise[:, 0], 0.5 + noise[:, 1]]))
    dwell_s = [sum(f.end - f.start for f in located if f.object == str(i)) for i in range(6)]
    assert dwell_s == pytest.approx([4 / deg_s] * 6, rel=0.6)
    assert sum(dwell_s) > 0.7 * t[-1]


def test_limits_follow_the_noise_up_and_down():
    """A small step is a saccade in clean data, though noise of that size has just split nothing."""
    t = np.arange(2700) / 300
    degrees = np.random.default_rng(0).normal(0, 0.5, (2700, 2)) * ((t > 3) & (t < 6))[:, None]
    degrees[t > 8, 0] += 0.7
    fixations = detect([t, *(0.5 + degrees / DESKTOP.degrees).T])
    assert any(f.start < 4 and f.end > 7.9 for f in fixations)
    assert fixations[-1].start == pytest.approx(8, abs=0.06)


@pytest.mark.parametrize("pursuit_deg_s", [0, 10])
@pytest.mark.parametrize(("noise_deg", "lost"), [(0, 0), (0.5, 0.25)])
@pytest.mark.parametrize("hz", [30, 60, 300, 1000])
def test_every_verdict_is_final_within_100_ms(hz, noise_deg, lost, pursuit_deg_s):
    rng = np.random.default_rng(hz)
    samples = degrade(simulate(3, rng, pursuit_deg_s), hz, noise_deg, lost, rng).samples
    t, final = samples[0], detect(samples)
    assert len(final) > 3
    verdicts, detector, ended, grown = covered(t, final), FixationDetector(), [], {}
    for index, now in enumerate(t):
        ended += detector.push(*samples[:, index : index + 1])
        known = ended + ([fixation] if (fixation := detector.open_fixation()) else [])
        due = np.searchsorted(t, now - 0.1, "right")
        assert np.array_equal(covered(t[:due], known), verdicts[:due])
        assert len(ended) >= sum(f.end <= now - 0.1 for f in final)
        for each in known[-2:]:
            assert each.end >= grown.get(each.start, 0)
            grown[each.start] = each.end


def test_simulated_restless_gaze_is_classified_well():
    rng = np.random.default_rng(2)
    trial = unsteady(degrade(simulate(60, rng), 300, 0, 0.25, rng), 0.35, rng)
    assert kappa(confusion(trial, detect(trial.samples))) > 0.75


@pytest.mark.parametrize(("harm", "least"), [(None, 0.75), ((300, 0.5, 0.25), 0.78), ((60, 0.5, 0.25), 0.72)])
def test_agreement_with_lunds_coders(shared_gaze, harm, least):
    rng = np.random.default_rng(0)
    trials = [degrade(each, *harm, rng) if harm else each for each in read_lund(shared_gaze / "lund2013/img")]
    assert kappa(sum(confusion(each, detect(each.samples, each.screen)) for each in trials)) > least


def test_it_runs_hundreds_of_times_faster_than_real_time():
    """Loose enough for any machine: benchmarks/fixations.py gives the figure."""
    rng = np.random.default_rng(0)
    samples = degrade(simulate(60, rng), 300, 0.5, 0.25, rng).samples
    started = time.thread_time()
    detect(samples)
    assert time.thread_time() - started < 60 / 300


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    hz=st.sampled_from([30, 120, 500, 2000]),
    seed=st.integers(0, 1000),
    cuts=st.lists(st.floats(0, 1), max_size=40),
    size=st.sampled_from([3, 17, 10_000]),
    step_s=st.sampled_from([0, 0, -5, 5]),
)
def test_chunking_changes_nothing(hz, seed, cuts, size, step_s):
    rng = np.random.default_rng(seed)
    trial = simulate(2, rng, rng.choice([0, 10]))
    samples = degrade(trial, hz, rng.uniform(0, 1), rng.uniform(0, 0.3), rng).samples
    count = samples.shape[1]
    samples[0] -= (rng.random(count) < 0.05) * rng.uniform(0, 0.08, count)
    samples[0, rng.integers(count) :] += step_s
    samples[0, rng.integers(count)] = np.nan
    samples[1:, (lost := rng.integers(count)) : lost + rng.integers(hz // 2)] = np.nan
    detector, chunked, opened = FixationDetector(), [], set()
    for first, stop in pairwise(sorted([*range(0, count, size), *(int(cut * count) for cut in cuts), count])):
        chunked += detector.push(*samples[:, first:stop])
        opened |= {fixation.start} if (fixation := detector.open_fixation()) else set()
    chunked += detector.finish()
    assert chunked == detect(samples)
    assert opened <= {f.start for f in chunked}
    assert step_s < 0 or all(a.end <= b.start for a, b in pairwise(chunked))
