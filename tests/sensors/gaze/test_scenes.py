from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foresay.events import Fixation, SceneObject
from foresay.sensors.gaze.scenes import MAX_FIXATIONS, MAX_SCENES, SceneMapper

DEGREE = 1 / 44.4  # Of the default screen's width.


def thing(name, rect=(0.4, 0.4, 0.2, 0.2), **fields):
    return SceneObject(id=name, rect=rect, **fields)


def look(start, end, x=0.5):
    return Fixation(start=start, end=end, x=x, y=0.5)


def spans(fixations):
    return [(f.start, f.end, f.object) for f in fixations]


@pytest.mark.parametrize(
    ("objects", "x", "expected"),
    [
        ([], 0.5, None),
        ([thing("a")], 0.6 + 0.9 * DEGREE, "a"),
        ([thing("a")], 0.6 + 1.1 * DEGREE, None),
        ([thing("room", (0, 0, 1, 1)), thing("a")], 0.5, "a"),
        ([thing("room", (0, 0, 1, 1)), thing("a")], 0.61, "a"),
        ([thing("room", (0, 0, 1, 1)), thing("a")], 0.7, "room"),
        ([thing("a"), thing("book", (0, 0, 1, 1), depth=-1)], 0.5, "book"),
        ([thing("a"), thing("beside", (0.6, 0, 0.4, 1))], 0.605, "beside"),
        ([thing("a"), thing("farther", (0.63, 0.45, 0.1, 0.1))], 0.61, "a"),
        ([thing("huge", (-1e308, -1e308, 1.7e308, 1.7e308))], 0.5, "huge"),
    ],
)
def test_which_object_is_hit(objects, x, expected):
    mapper = SceneMapper()
    mapper.show(0, tuple(objects))
    assert spans(mapper.locate([look(1, 2, x)])) == [(1, 2, expected)]


def test_gaze_meets_the_scene_as_it_was():
    mapper = SceneMapper()
    mapper.show(1, (thing("poster", role="text"),))
    mapper.show(3, (thing("cook"),))
    located = mapper.locate([look(0, 1), look(1, 2), look(3, 4)])
    assert [(f.object, f.role) for f in located] == [(None, None), ("poster", "text"), ("cook", "thing")]


def test_an_open_fixation_splits_at_a_change_but_not_at_a_repeat():
    mapper = SceneMapper()
    mapper.show(0, (thing("a"),))
    assert spans(mapper.locate([look(1, 2)])) == [(1, 2, "a")]
    assert mapper.show(1.5, (thing("a"),)) == []
    assert mapper.show(3, (thing("b"),)) == []
    assert spans(mapper.locate([look(1, 4)])) == [(1, 3, "a"), (3, 4, "b")]
    assert spans(mapper.locate([look(1, 5)])) == [(3, 5, "b")]


def test_a_late_scene_corrects_only_what_it_changes():
    mapper = SceneMapper()
    mapper.show(0, (thing("a"),))
    mapper.locate([look(0, 1), look(1, 3), look(3, 4), look(4, 5, x=0.9)])
    assert spans(mapper.show(2, (thing("b"),))) == [(1, 2, "a"), (2, 3, "b"), (3, 4, "b")]
    assert mapper.show(2.5, (thing("b"), thing("far", (0, 0, 0.1, 0.1)))) == []


@pytest.mark.parametrize("moving", [False, True])
def test_a_long_stare_keeps_its_history_and_memory_stays_bounded(moving):
    mapper, seen = SceneMapper(), {}
    for step in range(600):
        mapper.show(step, (thing("a", (0.4 + moving * step / 1e5, 0.4, 0.2, 0.2)),))
        if step % 50 == 49:
            seen |= {f.start: f for f in mapper.locate([look(0.5, step + 0.5)])}
    assert {f.object for f in seen.values()} == {"a"}
    assert sum(f.end - f.start for f in seen.values()) == 599
    assert len(seen) == (600 if moving else 1)
    mapper.locate([look(600 + i, 601 + i) for i in range(200)])
    assert (len(mapper._scenes), len(mapper._recent)) == (MAX_SCENES, MAX_FIXATIONS)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 12), st.sampled_from(["a", "b", "grow"])), max_size=14))
def test_whatever_the_order_the_pieces_tile_the_look_with_the_right_objects(steps):
    mapper, scenes, end = SceneMapper(), {-1: None}, 3
    seen = {f.start: f for f in mapper.locate([look(2, end)])}
    for at, name in steps:
        if name == "grow":
            end = max(end, at)
            seen |= {f.start: f for f in mapper.locate([look(2, end)])}
        else:
            scenes[at] = name
            seen |= {f.start: f for f in mapper.show(at, (thing(name),))}
        pieces = sorted(seen.values(), key=lambda f: f.start)
        assert (pieces[0].start, pieces[-1].end) == (2, end)
        assert all(a.end == b.start for a, b in pairwise(pieces))
        for piece in pieces:
            for second in range(int(piece.start), int(piece.end)):
                assert piece.object == scenes[max(at for at in scenes if at <= second)]
