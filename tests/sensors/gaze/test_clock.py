import numpy as np
import pytest

from foresay.sensors.gaze.clock import SessionOffset, StreamClock

TRUE = 100 + np.arange(600) / 100


def align(stamps, arrivals=TRUE + 0.005):
    """Polls every 100 ms for the samples that have arrived."""
    clock, times = StreamClock(), np.full(len(stamps), np.nan)
    for now in 100 + np.arange(1, 62) / 10:
        arrived = (now - 0.1 < arrivals) & (arrivals <= now)
        if arrived.any():
            times[arrived] = clock.align(stamps[arrived], now - 0.1, now)
    return clock, times


def test_good_stamps_are_left_alone_through_reversals_and_gaps():
    stamps = TRUE.copy()
    stamps[7::50] -= 0.08
    kept = (TRUE < 102.03) | (TRUE > 103.56)
    clock, times = align(stamps[kept], TRUE[kept] + 0.005)
    assert np.array_equal(times, stamps[kept])
    assert not clock.anchored


def test_a_burst_after_a_network_stall_keeps_its_times():
    clock, times = align(TRUE, np.where((TRUE > 101) & (TRUE < 104), 104.05, TRUE + 0.005))
    assert np.array_equal(times, TRUE)
    assert not clock.anchored


@pytest.mark.parametrize("step_s", [1.8e9, 3600, 0.5, -0.5, -3600])
@pytest.mark.parametrize("first", [0, 200, 205])
def test_a_foreign_or_stepped_clock_is_anchored_to_arrival(step_s, first):
    if (step_s, first) == (-0.5, 0):
        step_s = -1.5  # A steady half second looks like a slow connector.
    clock, times = align(TRUE + step_s * (np.arange(600) >= first))
    assert np.abs(times - TRUE).max() < 0.02
    assert clock.anchored


def test_wild_stamps_are_dropped_and_the_clock_recovers():
    stamps = TRUE.copy()
    stamps[[104, 209, 304, 409]] = 1e12, -5, np.nan, np.inf
    clock, times = align(stamps)
    assert np.nanmax(np.abs(times - TRUE)) < 0.02
    assert np.isnan(times).sum() <= 4
    assert not clock.anchored


def test_a_stuck_clock_gives_no_time_in_the_future_or_far_past():
    _, times = align(np.full(600, 7.0))
    assert np.abs(times - TRUE).max() < 1.2


def test_a_stale_reading_of_the_sessions_clock_moves_nothing_and_a_step_does():
    offset = SessionOffset()
    assert offset.update(10, 500) == -490
    assert offset.update(10.1, 500.4) == pytest.approx(-490, abs=0.001)
    assert offset.update(0, 501) == -501
