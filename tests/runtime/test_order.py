from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.runtime.inbox import Inbox
from foresay.runtime.order import MAX_HELD, WAIT_S, Sequencer

quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)


@quick
@given(st.permutations(range(12)), st.integers(0, 2**52))
def test_any_shuffle_comes_out_in_order(order, first):
    sequencer = Sequencer()
    out = [item for at in order for item in sequencer.push(first + at, at, 0, restarts=at == 0)]
    assert out == list(range(12))


@quick
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["push", "hello", "pass_over", "reopen"]),
            st.none() | st.integers(0, 12) | st.integers(0, 2**53 - 1),
            st.floats(0, 2),
        )
    )
)
def test_whatever_the_numbers_everything_comes_out_once(steps):
    sequencer, now, pushed, out = Sequencer(), 0, [], []
    for item, (action, seq, later_s) in enumerate(steps):
        now += later_s
        if action == "pass_over":
            out += sequencer.pass_over(seq, now)
        elif action == "reopen":
            sequencer.reopen(seq)
        else:
            pushed.append(item)
            out += sequencer.push(seq, item, now, restarts=action == "hello")
    assert sorted(out + sequencer.overdue(now + WAIT_S + 0.01)) == pushed


def test_each_gap_gets_its_own_wait():
    sequencer = Sequencer(0)
    sequencer.push(1, "b", 0)
    sequencer.push(3, "d", 2)
    assert sequencer.push(0, "a", 2) == ["a", "b"]
    assert sequencer.overdue(3) == []
    assert sequencer.push(2, "c", 3) == ["c", "d"]


def test_only_so_many_are_held():
    sequencer = Sequencer(0)
    out = [item for seq in range(1, MAX_HELD + 1) for item in sequencer.push(seq, seq, 0)]
    assert out == list(range(1, MAX_HELD + 1))


def test_a_seat_may_send_a_hundred_at_once_and_a_hundred_a_second():
    inbox = Inbox(0)
    assert [sum(inbox.admit(b"", now) for _ in range(150)) for now in (60, 60.5, 120)] == [100, 50, 50]
    assert inbox.waiting.full()
